import SpeakboardText

/// A symbol among its neighbours, which tell whether it only shapes the text or is part of what the text says.
struct SymbolInText {
  /// How far to look past other symbols for a blank.
  private static let longestCluster = 6
  /// The most hyphens that make one dash, as in "wait---what".
  private static let longestDash = 3

  let cursor: TextCursor

  private var symbol: Character { cursor.here }
  private var before: Character? { cursor[-1] }
  private var after: Character? { cursor[1] }

  /// Whether leaving the symbol out would lose meaning, as in ".5", "!done" or "file.txt".
  func carriesMeaning(in language: Language) -> Bool {
    if isCode { return true }
    // An en dash joins two ends, as in London–Paris, which would otherwise sound like one name.
    if symbol == "–", before?.isLetter == true, after?.isLetter == true { return true }
    let followsEmoji = before?.isSymbol == true && before?.isASCII == false
    if followsEmoji || followsUnit, Marks.clause.contains(symbol) { return false }
    // Quoted or standing alone, a symbol is what the text is about.
    if isQuoted { return true }
    if quotesOneCharacter { return false }
    if symbol.isPunctuation, language.spacedPunctuation.contains(symbol) { return false }
    return meetsBlank(towards: -1) && meetsBlank(towards: 1)
  }

  /// Whether the symbol ends a phrase in what a program has printed, so that a pause can stand for it.
  func endsPhrase(in language: Language) -> Bool {
    guard symbol.isASCII else { return Marks.clause.contains(symbol) }
    guard Marks.terminalPauses.contains(symbol), let last = cursor.beforeBlanks[-1] else { return false }
    guard before?.isWhitespace == false || language.spacedPunctuation.contains(symbol) else { return false }
    guard !Marks.clause.contains(last), last != "/" else { return false }
    // A comma at the end of a line is often the whole difference between right and wrong.
    guard let next = cursor.advanced(by: 1).skippingBlanks[0] else {
      return symbol != "," && (last.isLetter || Marks.closing.contains(last))
    }
    if symbol == "," { return next.isLetter || (after?.isWhitespace == true && startsItem(next, after: last)) }
    guard after?.isWhitespace == true else { return isInPrompt }
    return next.isLetter || last.isLetter
  }

  /// Between two numbers, and before a path, a space alone may be a pause too.
  private func startsItem(_ next: Character, after last: Character) -> Bool {
    next.isDecimalDigit ? !last.isDecimalDigit : Marks.quotation.contains(next) || Marks.opening.contains(next)
  }

  /// Whether this is the colon of a prompt such as `ann@desk:~$`, which is heard after every command.
  private var isInPrompt: Bool { symbol == ":" && after == "~" && before?.isWordPart == true }

  private var isCode: Bool {
    switch symbol {
    case ".":
      guard before != symbol else { return false }
      if after?.isDecimalDigit == true { return before?.isWordPart != true }
      // A full stop before a letter is spoken, unless it is the first stop of an abbreviation such as "e.g."
      return after?.isLetter == true && cursor[2] != symbol
    // A comma that starts a number is spoken, since many languages write ",5" for a half.
    case ",": return after?.isDecimalDigit == true && before?.isBlank != false
    case "!", "?": return after?.isWordPart == true || after == "(" || after == "="
    case "-": return !isDashOfProse
    default: return false
    }
  }

  /// Whether the symbol ends an amount such as "5 %" or "5 $", which French and German write with a space.
  private var followsUnit: Bool {
    (before == "%" || before == "$") && cursor[-2]?.isSpace == true && cursor[-3]?.isWordPart == true
      && after?.isBlank != false
  }

  private var isQuoted: Bool {
    guard let before, let after, cursor[-2]?.isWordPart != true else { return false }
    return Marks.quotation.contains(before) && Marks.quotation.contains(after)
  }

  private var quotesOneCharacter: Bool {
    guard Marks.quotation.contains(symbol) else { return false }
    return cursor[-2] == symbol || cursor[2] == symbol
  }

  /// Whether the hyphen stands between words, or at the end of a word.
  private var isDashOfProse: Bool {
    let left = firstNeighbour(towards: -1, within: Self.longestDash) { $0 == "-" }
    let right = firstNeighbour(towards: 1, within: Self.longestDash) { $0 == "-" }
    guard let left else { return false }
    if right?.isLetter == true { return left.isLetter || left.isDecimalDigit }
    guard left.isLetter, before != "-" else { return false }
    guard let after else { return true }
    return after.isBlank
  }

  /// The text's edge counts as a blank.
  private func meetsBlank(towards direction: Int) -> Bool {
    let end = firstNeighbour(towards: direction, within: Self.longestCluster) { $0.isPunctuation || $0.isSymbol }
    guard let end else { return true }
    return end.isWhitespace
  }

  private func firstNeighbour(towards direction: Int, within reach: Int, skipping: (Character) -> Bool) -> Character? {
    for distance in 1...reach {
      guard let character = cursor[distance * direction] else { return nil }
      if !skipping(character) { return character }
    }
    return nil
  }
}
