import Foundation

/// Words a stretch of kana and kanji, by their readings.
enum JapaneseText {
  static func tokens(at spot: Spot, vocabulary: Vocabulary) -> [Token] {
    let text = spot.text(spot.length { [.kana, .han].contains(Script.of($0)) })
    let words = vocabulary.kanaReader?.words(in: text)
    return (words ?? [(text, nil)]).flatMap { word in
      if let own = vocabulary.pronunciation(of: word.text) { return [Token(wording: own, length: word.text.count)] }
      guard let reading = word.reading else {
        return word.text.map { token(for: $0, hasDictionary: words != nil, vocabulary: vocabulary) }
      }
      let wording = Wording(word.text, reading: reading, voice: Script.kana.defaultVoice)
      return [Token(wording: wording, length: word.text.count)]
    }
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
