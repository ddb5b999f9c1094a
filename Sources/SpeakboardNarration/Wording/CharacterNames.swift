import Foundation
import SpeakboardText

/// Names any character, in words that tell it from the others.
///
/// The order is the user's dictionary, the language's own letters, installed names, the language's table, CLDR,
/// a composed name, the Unicode name, the code point.
package struct CharacterNames {
  private static let emojiSelector: Unicode.Scalar = "\u{FE0F}"
  private static let joiner: Unicode.Scalar = "\u{200D}"
  private static let ownLetters = Table.sharedByKey("own-letters.txt")

  private let vocabulary: Vocabulary
  private var language: Language { vocabulary.language }

  package init(_ vocabulary: Vocabulary) {
    self.vocabulary = vocabulary
  }

  package func name(_ character: Character) -> Wording {
    if character == "\r\n" { return name("\n") }
    let text = String(character)
    if let own = vocabulary.settings.dictionary[text] { return Wording(own, voice: vocabulary.locale.voice) }
    if let capital = capital(character, named: name) { return capital }
    if let own = ownLetter(character) { return own }
    // An installed table may also name the language's own letters, but the voice says those better by itself.
    if Script.of(character)?.isNative(to: vocabulary.locale) != true, !character.isDecimalDigit,
      let installed = vocabulary.installedName(of: character)
    {
      return installed
    }
    if let listed = listed(text, in: language) { return listed }
    if let letter = letter(character) { return letter }
    if let fraction = FractionText.wording(of: character, vocabulary: vocabulary) { return fraction }
    if let composed = composed(character) { return composed }
    if let inEnglish = listed(text, in: .english) { return inEnglish }
    return unicodeName(character.unicodeScalars[text.startIndex])
  }

  /// A shorter name, for a place where the rest goes without saying.
  func briefName(_ character: Character) -> Wording {
    guard vocabulary.settings.dictionary[String(character)] == nil, let language = vocabulary.locale.ownLanguage,
      let entry = language.characters["brief.\(character)"]
    else { return name(character) }
    return Wording(entry, in: language)
  }

  func repeated(_ name: Wording, count: Int) -> Wording {
    let voice = vocabulary.locale.voice
    let isInOtherVoice = name.runs.first?.voice == voice && voice != language.voice
    let number = isInOtherVoice ? Wording(String(count), voice: voice) : vocabulary.number(count)
    return vocabulary.phrase(.repeated, ["count": number, "name": name])
  }

  /// The character's spelling word, such as "alfa" for a. Nil where the language has none.
  package func spellingWord(_ character: Character) -> Wording? {
    if let description = description(ofKanji: character) { return description }
    let text = String(character).lowercased()
    let kana = text.applyingTransform(.hiraganaToKatakana, reverse: true) ?? text
    guard let entry = language.characters["spell.\(kana)"] else { return nil }
    let word = Wording(entry, in: language)
    return character.isUppercase ? markedAsCapital(word) : word
  }

  /// A word that contains `kanji`, which tells that kanji from others with the same sound.
  func description(ofKanji kanji: Character) -> Wording? {
    guard vocabulary.readsKanji, Script.of(kanji) == .han else { return nil }
    let japanese = language.code == Language.japanese.code ? language : .japanese
    return japanese.kanji[String(kanji)].map { Wording($0, in: japanese) }
  }

  /// Names a small kana without its script. It is read as the next code point, which is usually its full-sized form.
  func smallKana(_ kana: Character) -> Wording? {
    guard let scalar = kana.unicodeScalars.first, scalar.properties.name?.contains("SMALL") == true,
      let full = Unicode.Scalar(scalar.value + 1)
    else { return nil }
    let letter = Wording(String(kana), reading: String(full), voice: Script.kana.defaultVoice)
    return vocabulary.phrase(.smallKana, ["letter": letter])
  }

  /// Each scalar's Unicode name and code point.
  func code(_ character: Character) -> Wording {
    let parts = character.unicodeScalars.flatMap { scalar in
      [english(scalar.properties.name?.lowercased() ?? ""), codePoint(scalar)]
    }
    return Wording(joining: parts, with: ", ")
  }

  private func capital(_ character: Character, named: (Character) -> Wording) -> Wording? {
    guard character.isUppercase, character.isLetter else { return nil }
    let lower = String(character).lowercased(with: casing(of: character))
    guard lower.count == 1, lower != String(character) else { return nil }
    guard lower.uppercased(with: casing(of: character)) == String(character) else { return nil }
    let name = named(Character(lower))
    // Where the Unicode name says "small", as with ⅷ, the capital has a Unicode name of its own.
    guard !name.text.split(separator: " ").contains("small") else { return nil }
    return markedAsCapital(name)
  }

  /// The locale for changing the case of `letter`, since Turkish pairs I with ı, and İ with i.
  /// Nil for other letters, since a locale is slow to load.
  private func casing(of letter: Character) -> Locale? {
    "Iİi".contains(letter) && vocabulary.locale.ownLanguage == nil ? vocabulary.locale.foundation : nil
  }

  /// A Latin letter that the voice of a language with no table names well.
  private func ownLetter(_ character: Character) -> Wording? {
    let locale = vocabulary.locale
    guard !character.isASCII, locale.ownLanguage?.characters[String(character)] == nil else { return nil }
    guard Table.characters(listedIn: Self.ownLetters[locale.languageCode]?.text).contains(character) else { return nil }
    return Wording(String(character).precomposedStringWithCanonicalMapping, voice: locale.voice, isIsolated: true)
  }

  private func markedAsCapital(_ name: Wording) -> Wording {
    var name = name
    // In a name such as "Cyrillic a", the first word always has a capital, so the last word is capitalised instead.
    var index = name.text.startIndex
    if name.text.first?.isUppercase == true, let space = name.text.lastIndex(of: " ") {
      index = name.text.index(after: space)
    }
    if index < name.text.endIndex {
      let letter = name.text[index]
      name.text.replaceSubrange(index...index, with: String(letter).uppercased(with: casing(of: letter)))
    }
    guard vocabulary.settings.capitals != .word else { return vocabulary.phrase(.capital, ["letter": name]) }
    for index in name.runs.indices { name.runs[index].isCapital = true }
    return name
  }

  private func listed(_ text: String, in language: Language) -> Wording? {
    if let entry = language.characters[text] {
      return Wording(entry.text, reading: entry.reading, voice: language.voice, isIsolated: entry.text == text)
    }
    // CLDR's table is large, and plain letters and digits are never in it.
    guard text.utf8.count > 1, text.first.flatMap(Script.of) != .latin else { return nil }
    let bare = String(String.UnicodeScalarView(text.unicodeScalars.filter { $0 != Self.emojiSelector }))
    guard let entry = language.characters[bare] ?? language.cldr[bare] else { return nil }
    return Wording(entry, in: language)
  }

  /// A letter or digit that a voice can say as it is.
  private func letter(_ character: Character) -> Wording? {
    let text = character.isASCII ? String(character) : String(character).precomposedStringWithCanonicalMapping
    guard text.unicodeScalars.count == 1, let scalar = text.unicodeScalars.first else { return nil }
    let locale = vocabulary.locale
    if character.isDecimalDigit, let value = character.wholeNumberValue {
      guard character.isASCII || locale.numbers.digits.contains(character) else { return nil }
      return Wording(text, reading: Cardinals.reading(of: String(value), in: locale.ownLanguage), voice: locale.voice)
    }
    guard let script = Script.of(character), script.holds(scalar) else { return nil }
    let itself = Wording(text, voice: script.voice(for: locale), isIsolated: true)
    switch script {
    case .latin: return character.isASCII ? itself : nil
    case .kana: return kana(scalar, itself)
    case .han: return ideograph(scalar)
    default: return script == .hangul || script.isNative(to: locale) ? itself : nil
    }
  }

  private func kana(_ scalar: Unicode.Scalar, _ itself: Wording) -> Wording? {
    guard (0x3041...0x3094).contains(scalar.value) || (0x30A1...0x30F4).contains(scalar.value) else { return nil }
    let sound = smallKana(Character(scalar)) ?? itself
    if scalar.value >= 0x30A1 { return vocabulary.phrase(.katakana, ["letter": sound]) }
    return vocabulary.phrase(.hiragana, ["letter": sound])
  }

  /// An ideograph's sound and then, since many share a sound, its description or else its code point.
  private func ideograph(_ scalar: Unicode.Scalar) -> Wording {
    let text = String(scalar)
    let isJapanese = vocabulary.readsKanji
    let words = isJapanese ? vocabulary.kanaReader?.words(in: text) : nil
    var sound = vocabulary.phrase(.ideograph)
    if let reading = words?.first?.reading {
      sound = Wording(text, reading: reading, voice: Script.kana.defaultVoice)
    } else if !isJapanese, Script.han.isNative(to: vocabulary.locale) {
      sound = Wording(text, voice: vocabulary.locale.voice)
    }
    sound.lacksReadings = isJapanese && words == nil
    return Wording(joining: [sound, description(ofKanji: Character(scalar)) ?? codePoint(scalar)], with: ", ")
  }

  /// A letter with accents, an emoji with a skin tone, a flag or a joined sequence.
  private func composed(_ character: Character) -> Wording? {
    let scalars = Array(String(character).decomposedStringWithCanonicalMapping.unicodeScalars)
    guard scalars.count > 1 else { return nil }
    let tones = scalars.dropFirst().filter(\.properties.isEmojiModifier)
    if !tones.isEmpty {
      let base = String(
        String.UnicodeScalarView(scalars.prefix(1) + scalars.dropFirst().filter { !tones.contains($0) }))
      return Wording(joining: base.map(name) + tones.map { name(Character($0)) }, with: ", ")
    }
    if scalars.allSatisfy({ (0x1F1E6...0x1F1FF).contains($0.value) }) {
      let letters = scalars.map { name(Character(Unicode.Scalar(UInt8($0.value - 0x1F1E6) + 0x61))) }
      return vocabulary.phrase(.flag, ["letters": Wording(joining: letters, with: " ")])
    }
    let isEmoji = scalars[0].properties.isEmoji && !scalars[0].isASCII
    let parts = scalars.filter { !isEmoji || ($0 != Self.emojiSelector && $0 != Self.joiner) }
    return Wording(joining: parts.map { name(Character($0)) }, with: isEmoji ? ", " : " ")
  }

  private func unicodeName(_ scalar: Unicode.Scalar) -> Wording {
    guard let full = scalar.properties.name?.lowercased(), !full.hasSuffix(String(scalar.value, radix: 16)) else {
      return codePoint(scalar)
    }
    let words = full.split(separator: " ")
    guard let index = words.firstIndex(of: "letter"), index > 0, index < words.count - 1,
      words[1..<index].allSatisfy({ $0 == "small" })
    else { return english(full) }
    let letter = english(words[(index + 1)...].joined(separator: " "))
    if words[0] == "latin" { return letter }
    guard let script = language.name(ofScript: words[0]) else {
      return Wording(joining: [english(words[0].capitalized), letter], with: " ")
    }
    return Wording(joining: [Wording(script, in: language), letter], with: " ")
  }

  private func english(_ name: String) -> Wording {
    let words = name.split { $0 == " " || $0 == "-" }.map {
      Wording(String($0), voice: Language.english.voice, isIsolated: $0.count == 1)
    }
    return Wording(joining: words, with: " ")
  }

  private func codePoint(_ scalar: Unicode.Scalar) -> Wording {
    if let byte = StrayBytes.byte(for: scalar) { return strayByte(byte) }
    return vocabulary.phrase(.codePoint, ["code": spelled(digits: String(format: "%04X", scalar.value))])
  }

  private func strayByte(_ byte: UInt8) -> Wording {
    vocabulary.phrase(.strayByte, ["code": spelled(digits: String(format: "%02X", byte))])
  }

  private func spelled(digits: String) -> Wording {
    var spelled = Wording(joining: digits.lowercased().compactMap(letter), with: " ")
    spelled.text = digits
    return spelled
  }
}
