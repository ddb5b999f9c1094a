/// Words.
extension TextBuffer {
  /// Longer words and sentences are cut here, so that no key has to scan a huge line.
  static let longestUnit: Int = 600
  private static let hiragana: ClosedRange<Character> = "ぁ"..."ゖ"
  private static let katakana: ClosedRange<Character> = "ァ"..."ヺ"

  /// Letters, digits, the apostrophe of "can't" and the separator of "3.14".
  package func isInWord(_ offset: Int) -> Bool {
    guard let here = character(at: offset) else { return false }
    if here.isWordPart { return true }
    guard let before = character(before: offset), let after = character(at: offset + here.utf8.count) else {
      return false
    }
    if self[offset] == cellSeparator { return false }
    if here.isApostrophe { return before.isLetter && after.isLetter }
    return before.isDecimalDigit && after.isDecimalDigit && Marks.wordDigitJoiners.contains(here)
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

  /// Counts what stands between blanks, leaving out bare ASCII symbols such as Markdown's # and -.
  func wordCount(in range: Range<Int>, progress: JobProgress) -> Int {
    var count = 0
    var isCounted = false
    var done = 0
    for slice in slices(in: range) where progress.goesOn(at: done, of: range.count) {
      for byte in slice {
        if byte <= UInt8(ascii: " ") {
          isCounted = false
        } else if !isCounted, Self.makesWord(byte) {
          count += 1
          isCounted = true
        }
      }
      done += slice.count
    }
    return count
  }

  func isWordStop(_ offset: Int) -> Bool {
    guard let here = character(at: offset), !here.isBlank else { return false }
    guard let before = character(before: offset), !before.isBlank else { return true }
    if Self.startsJapanesePhrase(here, after: before) { return true }
    return isInWord(offset) && !isInWord(offset - before.utf8.count)
  }

  private func wordUnitEnd(from offset: Int) -> Int {
    var position = offset
    while position - offset < Self.longestUnit, character(at: position)?.isBlank == false {
      position = self.offset(after: position)
      if isWordStop(position) { break }
    }
    return position
  }

  /// A letter, a digit, or part of anything beyond ASCII.
  private static func makesWord(_ byte: UInt8) -> Bool {
    switch byte {
    case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "A")...UInt8(ascii: "Z"): true
    case UInt8(ascii: "0")...UInt8(ascii: "9"): true
    default: byte >= 0x80
    }
  }

  /// Japanese has no spaces, but a phrase starts where hiragana gives way to kanji or katakana.
  private static func startsJapanesePhrase(_ character: Character, after before: Character) -> Bool {
    guard hiragana.contains(before) else { return false }
    return katakana.contains(character) || Script.of(character) == .han
  }
}
