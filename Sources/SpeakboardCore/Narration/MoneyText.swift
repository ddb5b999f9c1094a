/// Words an amount with its currency's sign before or after it.
struct MoneyText {
  private static let currencies = Table.sharedByKey("currencies.txt")

  private let vocabulary: Vocabulary
  private let rules: NumberRules

  static func token(at spot: Spot, vocabulary: Vocabulary) -> Token? {
    guard let rules = NumberRules(vocabulary) else { return nil }
    return MoneyText(vocabulary: vocabulary, rules: rules).token(at: spot)
  }

  /// Cheap enough to ask of every token.
  static func mayStart(at spot: Spot) -> Bool {
    spot.here.isCurrencySymbol || (spot.here.isUppercase && spot[1] == "$")
  }

  /// Whether a sign follows a number that ends here, with at most a word such as "million" between them.
  static func mayFollow(_ spot: Spot) -> Bool {
    let word = spot.skippingSpace
    let sign = word.advanced(by: word.length(while: \.isLetter)).skippingSpace
    return sign[0]?.isCurrencySymbol == true
  }

  private func token(at start: Spot) -> Token? {
    let leading = currency(at: start)
    var spot = leading == nil ? start : start.advanced(by: leading?.length ?? 0).skippingSpace
    let isNegative = leading != nil && spot[0].map(Marks.minusSigns.contains) == true
    if isNegative { spot = spot.advanced(by: 1) }
    guard spot[0]?.isDecimalDigit == true else { return nil }
    let number = NumberText(at: spot, vocabulary: vocabulary)
    if vocabulary.hasShellVariables, start.here == "$", number.length == 1 { return nil }
    spot = spot.advanced(by: number.length)
    let scale = scale(after: spot)
    spot = spot.advanced(by: scale?.length ?? 0)
    guard let currency = leading ?? trailingCurrency(after: spot) else { return nil }
    if leading == nil { spot = spot.skippingSpace.advanced(by: currency.length) }
    guard var wording = wording(of: number, scale: scale?.wording, in: currency.name) else { return nil }
    if isNegative { wording = Wording(joining: [CharacterNames(vocabulary).name("−"), wording], with: " ") }
    return Token(wording: wording, length: spot.index - start.index, isSpaced: true)
  }

  private func currency(at spot: Spot) -> (name: String, length: Int)? {
    guard !spot.isAtEnd, Self.mayStart(at: spot) else { return nil }
    let length = spot.here.isCurrencySymbol ? 1 : 2
    let sign = spot.text(length)
    let local = Self.currencies["\(vocabulary.locale.region ?? "").\(sign)"]
    guard let entry = local ?? Self.currencies[sign] else { return nil }
    return (entry.text, length)
  }

  /// Not the sign of the next amount, as in "2 $5 bills", nor a variable's.
  private func trailingCurrency(after end: Spot) -> (name: String, length: Int)? {
    let spot = end.skippingSpace
    guard let currency = currency(at: spot), spot[currency.length]?.isWordPart != true else { return nil }
    return currency
  }

  /// "million", or the k of 20k. A lone letter counts only against the digits.
  private func scale(after end: Spot) -> Token? {
    let spot = end.skippingSpace
    let word = spot.word
    guard word.count > 1 || spot.index == end.index else { return nil }
    guard let wording = rules.wording("scale." + word.lowercased()) else { return nil }
    return Token(wording: wording, length: spot.index - end.index + word.count)
  }

  private func wording(of number: NumberText, scale: Wording?, in currency: String) -> Wording? {
    if let scale {
      return rules.wording(currency, ["amount": Wording(joining: [number.wording, scale], with: " ")])
    }
    guard let whole = number.whole, let fraction = number.fraction, fraction.count == 2, let cents = Int(fraction),
      let inCents = rules.wording(currency + ".cents", count: cents, ["amount": vocabulary.number(cents)])
    else { return rules.wording(currency, count: number.integer, ["amount": number.wording]) }
    guard let units = rules.wording(currency, count: whole.value, ["amount": whole.wording]) else { return nil }
    if cents == 0 { return units }
    if whole.value == 0 { return inCents }
    // "4 dollars 5" could be taken for 4 dollars 50.
    let isShort = cents >= 10 && rules.text("money.short") != nil
    let arguments = ["units": units, "cents": isShort ? vocabulary.number(cents) : inCents]
    return rules.wording(isShort ? "money.short" : "money", arguments)
  }
}
