import SpeakboardText

/// Letters that a voice would say as another word, as `Voices/tables/misread-letters.txt` lists them.
struct MisreadLetters {
  private static let table = Table.sharedByKey("misread-letters.txt").mapValues {
    Set(Table.words(listedIn: $0.text))
  }
  /// Most voices recognise no Roman numeral above this value.
  private static let usualLimit = 49
  private static let longestWord = 15

  /// The voice's language.
  let language: Substring

  /// Whether the voice would misread `word`, which starts at `cursor`.
  func contains(_ word: String, at cursor: TextCursor) -> Bool {
    guard word.utf8.count <= Self.longestWord, word.utf8.allSatisfy(UTF8.isASCII) else { return false }
    return isNumeral(word) || isLoneAbbreviation(word, at: cursor) || isOperand(word, at: cursor)
  }

  func isWord(_ letters: String) -> Bool { lists("words", letters) }

  private func isNumeral(_ word: String) -> Bool {
    let lower = word.lowercased()
    guard word.count > 1, let value = RomanNumeral.value(of: lower), !isWord(lower) else { return false }
    guard value <= Self.usualLimit || isListed(under: "large-numerals") else { return false }
    if word == lower { return isListed(under: "numerals") }
    return word == word.uppercased() && (isListed(under: "numerals") || isListed(under: "capital-numerals"))
  }

  /// Whether `word` is a listed abbreviation that is neither a title before a name nor a unit after a number.
  private func isLoneAbbreviation(_ word: String, at cursor: TextCursor) -> Bool {
    guard lists("abbreviations", word.lowercased()) else { return false }
    let end = cursor.advanced(by: word.count)
    let next = end.advanced(by: end[0] == "." ? 1 : 0).skippingSpace
    let isUnit =
      cursor[-1]?.isDecimalDigit == true || (cursor[-1]?.isSpace == true && cursor[-2]?.isDecimalDigit == true)
    return !isUnit && next[0]?.isUppercase != true
  }

  /// Whether `word` is a lone letter before an operator. The a of "a + b" would otherwise be read as the article.
  private func isOperand(_ word: String, at cursor: TextCursor) -> Bool {
    guard word.count == 1, lists("letters", word.lowercased()) else { return false }
    let next = cursor.advanced(by: 1).skippingSpace
    guard let symbol = next[0], symbol.isASCII, !symbol.isWordPart, !symbol.isWhitespace else { return false }
    return next.index == cursor.index + 1 || next[1]?.isWordPart != true
  }

  private func isListed(under kind: String) -> Bool {
    Self.table[kind]?.contains(String(language)) == true
  }

  private func lists(_ kind: String, _ word: String) -> Bool {
    Self.table[kind + "." + language]?.contains(word) == true
  }
}
