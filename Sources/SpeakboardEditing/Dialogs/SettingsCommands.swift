import SpeakboardNarration
import SpeakboardText

/// Changes settings from the keys, says their new value, and asks for it to be stored.
///
/// Where the text's profile has its own value for a setting, the profile's value is changed.
package enum SettingsCommands {
  /// Nil for a command that changes no setting.
  package static func step(by command: Command, in environment: inout Environment, style: Style) -> [Event]? {
    let setting: Setting
    switch command {
    case .faster, .slower: setting = .rate
    case .louder, .quieter: setting = .volume
    case .punctuation: setting = .punctuation
    case .echo: setting = .echo
    case .speech: return toggleSpeech(in: &environment.settings)
    default: return nil
    }
    var changed = environment.styled(style).settings
    setting.step(command == .slower || command == .quieter ? -1 : 1, in: &changed)
    return adopt(setting, from: changed, in: &environment.settings, kind: style.kind)
  }

  package static func menu(in vocabulary: Vocabulary) -> Menu {
    let synonyms = Synonyms(in: vocabulary.language)
    let items = Setting.all.map { setting in
      var item = item(for: setting, in: vocabulary)
      item.synonyms = synonyms.words(for: setting)
      return item
    }
    return Menu(.phrase(.settingsTitle), items: items)
  }

  static func item(for setting: Setting, in vocabulary: Vocabulary) -> Menu.Item {
    let content = setting.isLanguage ? LanguageMenu.content(in: vocabulary) : setting.content(in: vocabulary.settings)
    return Menu.Item(content, .then(.changeSetting(setting, nil)))
  }

  /// Nil if there are no voices to choose from.
  package static func menu(ofReadingVoices names: [String]) -> Menu? {
    guard !names.isEmpty else { return nil }
    let voices = names.map { Menu.Item(.name($0), .then(.changeSetting(.readingVoice, $0))) }
    let none = Menu.Item(.phrase(.noValue), .then(.changeSetting(.readingVoice, "")))
    return Menu(.term(Setting.readingVoice), items: voices + [none])
  }

  package static func change(_ setting: Setting, to value: String?, in settings: inout Settings, kind: FileKind)
    -> [Event]
  {
    if let value {
      var changed = settings
      guard setting.assign(value, &changed) else { return [.refuse(.badValue, ["expected": setting.expected])] }
      return adopt(setting, from: changed, in: &settings, kind: kind)
    }
    let name = Content.term(setting)
    guard case .choice(let choices) = setting.kind else {
      return [.open(Prompt(.list([name, setting.expected])) { .then(.changeSetting(setting, $0)) })]
    }
    var items = choices.map { Menu.Item($0.spoken, choosing($0.name, for: setting, in: settings)) }
    // A switch that is pressed once too often takes the first item.
    if settings.scanning != .off, let current = choices.firstIndex(where: { $0.name == setting.value(settings) }) {
      items.insert(items.remove(at: current), at: 0)
    }
    return [.open(Menu(name, items: items))]
  }

  /// Asks before a change that someone with a switch could not undo.
  static func guarded(_ change: Event, asking phrase: Phrase) -> Event {
    .open(Question(.phrase(phrase), yes: [change], no: [.say(.cancelled)]))
  }

  private static func choosing(_ value: String, for setting: Setting, in settings: Settings) -> Event {
    let change = Event.then(.changeSetting(setting, value))
    var changed = settings
    guard settings.scanning != .off, setting.assign(value, &changed) else { return change }
    if changed.scanning == .off { return guarded(change, asking: .switchWouldFail) }
    return settings.speech == .on && changed.speech == .off ? guarded(change, asking: .scanningWouldBeSilent) : change
  }

  /// A slip of the finger must not leave later launches silent, or talking over a screen reader. So all that is stored
  /// is that speech is no longer off for good.
  private static func toggleSpeech(in settings: inout Settings) -> [Event] {
    guard settings.speech == .off else {
      settings.speech = .off
      return [.say(.speechIsOff), .request(.followSettings)]
    }
    settings.speech = .on
    if let reader = settings.screenReader {
      return [.say(.speakingBesideReader, ["name": .name(reader.rawValue)]), .request(.followSettings)]
    }
    let stored = Preference.setting(name: Setting.speech.name, value: Settings.Speech.auto.rawValue, profile: nil)
    return [.say(Setting.speech.content(in: settings)), .request(.store(stored))]
  }

  private static func adopt(_ setting: Setting, from changed: Settings, in settings: inout Settings, kind: FileKind)
    -> [Event]
  {
    let value = setting.value(changed)
    let isProfiled = settings.usesProfiles == .on && settings.profiles.sets(setting, for: kind)
    if isProfiled {
      _ = settings.profiles.assign(value, to: setting.name, for: kind)
    } else {
      _ = setting.assign(value, &settings)
    }
    return [
      .say(news(of: setting, in: changed)),
      .request(.store(.setting(name: setting.name, value: value, profile: isProfiled ? kind : nil))),
    ]
  }

  private static func news(of setting: Setting, in settings: Settings) -> Content {
    let value = setting.content(in: settings)
    guard settings.speech == .off else { return value }
    if setting.name == Setting.speech.name { return .phrase(.speechIsOff) }
    let shapesVoice = [Setting.rate, .volume, .pitch, .voice].contains { $0.name == setting.name }
    return shapesVoice && settings.screenReader != nil ? .list([value, .phrase(.forOwnVoice)]) : value
  }
}
