import Foundation
import SpeakboardText

/// Says an ISO date, such as 2023-06-10. Other spellings stay as written, since their order is in doubt.
struct DateText {
  static let days: ClosedRange<Int> = 1...31
  private static let shape = "dddd-dd-dd"

  let rules: NumberRules

  func token(at cursor: TextCursor) -> Token? {
    let hasShape = Self.shape.enumerated().allSatisfy { place, kind in
      kind == "d" ? cursor[place]?.isASCIIDigit == true : cursor[place] == kind
    }
    let end = cursor.advanced(by: Self.shape.count)
    let hasTime = end[0] == "T" && end[1]?.isASCIIDigit == true
    guard hasShape, cursor.here != "0", cursor[-1] != "-", hasTime || (end.endsItem && end[0] != "-") else {
      return nil
    }
    let fields = cursor.text(Self.shape.count).split(separator: "-").compactMap { Int($0) }
    let (year, month, day) = (fields[0], fields[1], fields[2])
    guard Self.exists(year: year, month: month, day: day),
      let monthName = rules.counting("date.month", month) ?? rules.wording("month.\(month)")
    else { return nil }
    let arguments = [
      "year": rules.counting("date.year", year) ?? YearText(rules: rules).wording(of: year),
      "month": monthName,
      "day": wording(ofDay: day, after: cursor.previousWord),
    ]
    return rules.wording("date", arguments).map { Token(wording: $0, length: Self.shape.count, isSpaced: true) }
  }

  private static func exists(year: Int, month: Int, day: Int) -> Bool {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = .gmt
    return DateComponents(year: year, month: month, day: day).isValidDate(in: calendar)
  }

  private func wording(ofDay day: Int, after word: String) -> Wording {
    if let own = rules.wording("date.day.\(day)") ?? rules.counting("date.day", day) { return own }
    guard let ordinal = Ordinals(rules: rules).wording(of: day, gender: "masculine", after: word),
      let wording = rules.wording("date.ordinal-day", ["ordinal": ordinal])
    else { return rules.vocabulary.number(day) }
    return wording
  }
}
