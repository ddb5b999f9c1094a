/// Words.
extension TextBuffer {
  /// Longer words and sentences are cut here, so that no key has to scan a huge line.
  package static let longestUnit: Int = 600

  /// Whether the character at `offset` is a letter, a digit, the apostrophe of "can't" or the separator of "3.14".
  package func isInWord(_ offset: Int) -> Bool {
    guard let here = character(at: offset) else { return false }
    if here.isWordPart { return true }
    guard let before = character(before: offset), let after = character(at: offset + here.utf8.count) else {
      return false
    }
    if self[offset] == conventions.cellSeparator { return false }
    if here.joinsLetters { return before.isLetter && after.isLetter }
    return before.isDecimalDigit && after.isDecimalDigit && Marks.wordDigitJoiners.contains(here)
  }

  /// The word that holds or ends at `offset`, without punctuation. Empty where there is none.
  package func word(at offset: Int) -> Range<Int> {
    var start = offset
    var end = offset
    let unspaced = UnspacedWords(buffer: self)
    while end - offset < Self.longestUnit, isInWord(end) {
      end = self.offset(after: end)
      if unspaced.meet(at: end) { break }
    }
    while start > 0, offset - start < Self.longestUnit, isInWord(self.offset(before: start)) {
      if start < end, unspaced.meet(at: start) { break }
      start = self.offset(before: start)
    }
    return start..<end
  }

  /// The name of code that holds or ends at `offset`. Unlike a word, it has no apostrophe. Empty where there is none.
  package func identifier(at offset: Int) -> Range<Int> {
    let start = skip(from: offset, downTo: max(offset - Self.longestUnit, 0), while: \.isWordPart)
    return start..<skip(from: offset, upTo: offset + Self.longestUnit, while: \.isWordPart)
  }

  /// Where moving by word stops next: the start of a word, or of symbols that follow a space.
  package func nextWordStop(after offset: Int) -> Int {
    skip(from: wordUnitEnd(from: offset), upTo: count, while: \.isBlank)
  }

  package func previousWordStop(before offset: Int) -> Int {
    let end = skip(from: offset, downTo: 0, while: \.isBlank)
    var position = self.offset(before: end)
    while position > 0, end - position < Self.longestUnit, !isWordStop(position) {
      position = self.offset(before: position)
    }
    return position
  }

  /// The word at `offset` with its trailing punctuation or, on a blank, the word that ends there. Otherwise empty.
  package func wordUnit(at offset: Int) -> Range<Int> {
    let isOnText = character(at: offset)?.isBlank == false
    guard isOnText || character(before: offset)?.isBlank == false else { return offset..<offset }
    let start = isOnText && isWordStop(offset) ? offset : previousWordStop(before: offset)
    return start..<wordUnitEnd(from: start)
  }

  func isWordStop(_ offset: Int) -> Bool {
    guard let here = character(at: offset), !here.isBlank else { return false }
    guard let before = character(before: offset), !before.isBlank else { return true }
    guard isInWord(offset) else { return false }
    if conventions.splitsNames, startsPartOfName(here, at: offset, after: before) { return true }
    return !isInWord(offset - before.utf8.count) || UnspacedWords(buffer: self).meet(at: offset)
  }

  private func startsPartOfName(_ here: Character, at offset: Int, after before: Character) -> Bool {
    if before == "_" { return here != "_" }
    guard here.isUppercase else { return false }
    // The last capital of HTTPServer starts the next part.
    return !before.isUppercase || character(at: offset + here.utf8.count)?.isLowercase == true
  }

  private func wordUnitEnd(from offset: Int) -> Int {
    var position = offset
    while position - offset < Self.longestUnit, character(at: position)?.isBlank == false {
      position = self.offset(after: position)
      if isWordStop(position) { break }
    }
    return position
  }
}
