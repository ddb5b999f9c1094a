import SpeakboardCore

/// What follows an Escape, as xterm, tmux, the Linux console and the kitty protocol spell it.
enum KeySequence: Equatable {
  /// A nil key stands for a sequence that is ignored, such as Shift by itself.
  case key(Keystroke?, length: Int)
  case pasteStart(length: Int)
  case incomplete
  case none

  private static let longest = 64
  private static let byLetter: [Character: Keystroke.Code] = [
    "A": .named(.up), "B": .named(.down), "C": .named(.right), "D": .named(.left), "H": .named(.home),
    "F": .named(.end), "P": .function(1), "Q": .function(2), "R": .function(3), "S": .function(4),
  ]
  private static let byNumber: [Int: Keystroke.Named] = [
    1: .home, 2: .insert, 3: .delete, 4: .end, 5: .pageup, 6: .pagedown, 7: .home, 8: .end,
  ]
  /// The numbers that terminals send for F1 to F12.
  private static let functionNumbers = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24]
  /// What the Linux console sends for Shift with F1 to F8.
  private static let shiftedFunctionNumbers = [25, 26, 28, 29, 31, 32, 33, 34]
  /// The number under which xterm's modifyOtherKeys sends any key.
  private static let otherKeyNumber = 27
  private static let pasteStartNumber = 200
  private static let pasteEndNumber = 201
  /// The kitty protocol's number for a key that goes up.
  private static let releaseEvent = 3
  /// The kitty protocol numbers the keypad's keys in this order.
  private static let firstKeypadNumber = 57399
  private static let keypad: [Keystroke.Code] =
    "0123456789./*-+".map(Keystroke.Code.character) + [.named(.enter), .character("="), .character(",")]
    + [.left, .right, .up, .down, .pageup, .pagedown, .home, .end, .insert, .delete].map(Keystroke.Code.named)
  /// The kitty protocol's numbers for the lock keys and the modifiers.
  private static let modifierNumbers = [57358...57360, 57441...57454]
  /// What the keypad sends after Escape and O, once a program has put it in application mode.
  private static let applicationKeypad = Dictionary(uniqueKeysWithValues: zip("jklmnopqrstuvwxyX", "*+,-./0123456789="))

  /// Whether the bytes are surely a sequence, and not characters that were typed.
  var isRecognized: Bool {
    switch self {
    case .key(let key?, _): key.code != .unknown && key.gainsFocus == nil
    case .pasteStart: true
    case .key(nil, _), .incomplete, .none: false
    }
  }

  init(_ bytes: ArraySlice<UInt8>) {
    if bytes.starts(with: "[[".utf8) {
      self = Self.consoleFunctionKey(bytes)
    } else if Self.isIntroducer(bytes.first) {
      self = Self.controlSequence(bytes)
    } else {
      self = .none
    }
  }

  static func isIntroducer(_ byte: UInt8?) -> Bool { byte == UInt8(ascii: "[") || byte == UInt8(ascii: "O") }

  static func isControl(_ byte: UInt8) -> Bool { byte < 0x20 || byte == 0x7F }

  static func key(forControl byte: UInt8) -> Keystroke {
    switch byte {
    case 0x08, 0x7F: Keystroke(.named(.backspace))
    case 0x09: Keystroke(.named(.tab))
    case 0x0A, 0x0D: Keystroke(.named(.enter))
    case 0x1B: Keystroke(.named(.escape))
    case 0x00: Keystroke(.character(" "), .control)
    // These bytes are Control with a to z. The remaining ones are Control with the marks that follow Z in ASCII.
    case 0x01...0x1A: Keystroke(.character(Character(Unicode.Scalar(byte + 0x60))), .control)
    default: Keystroke(.character(Character(Unicode.Scalar(byte + 0x40))), .control)
    }
  }

  /// A byte outside this range is a key that has cut the sequence short, and must still count.
  private static func canEndSequence(_ byte: UInt8) -> Bool { (0x20...0x7E).contains(byte) }

  /// The Linux console sends F1 to F5 as `[[A` to `[[E`.
  private static func consoleFunctionKey(_ bytes: ArraySlice<UInt8>) -> KeySequence {
    guard let last = bytes.dropFirst(2).first else { return .incomplete }
    guard canEndSequence(last) else { return .key(Keystroke(.unknown), length: 2) }
    let number = Int(last) - Int(UInt8(ascii: "A")) + 1
    guard (1...5).contains(number) else { return .key(Keystroke(.unknown), length: 3) }
    return .key(Keystroke(.function(number)), length: 3)
  }

  /// Reads a control sequence, which is an introducer, parameters, and a final character.
  private static func controlSequence(_ bytes: ArraySlice<UInt8>) -> KeySequence {
    let parameters = bytes.dropFirst().prefix(longest).prefix { (0x30...0x3F).contains($0) }
    let length = parameters.count + 2
    guard let last = bytes.dropFirst(length - 1).first else { return .incomplete }
    guard canEndSequence(last) else {
      return parameters.isEmpty ? .none : .key(Keystroke(.unknown), length: length - 1)
    }
    if bytes.starts(with: "OM".utf8) { return .key(Keystroke(.named(.enter)), length: length) }
    let ending = Character(Unicode.Scalar(last))
    if bytes.first == UInt8(ascii: "O"), let character = applicationKeypad[ending] {
      return .key(Keystroke(.character(character)), length: length)
    }
    let fields = fields(in: parameters)
    if ending == "~", fields == [[pasteStartNumber]] { return .pasteStart(length: length) }
    return .key(key(ending: ending, fields), length: length)
  }

  /// Semicolons separate the fields, and colons the numbers in each. There is always a field with a number, if only 0.
  private static func fields(in parameters: ArraySlice<UInt8>) -> [[Int]] {
    parameters.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false).map { field in
      let numbers = field.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
      return numbers.map { Int(String(decoding: $0, as: UTF8.self)) ?? 0 }
    }
  }

  private static func key(ending: Character, _ fields: [[Int]]) -> Keystroke? {
    let number = fields[0][0]
    let modifiers = modifiers(ending: ending, fields)
    let isRelease = fields.count > 1 && fields[1].dropFirst().first == releaseEvent
    if ending == "u" { return key(forCodes: fields[0], modifiers, isRelease: isRelease) }
    if ending == "~", number == otherKeyNumber, fields.count == 3 {
      return key(forCodes: fields[2], modifiers, isRelease: false)
    }
    // The mark that ends a paste is ignored. It comes here only if the wait for it had timed out.
    if number == pasteEndNumber { return nil }
    if isRelease { return Keystroke(.release(nil)) }
    switch ending {
    case "I", "O": return Keystroke(.focus(isGained: ending == "I"))
    case "Z": return Keystroke(.named(.tab), .shift)
    case "~": return key(forNumber: number, modifiers)
    default:
      guard let code = byLetter[ending] else { return Keystroke(.unknown) }
      return Keystroke(code, modifiers)
    }
  }

  /// The modifiers are in the second field, or in the only field of a sequence that ends with a key's letter.
  private static func modifiers(ending: Character, _ fields: [[Int]]) -> Keystroke.Modifiers {
    guard fields.count > 1 || byLetter[ending] != nil else { return [] }
    let field = fields.count > 1 ? fields[1] : fields[0]
    // Terminals send the modifiers' bits plus one.
    let held = Keystroke.Modifiers(rawValue: max(field[0] - 1, 0))
    return held.intersection([.shift, .alt, .control])
  }

  private static func key(forNumber number: Int, _ modifiers: Keystroke.Modifiers) -> Keystroke {
    if let name = byNumber[number] { return Keystroke(.named(name), modifiers) }
    if let index = functionNumbers.firstIndex(of: number) { return Keystroke(.function(index + 1), modifiers) }
    if let index = shiftedFunctionNumbers.firstIndex(of: number) {
      return Keystroke(.function(index + 1), modifiers.union(.shift))
    }
    return Keystroke(.unknown)
  }

  /// The kitty protocol gives private-use codes to the keys that have no character of their own.
  private static func key(forPrivateNumber number: Int, _ modifiers: Keystroke.Modifiers, isRelease: Bool) -> Keystroke?
  {
    if modifierNumbers.contains(where: { $0.contains(number) }) { return nil }
    if isRelease { return Keystroke(.release(nil)) }
    guard keypad.indices.contains(number - firstKeypadNumber) else { return Keystroke(.unknown) }
    let code = keypad[number - firstKeypadNumber]
    guard case .character = code else { return Keystroke(code, modifiers) }
    return Keystroke(code, modifiers.subtracting(.shift))
  }

  /// `codes` holds the key's own character, and perhaps the one that it gives with Shift.
  private static func key(forCodes codes: [Int], _ modifiers: Keystroke.Modifiers, isRelease: Bool) -> Keystroke? {
    let usesShiftedCode = modifiers.contains(.shift) && codes.count > 1 && codes[1] > 0
    let code = usesShiftedCode ? codes[1] : codes[0]
    guard let value = UInt32(exactly: code), let scalar = Unicode.Scalar(value) else { return nil }
    guard scalar.properties.generalCategory != .privateUse else {
      return key(forPrivateNumber: code, modifiers, isRelease: isRelease)
    }
    if isRelease { return Keystroke(.release(Character(scalar))) }
    if let byte = UInt8(exactly: value), isControl(byte) { return Keystroke(key(forControl: byte).code, modifiers) }
    let isShiftSpent = usesShiftedCode || modifiers == .shift
    return Keystroke(.character(Character(scalar)), isShiftSpent ? modifiers.subtracting(.shift) : modifiers)
  }
}
