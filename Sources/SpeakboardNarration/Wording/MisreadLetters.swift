import SpeakboardText

/// Letters that a voice would say as another word, as `Voices/tables/misread-letters.txt` lists them.
struct MisreadLetters {
  private static let table = Table.sharedByKey("misread-letters.txt").mapValues {
    Set(Table.words(listedIn: $0.text))
  }
  /// Most voices recognise no Roman numeral above this value.
  private static let usualLimit = 49
  private static let longestWord = 15
  /// A shorter acronym is nearly always said by its letters.
  private static let shortestSayableAcronym = 4

  /// The voice's language.
  let language: Substring

  /// Whether the voice would misread `word`, which starts at `cursor`. `isLiteral` is for code and addresses.
  func contains(_ word: String, at cursor: TextCursor, isLiteral: Bool, sentenceWords: SentenceWords) -> Bool {
    guard word.utf8.count <= Self.longestWord, word.utf8.allSatisfy(UTF8.isASCII) else { return false }
    if isNumeral(word) || isOperand(word, at: cursor) { return true }
    let lower = word.lowercased()
    if lists("lettered", word) || Self.isPartOfCode(word, at: cursor) { return true }
    if isLiteral, lists("expanded", lower) { return true }
    return lists("abbreviations", lower) && !isTitle(word, at: cursor, sentenceWords: sentenceWords)
  }

  func isWord(_ letters: String) -> Bool { lists("words", letters) }

  /// Whether `word` is a common word in a shouted sentence, which the voice would take for an abbreviation.
  func isShouted(_ word: String, at cursor: TextCursor, sentenceWords: SentenceWords) -> Bool {
    guard word.last?.isUppercase == true, lists("shouted", word.lowercased()), Self.isInCapitals(word) else {
      return false
    }
    let neighbours = [cursor.previousWord, cursor.advanced(by: word.count).nextWord].filter { !$0.isEmpty }
    let shouted = neighbours.filter { Self.isInCapitals($0) && !lists("shouted", $0.lowercased()) }
    // US TROOPS starts with the abbreviation, since no sentence starts with the word.
    guard !cursor.previousWord.isEmpty || sentenceWords.startsSentences(word) else { return false }
    // THE US ARMY holds the abbreviation, and so does IBM IT services.
    guard !shouted.isEmpty, !lists("articles", cursor.previousWord.lowercased()) else { return false }
    return neighbours.allSatisfy(Self.isInCapitals) || shouted.contains(where: sentenceWords.startsSentences)
  }

  /// The pieces to give the voice for an acronym with an ending, as in NASA's and PDFs, or it may drop the ending.
  func pieces(ofAcronym word: String) -> [String]? {
    let acronym = word.prefix { $0.isASCII && $0.isUppercase }
    guard acronym.count > 1, lists("acronym-endings", String(word.dropFirst(acronym.count))) else { return nil }
    let isSayable = acronym.count >= Self.shortestSayableAcronym && Self.holdsSyllable(acronym)
    var pieces = isSayable ? [acronym.lowercased()] : acronym.map(String.init)
    pieces[pieces.count - 1] += "'" + word.suffix(1)
    return pieces
  }

  /// Whether the voice would take a lone capital before a stop, as in "vitamina C.", for an ordinal.
  func isLoneNumeral(_ word: String, at cursor: TextCursor) -> Bool {
    cursor[1] == "." && word.count == 1 && "IVXLCDM".contains(word) && isListed(under: "large-numerals")
  }

  /// Whether `word` is two capitals after a digit, as in a postcode.
  private static func isPartOfCode(_ word: String, at cursor: TextCursor) -> Bool {
    cursor[-1]?.isASCIIDigit == true && word.count == 2 && isInCapitals(word)
  }

  private static func isInCapitals(_ word: String) -> Bool { word.allSatisfy(\.isUppercase) }

  /// Whether a vowel stands between two consonants.
  private static func holdsSyllable(_ letters: Substring) -> Bool {
    letters.map("AEIOU".contains).contains([false, true, false])
  }

  private func isNumeral(_ word: String) -> Bool {
    let lower = word.lowercased()
    guard word.count > 1, let value = RomanNumeral.value(of: lower), !isWord(lower) else { return false }
    guard value <= Self.usualLimit || isListed(under: "large-numerals") else { return false }
    if word == lower { return isListed(under: "numerals") }
    return word == word.uppercased() && (isListed(under: "numerals") || isListed(under: "capital-numerals"))
  }

  /// Whether `word` stands before a name, as in St. Paul, and not after one, as in Birch St. or 5th St.
  private func isTitle(_ word: String, at cursor: TextCursor, sentenceWords: SentenceWords) -> Bool {
    let end = cursor.advanced(by: word.count)
    let next = end.advanced(by: end[0] == "." ? 1 : 0).nextWord
    guard next.first?.isUppercase == true, !sentenceWords.startsSentences(next) else { return false }
    let previous = cursor.atPreviousWord
    guard previous[-1]?.isDecimalDigit != true else { return false }
    // The first word of a sentence has its capital anyway.
    let beforePrevious = previous.beforeBlanks[-1]
    return cursor.previousWord.first?.isUppercase != true || beforePrevious?.isWordPart != true
  }

  /// Whether `word` is a lone letter beside an operator or a digit. The a of "a + b" would be read as the article.
  private func isOperand(_ word: String, at cursor: TextCursor) -> Bool {
    guard word.count == 1, lists("letters", word.lowercased()) else { return false }
    if let before = cursor[-1], before.isDecimalDigit || Marks.beforeLetters.contains(before) { return true }
    if cursor[1]?.isDecimalDigit == true { return true }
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
