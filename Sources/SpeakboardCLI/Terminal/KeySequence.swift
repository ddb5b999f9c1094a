import SpeakboardCore

/// What follows an Escape, as xterm, tmux, the Linux console and the kitty protocol spell it.
enum KeySequence: Equatable {
  /// With no key, it is a report that we ignore.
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
  /// F1 to F12, and then what the Linux console sends for Shift with F1 to F8.
  private static let functionNumbers = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34]

  var isUnknown: Bool { if case .key(let key, _) = self { key == nil || key?.code == .unknown } else { false } }

  init(_ bytes: ArraySlice<UInt8>) {
    guard let introducer = bytes.first, "[O".utf8.contains(introducer) else {
      self = .none
      return
    }
    let parameters = bytes.dropFirst().prefix(Self.longest).prefix { (0x30...0x3F).contains($0) }
    let isConsoleFunction = bytes.starts(with: "[[".utf8)
    let length = isConsoleFunction ? 3 : parameters.count + 2
    guard let last = bytes.dropFirst(length - 1).first else {
      self = .incomplete
      return
    }
    let fields = parameters.split(separator: 0x3B, omittingEmptySubsequences: false).map { field in
      field.split(separator: 0x3A, omittingEmptySubsequences: false).map {
        Int(String(decoding: $0, as: UTF8.self)) ?? 0
      }
    }
    if !(0x20...0x7E).contains(last) {
      // A control key has cut the sequence short, and must still count.
      self = parameters.isEmpty && !isConsoleFunction ? .none : .key(Keystroke(.unknown), length: length - 1)
    } else if isConsoleFunction {
      self = .key(Keystroke((0x41...0x45).contains(last) ? .function(Int(last) - 0x40) : .unknown), length: length)
    } else if fields == [[200]], last == UInt8(ascii: "~") {
      self = .pasteStart(length: length)
    } else {
      let isKeypadEnter = bytes.starts(with: "OM".utf8)
      self = .key(
        isKeypadEnter ? Keystroke(.named(.enter)) : Self.key(ending: Character(Unicode.Scalar(last)), fields),
        length: length)
    }
  }

  static func key(forControl byte: UInt8) -> Keystroke {
    switch byte {
    case 0x08, 0x7F: Keystroke(.named(.backspace))
    case 0x09: Keystroke(.named(.tab))
    case 0x0A, 0x0D: Keystroke(.named(.enter))
    case 0x1B: Keystroke(.named(.escape))
    case 0x00: Keystroke(.character(" "), .control)
    default: Keystroke(.character(Character(Unicode.Scalar(byte + (byte <= 26 ? 0x60 : 0x40)))), .control)
    }
  }

  private static func key(ending: Character, _ fields: [[Int]]) -> Keystroke? {
    let number = fields[0][0]
    let state = fields.count > 1 ? fields[1] : [byLetter[ending] == nil ? 1 : number]
    var modifiers = Keystroke.Modifiers(rawValue: max(state[0] - 1, 0) & 7)
    let isRelease = state.dropFirst().first == 3
    if ending == "u" { return key(forCodes: fields[0], modifiers, isRelease: isRelease) }
    if ending == "~", number == 27, fields.count == 3 { return key(forCodes: fields[2], modifiers, isRelease: false) }
    // A release, a change of focus, or the end of a paste that was given up on.
    if isRelease || "IO".contains(ending) || number == 201 { return nil }
    if ending == "Z" { return Keystroke(.named(.tab), .shift) }
    guard ending == "~" else {
      return Keystroke(byLetter[ending] ?? .unknown, byLetter[ending] == nil ? [] : modifiers)
    }
    if let name = byNumber[number] { return Keystroke(.named(name), modifiers) }
    guard let index = functionNumbers.firstIndex(of: number) else { return Keystroke(.unknown) }
    if index >= 12 { modifiers.insert(.shift) }
    return Keystroke(.function(index % 12 + 1), modifiers)
  }

  /// `codes` holds the key's own character, and perhaps the one that it gives with Shift.
  private static func key(forCodes codes: [Int], _ modifiers: Keystroke.Modifiers, isRelease: Bool) -> Keystroke? {
    let shifted = codes.dropFirst().first.flatMap { modifiers.contains(.shift) && $0 > 0 ? $0 : nil }
    guard let scalar = UInt32(exactly: shifted ?? codes[0]).flatMap({ Unicode.Scalar($0) }),
      scalar.properties.generalCategory != .privateUse
    else { return nil }
    if isRelease { return Keystroke(.release(Character(scalar))) }
    if scalar.value < 0x20 || scalar.value == 0x7F {
      return Keystroke(key(forControl: UInt8(scalar.value)).code, modifiers)
    }
    return Keystroke(
      .character(Character(scalar)), shifted == nil && modifiers != .shift ? modifiers : modifiers.subtracting(.shift))
  }
}
