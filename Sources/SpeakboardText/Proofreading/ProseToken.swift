/// A word, a mark or the blanks between them.
struct ProseToken {
  enum Kind: Equatable {
    /// Letters and digits, with any apostrophes between them.
    case word
    /// A run of a script that has no spaces, such as Japanese.
    case unspacedWords
    /// One character, or a row of full stops.
    case mark
    case gap
    /// Stands before and after each paragraph, and tells what kind of block ends there.
    case edge(ProseBlocks.Role)
  }

  var kind: Kind
  var text: String
  var range: Range<Int>
  /// Whether it is part of code, an address, a smiley or a list's marker, where the rules of prose do not hold.
  var isLiteral: Bool = false

  var isWord: Bool { kind == .word }
  var isMark: Bool { kind == .mark }
  var isGap: Bool { kind == .gap }
  var isEdge: Bool { if case .edge = kind { true } else { false } }
  var isBlank: Bool { isGap || isEdge }
  var hasWords: Bool { isWord || kind == .unspacedWords }
  var breaksLine: Bool { isEdge || (isGap && text.utf8.contains { $0 == .lineFeed || $0 == .carriageReturn }) }
  var isGapInLine: Bool { isGap && !breaksLine }

  var isQuote: Bool { isMark && text.unicodeScalars.first?.properties.isQuotationMark == true }
  var isNumber: Bool { isWord && text.first?.isNumber == true }
  var startsSmall: Bool { isWord && text.first?.isLowercase == true }
  var startsWithCapital: Bool { isWord && text.first?.isUppercase == true }
  /// Whether it is a word with no digit, and with no capital after its first letter.
  var isPlainWord: Bool {
    (startsSmall || startsWithCapital) && !text.dropFirst().contains { $0.isUppercase || $0.isNumber }
  }

  func isMark(in marks: Set<Character>) -> Bool { isMark && text.first.map(marks.contains) == true }

  func slip(_ kind: Slip.Kind, mends: [Change]) -> Slip { Slip(kind: kind, range: range, subject: text, mends: mends) }

  func replaced(by text: String) -> Change { Change(range: range, text: text) }
  func preceded(by text: String) -> Change { Change(range: range.lowerBound..<range.lowerBound, text: text) }
  func followed(by text: String) -> Change { Change(range: range.upperBound..<range.upperBound, text: text) }
}
