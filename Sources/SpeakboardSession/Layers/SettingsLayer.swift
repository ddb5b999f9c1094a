import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Changes settings, even while a dialog is open.
struct SettingsLayer: Layer {
  func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    guard let command = message.command else { return nil }
    return SettingsCommands.step(by: command, in: &state.environment, style: state.surface.style)
  }

  static func change(_ setting: Setting, to value: String?, on state: inout SessionState) -> [Event] {
    if setting.isLanguage { return changeLanguage(to: value, on: &state) }
    if value == nil, setting.name == Setting.readingVoice.name,
      let menu = SettingsCommands.menu(ofReadingVoices: state.environment.services.readingVoices())
    {
      return [.open(menu)]
    }
    if let name = value?.trimmed, setting.name == Setting.voice.name, !state.environment.services.hasVoice(name) {
      return [.refuse(.unknownVoice, ["name": .name(name)])]
    }
    // A braille table is loaded before it is accepted.
    // A wrong one would disable the display and the braille keys, which may be the user's only way to correct it.
    if let value, setting.name == Setting.brailleTable.name {
      do {
        try state.environment.services.braille?.load(table: value)
      } catch {
        return [.refuse(error)]
      }
    }
    return SettingsCommands.change(setting, to: value, in: &state.environment.settings, kind: state.surface.style.kind)
  }

  /// The language is for the text in hand, so it is not stored.
  private static func changeLanguage(to value: String?, on state: inout SessionState) -> [Event] {
    var changed = state.environment.vocabulary
    guard let value else { return [.open(LanguageMenu.menu(in: changed))] }
    guard Setting.textLanguage.assign(value, &changed.settings) else {
      return [.refuse(.badValue, ["expected": Setting.textLanguage.expected])]
    }
    if state.surface.form == nil, state.surface.terminal == nil {
      state.surface.documents?.setTextLanguage(changed.settings.textLanguage)
    } else {
      state.environment.vocabulary = changed
    }
    return [.say(LanguageMenu.content(in: changed))]
  }
}
