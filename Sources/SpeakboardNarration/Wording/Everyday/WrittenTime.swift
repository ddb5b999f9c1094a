import SpeakboardText

/// Digits that have the shape of a time. The words around them tell whether they are one.
struct WrittenTime {
  static let hours: ClosedRange<Int> = 0...23
  static let minutes: ClosedRange<Int> = 0...59
  private static let wordsOfContext = 3

  let hour: Int
  let hasTwoDigitHour: Bool
  private(set) var minute: Int?
  private(set) var second: Int?
  /// What stands between the hour and the minutes.
  private(set) var separator: Character?
  private(set) var end: TextCursor
  private let start: TextCursor
  private let rules: NumberRules

  init?(at start: TextCursor, rules: NumberRules) {
    let digits = start.digits
    guard digits.count <= 2, let hour = Int(digits), Self.hours.contains(hour) else { return nil }
    self.hour = hour
    self.start = start
    self.rules = rules
    hasTwoDigitHour = digits.count == 2
    end = start.advanced(by: digits.count)
    let mark = end.skippingSpace
    let isLetter = mark[0].map { rules.list("time-letters").contains(String($0)) } == true
    guard isLetter || end[0] == ":" || end[0] == "." else { return }
    let minuteStart = isLetter ? mark.advanced(by: 1).skippingSpace : end.advanced(by: 1)
    guard let minute = Self.sixtieths(at: minuteStart) else { return }
    self.minute = minute
    separator = mark.here
    end = minuteStart.advanced(by: 2)
    guard separator == ":", end[0] == ":", let second = Self.sixtieths(at: end.advanced(by: 1)) else { return }
    self.second = second
    end = end.advanced(by: ":00".count)
  }

  /// Whether this is a time of day, and not a length of time, a verse, a score or a ratio.
  var isTimeOfDay: Bool {
    guard let minute else { return isBeforeOwnNoun }
    if end.skippingSpace.longestMatch(among: rules.list("clock-words")) != nil { return true }
    let hasZone = end[0] == "Z" || end[0] == "+"
    guard separator != ".", end.endsItem || hasZone, !isZoneOffset, !followsWordOfAnotherPair else { return false }
    if separator != ":" || rules.list("before-times").contains(start.previousWord.lowercased()) { return true }
    if hour == 0, minute == 0 || second != nil { return false }
    if end.skippingSpace[0].map(Marks.rangeSigns.contains) == true { return true }
    // "3 16" is true of a verse and a song too, which "3 o'clock" and "3 Uhr 16" are not.
    if minute != 0, second == nil, rules.text("time.fits-any-pair") != nil { return true }
    return hasTwoDigitHour
  }

  private static func sixtieths(at cursor: TextCursor) -> Int? {
    guard cursor.digits.count == 2, let value = Int(cursor.digits), minutes.contains(value) else { return nil }
    return value
  }

  /// Whether an hour alone stands before the noun that the language counts hours with, as in "1 Uhr".
  private var isBeforeOwnNoun: Bool {
    let next = end.skippingSpace.word
    return next.count > 1 && rules.text("time.hour")?.hasSuffix(" " + next) == true
  }

  /// Whether one of the last few words tells of a ratio, a score or a length of time.
  private var followsWordOfAnotherPair: Bool {
    let clause = start.lineBefore.reversed().prefix { !",.;".contains($0) }.reversed()
    let words = String(clause).lowercased().split { !$0.isLetter }.suffix(Self.wordsOfContext)
    return rules.list("before-other-pairs").contains { listed in
      // Japanese has no spaces, so there the word is only a part of what is found.
      words.contains { $0 == listed || (listed.first?.isUnspacedText == true && $0.contains(listed)) }
    }
  }

  /// Whether a minus stands before this, as in UTC-05:00 and 12:30:00-05:00, and not the dash of 9:00-17:00.
  private var isZoneOffset: Bool {
    guard start[-1] == "-" else { return false }
    let followsSeconds = start[-":00:00-".count] == ":"
    return start[-2]?.isWhitespace != false || start.advanced(by: -1).wordBefore.count > 2 || followsSeconds
  }
}
