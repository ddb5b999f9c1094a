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

  package var choice: Choice
  /// The `reading-voice` setting, once it is known to exist.
  package var natural: PiperVoice?
  /// Whether the natural voice says everything, and is waited for. Otherwise it only reads on.
  package var isAllNatural: Bool = false
  /// A speech server that has failed is tried again when this changes.
  package var attempt: Int = 0
  private(set) var vocabulary: Vocabulary {
    didSet { dispatcher = DispatcherVoice(named: settings.voice) }
  }
  private(set) var dispatcher: DispatcherVoice?

  package var settings: Settings {
    get { vocabulary.settings }
    set { vocabulary.settings = newValue }
  }

  /// Whether the `voice` setting names a voice of a speech server, which plays its sound and gives us none.
  package var isServed: Bool { dispatcher != nil }
  private var locale: UserLocale { vocabulary.locale }

  package init(_ vocabulary: Vocabulary, choice: Choice = Choice()) {
    self.vocabulary = vocabulary
    self.choice = choice
    dispatcher = DispatcherVoice(named: vocabulary.settings.voice)
  }

  package mutating func follow(_ vocabulary: Vocabulary) {
    self.vocabulary = vocabulary
  }

  func request(for text: String, in run: SpeechRun, of utterance: Utterance) -> SpeechRequest {
    let language = language(for: run)
    // An MBROLA voice has the sounds of one language only.
    let lacksSounds = choice.variant.hasPrefix(MbrolaVoices.prefix) && language != choice.language
    return SpeechRequest(
      text: text,
      language: language,
      variant: lacksSounds ? "" : choice.variant,
      rate: settings.rate,
      pitch: pitch(for: run, isEdit: utterance.isEdit),
      volume: settings.volume,
      naturalVoice: natural,
      naturalUse: naturalUse(for: run, of: utterance))
  }

  /// A chosen language replaces the locale's language, and any other accent of the chosen one.
  private func language(for run: SpeechRun) -> String {
    let own = locale.voice
    guard let chosen = choice.language else {
      // Messages and names are spoken in the user's accent.
      return run.voice == locale.ownLanguage?.voice ? own : run.voice
    }
    let isReplaced = run.voice == own || run.voice.primaryLanguage == chosen.primaryLanguage
    return isReplaced ? chosen : run.voice
  }

  private func naturalUse(for run: SpeechRun, of utterance: Utterance) -> SpeechRequest.NaturalUse {
    guard let natural, EngineLanguages.areAlike(natural.language, run.voice) else { return .none }
    if isAllNatural { return .onceLoaded }
    guard utterance.origin != nil else { return .none }
    // While a natural voice loads, only espeak-ng can read in its place, and that is not the voice of a server's user.
    return isServed ? .onceLoaded : .ifLoaded
  }

  private func pitch(for run: SpeechRun, isEdit: Bool) -> Int {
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
