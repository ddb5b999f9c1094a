/// Sentences.
extension TextBuffer {
  /// In letters, as in "Mrs".
  private static let longestAbbreviation = 3

  /// The start of the next sentence. Line breaks end one only at a blank line or before a heading or list item.
  package func nextSentenceStart(after offset: Int) -> Int {
    var position = self.offset(after: offset)
    while position < count, !isSentenceStart(position) {
      // A sentence that is too long is cut at a word, if one comes soon enough.
      let length = position - offset
      if length > Self.longestUnit, isWordStop(position) { break }
      if length > 2 * Self.longestUnit { break }
      position = self.offset(after: position)
    }
    return position
  }

  package func sentenceStart(at offset: Int) -> Int {
    var position = offset
    while position > 0, !isSentenceStart(position) {
      if offset - position > Self.longestUnit { return previousWordStop(before: position) }
      position = self.offset(before: position)
    }
    return position
  }

  private func isSentenceStart(_ offset: Int) -> Bool {
    guard let here = character(at: offset), !here.isBlank else { return false }
    guard let before = character(before: offset) else { return false }
    if before.isBlank { return startsSentenceAfterBlanks(here, at: offset) }
    guard Marks.unspacedSentenceEnd.contains(before) else { return false }
    return !Marks.unspacedSentenceEnd.contains(here) && !Marks.unspacedClosing.contains(here)
  }

  private func startsSentenceAfterBlanks(_ first: Character, at offset: Int) -> Bool {
    let limit = max(0, offset - Self.longestUnit)
    let blanksStart = skip(from: offset, downTo: limit, while: \.isBlank)
    let lineBreaks = lineBreakCount(in: blanksStart..<offset)
    if lineBreaks > 1 { return true }
    if lineBreaks == 1, Marks.blockStart.contains(first) { return true }

    let markEnd = skip(from: blanksStart, downTo: limit, while: Marks.closing.contains)
    guard let mark = character(before: markEnd), Marks.sentenceEnd.contains(mark) else { return false }
    // Only a full stop inside a line can be something other than a sentence's end.
    guard mark == ".", lineBreaks == 0 else { return true }
    if first.isLowercase || first.isDecimalDigit { return false }
    let lastWord = string(in: word(at: markEnd - 1))
    return !Self.isAbbreviation(lastWord)
  }

  /// An initial, or a title such as Dr or Mrs, has a capital and then no vowel.
  private static func isAbbreviation(_ word: String) -> Bool {
    guard word.count <= longestAbbreviation, word.first?.isUppercase == true else { return false }
    return word.dropFirst().allSatisfy(Marks.abbreviationConsonants.contains)
  }
}
