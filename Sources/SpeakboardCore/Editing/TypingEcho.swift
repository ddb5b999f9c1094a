/// What is said when a character is typed: the word that it ends, a cue if that is misspelt, and the character.
struct TypingEcho {
  let mode: Settings.Echo
  let speller: SpellChecker?
  let environment: Environment

  func events(for typed: Character, typedAt offset: Int, in buffer: TextBuffer) -> [Event] {
    let isOpen = Self.mayBeInsideWord(at: offset, in: buffer)
    let endsWord = !isOpen && (!typed.isWordPart || UnspacedWords(buffer: buffer).meet(at: offset))
    // The mark before this one turns out to have ended the word.
    let previous = buffer.offset(before: offset)
    let followsOpenMark = !typed.isWordPart && previous < offset && Self.mayBeInsideWord(at: previous, in: buffer)
    var events: [Event] = []
    if followsOpenMark, mode == .words, let mark = buffer.character(at: previous) {
      events += wordEvents(before: previous, in: buffer) + [.say(.character(mark), isEdit: true)]
    } else if endsWord {
      events += wordEvents(before: offset, in: buffer)
    }
    let isMark = !typed.isWordPart && !typed.isWhitespace && !isOpen
    if mode == .both || mode == .characters || (mode == .words && isMark) {
      events.append(.say(.character(typed), isEdit: true))
    }
    return events
  }

  private func wordEvents(before end: Int, in buffer: TextBuffer) -> [Event] {
    guard buffer.character(before: end)?.isWordPart == true else { return [] }
    let word = buffer.string(in: buffer.word(at: buffer.offset(before: end)).lowerBound..<end)
    var events: [Event] = []
    if mode == .words || (mode == .both && word.count > 1) { events.append(.say(.word(word), isEdit: true)) }
    if speller?.deservesCue(word, in: environment) == true {
      events.append(.sound(.misspelling, meaning: .phrase(.misspelt)))
    }
    return events
  }

  /// An apostrophe after a word, or a separator after digits. Only what follows will tell.
  private static func mayBeInsideWord(at offset: Int, in buffer: TextBuffer) -> Bool {
    guard let mark = buffer.character(at: offset), !mark.isWordPart else { return false }
    guard let last = buffer.character(before: offset), last.isWordPart else { return false }
    return mark.joinsLetters || (last.isDecimalDigit && Marks.decimalSeparators.contains(mark))
  }
}
