/// Says what is around the caret, without moving it.
struct Review: Sendable {
  private static let longestSpelling = 500

  private var last: Input?
  /// How many times in a row the last key has been pressed again.
  private var repeats = 0

  mutating func note(_ input: Input) {
    repeats = input == last ? repeats + 1 : 0
    last = if case .command = input { input } else { nil }
  }

  /// Nil for a command that is not a review.
  func perform(_ command: Command, on field: Field, name: Content?) -> [Event]? {
    guard field.picker == nil, field.target == nil else { return nil }
    let document = field.document
    let (buffer, caret) = (document.buffer, document.caret)
    switch command {
    case .readCharacter:
      guard let character = buffer.character(at: caret) else { return [.say(.end)] }
      return [.say([.character(character), .spellingWord(character), .code(character)][repeats % 3])]
    case .readWord:
      guard repeats % 3 == 0 else { return spell(document, withWords: repeats % 3 == 2) }
      let word = buffer.wordUnit(at: caret)
      return [.say(word.isEmpty ? document.contentAtCaret : .text(buffer.string(in: word)))]
    case .readSentence:
      let start = buffer.sentenceStart(at: caret)
      return [.say(.text(buffer.string(in: start..<buffer.nextSentenceStart(after: start))))]
    case .readSelection:
      let length = document.selection.range.count
      guard length > 0 else { return [.refuse(.nothingSelected)] }
      let text = document.selectedText
      return [.say(length > 25 * Document.longLine || text.allSatisfy(\.isBlank) ? .excerpt(text) : .text(text))]
    case .spell, .spellWithWords: return spell(document, withWords: command == .spellWithWords)
    case .whereAmI:
      let place = Content.phrase(
        .place,
        [
          "line": .number(buffer.lineNumber(at: caret)),
          "column": .number(buffer.string(in: buffer.lineStart(at: caret)..<caret).count + 1),
          "percent": .number(buffer.count == 0 ? 0 : caret * 100 / buffer.count),
        ])
      guard let name else { return [.say(.list([.label(field.label), place]))] }
      return [.say(.list([place, .phrase(document.isModified ? .isUnsaved : .isSaved), name]))]
    case .wordCount:
      let range = document.selection.range
      let count = Content.counted(.words, Self.wordCount(of: buffer, in: range.isEmpty ? buffer.whole : range))
      return [range.isEmpty ? .say(count) : .say(.selected, ["text": count])]
    default: return nil
    }
  }

  private func spell(_ document: Document, withWords: Bool) -> [Event] {
    let selected = document.selection.range
    let text = document.buffer.string(in: selected.isEmpty ? document.buffer.wordUnit(at: document.caret) : selected)
    if text.isEmpty { return [.say(document.contentAtCaret)] }
    return [.say(text.count > Self.longestSpelling ? .excerpt(text) : .spelled(text, withWords: withWords))]
  }

  /// Counts what stands between blanks, leaving out bare ASCII symbols such as Markdown's # and -.
  private static func wordCount(of buffer: TextBuffer, in range: Range<Int>) -> Int {
    var (count, isCounted) = (0, false)
    for slice in buffer.slices(in: range) {
      for byte in slice {
        if byte <= 0x20 {
          isCounted = false
        } else if !isCounted, byte >= 0x80 || (0x30...0x39).contains(byte) || (0x61...0x7A).contains(byte | 0x20) {
          (count, isCounted) = (count + 1, true)
        }
      }
    }
    return count
  }
}
