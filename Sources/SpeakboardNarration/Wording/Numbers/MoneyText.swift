import SpeakboardText

/// Puts an amount of money into words, whether its currency sign comes before or after it.
struct MoneyText {
  private static let currencies = Table.sharedByKey("currencies.txt")

  private let vocabulary: Vocabulary
  private let rules: NumberRules

  static func token(at cursor: TextCursor, vocabulary: Vocabulary) -> Token? {
    guard let rules = NumberRules(vocabulary) else { return nil }
    return MoneyText(vocabulary: vocabulary, rules: rules).token(at: cursor)
  }

  /// Whether an amount may start here. The test is cheap enough to make for every token.
  static func mayStart(at cursor: TextCursor) -> Bool {
    cursor.here.isCurrencySymbol || (cursor.here.isUppercase && cursor[1] == "$")
  }

  /// Whether a currency sign follows a number that ends here, with at most a word such as "million" between them.
  static func mayFollow(_ cursor: TextCursor) -> Bool {
    let word = cursor.advanced(by: noCentsLength(at: cursor)).skippingSpace
    let sign = word.advanced(by: word.length { $0.isLetter || $0 == "." }).skippingSpace
    return sign[0]?.isCurrencySymbol == true
  }

  /// The length of the ",-" that marks a round amount, as in the German 5,-. Zero if there is none.
  private static func noCentsLength(at cursor: TextCursor) -> Int {
    guard cursor[0] == ",", let dash = cursor[1], Marks.minusSigns.contains(dash) else { return 0 }
    return cursor[2]?.isWordPart == true ? 0 : 2
  }

  private func token(at start: TextCursor) -> Token? {
    if let price = priceAroundSign(at: start) { return price }
    let leading = currency(at: start)
    var cursor = leading == nil ? start : start.advanced(by: leading?.length ?? 0).skippingSpace
    let isNegative = leading != nil && cursor[0].map(Marks.minusSigns.contains) == true
    if isNegative { cursor = cursor.advanced(by: 1) }
    let lacksZero = leading != nil && cursor[0] == "." && cursor.advanced(by: 1).length(while: \.isDecimalDigit) == 2
    guard lacksZero || cursor[0]?.isDecimalDigit == true else { return nil }
    let digits = lacksZero ? TextCursor(characters: ["0"] + cursor.text(3)) : cursor
    let number = NumberText(at: digits, vocabulary: vocabulary)
    cursor = cursor.advanced(by: lacksZero ? number.length - 1 : number.length)
    cursor = cursor.advanced(by: Self.noCentsLength(at: cursor))
    let range = leading == nil ? nil : range(from: number, endingAt: cursor)
    cursor = cursor.advanced(by: range?.length ?? 0)
    let scale = scale(after: cursor, of: range?.wording ?? number.wording, count: range == nil ? number.integer : nil)
    let isLarge = scale != nil && rules.list("large-scales").contains(cursor.skippingSpace.word.lowercased())
    cursor = cursor.advanced(by: scale?.length ?? 0)
    guard let currency = leading ?? trailingCurrency(after: cursor) else { return nil }
    if leading == nil { cursor = cursor.skippingSpace.advanced(by: currency.length) }
    let name = isLarge ? currency.name + ".large" : currency.name
    guard var wording = wording(of: number, as: scale ?? range, in: name) else { return nil }
    if isNegative { wording = Wording(joining: [CharacterNames(vocabulary).name("−"), wording], with: " ") }
    return Token(wording: wording, length: cursor.index - start.index, isSpaced: true)
  }

  /// A price with its sign in place of the decimal separator, as in the French 1€99.
  private func priceAroundSign(at start: TextCursor) -> Token? {
    let whole = start.digits
    let sign = start.advanced(by: whole.count)
    guard !whole.isEmpty, let currency = currency(at: sign) else { return nil }
    let cents = sign.advanced(by: currency.length).digits
    let digits = TextCursor(characters: Array(whole + String(vocabulary.locale.numbers.decimalSeparator) + cents))
    guard cents.count == 2,
      let wording = wording(of: NumberText(at: digits, vocabulary: vocabulary), as: nil, in: currency.name)
    else { return nil }
    return Token(wording: wording, length: whole.count + currency.length + cents.count, isSpaced: true)
  }

  private func currency(at cursor: TextCursor) -> (name: String, length: Int)? {
    guard !cursor.isAtEnd, Self.mayStart(at: cursor) else { return nil }
    let length = cursor.here.isCurrencySymbol ? 1 : 2
    let sign = cursor.text(length)
    let local = Self.currencies["\(vocabulary.locale.region ?? "").\(sign)"]
    guard let entry = local ?? Self.currencies[sign] else { return nil }
    return (entry.text, length)
  }

  /// The currency sign after a number, unless it starts the next amount, as in "2 $5 bills", or a variable's name.
  private func trailingCurrency(after end: TextCursor) -> (name: String, length: Int)? {
    let cursor = end.skippingSpace
    guard let currency = currency(at: cursor), !startsName(cursor[currency.length]) else { return nil }
    return currency
  }

  private func startsName(_ character: Character?) -> Bool {
    guard let character else { return false }
    return character.isWordPart || character == "{" || character == "("
  }

  /// A range such as $5–10, whose ends share one currency sign. The token's length leaves out the first number.
  private func range(from low: NumberText, endingAt cursor: TextCursor) -> Token? {
    guard let sign = cursor[0], Marks.rangeSigns.contains(sign) || sign == "-", cursor[1]?.isDecimalDigit == true,
      let word = rules.wording("range")
    else { return nil }
    let high = NumberText(at: cursor.advanced(by: 1), vocabulary: vocabulary)
    return Token(wording: Wording(joining: [low.wording, word, high.wording], with: " "), length: 1 + high.length)
  }

  /// The amount with the "million" after it, or the k of 20k. A lone letter must touch the digits or the sign.
  private func scale(after end: TextCursor, of amount: Wording, count: Int?) -> Token? {
    let cursor = end.skippingSpace
    let word = cursor.word
    guard word.count > 1 || cursor.index == end.index || cursor[1]?.isCurrencySymbol == true else { return nil }
    let key = "scale." + word.lowercased()
    guard let name = rules.wording(key) else { return nil }
    let hasStop = cursor[word.count] == "." && trailingCurrency(after: cursor.advanced(by: word.count + 1)) != nil
    let length = cursor.index - end.index + word.count + (hasStop ? 1 : 0)
    if count == 1, let single = rules.wording(key + ".one") { return Token(wording: single, length: length) }
    return Token(
      wording: Wording(joining: [rules.agreeing(amount, value: count, with: key), name], with: " "), length: length)
  }

  /// `amount` is set where the number is only part of the amount, as in a range or "5 million".
  private func wording(of number: NumberText, as amount: Token?, in currency: String) -> Wording? {
    if let amount { return rules.wording(currency, ["amount": amount.wording]) }
    guard let whole = number.whole, let fraction = number.fraction, fraction.count == 2, let cents = Int(fraction),
      let inCents = rules.counting(currency + ".cents", cents)
    else { return rules.counting(currency, number) }
    guard let units = rules.counting(currency, whole.wording, value: whole.value) else { return nil }
    if cents == 0 { return units }
    if whole.value == 0 { return inCents }
    // Fewer than ten cents keep their unit, since "4 dollars 5" could be taken for 4 dollars 50.
    let isShort = cents >= 10 && rules.text("money.short") != nil
    let arguments = ["units": units, "cents": isShort ? vocabulary.number(cents) : inCents]
    return rules.wording(isShort ? "money.short" : "money", arguments)
  }
}
