import Foundation
import SpeakboardText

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

  /// Tokens for a number in digits and all the Japanese that follows it. Nil if no Japanese follows.
  func tokens(fromDigitsAt start: TextCursor, readsGroups: Bool) -> [Token]? {
    let number = NumberText(at: start, readsGroups: readsGroups, vocabulary: vocabulary)
    let end = start.advanced(by: number.length)
    // Dates and times are often padded with a zero, so 05 is read as 5.
    let value = start.here == "0" && number.length == 2 ? start[1]?.wholeNumberValue : number.integer
    guard let value, vocabulary.settings.numbers != .digits, end[0].map(JapaneseText.holds) == true else { return nil }
    let following = JapaneseText.tokens(at: end, vocabulary: vocabulary)
    guard let counter = following.first else { return nil }
    let wording = wording(of: value, written: number.wording.text, counting: counter.wording, after: start[-1])
    return [Token(wording: wording, length: number.length + counter.length)] + following.dropFirst()
  }

  /// Joins the kanji of each number, and its counter, into one token. The dictionary gives each of those kanji as a
  /// word by itself, unless the whole is a word, as 十分 is.
  func joiningKanjiNumbers(in words: [Token], after before: Character?) -> [Token] {
    var joined: [Token] = []
    var rest = words[...]
    while !rest.isEmpty {
      let numerals = rest.prefix { $0.length == 1 && Self.kanjiNumerals.contains($0.wording.text) }
      guard !numerals.isEmpty else {
        joined.append(rest.removeFirst())
        continue
      }
      rest.removeFirst(numerals.count)
      let written = numerals.map(\.wording.text).joined()
      let previous = joined.isEmpty ? before : joined.last?.wording.text.last
      guard previous?.isDecimalDigit != true, let value = Self.value(ofKanji: written) else {
        joined += numerals
        continue
      }
      let counter = rest.popFirst() ?? Token(wording: Wording(), length: 0)
      let wording = wording(of: value, written: written, counting: counter.wording, after: previous)
      joined.append(Token(wording: wording, length: numerals.count + counter.length))
    }
    return joined
  }

  /// Nil unless `text` is exactly how the number is written, since the formatter also accepts part of a text.
  private static func value(ofKanji text: String) -> Int? {
    guard let value = kanjiFormatter.number(from: text), kanjiFormatter.string(from: value) == text else { return nil }
    return value.intValue
  }

  func wording(of value: Int, written: String, counting counter: Wording, after before: Character?) -> Wording {
    let voice = vocabulary.locale.voice
    let words = cardinals.words(for: value)
    if let reading = reading(of: value, saidAs: words, counting: counter, after: before) {
      return Wording(written + counter.text, reading: reading, voice: voice)
    }
    var wording = Wording(written, reading: words.joined(), voice: voice)
    wording.append(counter)
    return wording
  }

  /// The joint reading of a number and its counter. Nil where neither changes the other's sound.
  private func reading(of value: Int, saidAs words: [String], counting counter: Wording, after before: Character?)
    -> String?
  {
    let name = counter.text
    if let before, let whole = rules.text("counter-after.\(before)\(value)\(name)") { return whole }
    if let whole = rules.text("counter.\(value)\(name)") { return whole }
    let start = words.dropLast().joined()
    let last = words.last ?? ""
    if let end = rules.text("counter.\(last)\(name)") { return start + end }
    if let corrected = rules.text("counter.\(name)") { return start + last + corrected }
    guard rules.list("clips.\(last)").contains(name), let clipped = rules.text("clipped.\(last)") else { return nil }
    let plain = counter.runs.map(\.text).joined()
    return start + clipped + (rules.text("counter-clipped.\(name)") ?? plain)
  }
}
