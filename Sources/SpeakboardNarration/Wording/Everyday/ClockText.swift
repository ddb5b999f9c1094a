import SpeakboardText

/// Says a time of day, such as 10:05, 9h30 or 5 p.m.
struct ClockText {
  private struct Time {
    var hour: String
    var minute: Int?
    var second: Int?
    var separator: Character?
    var end: TextCursor
  }

  static let hours: ClosedRange<Int> = 0...23
  static let minutes: ClosedRange<Int> = 0...59
  private static let halfDay = 1...12
  private static let wordsOfContext = 2

  let rules: NumberRules
  /// A terminal's times are those that programs print, which have a colon and two digits for the hour.
  let isProse: Bool

  func token(at cursor: TextCursor) -> Token? {
    guard let time = time(at: cursor), let hour = Int(time.hour), Self.hours.contains(hour) else { return nil }
    guard isProse || (time.hour.count == 2 && time.separator == ":") else { return nil }
    let half = isProse && Self.halfDay.contains(hour) ? halfOfDay(after: time.end) : nil
    guard half != nil || isTime(time, at: cursor), let wording = wording(of: time, hour: hour, half: half?.wording)
    else {
      return nil
    }
    var end = time.end.advanced(by: half?.length ?? (isProse ? lengthOfClockWord(after: time.end, saidIn: wording) : 0))
    var parts = [wording]
    for part in [zone, rangeSign] {
      guard let token = part(end) else { continue }
      parts.append(token.wording)
      end = end.advanced(by: token.length)
    }
    return Token(wording: Wording(joining: parts, with: " "), length: end.index - cursor.index, isSpaced: true)
  }

  private func time(at cursor: TextCursor) -> Time? {
    let hour = cursor.digits
    guard (1...2).contains(hour.count) else { return nil }
    var time = Time(hour: hour, end: cursor.advanced(by: hour.count))
    let mark = time.end.skippingSpace
    let isLetter = mark[0].map { rules.list("time-letters").contains(String($0)) } == true
    guard isLetter || time.end[0] == ":" || time.end[0] == "." else { return time }
    let minuteStart = isLetter ? mark.advanced(by: 1).skippingSpace : time.end.advanced(by: 1)
    guard let minute = Self.sixtieths(at: minuteStart) else { return time }
    time = Time(hour: hour, minute: minute, separator: mark.here, end: minuteStart.advanced(by: 2))
    if time.separator == ":", time.end[0] == ":", let second = Self.sixtieths(at: time.end.advanced(by: 1)) {
      time.second = second
      time.end = time.end.advanced(by: 3)
    }
    return time
  }

  private static func sixtieths(at cursor: TextCursor) -> Int? {
    guard cursor.digits.count == 2, let value = Int(cursor.digits), minutes.contains(value) else { return nil }
    return value
  }

  /// Whether this is a time of day, and not a length of time, a verse, a score or a ratio.
  private func isTime(_ time: Time, at cursor: TextCursor) -> Bool {
    guard let minute = time.minute else { return isBeforeOwnNoun(time) }
    if time.end.skippingSpace.longestMatch(among: rules.list("clock-words")) != nil { return true }
    let hasZone = time.end[0] == "Z" || time.end[0] == "+"
    guard time.separator != ".", time.end.endsItem || hasZone, !Self.isZoneOffset(cursor) else { return false }
    guard !followsWordOfAnotherPair(cursor) else { return false }
    let previous = cursor.previousWord.lowercased()
    if time.separator != ":" || rules.list("before-times").contains(previous) { return true }
    if Int(time.hour) == 0, minute == 0 || time.second != nil { return false }
    if time.end.skippingSpace[0].map(Marks.rangeSigns.contains) == true { return true }
    // "3 16" is true of a verse and a song too, which "3 o'clock" and "3 Uhr 16" are not.
    if minute != 0, time.second == nil, rules.text("time.fits-any-pair") != nil { return true }
    return time.hour.count == 2
  }

  /// Whether an hour alone stands before the noun that the language counts hours with, as in "1 Uhr".
  private func isBeforeOwnNoun(_ time: Time) -> Bool {
    let next = time.end.skippingSpace.word
    return next.count > 1 && rules.text("time.hour")?.hasSuffix(" " + next) == true
  }

  /// Whether one of the last few words tells of a ratio, a score or a length of time.
  private func followsWordOfAnotherPair(_ cursor: TextCursor) -> Bool {
    let clause = cursor.lineBefore.reversed().prefix { $0 != "," && $0 != "." && $0 != ";" }.reversed()
    let words = String(clause).lowercased().split { !$0.isLetter }.suffix(Self.wordsOfContext)
    return rules.list("before-other-pairs").contains { listed in
      // Japanese has no spaces, so there the word is only a part of what is found.
      words.contains { $0 == listed || (listed.first?.isUnspacedText == true && $0.contains(listed)) }
    }
  }

  /// Whether a minus stands before this place, as in UTC-05:00 and 12:30:00-05:00, and not the dash of 9:00-17:00.
  private static func isZoneOffset(_ cursor: TextCursor) -> Bool {
    guard cursor[-1] == "-" else { return false }
    let secondsLength = ":00:00-".count
    return cursor[-2]?.isWhitespace != false || cursor.advanced(by: -1).wordBefore.count > 2
      || cursor[-secondsLength] == ":"
  }

  private func wording(of time: Time, hour: Int, half: Wording?) -> Wording? {
    let minute = time.minute ?? 0
    guard let hourWords = rules.counting("time.hour", hour) else { return nil }
    let arguments = [
      "hour": hourWords, "minute": rules.counting("time.minute", minute) ?? rules.vocabulary.number(minute),
    ]
    var keys = minute < 10 ? ["time.padded", "time"] : ["time"]
    if minute == 0 { keys = Self.halfDay.contains(hour) ? ["time.sharp"] : ["time.sharp-late", "time.sharp"] }
    guard var clock = keys.lazy.compactMap({ rules.wording($0, count: hour, arguments) }).first else { return nil }
    if let half { clock = Wording(joining: [minute == 0 ? hourWords : clock, half], with: " ") }
    guard let second = time.second else { return clock }
    guard let seconds = rules.counting("unit.second", second) else { return nil }
    return rules.wording("time.seconds", ["time": clock, "seconds": seconds])
  }

  /// The a.m. or p.m. after a time, as letters, since the engine would read "am" as a word.
  private func halfOfDay(after end: TextCursor) -> Token? {
    let start = end.skippingSpace
    guard let mark = start.longestMatch(among: rules.list("halves-of-day")) else { return nil }
    let stop = start.advanced(by: mark.count)
    // Before anything but a small letter or a comma, the last stop may end the sentence too.
    let takesStop =
      mark.contains(".") && stop[0] == "." && stop.advanced(by: 1).skippingBlanks[0].map { !$0.isUppercase } == true
    guard takesStop || stop.endsItem else { return nil }
    var letters = WordText.letters(of: mark.filter(\.isLetter), voice: rules.vocabulary.locale.voice)
    letters.text = start.text(mark.count + (takesStop ? 1 : 0))
    return Token(wording: letters, length: stop.index - end.index + (takesStop ? 1 : 0))
  }

  /// A time zone, as letters, since the engine would read EST as a word.
  private func zone(after end: TextCursor) -> Token? {
    let start = end.skippingSpace
    guard let length = start.longestMatch(among: rules.list("time-zones"))?.count else { return nil }
    var letters = WordText.letters(of: start.text(length), voice: rules.vocabulary.locale.voice)
    letters.text = start.text(length)
    return Token(wording: letters, length: start.index - end.index + length)
  }

  /// The dash between this time and another.
  private func rangeSign(after end: TextCursor) -> Token? {
    let sign = end.skippingSpace
    let next = sign.advanced(by: 1).skippingSpace
    guard isProse, sign[0].map(Marks.rangeSigns.contains) == true, time(at: next) != nil else { return nil }
    return rules.wording("range").map { Token(wording: $0, length: sign.index + 1 - end.index) }
  }

  /// The length of a word such as Uhr after a time, if the time's own words stand for it already.
  private func lengthOfClockWord(after end: TextCursor, saidIn wording: Wording) -> Int {
    let start = end.skippingSpace
    let said = wording.text.split(separator: " ").filter { $0.first?.isLetter == true }.map(String.init)
    let spellings = said.suffix(1) + rules.list("clock-words")
    return start.longestMatch(among: Array(spellings)).map { start.index - end.index + $0.count } ?? 0
  }
}
