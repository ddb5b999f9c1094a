import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// Finds the Piper voice that a setting or an option names.
enum NaturalVoices {
  /// What to do about ONNX Runtime, if it is not installed.
  static var missingRuntime: Content? { PiperSynthesizer.hasRuntime ? nil : .phrase(.needsRuntime) }

  static func names(in folders: UserFolders) -> [String] { PiperVoice.installed(in: folders).map(\.name) }

  /// How to read with an installed voice.
  static func advice(toUse name: String) -> Content {
    .phrase(.voiceSetting, ["setting": .name("reading-voice = \(name)")])
  }

  static func advice(toInstall name: String) -> Content {
    .phrase(.doctorVoiceFix, ["command": .name("speakboard voices --install \(name)")])
  }

  /// Names have so much in common that only a very near one is suggested.
  private static func advice(forMissing name: String, in folders: UserFolders) -> String {
    let meant = names(in: folders).first { editDistance(Array($0.lowercased()), Array(name.lowercased())) <= 2 }
    guard let meant else { return Narrator.english.text(advice(toInstall: name)) }
    return "Did you mean \(meant)?"
  }

  /// Nil for an empty name.
  static func voice(named name: String, in folders: UserFolders) throws(Refusal) -> PiperVoice? {
    if name.isEmpty { return nil }
    guard let path = PiperVoice.modelPath(named: name, in: folders) else {
      throw Refusal(.phrase(.noSuchReadingVoice, ["name": .name(name)]))
    }
    return try PiperVoice(modelPath: path)
  }

  /// The voice that `--voice` names reads the text, whichever kind it is.
  static func followOption(in arguments: Arguments, locale: UserLocale, folders: UserFolders, settings: inout Settings)
    throws(InputError)
  {
    guard let name = arguments[.voice]?.trimmed else { return }
    let isForReading = arguments.command == .say || arguments.command == .read
    guard let path = PiperVoice.modelPath(named: name, in: folders) else {
      // espeak-ng would take the start of such a name for a language, and pass over the rest.
      guard name.prefixMatch(of: /(?i)[a-z]{2,3}_[a-z]{2}-\w/) == nil else {
        let missing = Content.phrase(.noSuchReadingVoice, ["name": .name(name)])
        throw InputError(Narrator.english.text(missing) + " " + advice(forMissing: name, in: folders))
      }
      if isForReading { settings.readingVoice = "" }
      if let mistake = settings.assign(name, to: "voice") { throw InputError(Refusal(mistake)) }
      return
    }
    guard isForReading else {
      throw InputError("only say and read take a natural voice by --voice. Use --set reading-voice=\(name)")
    }
    settings.readingVoice = name
    let language = try InputError.inFile(path) { try PiperVoice(modelPath: path).language }
    if settings.textLanguage.isEmpty, UserLocale(language).languageCode != locale.languageCode {
      settings.textLanguage = UserLocale(language).identifier
    }
  }
}
