import SpeakboardText

/// Says a telephone number digit by digit, with a pause after each group.
struct PhoneText {
  private struct Number {
    var groups: [String] = []
    /// The number as it is written, with d for each digit.
    var shape = ""

    var digitCount: Int { groups.reduce(0) { $0 + $1.count } }
  }

  private static let digitCounts = 7...15
  /// The digits of a whole number with its area code. A date has fewer.
  private static let nationalCounts = 9...12
  private static let longestAreaCode = 3

  let rules: NumberRules

  func token(at cursor: TextCursor) -> Token? {
    // In a row of small numbers, a telephone number can only start at the first.
    let isInRow =
      cursor.beforeBlanks[-1]?.isASCIIDigit == true && cursor.here.isASCIIDigit && cursor[2]?.isASCIIDigit != true
    guard cursor[-1] != "-", !isInRow || cursor.here == "0", let number = Self.number(at: cursor) else { return nil }
    let end = cursor.advanced(by: number.shape.count)
    guard end.endsItem, end[0] != "-", isPhone(number, at: cursor) else { return nil }
    let plus = cursor.here == "+" ? CharacterNames(rules.vocabulary).name("+") : Wording()
    let groups = Wording(joining: number.groups.map(wording), with: ", ")
    return Token(wording: Wording(joining: [plus, groups], with: " "), length: number.shape.count, isSpaced: true)
  }

  private static func number(at start: TextCursor) -> Number? {
    var number = Number(shape: start.here == "+" ? "+" : "")
    var separator = ""
    // A slash follows only an area code with its first zero, as in Germany.
    let marks = start.here == "0" && start.digits.count > 2 ? "-./" : "-."
    while number.digitCount <= digitCounts.upperBound {
      let group = start.advanced(by: number.shape.count + separator.count)
      let isBracketed = group[0] == "("
      let digits = group.advanced(by: isBracketed ? 1 : 0).digits
      guard !digits.isEmpty, !isBracketed || group[digits.count + 1] == ")" else { break }
      let shape = String(repeating: "d", count: digits.count)
      number.groups.append(digits)
      number.shape += separator + (isBracketed ? "(\(shape))" : shape)
      let next = start[number.shape.count]
      // Once a mark has parted the groups, a space ends the number.
      let isParted = number.shape.drop { $0 != "d" }.dropFirst(longestAreaCode).contains { "-.".contains($0) }
      if next?.isSpace == true, isParted { break }
      separator = next?.isSpace == true ? " " : next.flatMap { marks.contains($0) ? String($0) : nil } ?? ""
    }
    return number.groups.isEmpty ? nil : number
  }

  private func isPhone(_ number: Number, at cursor: TextCursor) -> Bool {
    guard Self.digitCounts.contains(number.digitCount) else {
      return number.groups.count == 1 && rules.list("short-phones").contains(number.groups[0])
        && isAnnounced(at: cursor)
    }
    if rules.list("phone-shapes").contains(number.shape) { return true }
    // With stops, only pairs of digits are a telephone number. Anything else may be a decimal, a date or an address.
    if number.shape.contains("."), number.groups.count < 5 || number.shape.contains("-") { return false }
    if isAnnounced(at: cursor) { return true }
    let first = number.groups[0]
    guard number.digitCount >= Self.nationalCounts.lowerBound else { return false }
    if cursor.here == "+" { return number.groups.count > 1 || number.digitCount > 10 }
    // A lone zero before a hyphen starts an ISBN.
    guard number.groups.count > 1, first.count > 1 || number.shape.hasPrefix("d ddd "),
      Self.nationalCounts.contains(number.digitCount)
    else {
      return false
    }
    return first.hasPrefix("0") || (cursor.here == "(" && first.count <= Self.longestAreaCode)
  }

  /// Whether a word such as "phone" stands before the number, perhaps with a stop or a colon.
  private func isAnnounced(at cursor: TextCursor) -> Bool {
    var end = cursor.beforeBlanks
    for mark: Character in [":", "."] where end[-1] == mark { end = end.advanced(by: -1).beforeBlanks }
    if rules.list("before-phones.particles").contains(end.wordBefore) { end = end.atPreviousWord.beforeBlanks }
    return rules.list("before-phones").contains(end.wordBefore.lowercased())
  }

  private func wording(ofGroup digits: String) -> Wording {
    let isPair = digits.count == 2 && !digits.hasPrefix("0") && rules.text("phone.says-pairs") != nil
    guard isPair, let pair = Int(digits) else { return rules.vocabulary.oneByOne(digits: digits) }
    return rules.vocabulary.number(pair)
  }
}
