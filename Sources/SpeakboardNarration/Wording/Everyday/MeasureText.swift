import SpeakboardText

/// Says a number with the unit after it, such as 20 km/h or 37°C.
struct MeasureText {
  private static let units: [String: String] = Dictionary(
    Table.shared("units.txt").flatMap { symbols, unit in Table.words(listedIn: symbols).map { ($0, unit.text) } }
  ) { first, _ in first }
  private static let longestSymbol = 8

  let rules: NumberRules

  func token(at cursor: TextCursor) -> Token? {
    guard cursor.here.isASCIIDigit else { return nil }
    let number = NumberText(at: cursor, vocabulary: rules.vocabulary)
    let end = cursor.advanced(by: number.length)
    let start = end.skippingBlanks
    let length = (0..<Self.longestSymbol).prefix { start[$0].map(Self.isInSymbol) == true }.count
    let next = start.advanced(by: length)
    // A sign such as that of degrees is no part of a name, whatever mark follows it.
    let isSign = start[0]?.isASCII == false && next[0]?.isWordPart != true
    guard number.whole != nil, length > 0, next.endsItem || isSign else { return nil }
    let symbol = start.text(length)
    guard !mayBeLetter(symbol, at: start, after: number),
      let wording = wording(of: number, in: symbol, at: cursor)
    else {
      return nil
    }
    return Token(wording: wording, length: start.index + length - cursor.index, isSpaced: true)
  }

  /// Whether a symbol of one letter may be something else, as in 5m, 802.11g, 12 W Main Street and the 1980 s.
  private func mayBeLetter(_ symbol: String, at start: TextCursor, after number: NumberText) -> Bool {
    guard let letter = symbol.only, letter.isASCII else { return false }
    if start[-1]?.isWhitespace == true {
      let next = start.advanced(by: start[1] == "." ? 2 : 1).skippingBlanks[0]
      if start[1] == "-" { return true }
      // Before a word, a capital may be a size or a point of the compass, and people say the letter there anyway.
      if letter.isUppercase { return next?.isUppercase == true || (start[1] != "." && next?.isWordPart == true) }
      return rules.list("decade-endings").contains(symbol) && number.length == 4 && number.wording.text.last == "0"
    }
    if rules.list("time-letters").contains(symbol) { return false }
    return rules.list("spaced-symbols").contains(symbol) || number.integer == nil || number.length == 1
  }

  private static func isInSymbol(_ character: Character) -> Bool {
    character.isCased || Marks.inUnits.contains(character)
  }

  private func wording(of number: NumberText, in symbol: String, at cursor: TextCursor) -> Wording? {
    if let key = key(for: symbol) {
      // The Japanese 時速 before a speed has said "per hour" already.
      if let rest = rules.counting("\(key).after.\(cursor.wordBefore.suffix(2))", number) { return rest }
      // In "a 5 km walk", the measure is an adjective. The A of "vitamin A 5 mg" is no article.
      let article = cursor.atPreviousWord.previousWord.isEmpty ? cursor.previousWord.lowercased() : cursor.previousWord
      let isSingular = rules.list("before-singular-units").contains(article)
      return isSingular ? rules.wording(key, count: 1, ["amount": number.wording]) : rules.counting(key, number)
    }
    let parts = symbol.split(separator: "/", omittingEmptySubsequences: false).map { key(for: String($0)) }
    guard parts.count == 2, let counted = parts[0], let divisor = parts[1], let amount = rules.counting(counted, number)
    else { return nil }
    return rules.wording(divisor + ".per", ["amount": amount])
  }

  /// Nil too where the user has their own pronunciation of the symbol.
  private func key(for symbol: String) -> String? {
    guard rules.vocabulary.pronunciation(of: symbol) == nil else { return nil }
    return (rules.text("symbol." + symbol) ?? Self.units[symbol]).map { "unit." + $0 }
  }
}
