import SpeakboardText

/// Says a time of day, such as 10:05, 9h30 or 5 p.m.
struct ClockText {
  private static let halfDay = 1...12

  let rules: NumberRules
  /// A terminal's times are those that programs print, which have a colon and two digits for the hour.
  let isProse: Bool

  func token(at cursor: TextCursor) -> Token? {
    guard let time = WrittenTime(at: cursor, rules: rules) else { return nil }
    guard isProse || (time.hasTwoDigitHour && time.separator == ":") else { return nil }
    let half = isProse && Self.halfDay.contains(time.hour) ? halfOfDay(after: time.end) : nil
    guard half != nil || time.isTimeOfDay, let wording = wording(of: time, half: half?.wording)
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

  private func wording(of time: WrittenTime, half: Wording?) -> Wording? {
    let hour = time.hour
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
    guard isProse, sign[0].map(Marks.rangeSigns.contains) == true, WrittenTime(at: next, rules: rules) != nil else {
      return nil
    }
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
