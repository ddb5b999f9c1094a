import Foundation

/// Reads a Japanese number and the word after it, where the two change each other's sound, as in 2人 and 1回.
struct CounterText {
  private static let kanjiNumerals = "一二三四五六七八九十百千万億"
  private static let kanjiFormatter: NumberFormatter = {
    let formatter = NumberFormatter()
    formatter.locale = Locale(identifier: "ja")
    formatter.numberStyle = .spellOut
    return formatter
  }()

  private let vocabulary: Vocabulary
  private let rules: NumberRules
  private let cardinals: Cardinals

  init?(_ vocabulary: Vocabulary) {
    guard let rules = NumberRules(vocabulary), let cardinals = Cardinals(vocabulary.locale.ownLanguage) else {
      return nil
    }
    self.vocabulary = vocabulary
    self.rules = rules
    self.cardinals = cardinals
  }

  /// A number in digits, and all the Japanese that follows it. Nil where none does.
  func tokens(fromDigitsAt start: Spot) -> [Token]? {
    let number = NumberText(at: start, vocabulary: vocabulary)
    let end = start.advanced(by: number.length)
    // Dates and times are often padded with a zero.
    let value = start.here == "0" && number.length == 2 ? start[1]?.wholeNumberValue : number.integer
    guard let value, vocabulary.settings.numbers != .digits, end[0].map(JapaneseText.holds) == true else { return nil }
    let following = JapaneseText.tokens(at: end, vocabulary: vocabulary)
    guard let counter = following.first else { return nil }
    let digits = Token(wording: number.wording, length: number.length)
    return [joining(digits, worth: value, to: counter, after: start[-1])] + following.dropFirst()
  }

  /// The dictionary gives each kanji of a number as a word by itself, unless the whole is a word, as 十分 is.
  func joiningKanjiNumbers(in words: [Token], after before: Character?) -> [Token] {
    var joined: [Token] = []
    var rest = words[...]
    while let first = rest.first {
      let numerals = rest.prefix { $0.length == 1 && Self.kanjiNumerals.contains($0.wording.text) }
      let number = Token(wording: Wording(joining: numerals.map(\.wording), with: ""), length: numerals.count)
      let previous = joined.isEmpty ? before : joined.last?.wording.text.last
      rest = rest.dropFirst(max(numerals.count, 1))
      if numerals.isEmpty {
        joined.append(first)
      } else if previous?.isDecimalDigit != true, let value = Self.value(ofKanji: number.wording.text) {
        let counter = rest.popFirst() ?? Token(wording: Wording(), length: 0)
        joined.append(joining(number, worth: value, to: counter, after: previous))
      } else {
        joined += numerals
      }
    }
    return joined
  }

  /// Nil unless that is how the number is written, since the formatter also takes part of a text.
  private static func value(ofKanji text: String) -> Int? {
    guard let value = kanjiFormatter.number(from: text), kanjiFormatter.string(from: value) == text else { return nil }
    return value.intValue
  }

  private func joining(_ number: Token, worth value: Int, to counter: Token, after before: Character?) -> Token {
    let voice = vocabulary.locale.voice
    let written = number.wording.text
    var wording = Wording(written, reading: cardinals.words(for: value).joined(), voice: voice)
    wording.append(counter.wording)
    if let reading = reading(of: value, counting: counter.wording, after: before) {
      wording = Wording(wording.text, reading: reading, voice: voice)
    }
    return Token(wording: wording, length: number.length + counter.length)
  }

  /// Nil where each is said as it would be alone.
  private func reading(of value: Int, counting counter: Wording, after before: Character?) -> String? {
    let name = counter.text
    if let before, let whole = rules.text("counter-after.\(before)\(value)\(name)") { return whole }
    if let whole = rules.text("counter.\(value)\(name)") { return whole }
    let words = cardinals.words(for: value)
    let start = words.dropLast().joined()
    let last = words.last ?? ""
    if let end = rules.text("counter.\(last)\(name)") { return start + end }
    if let corrected = rules.text("counter.\(name)") { return start + last + corrected }
    guard rules.list("clips.\(last)").contains(name), let clipped = rules.text("clipped.\(last)") else { return nil }
    let plain = counter.runs.map(\.text).joined()
    return start + clipped + (rules.text("counter-clipped.\(name)") ?? plain)
  }
}
