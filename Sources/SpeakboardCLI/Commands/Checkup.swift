import SpeakboardCore
import SpeakboardDocuments
import SpeakboardSpeech
import SpeakboardSystem

/// Tries each part of the set-up for real.
struct Checkup {
  enum State: String {
    case works, fails
    /// The user has not asked for this part.
    case unused
    /// The part is not installed, and neither editing nor the user's settings need it.
    case missing
  }

  struct Result {
    var id: String
    var name: Phrase
    var state: State
    var line: Content
  }

  private enum Outcome {
    case works(Content)
    /// Holds advice on how to start using the part.
    case unused(Content)
  }

  let context: Context

  private var locale: UserLocale { context.vocabulary.locale }
  private var settings: Settings { context.vocabulary.settings }

  var results: [Result] {
    let textLanguage = context.vocabulary.textLocale.languageCode
    let hasDisplay = settings.brailleDisplay == .on
    let usesBraille = hasDisplay || settings.brailleTable != Settings().brailleTable
    return [
      check("engine", .doctorEngine, engine),
      check("audio", .doctorAudio, audio),
      check("screen-reader", .doctorReader, screenReader),
      check("voice", .doctorChosenVoice, chosenVoice),
      check("locale", .doctorLocale, language),
      check("settings", .doctorSettings, settingsFile),
      check("spelling", .doctorSpelling, spelling),
      check("braille", .doctorBraille, isNeeded: usesBraille, braille),
      check("layouts", .doctorLayouts, isNeeded: false, layouts),
      check("kanji", .doctorKanji, isNeeded: textLanguage == "ja", kanji),
      check("terminal", .doctorTerminal, isNeeded: false, terminal),
      check("reading-voice", .doctorReadingVoice, readingVoice),
      check("words", .doctorWords, isNeeded: ["zh", "ja", "th"].contains(textLanguage), words),
      check("symbols", .doctorSymbols, symbols),
      check("conversion", .doctorConversion, isNeeded: settings.inputMethod == .japanese, conversion),
      check("braille-display", .doctorDisplay, isNeeded: hasDisplay, display),
      check("clipboard", .doctorClipboard, isNeeded: false, clipboard),
      check("documents", .doctorDocuments, isNeeded: false, documents),
      check("pdf", .doctorPDF, isNeeded: false, pdf),
      check("scans", .doctorScans, isNeeded: false, scans),
      check("rtf", .doctorRTF, isNeeded: false, richText),
      check("definitions", .doctorDefinitions, isNeeded: false, definitions),
      check("project", .doctorProject, isNeeded: false, project),
      check("editorconfig", .doctorEditorConfig, isNeeded: false, editorConfig),
      check("export", .doctorExport, isNeeded: false, export),
      check("export-pdf", .doctorExportPDF, isNeeded: false, pdfExport),
      check("swift", .doctorSwift, isNeeded: false, swiftReader),
    ]
  }

  private func check(_ id: String, _ name: Phrase, isNeeded: Bool = true, _ attempt: () throws(IOError) -> Outcome)
    -> Result
  {
    func result(_ state: State, _ phrase: Phrase, _ detail: Content) -> Result {
      Result(
        id: id, name: name, state: state,
        line: .phrase(phrase, ["name": .phrase(name), "detail": detail, "fix": detail]))
    }
    do {
      switch try attempt() {
      case .works(let detail): return result(.works, .doctorWorks, detail)
      case .unused(let advice): return result(.unused, .doctorUnused, advice)
      }
    } catch {
      return isNeeded ? result(.fails, .doctorFails, error.content) : result(.missing, .doctorUnused, error.content)
    }
  }

  private func engine() throws(IOError) -> Outcome {
    let utterance = context.narrator.utterance(.phrase(.doctorEngine))
    return .works(.name(try Engines.checkStandard(saying: utterance, in: Voice(context.vocabulary))))
  }

  /// A server that answers may still play nothing, so a sound has to come through to its end.
  private func audio() throws(IOError) -> Outcome {
    let speaker = Speaker(synthesizer: context.makeSynthesizer(), bufferMilliseconds: settings.audioBuffer)
    defer { speaker.close() }
    let isMuted = settings.speech == .off || context.arguments.has(.wav)
    speaker.play(.shown, volume: isMuted ? 0 : Settings().cueVolume)
    var server: String?
    listening: while speaker.noticesWaiting.isReadable(within: 10) {
      for notice in speaker.takeNotices() {
        if case .connected(let name) = notice { server = name }
        if notice == .noAudio { break listening }
        if notice == .finished, let server { return .works(.name(server)) }
      }
    }
    guard let server else { throw IOError(.phrase(.doctorAudioFix)) }
    throw IOError(.phrase(.doctorAudioStalled, ["name": .name(server)]))
  }

  private func screenReader() -> Outcome {
    guard let reader = ScreenReaderFinder(variables: context.variables).find() else {
      return .unused(.phrase(.doctorNoReader))
    }
    guard settings.speechChoice != .on else { return .works(.name(reader.rawValue)) }
    return .works(.phrase(.doctorReaderSpeaks, ["name": .name(reader.rawValue), "setting": .name("speech=on")]))
  }

  private func chosenVoice() throws(IOError) -> Outcome {
    guard let name = try Engines.checkChosen(Voice(context.vocabulary)) else {
      return .unused(.phrase(.doctorSetting, ["setting": .name("voice=speechd")]))
    }
    return .works(.name(name))
  }

  private func language() throws(IOError) -> Outcome {
    guard UserLocale.isKnown(context.localeName) || locale.language.code == locale.languageCode else {
      throw IOError(
        .phrase(.doctorLocaleFix, ["name": .name(context.localeName), "example": .name("LANG=en_US.UTF-8")]))
    }
    return .works(.name(locale.identifier))
  }

  private func settingsFile() throws(IOError) -> Outcome {
    guard context.settingsMistakes.isEmpty else { throw IOError(.list(context.settingsMistakes)) }
    return .works(.name(context.folders.settingsPath))
  }

  private func spelling() throws(IOError) -> Outcome {
    _ = try context.environment.speller?.get()
    return .works(.name("Hunspell"))
  }

  private func braille() throws(IOError) -> Outcome {
    _ = try Liblouis().text(for: "⠁", table: settings.brailleTable)
    return .works(.name(settings.brailleTable))
  }

  private func layouts() throws(IOError) -> Outcome {
    let american = try XKBLayout.all().first { $0.name == "xkb:us" }
    guard try american?.keyboard(locale: locale) != nil else {
      throw .missingPackage("xkb-data")
    }
    guard XKBComposer(locale: locale).compose(deadKeys: ["dead_acute"], then: "e") != nil else {
      throw .missingPackage("libx11-data")
    }
    return .works(.name("XKB"))
  }

  private func terminal() throws(IOError) -> Outcome {
    _ = try VTermLibrary()
    return .works(.name("libvterm"))
  }

  private func conversion() throws(IOError) -> Outcome {
    _ = try Anthy().segments(of: "あ", lengths: [])
    return .works(.name("anthy"))
  }

  private func kanji() throws(IOError) -> Outcome {
    try MeCab().check()
    return .works(.name("MeCab"))
  }

  private func words() throws(IOError) -> Outcome {
    guard ICUWords().boundaries(in: []) != nil else { throw .missingPackage(ICUWords.package) }
    return .works(.name("ICU"))
  }

  private func symbols() throws(IOError) -> Outcome {
    if DispatcherNames(variables: context.variables).isInstalled { return .works(.name(DispatcherNames.package)) }
    let missing = IOError.missingPackage(DispatcherNames.package)
    guard context.vocabulary.textLocale.ownLanguage != nil else { throw missing }
    return .unused(missing.content)
  }

  private func display() throws(IOError) -> Outcome {
    guard settings.brailleDisplay == .on else {
      try DisplayLink.checkLibrary()
      return .unused(.phrase(.doctorSetting, ["setting": .name("braille-display=on")]))
    }
    try Liblouis().load(table: settings.brailleTable)
    guard let width = try DisplayLink.width(within: 5) else { throw IOError(.phrase(.doctorDisplayFix)) }
    return .works(.counted(.doctorCells, width))
  }

  private func clipboard() throws(IOError) -> Outcome {
    guard let tool = context.clipboard.tools.first else { return .unused(.phrase(.noDesktop)) }
    return try program(tool.copying[0], package: tool.package)
  }

  private func documents() throws(IOError) -> Outcome {
    try DocumentFormats.checkLibraries()
    return .works(.list([.name("libxml2"), .name("libzip")]))
  }

  private func pdf() throws(IOError) -> Outcome { try program("pdftotext", package: "poppler-utils") }

  private func scans() throws(IOError) -> Outcome { try program("tesseract", package: "tesseract-ocr") }

  private func richText() throws(IOError) -> Outcome { try program("pandoc", package: "pandoc") }

  private func definitions() throws(IOError) -> Outcome {
    let programs = SystemShell(variables: context.variables)
    guard !programs.tags(in: TextBuffer("def a(): pass\n"), named: "a.py", progress: JobProgress()).isEmpty else {
      throw .missingPackage("universal-ctags")
    }
    return .works(.name("Universal Ctags"))
  }

  private func project() throws(IOError) -> Outcome {
    // Ripgrep is used only where git is missing.
    if let git = try? program("git", package: "git") { return git }
    return try program("rg", package: "git")
  }

  private func editorConfig() throws(IOError) -> Outcome { try program("editorconfig", package: "editorconfig") }

  private func export() throws(IOError) -> Outcome {
    // What is made is read back.
    try DocumentFormats.checkLibraries()
    return try program("pandoc", package: "pandoc")
  }

  private func pdfExport() throws(IOError) -> Outcome {
    _ = try export()
    _ = try pdf()
    return try program("soffice", package: "libreoffice-writer")
  }

  private func program(_ name: String, package: String) throws(IOError) -> Outcome {
    guard ChildProcess.canFind(name, in: context.variables) else { throw .missingPackage(package) }
    return .works(.name(name))
  }

  private func swiftReader() throws(IOError) -> Outcome {
    guard context.swiftHelper.isInstalled else {
      throw IOError(.phrase(SystemPackages.current.isDebian ? .doctorSwiftFix : .doctorSwiftBuild))
    }
    return .works(.name("speakboard-swift"))
  }

  private func readingVoice() throws(IOError) -> Outcome {
    let voice = Voice(context.vocabulary)
    let missing = PiperVoice.missingLibrary
    guard let natural = try context.naturalVoices.voice(named: voice.settings.readingVoice) else {
      return .unused(missing ?? context.naturalVoices.advice(forLanguage: context.vocabulary.textLocale.languageCode))
    }
    if let missing { throw IOError(missing) }
    try Engines.check(natural, saying: context.narrator.utterance(.number(1)), in: voice)
    return .works(.name(natural.name))
  }
}
