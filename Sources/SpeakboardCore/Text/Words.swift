/// Words and sentences.
extension TextBuffer {
  /// Longer words and sentences are cut here, so that no key has to scan a huge line.
  private static let longestUnit = 600

  /// Letters, digits, the apostrophe of "can't" and the separator of "3.14".
  package func isInWord(_ offset: Int) -> Bool {
    guard let here = character(at: offset) else { return false }
    if here.isWordPart { return true }
    guard let before = character(before: offset), let after = character(at: offset + here.utf8.count) else {
      return false
    }
    if here.isApostrophe { return before.isLetter && after.isLetter }
    return (here == "." || here == ",") && before.isDecimalDigit && after.isDecimalDigit
  }

  /// The word that holds or ends at `offset`, without punctuation. Empty where there is none.
  package func word(at offset: Int) -> Range<Int> {
    var start = offset
    var end = offset
    while start > 0, offset - start < Self.longestUnit, isInWord(self.offset(before: start)) {
      start = self.offset(before: start)
    }
    while end - offset < Self.longestUnit, isInWord(end) { end = self.offset(after: end) }
    return start..<end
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

  /// The word at `offset` with the punctuation that trails it, or the one before when `offset` is blank.
  package func wordUnit(at offset: Int) -> Range<Int> {
    let isOnText = character(at: offset)?.isBlank == false
    guard isOnText || character(before: offset)?.isBlank == false else { return offset..<offset }
    let start = isOnText && isWordStop(offset) ? offset : previousWordStop(before: offset)
    return start..<wordUnitEnd(from: start)
  }

  /// The start of the next sentence. Line breaks end one only at a blank line or before a heading or list item.
  package func nextSentenceStart(after offset: Int) -> Int {
    var position = self.offset(after: offset)
    while position < count, !isSentenceStart(position) {
      let length = position - offset
      if length > Self.longestUnit, length > 2 * Self.longestUnit || isWordStop(position) { break }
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

  /// Counts what stands between blanks, leaving out bare ASCII symbols such as Markdown's # and -.
  func wordCount(in range: Range<Int>, progress: JobProgress) -> Int {
    var count = 0
    var isCounted = false
    var done = 0
    for slice in slices(in: range) where progress.goesOn(at: done, of: range.count) {
      for byte in slice {
        if byte <= 0x20 {
          isCounted = false
        } else if !isCounted, byte >= 0x80 || (0x30...0x39).contains(byte) || (0x61...0x7A).contains(byte | 0x20) {
          count += 1
          isCounted = true
        }
      }
      done += slice.count
    }
    return count
  }

  private func wordUnitEnd(from offset: Int) -> Int {
    var position = offset
    while position - offset < Self.longestUnit, character(at: position)?.isBlank == false {
      position = self.offset(after: position)
      if isWordStop(position) { break }
    }
    return position
  }

  private func isWordStop(_ offset: Int) -> Bool {
    guard character(at: offset)?.isBlank == false else { return false }
    guard let before = character(before: offset), !before.isBlank else { return true }
    // Japanese has no spaces, but a phrase starts where hiragana gives way to kanji or katakana.
    if ("ぁ"..."ゖ").contains(before), let here = character(at: offset),
      ("ァ"..."ヺ").contains(here) || Script.of(here) == .han
    {
      return true
    }
    return isInWord(offset) && !isInWord(offset - before.utf8.count)
  }

  private func isSentenceStart(_ offset: Int) -> Bool {
    guard let here = character(at: offset), !here.isBlank, let before = character(before: offset) else { return false }
    if "。！？".contains(before) { return !"」』）。！？".contains(here) }
    guard before.isBlank else { return false }
    let limit = max(0, offset - Self.longestUnit)
    let gap = skip(from: offset, downTo: limit, while: \.isBlank)
    let breaks = lineBreakCount(in: gap..<offset)
    if breaks > 1 || (breaks == 1 && "#-*|>".contains(here)) { return true }
    let end = skip(from: gap, downTo: limit) { "\"')]”’»*_".contains($0) }
    guard let mark = character(before: end), ".!?…。！？".contains(mark) else { return false }
    guard breaks == 0, mark == "." else { return true }
    // An initial, or a title such as Dr or Mrs, has a capital and then no vowel.
    let last = string(in: word(at: end - 1))
    let isShortened =
      last.count <= 3 && last.first?.isUppercase == true && last.dropFirst().allSatisfy("bcdfghjklmnpqrstvwxz".contains)
    return !here.isLowercase && !here.isDecimalDigit && !isShortened
  }
}
