import SpeakboardText

/// Gives Japanese text its pronunciation in kana.
package protocol KanaReader: Sendable {
  /// The text's words in order, each with its reading where one is known. Nil when no dictionary is installed.
  func words(in text: String) -> [(text: String, reading: String?)]?
}

/// All that wording depends on: the language, the user's settings and the Japanese dictionary.
package struct Vocabulary: Sendable {
  package var locale: UserLocale
  package var settings: Settings
  package var kanaReader: (any KanaReader)?
  /// Whether commas separate a table's cells, and so never join digits into one number.
  package var hasCellCommas: Bool = false
  /// Whether the user's text is what programs print in a terminal.
  package var isInTerminal: Bool = false
  /// The locales that `text-language` can name, by their identifiers.
  package var textLocales: Memo<UserLocale> = Memo { UserLocale($0) }

  package var language: Language { locale.language }
  package var textLocale: UserLocale { settings.textLanguage.isEmpty ? locale : textLocales[settings.textLanguage] }

  /// The vocabulary for the user's text, whose language may differ from that of the messages.
  var forText: Vocabulary {
    var vocabulary = self
    vocabulary.locale = textLocale
    return vocabulary
  }

  /// This vocabulary for a passage that is marked with a language.
  /// Another accent of the text's own language changes nothing, so that the voice and its numbers stay as they are.
  func forText(in language: String) -> Vocabulary {
    var vocabulary = self
    if textLocales[language].languageCode != textLocale.languageCode { vocabulary.settings.textLanguage = language }
    return vocabulary
  }

  var forJapanese: Vocabulary {
    var vocabulary = self
    if !locale.isJapanese { vocabulary.locale = textLocales[Language.japanese.code] }
    return vocabulary
  }

  /// Whether ideographs are read as Japanese. Someone who types Japanese does not mean them as Chinese.
  var readsKanji: Bool { locale.isJapanese || settings.inputMethod == .japanese }

  package init(locale: UserLocale, settings: Settings = Settings(), kanaReader: (any KanaReader)? = nil) {
    self.locale = locale
    self.settings = settings
    self.kanaReader = kanaReader
  }

  func phrase(_ phrase: Phrase, _ arguments: [String: Wording] = [:], count: Int? = nil) -> Wording {
    entry(phrase, count: count) { arguments[$0] }
  }

  /// A line of the language's table, with its `{placeholders}` filled in.
  func entry(_ key: some PhraseKey, count: Int? = nil, argument: (String) -> Wording? = { _ in nil }) -> Wording {
    let (entry, language) = language.phrase(key, count: count)
    return fill(entry, in: language, argument: argument)
  }

  func fill(_ entry: Entry, in language: Language, argument: (String) -> Wording?) -> Wording {
    var wording = fill(entry.text, voice: language.voice, argument: argument)
    if let reading = entry.reading { wording.runs = fill(reading, voice: language.voice, argument: argument).runs }
    return wording
  }

  func number(_ value: Int) -> Wording {
    Wording(String(value), reading: Cardinals.reading(of: String(value), in: language), voice: language.voice)
  }

  func oneByOne(digits: String) -> Wording {
    Wording(joining: digits.compactMap(\.wholeNumberValue).map(number), with: " ")
  }

  /// A name from `locale.installedNames`, for a language that is not shipped. Nil if the user's own table has a name.
  func installedName(of character: Character) -> Wording? {
    guard let names = locale.installedNames, locale.ownLanguage?.characters[String(character)] == nil else {
      return nil
    }
    // Emoji are listed without U+FE0F, the mark that asks for a picture, so the character is also tried without it.
    let bare = String(character.unicodeScalars.filter { $0 != "\u{FE0F}" })
    guard let name = names.value[String(character)] ?? names.value[bare] else { return nil }
    return Wording(name, voice: locale.voice)
  }

  /// The user's own pronunciation of a word or character.
  func pronunciation(of text: String) -> Wording? {
    guard !settings.dictionary.isEmpty else { return nil }
    let spoken = settings.dictionary[text] ?? settings.dictionary[text.lowercased()]
    return spoken.map { Wording($0, voice: locale.voice) }
  }

  private func fill(_ template: String, voice: String, argument: (String) -> Wording?) -> Wording {
    var wording = Wording()
    var rest = template[...]
    while let open = rest.firstIndex(of: "{"), let close = rest[open...].firstIndex(of: "}") {
      wording.append(Wording(String(rest[..<open]), voice: voice))
      let name = String(rest[rest.index(after: open)..<close])
      // A mistyped placeholder is said by its name.
      wording.append(argument(name) ?? Wording(name, voice: voice))
      rest = rest[rest.index(after: close)...]
    }
    wording.append(Wording(String(rest), voice: voice))
    return wording
  }
}
