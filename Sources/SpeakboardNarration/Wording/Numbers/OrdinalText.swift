import SpeakboardText

/// Speaks a number with an ordinal ending as an ordinal. The number is printed as it is written.
struct OrdinalText {
  private static let largestWithStop = 100

  let number: NumberText
  let start: TextCursor
  let vocabulary: Vocabulary

  private var end: TextCursor { start.advanced(by: number.length) }

  var token: Token? {
    guard let value = number.integer, let ending, let rules = NumberRules(vocabulary) else { return nil }
    guard var wording = Ordinals(rules: rules).wording(of: value, ending: ending, after: previousWord) else {
      return nil
    }
    if wording.isEmpty {
      // The ending does not fit the number, so it is spelt out. The engine would otherwise make up a word.
      wording = Wording(
        joining: [number.wording, WordText.letters(of: ending, voice: vocabulary.locale.voice)], with: " ")
    }
    wording.text = number.wording.text + ending
    return Token(wording: wording, length: number.length + ending.count)
  }

  /// Speech for a Roman numeral with an ordinal ending, such as the French XIXe. Nil for any other word.
  static func runs(ofNumeral word: String, vocabulary: Vocabulary) -> [SpeechRun]? {
    let numeral = word.prefix(while: "IVX".contains)
    let ending = String(word.dropFirst(numeral.count))
    guard let value = RomanNumeral.value(of: numeral.lowercased()), let rules = NumberRules(vocabulary),
      rules.list("numeral-endings").contains(ending),
      let wording = Ordinals(rules: rules).wording(of: value, ending: ending), !wording.isEmpty
    else { return nil }
    return wording.runs
  }

  private var ending: String? {
    guard end[0] == "." else { return end[0]?.isLetter == true ? end.word : nil }
    if end[1]?.isLetter == true { return "." + end.advanced(by: 1).word }
    return hasOrdinalStop ? "." : nil
  }

  private var hasOrdinalStop: Bool {
    let words = vocabulary.language.sentenceWords
    guard words.hasOrdinalStops, let value = number.integer, value <= Self.largestWithStop else { return false }
    if end[1].map(Self.isDash) == true, end[2]?.isDecimalDigit == true { return startsRange }
    let next = end.advanced(by: 1).skippingSpace.word
    guard let first = next.first else { return false }
    if first.isLowercase { return start.index > 0 }
    return !words.startsSentences(next) && (words.followsOrdinals(next) || words.standsBeforeOrdinals(previousWord))
  }

  private static func isDash(_ character: Character) -> Bool {
    character == "-" || Marks.rangeSigns.contains(character)
  }

  /// Whether the number starts a range of ordinals, as the 3 does in 3.–5. Mai.
  private var startsRange: Bool {
    let second = end.advanced(by: 2)
    let afterSecond = second.advanced(by: second.length(while: \.isDecimalDigit))
    return afterSecond[0] == "." && afterSecond[1]?.isSpace == true
  }

  /// The word before the number or, for the second end of a range, the word before the whole range.
  private var previousWord: String {
    var first = start
    if start[-1].map(Self.isDash) == true, start[-2] == "." {
      first = start.advanced(by: -2)
      while first[-1]?.isDecimalDigit == true { first = first.advanced(by: -1) }
    }
    return first.advanced(by: first.index > 0 ? -1 : 0).wordBefore
  }
}
