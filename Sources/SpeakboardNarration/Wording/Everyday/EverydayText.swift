import SpeakboardText

/// Finds the everyday data that starts at a place, such as a time or a measure, and words it as a person would.
///
/// A terminal gets only the rules that drop no character, so that two of its lines never come to sound alike.
enum EverydayText {
  static func token(at cursor: TextCursor, manner: Manner, vocabulary: Vocabulary) -> Token? {
    // The T of a timestamp such as 2023-06-10T12:30 joins two items.
    let followsDate = cursor[-1] == "T" && cursor[-2]?.isASCIIDigit == true
    guard !manner.isExact, !isOrdinaryWord(cursor), cursor.startsItem || followsDate,
      let rules = NumberRules(vocabulary)
    else { return nil }
    if let mode = FileModeText(rules: rules).token(at: cursor) { return mode }
    if manner.isProse, let token = AbbreviationText(rules: rules).token(at: cursor) { return token }
    if manner.isProse, let token = NumeralText(rules: rules).token(at: cursor) { return token }
    let mayStartNumber = cursor.here.isASCIIDigit || cursor.here == "+" || cursor.here == "("
    guard mayStartNumber, vocabulary.settings.numbers != .digits else { return nil }
    if let date = DateText(rules: rules, isProse: manner.isProse).token(at: cursor) { return date }
    if let time = ClockText(rules: rules, isProse: manner.isProse).token(at: cursor) { return time }
    let years = YearText(rules: rules)
    guard manner.isProse else { return years.token(at: cursor) }
    return PhoneText(rules: rules).token(at: cursor) ?? MeasureText(rules: rules).token(at: cursor)
      ?? years.decade(at: cursor) ?? years.token(at: cursor)
  }

  /// Whether this is a word with no number after it, which is no numeral or mode either. Most tokens end here, quickly.
  private static func isOrdinaryWord(_ cursor: TextCursor) -> Bool {
    let word = cursor.characters[cursor.index...].prefix(while: \.isASCIILetter)
    guard cursor[word.count] == " ", cursor[word.count + 1]?.isASCIILetter == true else { return false }
    return !word.contains("x") && !word.allSatisfy(NumeralText.letters.contains)
  }
}
