import SpeakboardText

/// One setting, described once for the settings file, `--set`, scripts and the settings menu.
package struct Setting: PhraseKey {
  package struct Choice: Sendable {
    /// The choice's name, as the settings file spells it.
    package let name: String
    package let spoken: Content
  }

  package enum Kind: Sendable {
    case number(ClosedRange<Int>, step: Int)
    case choice([Choice])
    case text
    case language
  }

  package static let rate: Setting = Setting("rate", \.rate, 80...900, step: 25)
  package static let volume: Setting = Setting("volume", \.volume, 10...200, step: 10)
  package static let pitch: Setting = Setting("pitch", \.pitch, 0...100, step: 5)
  package static let voice: Setting = Setting("voice", text: \.voice)
  package static let speech: Setting = Setting("speech", \.speechChoice)
  package static let punctuation: Setting = Setting("punctuation", \.punctuation)
  package static let echo: Setting = Setting("echo", \.echo)
  package static let brailleTable: Setting = Setting("braille-table", text: \.brailleTable)
  package static let readingVoice: Setting = Setting("reading-voice", text: \.readingVoice)
  package static let textLanguage: Setting = Setting(
    "text-language", \.textLanguage, kind: .language, format: { $0 }, parse: localeIdentifier)

  /// In the order of the settings menu and the manual.
  package static let all: [Setting] = voiceSettings + wordingSettings + writingSettings + inputSettings + viewSettings

  private static let voiceSettings: [Setting] = [
    rate,
    volume,
    pitch,
    voice,
    readingVoice,
    textLanguage,
    speech,
    Setting("cue-volume", \.cueVolume, 0...100, step: 10),
    Setting("audio-buffer", \.audioBuffer, 2...200, step: 5),
  ]

  private static let wordingSettings: [Setting] = [
    punctuation,
    Setting("numbers", \.numbers),
    echo,
    Setting("capitals", \.capitals),
    Setting("verbosity", \.verbosity),
    Setting("indentation", \.indentation),
    Setting("caret-speech", \.caretSpeech),
    Setting("delete-speech", \.deleteSpeech),
    Setting("profiles", \.usesProfiles),
  ]

  private static let writingSettings: [Setting] = [
    Setting("auto-indent", \.autoIndent),
    Setting("line-width", \.lineWidth, 20...200, step: 1),
    Setting("name-parts", \.nameParts),
    Setting("spelling-cue", \.spellingCue),
    Setting("prediction", \.prediction),
    Setting("learning", \.learning),
  ]

  private static let inputSettings: [Setting] = [
    Setting("input-method", \.inputMethod),
    Setting("type-through", \.typeThrough),
    Setting("scanning", \.scanning),
    Setting("scan-pace", \.scanPace, 100...10_000, step: 100),
    Setting("scan-keyboard", \.scanKeyboard),
  ]

  private static let viewSettings: [Setting] = [
    brailleTable,
    Setting("braille-display", \.brailleDisplay),
    Setting("theme", \.theme),
    Setting("large-key", \.largeKey),
    Setting("up-down", \.upDown),
  ]

  private static let synonyms = ["true": "on", "yes": "on", "false": "off", "no": "off"]

  package let name: String
  package let kind: Kind
  package let value: @Sendable (Settings) -> String
  /// Stores a value in the settings. Returns false, and changes nothing, if the value is not valid.
  package let assign: @Sendable (String, inout Settings) -> Bool

  package var phraseKey: String { "setting." + name }
  package var isLanguage: Bool { if case .language = kind { true } else { false } }

  /// The values that this setting accepts, for an error message.
  package var expected: Content {
    switch kind {
    case .number(let range, _):
      .phrase(.numberRange, ["low": .number(range.lowerBound), "high": .number(range.upperBound)])
    case .choice(let choices): .list(choices.map { .name($0.name) })
    case .text: .phrase(.anyText)
    case .language: .phrase(.languageCode)
    }
  }

  package static func named(_ name: String) -> Setting? {
    let wanted = name.lowercased().filter(\.isLetter)
    return all.first { $0.name.filter(\.isLetter) == wanted }
  }

  /// The setting's name and value, as they are spoken.
  package func content(in settings: Settings) -> Content {
    .phrase(.setting, ["name": .term(self), "value": spoken(value(settings))])
  }

  private func spoken(_ value: String) -> Content {
    switch kind {
    case .number: return .number(Int(value) ?? 0)
    case .choice(let choices):
      guard let choice = choices.first(where: { $0.name == value }) else { return .name(value) }
      return choice.spoken
    case .text, .language: return value.isEmpty ? .phrase(.noValue) : .name(value)
    }
  }

  /// Moves a number up or down, or takes the next choice.
  package func step(_ direction: Int, in settings: inout Settings) {
    let current = value(settings)
    switch kind {
    case .number(let range, let step):
      let number = Int(current) ?? 0
      let next = min(max(number + direction * step, range.lowerBound), range.upperBound)
      _ = assign(String(next), &settings)
    case .choice(let choices):
      let index = choices.firstIndex { $0.name == current } ?? 0
      let next = (index + direction + choices.count) % choices.count
      _ = assign(choices[next].name, &settings)
    case .text, .language: break
    }
  }

  private static func localeIdentifier(_ text: String) -> String? {
    if text.isEmpty { return text }
    let isCode = text.allSatisfy { $0.isASCII && !$0.isWhitespace && !$0.isUnprintable && $0 != "/" }
    return isCode && UserLocale.isKnown(text) ? UserLocale(text).identifier : nil
  }

  private init<Value: Sendable>(
    _ name: String, _ path: any WritableKeyPath<Settings, Value> & Sendable, kind: Kind,
    format: @escaping @Sendable (Value) -> String, parse: @escaping @Sendable (String) -> Value?
  ) {
    self.name = name
    self.kind = kind
    value = { format($0[keyPath: path]) }
    assign = { text, settings in
      guard let value = parse(text) else { return false }
      settings[keyPath: path] = value
      return true
    }
  }

  private init(
    _ name: String, _ path: any WritableKeyPath<Settings, Int> & Sendable, _ range: ClosedRange<Int>, step: Int
  ) {
    self.init(name, path, kind: .number(range, step: step)) { number in
      String(number)
    } parse: { text in
      guard let number = Int(text), range.contains(number) else { return nil }
      return number
    }
  }

  private init<Value: SettingChoice>(_ name: String, _ path: any WritableKeyPath<Settings, Value> & Sendable) {
    let choices = Value.allCases.map { Choice(name: $0.rawValue, spoken: .term($0)) }
    self.init(name, path, kind: .choice(choices)) { choice in
      choice.rawValue
    } parse: { text in
      let word = text.lowercased()
      return Value(rawValue: Self.synonyms[word] ?? word)
    }
  }

  private init(_ name: String, text path: any WritableKeyPath<Settings, String> & Sendable) {
    self.init(name, path, kind: .text) { text in
      text
    } parse: { text in
      text.contains(where: \.isUnprintable) ? nil : text
    }
  }
}
