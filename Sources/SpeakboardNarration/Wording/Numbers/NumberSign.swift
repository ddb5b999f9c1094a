import SpeakboardText

/// How a symbol beside a number changes its meaning. Such a symbol is spoken at every punctuation level.
enum NumberSign {
  case minus, range
  /// A symbol that is spoken by its ordinary name.
  case other

  /// In characters: how far around a dash to look for the rest of a range.
  private static let reach = 12
  private static let longestExponent = 3
  /// The most letters in the country prefix of a currency sign, as in US$.
  private static let longestCountry = 2

  /// Nil for a symbol that changes no number.
  init?(at cursor: TextCursor) {
    let symbol = cursor.here
    let next = cursor.advanced(by: 1)
    let isAfterNumber = Self.endsNumber(cursor[-1]) || (cursor[-1]?.isSpace == true && Self.endsNumber(cursor[-2]))
    let isBeforeNumber = Self.startsNumber(next.skippingSpace)
    guard isAfterNumber || isBeforeNumber else { return nil }
    if Marks.rangeSigns.contains(symbol) || Self.isBetweenOrdinals(cursor), Self.isRange(at: cursor) {
      self = .range
    } else if Marks.minusSigns.contains(symbol), Self.startsNumber(next), cursor[-1] != symbol {
      let joins = cursor[-1].map { ($0.isWordPart && !$0.isUnspacedText) || $0 == ")" } == true
      self = joins && !Self.isInExponent(cursor) ? .other : .minus
    } else if Marks.besideNumbers.contains(symbol) || Self.isLeadingPoint(cursor) || Self.isInchMark(cursor) {
      self = .other
    } else if Marks.betweenNumbers.contains(symbol), isAfterNumber, isBeforeNumber, Self.isEvenlySpaced(cursor) {
      self = .other
    } else {
      return nil
    }
  }

  private static func endsNumber(_ character: Character?) -> Bool {
    guard let character else { return false }
    return character.isNumber && !character.isLetter
  }

  /// Whether a number starts here. A currency sign or a decimal separator may come before its digits.
  private static func startsNumber(_ cursor: TextCursor) -> Bool {
    guard let first = cursor[0] else { return false }
    let country = (0..<longestCountry).prefix { cursor[$0]?.isUppercase == true }.count
    if cursor[country]?.isCurrencySymbol == true { return startsAmount(cursor.advanced(by: country + 1)) }
    return Marks.decimalSeparators.contains(first) ? cursor[1]?.isDecimalDigit == true : endsNumber(first)
  }

  private static func startsAmount(_ afterSign: TextCursor) -> Bool {
    let cursor = afterSign.skippingSpace
    return cursor[cursor[0] == "." ? 1 : 0]?.isDecimalDigit == true
  }

  /// Whether this sign is in an exponent, as in 1e-5, and not between hexadecimal groups.
  private static func isInExponent(_ cursor: TextCursor) -> Bool {
    guard cursor[-1]?.lowercased() == "e", cursor[-2]?.isDecimalDigit == true else { return false }
    let mantissa = cursor.characters[..<(cursor.index - 1)].suffix(reach).reversed().prefix(while: \.isWordPart)
    let exponent = cursor.characters[(cursor.index + 1)...].prefix(reach).prefix { $0.isWordPart || $0 == cursor.here }
    return exponent.count <= longestExponent && (mantissa + exponent).allSatisfy(\.isDecimalDigit)
  }

  /// Whether this is a hyphen between ordinals, as in the German 3.-5. Mai.
  private static func isBetweenOrdinals(_ cursor: TextCursor) -> Bool {
    guard cursor.here == "-", cursor[-1] == ".", endsNumber(cursor[-2]) else { return false }
    let second = cursor.advanced(by: 1)
    return second[second.length(while: \.isDecimalDigit)] == "."
  }

  private static func isEvenlySpaced(_ cursor: TextCursor) -> Bool { cursor[-1]?.isSpace == cursor[1]?.isSpace }

  private static func isLeadingPoint(_ cursor: TextCursor) -> Bool {
    guard cursor.here == ".", cursor[1]?.isDecimalDigit == true else { return false }
    return cursor[-1]?.isWordPart != true && cursor[-1] != "."
  }

  /// Whether this is a quotation mark after digits that closes no quotation.
  private static func isInchMark(_ cursor: TextCursor) -> Bool {
    guard cursor.here == "\"", cursor[-1]?.isDecimalDigit == true else { return false }
    let before = cursor.characters[..<cursor.index].suffix(TextBuffer.longestUnit)
    guard let quote = before.lastIndex(of: "\"") else { return true }
    return quote > before.startIndex && before[quote - 1].isDecimalDigit
  }

  /// Whether this dash joins two numbers, which may have units, as in 9am–5pm. Three-part dates and sums do not count.
  private static func isRange(at cursor: TextCursor) -> Bool {
    guard isEvenlySpaced(cursor) else { return false }
    let right = cursor.advanced(by: 1).skippingSpace
    let startsWithSign = right[0].map(Marks.minusSigns.contains) == true && right[0] != cursor.here
    guard startsNumber(right.advanced(by: startsWithSign ? 1 : 0)) else { return false }
    let before = cursor.characters[..<cursor.index].suffix(reach).reversed().drop(while: \.isSpace)
    let from = before.prefix { !$0.isWhitespace }
    let after = cursor.characters[right.index...].prefix(reach)
    let end = after.prefix { !$0.isWhitespace }
    let isChain = from.dropLast().contains(cursor.here) || end.contains(cursor.here)
    return from.contains(where: endsNumber) && !isChain && !after.contains("=")
  }
}
