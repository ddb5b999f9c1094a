import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// What a command starts from: its arguments, and the user's locale, settings and folders.
final class Context {
  let arguments: Arguments
  let variables: [String: String]
  let folders: UserFolders
  let vocabulary: Vocabulary
  let settingsMistakes: [Content]
  /// The locale as the user spelled it.
  let localeName: String
  private var earlyEngine: Engine?

  var narrator: Narrator { Narrator(vocabulary) }
  var environment: Environment { Environment(vocabulary, services: Self.services(for: vocabulary.locale)) }

  var loader: KeyboardLoader {
    var loader = KeyboardLoader(locale: vocabulary.locale)
    (loader.part, loader.overrides, loader.phrases) = (
      arguments[.part], arguments[.overrides], vocabulary.settings.phrases
    )
    loader.systemLayout = Self.systemLayout
    return loader
  }

  init(_ arguments: Arguments, variables: [String: String]) throws(InputError) {
    let isChecking = arguments.command == .audit || arguments.command == .check
    let speaks = Option.rate.commands.contains(arguments.command) && !isChecking && !arguments.has(.noSpeech)
    // First of all, so that the engine loads while we do.
    earlyEngine = speaks && arguments.format == "text" ? Engine() : nil
    (self.arguments, self.variables, folders) = (arguments, variables, UserFolders(environment: variables))
    // A check gives the same result for everyone.
    let file = isChecking ? SettingsFile(text: "") : SettingsFile(path: folders.settingsPath)
    func localeName(_ category: String) -> String {
      let candidates = [arguments[.locale]] + (isChecking ? [] : ["LC_ALL", category, "LANG"].map { variables[$0] })
      return candidates.compactMap { $0?.trimmed }.first { !$0.isEmpty } ?? "en_US"
    }
    self.localeName = localeName("LC_MESSAGES")
    var locale = UserLocale(self.localeName, numbers: localeName("LC_NUMERIC"))
    if !isChecking, let own = folders.language(locale.languageCode) {
      locale.language = own
    } else if let name = arguments[.locale], !UserLocale.isKnown(name) {
      throw InputError("unknown locale \"\(name)\". Write one like pt_BR.")
    }
    settingsMistakes = file.mistakes
    vocabulary = Vocabulary(
      locale: locale, settings: try Self.settings(file.settings, under: arguments), kanaReader: MeCab())
  }

  @Sendable static func services(for locale: UserLocale) -> Services {
    var services = Services()
    services.speller = Lazy {
      Result { () throws(Refusal) in
        try Hunspell(locale: locale, searchPath: ProcessInfo.processInfo.environment["DICPATH"])
      }
    }
    (services.braille, services.composer) = (Liblouis(), XKBComposer(locale: locale))
    return services
  }

  func takeEngine() -> Engine { earlyEngine.take() ?? Engine() }

  /// Someone who cannot see the screen has to hear why nothing opened.
  func speakFailure(_ content: Content) {
    guard arguments.command.isInteractive, vocabulary.settings.speech == .on, !arguments.has(.wav) else { return }
    let speaker = Speaker(engine: takeEngine(), bufferMilliseconds: vocabulary.settings.audioBuffer)
    speaker.say([narrator.utterance(content)], in: Voice(vocabulary))
    while speaker.bell.isReadable(within: 30), !speaker.takeNotices().contains(.finished) {}
    speaker.close()
  }

  private static func settings(_ stored: Settings, under arguments: Arguments) throws(InputError) -> Settings {
    var settings = stored
    let assignments =
      arguments.values(of: .set)
      + [Option.rate, .voice].compactMap { option in arguments[option].map { "\(option.rawValue)=\($0)" } }
    for assignment in assignments {
      let name = String(assignment.prefix { $0 != "=" })
      guard Setting.named(name) != nil else { throw .unknown("setting", name, known: Setting.all.map(\.name)) }
      if let mistake = settings.assign(assignment.dropFirst(name.count + 1).trimmed, to: name) {
        throw InputError(Refusal(mistake))
      }
    }
    if arguments.has(.noSpeech) { settings.speech = .off }
    return settings
  }

  @Sendable private static func systemLayout(named name: String, locale: UserLocale) throws(InputError) -> Keyboard {
    var layouts: [XKBLayout] = []
    do {
      layouts = try XKBLayout.all()
      let layout = layouts.first { $0.name.lowercased() == name.lowercased().filter { $0 != " " } }
      if let keyboard = try layout?.keyboard(locale: locale) { return keyboard }
    } catch {
      var failure = InputError(error)
      failure.spoken = error
      throw failure
    }
    let word = name.dropFirst("xkb:".count).lowercased()
    let near =
      [name.nearest(among: layouts.map(\.name))]
      + layouts.filter { $0.summary.lowercased().contains(word) }.sorted { $0.summary.count < $1.summary.count }.map(
        \.name)
    let names = near.compactMap { $0 }.filter { $0 != name }.prefix(4).joined(separator: ", ")
    throw InputError(
      "no usable layout \"\(name)\". \(names.isEmpty ? "" : "Did you mean \(names)? ")speakboard keyboards lists them all."
    )
  }
}
