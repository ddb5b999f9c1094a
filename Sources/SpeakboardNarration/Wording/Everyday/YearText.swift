import SpeakboardText

/// Says a year or a decade in pairs of digits, in the languages that do. It is printed as it is written.
struct YearText {
  static let yearLength: Int = 4
  private static let century = 100

  let rules: NumberRules

  /// Nil unless the words around four digits show that they are a year, and not an amount.
  func token(at cursor: TextCursor) -> Token? {
    let end = cursor.advanced(by: Self.yearLength)
    guard let year = pairedYear(cursor.digits), end.endsItem, isYear(from: cursor, to: end) else { return nil }
    return Token(wording: wording(of: year), length: Self.yearLength)
  }

  func wording(of year: Int) -> Wording {
    let rest = year % Self.century
    let key = rest == 0 ? "year.round" : rest < 10 ? "year.padded" : "year"
    let arguments = ["century": rules.vocabulary.number(year / Self.century), "rest": rules.vocabulary.number(rest)]
    guard pairedYear(String(year)) != nil, var wording = rules.wording(key, arguments) else {
      return rules.vocabulary.number(year)
    }
    wording.text = String(year)
    return wording
  }

  /// The 1990s, the '80s, or her 30s. With no such word before it, 30s may be seconds.
  func decade(at cursor: TextCursor) -> Token? {
    let digits = cursor.digits
    guard let value = Int(digits), value.isMultiple(of: 10),
      let ending = cursor.advanced(by: digits.count).longestMatch(among: rules.list("decade-endings")),
      let tens = rules.wording("decade.\(value % Self.century)")
    else { return nil }
    let length = digits.count + ending.count
    guard cursor.advanced(by: length).endsItem else { return nil }
    var wording: Wording?
    if digits.count == Self.yearLength, pairedYear(digits) != nil || rules.text("decade.\(value)") != nil {
      let arguments = ["century": rules.vocabulary.number(value / Self.century), "tens": tens]
      wording = rules.wording("decade.\(value)") ?? rules.wording("decade", arguments)
    } else if digits.count == 2, value > 0, cursor[-1]?.isApostrophe == true || follows("before-decades", cursor) {
      wording = tens
    }
    wording?.text = cursor.text(length)
    return wording.map { Token(wording: $0, length: length) }
  }

  /// Nil unless `digits` are in one of the language's spans of years that are said in pairs.
  private func pairedYear(_ digits: String) -> Int? {
    guard digits.count == Self.yearLength, let year = Int(digits) else { return nil }
    let spans = rules.list("paired-years").map { $0.split(separator: "-").compactMap { Int($0) } }
    return spans.contains { $0.count == 2 && $0[0] <= year && year <= $0[1] } ? year : nil
  }

  private func isYear(from start: TextCursor, to end: TextCursor) -> Bool {
    let next = end.nextWord
    if rules.list("after-years").contains(next) || followsMonth(start) || isInSpan(from: start, to: end) { return true }
    if start[-1] == "(" && end[0] == ")" || start.beforeBlanks[-1] == "©" { return true }
    // In "of 1200 pages", the plural shows that the number counts something.
    let isCount =
      next.first?.isLowercase == true && rules.list("plural-endings").contains(where: next.hasSuffix)
      && !rules.vocabulary.language.sentenceWords.startsSentences(next)
    return follows("before-years", start) && !isCount
  }

  private func follows(_ list: String, _ cursor: TextCursor) -> Bool {
    let end = cursor[-1] == "-" ? cursor.advanced(by: -1) : cursor
    return rules.list(list).contains(end.previousWord.lowercased())
  }

  /// Whether a month stands before this place, perhaps with a day after it, as in July 4th, 1776.
  private func followsMonth(_ cursor: TextCursor) -> Bool {
    var end = cursor.beforeBlanks
    if end[-1] == "," { end = end.advanced(by: -1) }
    let beforeEnding = end.advanced(by: -end.wordBefore.count)
    let day = beforeEnding.digitsBefore
    if Int(day).map(DateText.days.contains) == true { end = beforeEnding.advanced(by: -day.count).beforeBlanks }
    let hasStop = end[-1] == "."
    return rules.month(end.advanced(by: hasStop ? -1 : 0).wordBefore, hasStop: hasStop) != nil
  }

  /// Whether a dash joins the year to another, as in 1914–1918.
  private func isInSpan(from start: TextCursor, to end: TextCursor) -> Bool {
    let earlier = start[-1].map(Marks.dashes.contains) == true ? start.advanced(by: -1).digitsBefore : ""
    let later = end[0].map(Marks.dashes.contains) == true ? end.advanced(by: 1).digits : ""
    return [earlier, later].contains { pairedYear($0) != nil }
  }
}
