import SpeakboardText

/// Says a Roman numeral as a number, where the word before it shows that it is one: Henry VIII, Chapter IV.
struct NumeralText {
  static let letters: [Character] = Array("IVXLCivxlc")
  /// Larger numerals, such as CV, CD and MIX, are more often words.
  fileprivate static let largest = 99

  let rules: NumberRules

  private var sentenceWords: SentenceWords { rules.vocabulary.language.sentenceWords }

  func token(at cursor: TextCursor) -> Token? {
    guard var token = numeral(at: cursor) else { return nil }
    let end = cursor.advanced(by: token.length)
    if end.startsPossessive {
      token.wording.append(mark: "'s")
      token.length += "'s".count
    } else if let last = end.numeralAfterDash, let word = rules.wording("range") {
      token.wording = Wording(joining: [token.wording, word, rules.vocabulary.number(last.value)], with: " ")
      token.length += 1 + last.length
    }
    return token
  }

  private func numeral(at cursor: TextCursor) -> Token? {
    guard Self.letters.contains(cursor.here) else { return nil }
    let numeral = cursor.text(cursor.length(while: \.isCased))
    let end = cursor.advanced(by: numeral.count)
    guard let value = RomanNumeral.value(of: numeral.lowercased()), value <= Self.largest, end.endsNumeral,
      rules.vocabulary.pronunciation(of: numeral) == nil
    else { return nil }
    let isInCapitals = numeral.allSatisfy(\.isUppercase)
    // Alone, L names a part as A and B do.
    guard numeral.count > 1 ? isInCapitals || numeral == numeral.lowercased() : "IVX".contains(numeral) else {
      return nil
    }
    let name = cursor[-1]?.isUnspacedText == true ? cursor.advanced(by: -1).text(1) : cursor.previousWord
    if isInCapitals, let ruler = ruler(name, value, at: cursor, endingAt: end) { return ruler }
    guard isCounted(by: name, numeral: numeral, before: end.nextWord) else { return nil }
    return Token(wording: rules.vocabulary.number(value), length: numeral.count)
  }

  private func isCounted(by name: String, numeral: String, before next: String) -> Bool {
    let isListed = rules.list("before-numerals").contains(name.lowercased())
    let mayBeWord = rules.list("numeral-words").contains(numeral.lowercased())
    // In "the part I like" and "The Book I Read", the I is a word.
    if isListed, mayBeWord {
      return name.first?.isLowercase == false && numeral.first?.isUppercase == true && next.first?.isUppercase != true
    }
    if isListed { return true }
    // After any other name, as in Rocky II, only a numeral that is no common abbreviation counts.
    guard name.first?.isUppercase == true, name.count > 1, !sentenceWords.startsSentences(name) else { return false }
    return numeral.count > 1 && numeral.allSatisfy("IVX".contains) && !mayBeWord
      && !rules.list("numeral-abbreviations").contains(numeral)
  }

  private func ruler(_ name: String, _ value: Int, at cursor: TextCursor, endingAt end: TextCursor) -> Token? {
    guard name.first?.isUppercase == true,
      let gender = ["masculine", "feminine"].first(where: { rules.list("rulers." + $0).contains(name.lowercased()) }),
      end.index - cursor.index > 1 || isLoneNumeral(at: cursor)
    else { return nil }
    // Where ordinals have a full stop, so has the numeral, and that stop may end the sentence too.
    let takesStop = sentenceWords.hasOrdinalStops && end[0] == "." && !startsSentence(end.advanced(by: 1))
    let length = end.index - cursor.index + (takesStop ? 1 : 0)
    let number = rules.vocabulary.number(value)
    guard value <= rules.text("ruler.largest").flatMap({ Int($0) }) ?? .max else {
      return Token(wording: number, length: length)
    }
    let words = rules.list("ruler.ordinals")
    let written = words.indices.contains(value - 1) ? Wording(words[value - 1], voice: rules.language.voice) : nil
    let ordinal =
      written ?? Ordinals(rules: rules).wording(of: value, gender: gender, after: rules.text("ruler.article"))
    return Token(wording: rules.wording("ruler." + gender, ["ordinal": ordinal ?? number]) ?? number, length: length)
  }

  /// Whether one letter after a ruler's name is neither an initial nor a word, as in "tell Henry I am late".
  private func isLoneNumeral(at cursor: TextCursor) -> Bool {
    let end = cursor.advanced(by: 1)
    if end[0] == "." {
      return startsSentence(end.advanced(by: 1)) || end.advanced(by: 1).nextWord.first?.isLowercase == true
    }
    if end.nextWord.first?.isUppercase == true, !startsSentence(end) { return false }
    guard rules.list("numeral-words").contains(cursor.here.lowercased()), !end.nextWord.isEmpty else { return true }
    let neighbours = [cursor.atPreviousWord.previousWord, end.nextWord].map { $0.lowercased() }
    return neighbours.contains(where: rules.list("beside-rulers").contains)
  }

  private func startsSentence(_ cursor: TextCursor) -> Bool {
    let word = cursor.nextWord
    guard !word.isEmpty else { return cursor.skippingBlanks.isAtEnd }
    return word.first?.isUppercase == true && sentenceWords.startsSentences(word)
  }
}

extension TextCursor {
  /// Whether a numeral ends here, perhaps before a possessive. A hyphen makes it a letter, as in X-ray.
  fileprivate var endsNumeral: Bool {
    startsPossessive || numeralAfterDash != nil || (endsItem && self[0] != "-")
  }

  /// The second end of a range such as IV–VI.
  fileprivate var numeralAfterDash: (value: Int, length: Int)? {
    guard self[0] == "-" || self[0].map(Marks.rangeSigns.contains) == true else { return nil }
    let word = advanced(by: 1).word
    guard let value = RomanNumeral.value(of: word.lowercased()), value <= NumeralText.largest else { return nil }
    return (value, word.count)
  }

  fileprivate var startsPossessive: Bool { self[0]?.isApostrophe == true && self[1] == "s" && advanced(by: 2).endsItem }
}
