import SpeakboardNarration
import SpeakboardText

/// Where the session is running.
package struct Conditions: Sendable {
  package var screenWidth: Int = 80
  /// Someone is at a terminal, so slow work must not leave them in silence. The terminal may keep some keys for itself.
  package var isLive: Bool = false
  /// The user has print and no speech, so reading on gives one piece of the text for each key.
  package var readsInPieces: Bool = false
  package var isSpeaking: Bool = false
  /// Set where Up and Down go by the screen's rows, and not by lines.
  package var screenRows: (any ScreenRows)?

  package init() {}
}

/// What every part of a session may read.
package struct Environment: Sendable {
  package var vocabulary: Vocabulary
  package var services: Services
  package var conditions: Conditions = Conditions()
  /// Seconds, from any fixed point.
  package var time: Double = 0
  /// Where long work reports its progress and learns that it should stop. Has an effect only inside a job.
  package var progress: JobProgress = JobProgress()
  /// The user is choosing a key with a single switch, so a terminal's output is held back.
  /// Speaking that output would stop the scan's timer.
  package var isChoosingKey: Bool = false
  /// The style of the text that is being spoken. Plain while profiles are off.
  package private(set) var style: Style = Style()

  package var settings: Settings {
    get { vocabulary.settings }
    set { vocabulary.settings = newValue }
  }
  package var narrator: Narrator { Narrator(vocabulary) }
  package var language: Language { vocabulary.language }
  package var isScanning: Bool { settings.scanning != .off }
  /// The spelling checker for the language of the text. The first use takes a moment to load it.
  package var speller: Result<any Speller, IOError>? { services.spellers?[vocabulary.textLocale.identifier] }

  package var conventions: TextConventions {
    TextConventions(
      cellSeparator: style.syntax.separator, language: vocabulary.textLocale.language, wordFinder: services.wordFinder,
      splitsNames: settings.nameParts == .on)
  }

  package init(_ vocabulary: Vocabulary, services: Services = Services()) {
    self.vocabulary = vocabulary
    self.services = services
  }

  /// This environment with the language and the profile of a text in force.
  package func styled(_ style: Style) -> Environment {
    var styled = self
    if let language = style.language { styled.settings.textLanguage = language }
    guard settings.usesProfiles == .on else { return styled }
    styled.vocabulary.isInTerminal = style.kind == .terminal
    styled.style = style
    styled.vocabulary.hasCellCommas = style.syntax.separator == .comma
    settings.profiles.apply(to: &styled.settings, for: style)
    return styled
  }

  /// What a physical key asks for. Nil if it is bound to nothing.
  package func input(for key: Keystroke) -> Input? { settings.keyMap.input(for: key, in: vocabulary.locale) }
}
