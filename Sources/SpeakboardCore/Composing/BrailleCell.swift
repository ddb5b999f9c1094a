/// One cell of six-dot braille.
struct BrailleCell: Sendable {
  static let dotNumbers: ClosedRange<Int> = 1...6
  /// Unicode adds one bit to this for each dot.
  private static let blankCode: UInt32 = 0x2800
  private static let meanings = Table.sharedByKey("braille-cells.txt")

  private var bits: UInt32 = 0

  var isBlank: Bool { bits == 0 }
  var text: String { String(Unicode.Scalar(Self.blankCode + bits) ?? " ") }

  mutating func raise(dot: Int) {
    bits |= Self.bit(ofDot: dot)
  }

  /// Its letter, digit or sign, or else its dots. What it finally means depends on the whole word.
  func content(isInNumber: Bool = false) -> Content {
    if text == BrailleSigns.capital { return .phrase(.capitalSign) }
    if text == BrailleSigns.number { return .phrase(.numberSign) }
    if let meaning = meaning(isInNumber: isInNumber) { return .character(meaning) }
    let dots = Self.dotNumbers.filter { bits & Self.bit(ofDot: $0) != 0 }
    let spelled = dots.map(String.init).joined(separator: " ")
    return .phrase(.dots, ["count": .number(dots.count), "dots": .name(spelled)])
  }

  private func meaning(isInNumber: Bool) -> Character? {
    guard let entry = Self.meanings[text] else { return nil }
    return isInNumber ? entry.reading?.only : entry.text.only
  }

  private static func bit(ofDot dot: Int) -> UInt32 { 1 << (dot - 1) }
}

/// The cells that change how those after them are read.
enum BrailleSigns {
  private static let table = Table.sharedByKey("braille-signs.txt")

  static let capital: String = cells(of: "capital")
  static let number: String = cells(of: "number")
  static let capitalsPassage: String = cells(of: "capitals-passage")
  static let capitalsEnd: String = cells(of: "capitals-end")

  private static func cells(of sign: String) -> String { table[sign]?.text ?? "" }
}
