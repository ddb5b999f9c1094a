import Foundation
import SpeakboardCore
import SpeakboardDocuments
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// What a command starts from: its arguments, and the user's locale, settings and folders.
final class Context {
  private static let kanaReader = MeCab()
  private static let wordFinder = JapaneseWords(finder: ICUWords(), reader: kanaReader)

  let arguments: Arguments
  let behaviour: Behaviour
  let variables: [String: String]
  let folders: UserFolders
  let learntWords: LearntWordStore
  let vocabulary: Vocabulary
  let settingsMistakes: [Content]
  /// Speech is off, with no screen reader, and nothing on the command line asked for that.
  let isMutedBySettings: Bool
  /// The locale as the user spelled it.
  let localeName: String
  /// The Speakboard in whose terminal we run, if any.
  let outerSpeakboard: OuterSpeakboard?
  let makeSynthesizer: () -> any Synthesizer
  lazy var swiftHelper: SwiftHelper = SwiftHelper(variables: variables)
  lazy var clipboard: DesktopClipboard = DesktopClipboard(variables: variables)
  private lazy var projects = SystemProjects(variables: variables)
  private var earlySynthesizer: (any Synthesizer)?

  var leastPrivacy: Privacy { arguments.has(.private) ? .traceless : .ordinary }
  var naturalVoices: NaturalVoices { NaturalVoices(in: folders) }
  var narrator: Narrator { Narrator(vocabulary) }

  /// Whether to speak what is printed outside a session. An outer Speakboard reads that out itself.
  var speaksWhatItPrints: Bool { vocabulary.settings.speech == .on && !arguments.has(.wav) && outerSpeakboard == nil }

  /// Unlike a script's environment, this one can run programs and look at the user's files.
  var environment: Environment {
    var services = Self.services(for: vocabulary.locale)
    services.shell = SystemShell(variables: variables)
    services.layoutRules = EditorConfig(variables: variables)
    services.projects = projects
    services.exporter = PandocExporter(variables: variables)
    services.browser = FolderBrowser(folders: folders)
    // Piped keys have to give the same result each time.
    if Descriptor.standardInput.isTerminal { services.clipboard = clipboard }
    services.readingVoices = { [naturalVoices] in naturalVoices.names }
    services.hasVoice = { Engines.mayHaveVoice(named: $0) }
    if outerSpeakboard?.mode != .script { services.learntWords = { [learntWords] in learntWords.parts } }
    return Environment(vocabulary, services: services)
  }

  var loader: KeyboardLoader {
    var loader = KeyboardLoader(locale: vocabulary.locale)
    loader.part = arguments[.part]
    loader.overrides = arguments[.overrides]
    loader.phrases = vocabulary.settings.phrases
    loader.systemLayout = XKBLayout.keyboard(named:locale:)
    loader.importer.swiftReader = swiftHelper
    return loader
  }

  init(
    _ arguments: Arguments, variables: [String: String],
    makeSynthesizer: @escaping () -> any Synthesizer = { Engines.makeSynthesizer() }
  ) throws(InputError) {
    behaviour = arguments.command.behaviour
    // The speech engine is started first, so that it loads while the rest is set up.
    if behaviour.playsSpeech, !arguments.has(.noSpeech), arguments.format == "text" {
      earlySynthesizer = makeSynthesizer()
    }
    self.makeSynthesizer = makeSynthesizer
    self.arguments = arguments
    self.variables = variables
    folders = UserFolders(environment: variables)
    learntWords = LearntWordStore(in: folders)
    outerSpeakboard = OuterSpeakboard(variables: variables)
    let ignoresSettings = behaviour.isReproducible || outerSpeakboard?.mode == .script
    let file = ignoresSettings ? SettingsFile(text: "") : SettingsFile(path: folders.settingsPath)
    let localeVariables = behaviour.isReproducible ? [:] : variables
    localeName = Self.localeName(for: "LC_MESSAGES", arguments: arguments, variables: localeVariables)
    let numbersName = Self.localeName(for: "LC_NUMERIC", arguments: arguments, variables: localeVariables)
    let sources = ignoresSettings ? nil : LanguageSources(folders: folders, variables: variables)
    var locale = UserLocale(localeName, numbers: numbersName)
    if let sources { locale = sources.completing(locale) }
    if let name = arguments.locale, locale.ownLanguage == nil, !UserLocale.isKnown(name) {
      throw InputError("unknown locale \"\(name)\". Write one like pt_BR.")
    }
    settingsMistakes = file.mistakes
    var stored = file.settings
    if outerSpeakboard?.mode == .scanning { stored.scanning = .off }
    if variables["NO_COLOR"]?.isEmpty == false { stored.defaultTheme = .terminal }
    var settings = try Self.settings(stored, under: arguments)
    if behaviour.isInteractive, behaviour.screen.isTerminal {
      settings.screenReader = ScreenReaderFinder(variables: variables).find()
    }
    // Someone who names a voice or a sound file wants our speech.
    if settings.speechChoice == .auto, arguments.has(.voice) || arguments.has(.wav) { settings.speech = .on }
    let isMuted = stored.speechChoice == .off && settings.speech == .off && !arguments.has(.noSpeech)
    isMutedBySettings = isMuted && settings.screenReader == nil
    if let name = arguments[.voice]?.trimmed {
      let option = VoiceOption(
        name: name, isForReading: behaviour.choosesReadingVoice, voices: NaturalVoices(in: folders))
      try option.apply(to: &settings, locale: locale)
    }
    if let outerSpeakboard, outerSpeakboard.mode != .plain { settings.speech = .off }
    var vocabulary = Vocabulary(locale: locale, settings: settings, kanaReader: Self.kanaReader)
    if let sources { vocabulary.textLocales = Memo { sources.completing(UserLocale($0)) } }
    self.vocabulary = vocabulary
  }

  @Sendable static func services(for locale: UserLocale) -> Services {
    var services = Services()
    services.wordFinder = wordFinder
    services.spellers = Memo { identifier in
      Result { () throws(IOError) in
        try Hunspell(locale: UserLocale(identifier), searchPath: ProcessInfo.processInfo.environment["DICPATH"])
      }
    }
    services.braille = Liblouis()
    services.converter = Anthy()
    services.composer = XKBComposer(locale: locale)
    return services
  }

  func makeFiles(isLive: Bool = Descriptor.standardInput.isTerminal) -> UserFiles {
    let opener = FileOpener(
      folders: folders, leastPrivacy: leastPrivacy,
      converter: DocumentFormats(variables: variables, locale: vocabulary.locale),
      locale: vocabulary.locale)
    return UserFiles(opener: opener, learntWords: learntWords, isLive: isLive)
  }

  /// The file that an option names. Throws if that is a file that the command was given to read.
  func outputPath(_ option: Option) throws(InputError) -> String? {
    guard let path = arguments[option] else { return nil }
    let inputs = (behaviour.takesText ? [] : arguments.operands) + arguments.values(of: .keyboard)
    guard !inputs.contains(where: { SafeWrite.isSameFile($0, path) }) else {
      throw InputError("\(option.flag) would overwrite \(path). Give it another name.")
    }
    return path
  }

  /// The synthesizer that was started early, or else a new one.
  func takeSynthesizer() -> any Synthesizer { earlySynthesizer.take() ?? makeSynthesizer() }

  /// Speaks an error that ends an interactive command, since someone who cannot see the screen has to hear it.
  func speakFailure(_ content: Content) {
    guard behaviour.isInteractive, speaksWhatItPrints else { return }
    let speaker = Speaker(synthesizer: takeSynthesizer(), bufferMilliseconds: vocabulary.settings.audioBuffer)
    speaker.say([narrator.utterance(content)], in: Voice(vocabulary))
    while speaker.noticesWaiting.isReadable(within: 30) {
      if speaker.takeNotices().contains(.finished) { break }
    }
    speaker.close()
  }

  /// The first that is given of the option and the locale variables.
  private static func localeName(for category: String, arguments: Arguments, variables: [String: String]) -> String {
    let candidates = [arguments.locale, variables["LC_ALL"], variables[category], variables["LANG"]]
    for case let candidate? in candidates where !candidate.trimmed.isEmpty {
      return candidate.trimmed
    }
    return "en_US"
  }

  private static func settings(_ stored: Settings, under arguments: Arguments) throws(InputError) -> Settings {
    var settings = stored
    var assignments = arguments.values(of: .set)
    if let rate = arguments[.rate] { assignments.append("rate=\(rate)") }
    for assignment in assignments {
      let name = String(assignment.prefix { $0 != "=" })
      guard let setting = Setting.named(name) else { throw .unknown("setting", name, known: Setting.all.map(\.name)) }
      settings.profiles.drop(setting)
      let value = assignment.dropFirst(name.count + 1).trimmed
      if let mistake = settings.assign(value, to: name) {
        throw InputError(mistake)
      }
    }
    if arguments.has(.noSpeech) { settings.speech = .off }
    return settings
  }
}
