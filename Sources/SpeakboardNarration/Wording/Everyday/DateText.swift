import Foundation
import SpeakboardText

/// Says an ISO date, such as 2023-06-10, or one whose order the language leaves in no doubt.
struct DateText {
  static let days: ClosedRange<Int> = 1...31
  /// Other numbers of this shape are more likely those of a ticket or a part.
  private static let years = 1500...2200
  private static let isoShape = "yyyy-mm-dd"

  let rules: NumberRules
  /// A terminal's programs need not follow the locale, so only their ISO dates are certain.
  let isProse: Bool

  func token(at cursor: TextCursor) -> Token? {
    guard cursor[-1] != "-" else { return nil }
    let shapes = [Self.isoShape] + (isProse ? rules.list("date-shapes") : [])
    return shapes.lazy.compactMap { token(at: cursor, shape: $0) }.first
  }

  private func token(at cursor: TextCursor, shape: String) -> Token? {
    let hasShape = shape.enumerated().allSatisfy { place, kind in
      kind.isLetter ? cursor[place]?.isASCIIDigit == true : cursor[place] == kind
    }
    let end = cursor.advanced(by: shape.count)
    let hasTime = end[0] == "T" && end[1]?.isASCIIDigit == true
    guard hasShape, hasTime || (end.endsItem && end[0] != "-") else { return nil }
    func field(_ kind: Character) -> Int {
      Int(String(zip(shape, cursor.text(shape.count)).filter { $0.0 == kind }.map(\.1))) ?? 0
    }
    let year = field("y")
    let month = field("m")
    let day = field("d")
    guard Self.years.contains(year), Self.exists(year: year, month: month, day: day),
      let monthName = rules.counting("date.month", month) ?? rules.wording("month.\(month)")
    else { return nil }
    let arguments = [
      "year": rules.counting("date.year", year) ?? YearText(rules: rules).wording(of: year),
      "month": monthName,
      "day": wording(ofDay: day, after: cursor.previousWord),
    ]
    return rules.wording("date", arguments).map { Token(wording: $0, length: shape.count, isSpaced: true) }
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
