import SpeakboardText

/// Finds the dash between two weekdays or two months, without which Mon–Fri would sound like two single days.
struct CalendarRange {
  let rules: NumberRules

  static func sign(at cursor: TextCursor, vocabulary: Vocabulary) -> NumberSign? {
    guard cursor.here == "–" || cursor.here == "-", let rules = NumberRules(vocabulary) else { return nil }
    return CalendarRange(rules: rules).sign(at: cursor)
  }

  private func sign(at cursor: TextCursor) -> NumberSign? {
    let dash = cursor.here
    let firstEnd = cursor.advanced(by: cursor[-1] == "." ? -1 : 0)
    let first = firstEnd.wordBefore
    let last = cursor.advanced(by: 1).word
    guard [first, last].allSatisfy(isWeekday) || [first, last].allSatisfy(isMonth) else { return nil }
    // Tue-Thu with a hyphen may mean just those two days, and Mon–Wed–Fri is a list.
    let isList = firstEnd[-first.count - 1] == dash || cursor[last.count + 1] == dash
    return dash == "–" && !isList ? .range : .other
  }

  private func isWeekday(_ word: String) -> Bool { rules.list("weekdays").contains(word.lowercased()) }

  private func isMonth(_ word: String) -> Bool { rules.month(word, hasStop: true) != nil }
}
