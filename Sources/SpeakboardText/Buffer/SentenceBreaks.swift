/// Tells where sentences start, from the marks and the words around a place.
package struct SentenceBreaks {
  /// The most letters in an abbreviated title, such as "Mrs".
  private static let longestTitle = 3
  /// How many bytes around a punctuation mark are looked at.
  private static let reach = 40

  package let buffer: TextBuffer
  private var words: SentenceWords { buffer.conventions.language.sentenceWords }

  package init(buffer: TextBuffer) {
    self.buffer = buffer
  }

  package func isStart(_ offset: Int) -> Bool {
    guard let here = buffer.character(at: offset), !here.isBlank else { return false }
    guard let before = buffer.character(before: offset) else { return false }
    if before.isBlank { return isStartAfterBlanks(here, at: offset) }
    guard !before.isASCII, !Marks.unspacedSentenceEnd.contains(here), !Marks.unspacedClosing.contains(here) else {
      return false
    }
    if Marks.unspacedSentenceEnd.contains(before) { return true }
    guard Marks.unspacedClosing.contains(before), !Marks.afterQuotation.contains(here) else { return false }
    let markEnd = skipBack(from: offset, while: Marks.unspacedClosing.contains)
    return buffer.character(before: markEnd).map(Marks.unspacedSentenceEnd.contains) == true
  }

  private func isStartAfterBlanks(_ first: Character, at offset: Int) -> Bool {
    let blanksStart = buffer.skip(from: offset, downTo: max(0, offset - TextBuffer.longestUnit), while: \.isBlank)
    let lineBreaks = buffer.lineBreakCount(in: blanksStart..<offset)
    if lineBreaks > 1 || Marks.bullets.contains(first) { return true }
    // A converted document wraps no lines, so each of its line breaks is the author's.
    if lineBreaks == 1, buffer.marks != nil || Marks.blockStart.contains(first) { return true }
    if ListMarker.startsItem(at: offset, in: buffer) { return !isAfterBullet(blanksStart) }

    let markEnd = endOfMarks(before: blanksStart)
    guard let mark = buffer.character(before: markEnd), Marks.sentenceEnd.contains(mark) else { return false }
    let next = buffer.string(in: offset..<buffer.skip(from: offset, upTo: offset + Self.reach) { !$0.isBlank })
    // A mark that stands alone starts no sentence, as in the French « Va ! » or an ellipsis with spaces.
    if lineBreaks == 0, next.allSatisfy({ Marks.closing.contains($0) || Marks.clause.contains($0) }) { return false }
    if lineBreaks == 0, tellsWhoSpoke(at: offset) { return false }
    let goesOn = lineBreaks == 0 && next.first(where: \.isWordPart)?.isLowercase == true
    let isEnclosed = markEnd < blanksStart
    if isEllipsis(endingAt: markEnd) { return !goesOn && endsSentence(ellipsisAt: markEnd, before: next) }
    if mark == "." { return !goesOn && endsSentence(stopAt: markEnd - 1, before: next) }
    return !goesOn || (mark != "!" && !isEnclosed)
  }

  /// Whether a dash and a small letter follow speech, as they do in Spanish and Portuguese to say who spoke.
  private func tellsWhoSpoke(at offset: Int) -> Bool {
    guard buffer.character(at: offset).map(Marks.dialogueDashes.contains) == true else { return false }
    let word = buffer.skip(from: buffer.offset(after: offset), upTo: offset + Self.reach, while: \.isBlank)
    return buffer.character(at: word)?.isLowercase == true
  }

  private func isAfterBullet(_ offset: Int) -> Bool {
    guard let before = buffer.character(before: offset) else { return false }
    return Marks.bullets.contains(before) || Marks.blockStart.contains(before)
  }

  /// Goes back over closing quotes and brackets, and over notes such as [2].
  private func endOfMarks(before offset: Int) -> Int {
    var end = skipBack(from: offset, while: Marks.superscripts.contains)
    while offset - end < Self.reach, buffer.character(before: end) == "]" {
      let inside = skipBack(from: end - 1) { $0.isWordPart || $0 == " " || $0 == "," || $0 == "-" }
      guard buffer.character(before: inside) == "[" else { break }
      end = inside - 1
    }
    let closers = skipBack(from: end, while: Marks.closing.contains)
    guard closers < end else { return end }
    return skipBack(from: closers) { $0.isWhitespace && !$0.isLineEnd }
  }

  private func isEllipsis(endingAt end: Int) -> Bool {
    buffer.character(before: end) == "…" || stopCount(before: end) == 3
  }

  private func stopCount(before end: Int) -> Int {
    buffer.bytes(in: skipBack(from: end) { $0 == "." || $0 == " " }..<end).count { $0 == UInt8(ascii: ".") }
  }

  private func endsSentence(ellipsisAt end: Int, before next: String) -> Bool {
    // An ellipsis in brackets stands for words that were left out, so it ends no sentence.
    if buffer.character(at: end) == "]" || buffer.character(at: end) == ")" { return false }
    // A lone capital after the ellipsis is no sign of a new sentence, since English always writes "I" as a capital.
    return next.prefix(while: \.isLetter).count != 1
  }

  private func endsSentence(stopAt stop: Int, before next: String) -> Bool {
    let start = skipBack(from: stop) { $0.isWordPart || $0 == "." || $0 == "°" }
    let word = buffer.string(in: start..<stop)
    let nextWord = String(next.drop { !$0.isWordPart }.prefix(while: \.isWordPart))
    let isBeforeNumber = nextWord.first?.isDecimalDigit == true
    // An initial is not taken for a word that starts sentences: in "J. A. Smith", A is no article.
    let isBeforeInitial = nextWord.count == 1 && next.hasSuffix(".")
    let isBeforeStarter = words.startsSentences(nextWord) && !isBeforeInitial
    if ListMarker.startsItem(at: start, in: buffer) || words.isTitle(word) { return false }
    if isBeforeNumber, words.standsBeforeNumbers(word) { return false }
    if words.hasOrdinalStops, word.count <= 3, Int(word) != nil {
      let previous = buffer.string(in: buffer.word(at: skipBack(from: start, while: \.isBlank)))
      let isOrdinal = words.followsOrdinals(nextWord) || words.standsBeforeOrdinals(previous)
      return isBeforeStarter || !isOrdinal
    }
    return isBeforeStarter || !(words.isAbbreviation(word) || Self.looksAbbreviated(word))
  }

  /// An initial, letters with stops between them, or a title such as Dr, which has a capital and then no vowel.
  private static func looksAbbreviated(_ word: String) -> Bool {
    let parts = word.split(separator: ".", omittingEmptySubsequences: false)
    if parts.count > 1 { return parts.allSatisfy { (1...2).contains($0.count) && $0.allSatisfy(\.isCased) } }
    guard word.count <= longestTitle, word.first?.isUppercase == true else { return false }
    return word.dropFirst().allSatisfy(Marks.abbreviationConsonants.contains)
  }

  private func skipBack(from offset: Int, while matches: (Character) -> Bool) -> Int {
    buffer.skip(from: offset, downTo: max(0, offset - Self.reach), while: matches)
  }
}
