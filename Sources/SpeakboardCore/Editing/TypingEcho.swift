/// What is said when a character is typed: the word that it ends, a cue if that is misspelt, and the character.
struct TypingEcho {
  let mode: Settings.Echo
  let speller: SpellChecker?
  let environment: Environment

  func events(for typed: Character, typedAt offset: Int, in buffer: TextBuffer) -> [Event] {
    var events: [Event] = []
    if let word = Self.finishedWord(before: offset, by: typed, in: buffer) {
      if mode == .words || (mode == .both && word.count > 1) { events.append(.say(.text(word), isEdit: true)) }
      if speller?.deservesCue(word, in: environment) == true {
        events.append(.sound(.misspelling, meaning: .phrase(.misspelt)))
      }
    }
    if mode == .both || mode == .characters { events.append(.say(.character(typed), isEdit: true)) }
    return events
  }

  /// The word that `typed` has just ended. An apostrophe, or a separator after digits, may still be inside one.
  private static func finishedWord(before offset: Int, by typed: Character, in buffer: TextBuffer) -> String? {
    guard !typed.isWordPart, !typed.isApostrophe else { return nil }
    guard let last = buffer.character(before: offset), last.isWordPart else { return nil }
    if last.isDecimalDigit, Marks.decimalSeparators.contains(typed) { return nil }
    return buffer.string(in: buffer.word(at: offset).lowerBound..<offset)
  }
}
