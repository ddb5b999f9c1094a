/// Words a number and the Japanese that follows it, where the two are said as one word, as 2人 and 4月 are.
struct CounterText {
  let number: NumberText
  let start: Spot
  let vocabulary: Vocabulary

  /// Dates and times are often padded with a zero.
  private var value: Int? { start.here == "0" && number.length == 2 ? start[1]?.wholeNumberValue : number.integer }

  /// Nil where each is said as it would be alone.
  var tokens: [Token]? {
    let end = start.advanced(by: number.length)
    guard let value, vocabulary.settings.numbers != .digits, let rules = NumberRules(vocabulary),
      end[0].map(JapaneseText.holds) == true
    else { return nil }
    let following = JapaneseText.tokens(at: end, vocabulary: vocabulary)
    guard let length = following.first?.length else { return nil }
    let counter = end.text(length)
    guard var wording = wording(of: value, counter: counter, by: rules) else { return nil }
    wording.text = number.wording.text + counter
    return [Token(wording: wording, length: number.length + length)] + following.dropFirst()
  }

  private func wording(of value: Int, counter: String, by rules: NumberRules) -> Wording? {
    if let before = start[-1], let wording = rules.wording("counter-after.\(before)\(value)\(counter)") {
      return wording
    }
    guard let (key, starred) = rules.match("counter", value, ending: counter) else { return nil }
    let leading = starred == 0 && value > 0 ? Wording() : vocabulary.number(starred)
    return rules.wording(key, ["star": leading])
  }
}
