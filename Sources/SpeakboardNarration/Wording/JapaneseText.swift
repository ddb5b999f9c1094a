import Foundation
import SpeakboardText

/// Puts a stretch of kana and kanji into words, by their readings.
enum JapaneseText {
  /// Put before text that follows a number, so that the dictionary reads 人 and 章 as counters.
  /// The dictionary takes ASCII digits as a word of their own.
  private static let anyNumber = "1"

  static func holds(_ character: Character) -> Bool { [.kana, .han].contains(Script.of(character)) }

  static func tokens(at cursor: TextCursor, vocabulary: Vocabulary) -> [Token] {
    let text = cursor.text(cursor.length(while: holds))
    let followsNumber = cursor[-1].map { $0.isDecimalDigit || "IVX".contains($0) } == true
    let words = words(in: text, followsNumber: followsNumber, reader: vocabulary.kanaReader)
    let tokens = (words ?? [(text, nil)]).flatMap { word -> [Token] in
      if let own = vocabulary.pronunciation(of: word.text) { return [Token(wording: own, length: word.text.count)] }
      guard let reading = word.reading else {
        return word.text.map { token(for: $0, hasDictionary: words != nil, vocabulary: vocabulary) }
      }
      let wording = Wording(word.text, reading: reading, voice: Script.kana.defaultVoice)
      return [Token(wording: wording, length: word.text.count)]
    }
    guard words != nil, let counters = CounterText(vocabulary) else { return tokens }
    return counters.joiningKanjiNumbers(in: tokens, after: cursor[-1])
  }

  private static func words(in text: String, followsNumber: Bool, reader: (any KanaReader)?)
    -> [(text: String, reading: String?)]?
  {
    guard followsNumber, let words = reader?.words(in: anyNumber + text), words.first?.text == anyNumber else {
      return reader?.words(in: text)
    }
    return Array(words.dropFirst())
  }

  private static func token(for character: Character, hasDictionary: Bool, vocabulary: Vocabulary) -> Token {
    guard Script.of(character) == .han else {
      let kana = String(character).precomposedStringWithCompatibilityMapping
      return Token(wording: Wording(kana, voice: Script.kana.defaultVoice), length: 1)
    }
    var name = CharacterNames(vocabulary).name(character)
    if !hasDictionary { name.lacksReadings = true }
    return Token(wording: name, length: 1, isSpaced: true)
  }
}
