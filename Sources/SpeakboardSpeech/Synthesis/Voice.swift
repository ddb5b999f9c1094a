import SpeakboardCore

/// How utterances should sound.
package struct Voice: Sendable {
  /// The `voice` setting, once it is known to exist.
  package struct Choice: Equatable, Sendable {
    package var language: String?
    package var variant: String = ""

    package init() {}
  }

  /// In words a minute.
  static let normalRate: Int = 175
  private static let capitalPitch = 30
  private static let editPitch = -15
  private static let highestPitch = 99

  package var settings: Settings
  package var choice: Choice
  private let textLanguage: String

  package init(_ vocabulary: Vocabulary, choice: Choice = Choice()) {
    settings = vocabulary.settings
    textLanguage = vocabulary.locale.voice
    self.choice = choice
  }

  func request(for text: String, in run: Run, isEdit: Bool) -> SpeechRequest {
    SpeechRequest(
      text: text,
      language: language(for: run),
      variant: choice.variant,
      rate: settings.rate,
      pitch: pitch(for: run, isEdit: isEdit),
      volume: settings.volume)
  }

  /// The chosen language reads the user's text, and any run in another accent of the same language.
  private func language(for run: Run) -> String {
    guard let chosen = choice.language else { return run.voice }
    let isReplaced = run.voice == textLanguage || run.voice.primaryLanguage == chosen.primaryLanguage
    return isReplaced ? chosen : run.voice
  }

  private func pitch(for run: Run, isEdit: Bool) -> Int {
    var pitch = settings.pitch
    if run.isCapital { pitch += Self.capitalPitch }
    if isEdit { pitch += Self.editPitch }
    return min(max(pitch, 0), Self.highestPitch)
  }
}

extension String {
  /// The `en` of `en-gb`.
  var primaryLanguage: Substring { prefix { $0 != "-" } }
}
