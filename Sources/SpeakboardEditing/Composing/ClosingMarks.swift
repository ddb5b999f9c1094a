import SpeakboardText

/// Tells a closing quote or bracket from an opening one.
///
/// The same mark opens in one language and closes in another, so what counts is which quotation is open.
struct ClosingMarks {
  /// How many bytes before the caret are searched for the start of a quotation.
  private static let reach = 2000
  /// For each quote that does not always close, the quotes that it can close.
  private static let openers: [Character: String] = [
    "\"": "\"“„", "'": "'‘‚", "’": "'‘", "`": "`", "“": "„", "‘": "‚", "»": "«", "«": "»", "›": "‹", "‹": "›",
  ]

  /// The paragraph, up to the caret.
  private let before: [Character]
  /// The marks that the text's language sets apart with a space.
  private let spacedMarks: String

  init(before caret: Int, in buffer: TextBuffer, spacedMarks: String) {
    let lines = buffer.string(in: buffer.scalarStart(caret - Self.reach)..<caret).lines
    let paragraph = lines.reversed().prefix { !$0.allSatisfy(\.isBlank) }.reversed()
    before = Array(paragraph.joined(separator: "\n"))
    self.spacedMarks = spacedMarks
  }

  func closes(_ mark: Character) -> Bool {
    if mark == "”" || mark.unicodeScalars.first?.properties.generalCategory == .closePunctuation { return true }
    guard let openers = Self.openers[mark] else { return false }
    let quotes = before.indices.filter { before[$0] == mark || openers.contains(before[$0]) }
    guard let last = quotes.last(where: { !isApostrophe(at: $0) }) else { return false }
    return openers.contains(before[last]) && opens(at: last)
  }

  private func isApostrophe(at index: Int) -> Bool {
    before[index].isApostrophe && character(at: index - 1)?.isWordPart == true
      && character(at: index + 1)?.isWordPart == true
  }

  /// An opening quote touches what follows it, and no word or clause before it.
  private func opens(at index: Int) -> Bool {
    if before[index] == "«", spacedMarks.contains("«") { return true }
    if let previous = character(at: index - 1), previous.isWordPart || Marks.sentenceEnd.contains(previous) {
      return false
    }
    guard let next = character(at: index + 1) else { return false }
    return next.isWordPart || next.isCurrencySymbol || next.isApostrophe || Marks.opening.contains(next)
  }

  private func character(at index: Int) -> Character? { before.indices.contains(index) ? before[index] : nil }
}
