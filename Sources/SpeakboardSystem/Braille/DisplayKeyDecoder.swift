import SpeakboardCore

/// Turns BrlAPI's key codes into keys. brltty's tables have already given each display's own keys their meanings.
package struct DisplayKeyDecoder {
  /// Typed dots are among these, or else brltty would turn them into letters by its own table.
  static let decodedCommands: [UInt64] =
    [dotsCommand, routeCommand] + (Array(commands.keys) + holders.keys).map { commandType | $0 }
  /// The type of the keys that a keyboard has too.
  static let symbolType: UInt64 = 0

  private static let dotsCommand: UInt64 = commandType | 34 << 16
  private static let routeCommand: UInt64 = commandType | 1 << 16
  private static let commandType: UInt64 = 0x2000_0000
  private static let unicodeType: UInt64 = 0x0100_0000
  private static let firstFunctionKey: UInt64 = 0xFFBE
  private static let dot7: UInt64 = 0x40
  private static let dot8: UInt64 = 0x80

  private static let commands: [UInt64: DisplayKey] = [
    1: line(.up, isBackward: true),
    2: line(.down, isBackward: false),
    3: line(.pageup, isBackward: true),
    4: line(.pagedown, isBackward: false),
    5: line(.up, isBackward: true),
    6: line(.down, isBackward: false),
    9: line(.home, .control, isBackward: true),
    10: line(.end, .control, isBackward: false),
    11: line(.home, .control, isBackward: true),
    12: line(.end, .control, isBackward: false),
    13: line(.up, .control, isBackward: true),
    14: line(.down, .control, isBackward: false),
    19: .key(Keystroke(.named(.left))),
    20: .key(Keystroke(.named(.right))),
    21: .pan(isBackward: true),
    22: .pan(isBackward: false),
    23: .pan(isBackward: true),
    24: .pan(isBackward: false),
    25: .pan(isBackward: true),
    26: .pan(isBackward: false),
    27: .key(Keystroke(.named(.home))),
    28: .key(Keystroke(.named(.end))),
    29: .backToCaret,
    30: .backToCaret,
    31: .backToCaret,
    49: .key(Keystroke(.function(1))),
    122: .pan(isBackward: true),
    123: .pan(isBackward: false),
  ]
  /// The commands that hold a modifier for the next key.
  private static let holders: [UInt64: Keystroke.Modifiers] = [77: .shift, 78: .shift, 79: .control, 80: .alt]
  private static let flags: [UInt64: Keystroke.Modifiers] = [0x01: .shift, 0x02: .shift, 0x04: .control, 0x08: .alt]
  /// By X11's key symbols.
  private static let namedKeys: [UInt64: Keystroke.Named] = [
    0xFF08: .backspace, 0xFF09: .tab, 0xFF0D: .enter, 0xFF1B: .escape, 0xFF50: .home, 0xFF51: .left, 0xFF52: .up,
    0xFF53: .right, 0xFF54: .down, 0xFF55: .pageup, 0xFF56: .pagedown, 0xFF57: .end, 0xFF63: .insert, 0xFFFF: .delete,
  ]

  private var held: Keystroke.Modifiers = []

  package init() {}

  /// Nil for a modifier, which waits for its key.
  package mutating func decode(_ full: UInt64) -> DisplayKey? {
    let code = full & 0xFFFF_FFFF
    if let modifier = Self.holders[code ^ Self.commandType] {
      held.formSymmetricDifference(modifier)
      return nil
    }
    var modifiers = exchange(&held, with: [])
    for (flag, modifier) in Self.flags where full >> 32 & flag != 0 { modifiers.insert(modifier) }
    switch Self.key(for: code) {
    case .key(let key): return .key(Self.adding(modifiers, to: key))
    case .line(let key, let isBackward): return .line(Self.adding(modifiers, to: key), isBackward: isBackward)
    case let other: return other
    }
  }

  private static func key(for code: UInt64) -> DisplayKey {
    let argument = code & 0xFFFF
    if code - argument == routeCommand { return .route(cell: Int(argument)) }
    if code - argument == dotsCommand { return .key(Keystroke(key(forDots: argument))) }
    if let command = commands[code ^ commandType] { return command }
    return .key(Keystroke(key(forSymbol: code)))
  }

  private static func key(forDots dots: UInt64) -> Keystroke.Code {
    if dots == dot7 { return .named(.backspace) }
    if dots == dot8 { return .named(.enter) }
    // The bit above the eight dots is the space bar. It comes with dots only in a chord that brltty has no use for.
    guard let cell = UInt8(exactly: dots) else { return dots == 0x100 ? .dots(0) : .unknown }
    return .dots(cell)
  }

  private static func key(forSymbol symbol: UInt64) -> Keystroke.Code {
    if symbol == UInt8(ascii: " ") { return .dots(0) }
    if let name = namedKeys[symbol] { return .named(name) }
    if (firstFunctionKey..<firstFunctionKey + 12).contains(symbol) {
      return .function(Int(symbol - firstFunctionKey) + 1)
    }
    guard let scalar = Unicode.Scalar(UInt32(symbol <= 0xFF ? symbol : symbol ^ unicodeType)) else { return .unknown }
    return Character(scalar).isUnprintable ? .unknown : .character(Character(scalar))
  }

  /// Shift is not added to a typed character, which is a capital already.
  private static func adding(_ modifiers: Keystroke.Modifiers, to key: Keystroke) -> Keystroke {
    if key.typed != nil, modifiers == .shift { return key }
    return Keystroke(key.code, key.modifiers.union(modifiers))
  }

  private static func line(_ name: Keystroke.Named, _ modifiers: Keystroke.Modifiers = [], isBackward: Bool)
    -> DisplayKey
  {
    .line(Keystroke(.named(name), modifiers), isBackward: isBackward)
  }
}
