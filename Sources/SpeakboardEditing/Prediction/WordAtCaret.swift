import SpeakboardText

/// The start of the word that is being typed, and what stands before it.
package struct WordAtCaret {
  /// In bytes.
  static let longestWord: Int = 64
  /// How many bytes before the caret are read. This is enough to tell whether a full stop ends a sentence.
  private static let reach = 160

  package var typed: String
  /// The word before. Nil unless only spaces separate it from this word.
  var previous: String?
  package var startsSentence: Bool

  /// An elision that `table` lists as a word, such as the French l', is not part of the word being typed.
  init(before offset: Int, in buffer: TextBuffer, table: WordTable = .empty) {
    var before = buffer.string(in: buffer.scalarStart(offset - Self.reach)..<offset)[...]
    typed = Self.lastWord(of: before)
    if let start = UnspacedWords(buffer: buffer).startOfLastWord(endingAt: offset) {
      typed = buffer.string(in: start..<offset)
    } else if let mark = typed.lastIndex(where: \.isApostrophe), table.spelling(of: typed[..<mark] + "'") != nil {
      typed = String(typed[mark...].dropFirst())
    }
    before = before.dropLast(typed.count)
    let earlier = Self.lastWord(of: before.dropLast(while: \.isSpaceOrTab))
    previous = earlier.isEmpty ? nil : earlier
    startsSentence = Self.startsSentence(after: before, conventions: buffer.conventions)
  }

  /// The start of the run of non-blank characters before `offset`, looking no further back than the longest word.
  static func startOfUnbroken(before offset: Int, in buffer: TextBuffer) -> Int {
    buffer.skip(from: offset, downTo: offset - longestWord) { !$0.isBlank }
  }

  static func firstWord(of text: Substring) -> String {
    String(text.prefix(while: isInWord).dropLast(while: \.isApostrophe))
  }

  static func lastWord(of text: Substring) -> String {
    String(text.suffix(while: isInWord).drop(while: \.isApostrophe))
  }

  private static func isInWord(_ character: Character) -> Bool { character.isWordPart || character.isApostrophe }

  private static func startsSentence(after text: Substring, conventions: TextConventions) -> Bool {
    let before = text.dropLast(while: Marks.opening.contains)
    guard let last = before.dropLast(while: \.isSpaceOrTab).last, !last.isLineEnd else { return true }
    if Initials.endsInSmallOne(before) { return false }
    return breaksSentence(after: before, conventions: conventions)
  }

  /// Whether a word with a capital would start a sentence there, by the language's rules alone.
  static func breaksSentence(after before: some StringProtocol, conventions: TextConventions) -> Bool {
    var trial = TextBuffer(before + "Xx")
    trial.conventions = conventions
    return SentenceBreaks(buffer: trial).isStart(before.utf8.count)
  }
}
