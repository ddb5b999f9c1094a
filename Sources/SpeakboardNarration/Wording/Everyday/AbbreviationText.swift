import SpeakboardText

/// Writes out an abbreviation that the number beside it leaves in no doubt, as in "nº 3" and "Jan. 15".
struct AbbreviationText {
  private static let longestMonth = 4
  private static let longestSign = 4

  let rules: NumberRules

  func token(at cursor: TextCursor) -> Token? {
    guard !cursor.here.isASCIIDigit else { return nil }
    return numberSign(at: cursor) ?? month(at: cursor)
  }

  private func numberSign(at cursor: TextCursor) -> Token? {
    // Most words have no number after them, which is quicker to see than whether they are listed.
    let length = (0..<Self.longestSign).prefix { cursor[$0].map { !$0.isWhitespace && !$0.isASCIIDigit } == true }.count
    let number = cursor.advanced(by: length).skippingSpace
    guard number[0]?.isASCIIDigit == true,
      rules.list("number-signs").contains(cursor.text(length)), let wording = rules.wording("number-sign")
    else { return nil }
    // In "No. 10 minutes is too long", the first word is a sentence.
    let next = number.advanced(by: number.digits.count).nextWord
    let mayBeSentence =
      rules.vocabulary.language.sentenceWords.startsSentences(cursor.word) && cursor.previousWord.isEmpty
    guard !mayBeSentence || next.first?.isLowercase != true else { return nil }
    return Token(wording: wording, length: length, isSpaced: true)
  }

  /// Most of these are words or names too, so a number alone is not enough, as in "I gave Jan 5 dollars".
  private func month(at cursor: TextCursor) -> Token? {
    let word = cursor.word
    guard (1...Self.longestMonth).contains(word.count) else { return nil }
    let hasStop = cursor[word.count] == "."
    let next = cursor.advanced(by: word.count + (hasStop ? 1 : 0)).skippingBlanks
    let number = next.digits
    guard hasStop || !number.isEmpty, cursor.advanced(by: word.count).endsItem else { return nil }
    let isBeforeDay = Int(number).map(DateText.days.contains) == true
    let afterDay = next.advanced(by: number.count + next.advanced(by: number.count).word.count)
    let year = isBeforeDay ? afterDay.advanced(by: afterDay[0] == "," ? 1 : 0).skippingBlanks.digits : number
    let hasYear = year.count == YearText.yearLength
    let isShortDate = hasStop && (cursor.here.isUppercase || afterDay.nextWord.isEmpty)
    let isDate = isBeforeDay ? hasYear || isShortDate : followsDay(cursor) && (hasYear || hasStop)
    guard isDate, let name = rules.month(word, hasStop: hasStop),
      name.text.count > word.count
    else { return nil }
    // Before anything but a number or a small letter, the stop may end the sentence too.
    let dropsStop = hasStop && (!number.isEmpty || next[0]?.isLowercase == true)
    return Token(wording: name, length: word.count + (dropsStop ? 1 : 0), isSpaced: true)
  }

  /// Whether a day stands before this place, as in 25 Jan, 25th Jan and the German 25. Jan.
  private func followsDay(_ cursor: TextCursor) -> Bool {
    let end = cursor.beforeBlanks
    let ending = end[-1] == "." ? "." : end.wordBefore
    guard ending.isEmpty || rules.list("ordinal-endings").contains(ending) else { return false }
    return Int(end.advanced(by: -ending.count).digitsBefore).map(DateText.days.contains) == true
  }
}
