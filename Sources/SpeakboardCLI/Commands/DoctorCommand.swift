import SpeakboardCore
import SpeakboardFormats
import SpeakboardSpeech
import SpeakboardSystem

/// Tries each part of the set-up for real. Only a missing engine or missing sound makes it fail.
struct DoctorCommand {
  private enum Outcome {
    case works(Content)
    /// The user has not asked for it, so lacking it is no fault. It holds how to get it.
    case unused(Content)
  }

  let context: Context

  private var locale: UserLocale { context.vocabulary.locale }

  func run() throws -> ExitStatus {
    let checks: [(id: String, name: Phrase, run: () throws(Refusal) -> Outcome)] = [
      ("engine", .doctorEngine, engine), ("audio", .doctorAudio, audio), ("locale", .doctorLocale, language),
      ("settings", .doctorSettings, settings), ("spelling", .doctorSpelling, spelling),
      ("braille", .doctorBraille, braille), ("layouts", .doctorLayouts, layouts), ("kanji", .doctorKanji, kanji),
      ("terminal", .doctorTerminal, terminal), ("reading-voice", .doctorReadingVoice, readingVoice),
      ("words", .doctorWords, words), ("symbols", .doctorSymbols, symbols),
      ("conversion", .doctorConversion, conversion),
    ]
    var faults: [Phrase] = []
    var lines: [Content] = []
    for check in checks {
      do {
        switch try check.run() {
        case .works(let detail): lines.append(.phrase(.doctorWorks, ["name": .phrase(check.name), "detail": detail]))
        case .unused(let advice): lines.append(.phrase(.doctorUnused, ["name": .phrase(check.name), "fix": advice]))
        }
      } catch {
        faults.append(check.name)
        lines.append(.phrase(.doctorFails, ["name": .phrase(check.name), "fix": error.content]))
      }
    }
    let status: ExitStatus = faults.contains(.doctorEngine) || faults.contains(.doctorAudio) ? .failure : .success
    guard context.arguments.format == "text" else {
      let objects: [JSONValue] = zip(checks, lines).map { check, line in
        [
          "check": .string(check.id),
          "works": .flag(!faults.contains(check.name)),
          "message": .string(context.narrator.text(line)),
        ]
      }
      try Program.print(jsonArray: objects)
      return status
    }
    let verdict: Content = faults.isEmpty ? .phrase(.doctorHealthy) : .counted(.doctorProblems, faults.count)
    let announcer = try Announcer(context)
    let findings = lines.map(context.narrator.utterance)
    let conclusion = context.narrator.utterance(verdict)
    // What works is only printed, which keeps the speech short.
    var spoken: [Utterance] = []
    for (check, finding) in zip(checks, findings) where faults.contains(check.name) {
      spoken.append(finding)
    }
    announcer.speak(spoken + [conclusion])
    for line in announcer.record(findings + [conclusion]) { try Program.print(line) }
    announcer.finish()
    return status
  }

  private func engine() throws(Refusal) -> Outcome {
    let utterance = context.narrator.utterance(.phrase(.doctorEngine))
    guard let samples = try? EspeakSynthesizer().samples(of: utterance, in: Voice(context.vocabulary)),
      samples.contains(where: { $0 != 0 })
    else { throw .missing("espeak-ng-data") }
    return .works(.name("espeak-ng"))
  }

  /// A server that answers may still play nothing, so a sound has to come through to its end.
  private func audio() throws(Refusal) -> Outcome {
    let settings = context.vocabulary.settings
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
    guard let server else { throw Refusal(.phrase(.doctorAudioFix)) }
    throw Refusal(.phrase(.doctorAudioStalled, ["name": .name(server)]))
  }

  private func language() throws(Refusal) -> Outcome {
    guard UserLocale.isKnown(context.localeName) || locale.language.code == locale.languageCode else {
      throw Refusal(
        .phrase(.doctorLocaleFix, ["name": .name(context.localeName), "example": .name("LANG=en_US.UTF-8")]))
    }
    return .works(.name(locale.identifier))
  }

  private func settings() throws(Refusal) -> Outcome {
    guard context.settingsMistakes.isEmpty else { throw Refusal(.list(context.settingsMistakes)) }
    return .works(.name(context.folders.settingsPath))
  }

  private func spelling() throws(Refusal) -> Outcome {
    _ = try context.environment.speller?.get()
    return .works(.name("Hunspell"))
  }

  private func braille() throws(Refusal) -> Outcome {
    _ = try Liblouis().text(for: "⠁", table: context.vocabulary.settings.brailleTable)
    return .works(.name(context.vocabulary.settings.brailleTable))
  }

  private func layouts() throws(Refusal) -> Outcome {
    let american = try XKBLayout.all().first { $0.name == "xkb:us" }
    guard try american?.keyboard(locale: locale) != nil else {
      throw .missing("xkb-data")
    }
    guard XKBComposer(locale: locale).compose(deadKeys: ["dead_acute"], then: "e") != nil else {
      throw .missing("libx11-data")
    }
    return .works(.name("XKB"))
  }

  private func terminal() throws(Refusal) -> Outcome {
    _ = try VTermLibrary()
    return .works(.name("libvterm"))
  }

  private func conversion() throws(Refusal) -> Outcome {
    _ = try Anthy().segments(of: "あ", lengths: [])
    return .works(.name("anthy"))
  }

  private func kanji() throws(Refusal) -> Outcome {
    try MeCab().check()
    return .works(.name("MeCab"))
  }

  private func words() throws(Refusal) -> Outcome {
    guard ICUWords().boundaries(in: []) != nil else { throw .missing(ICUWords.package) }
    return .works(.name("ICU"))
  }

  private func symbols() throws(Refusal) -> Outcome {
    if DispatcherNames(variables: context.variables).isInstalled { return .works(.name(DispatcherNames.package)) }
    let missing = Refusal.missing(DispatcherNames.package)
    guard context.vocabulary.textLocale.ownLanguage != nil else { throw missing }
    return .unused(missing.content)
  }

  private func readingVoice() throws(Refusal) -> Outcome {
    let voice = Voice(context.vocabulary)
    guard let natural = try NaturalVoices.voice(named: voice.settings.readingVoice, in: context.folders) else {
      if let missing = NaturalVoices.missingRuntime { return .unused(missing) }
      if let name = NaturalVoices.names(in: context.folders).first { return .unused(NaturalVoices.advice(toUse: name)) }
      return .unused(NaturalVoices.advice(toInstall: "en_US-ljspeech-medium"))
    }
    let synthesizer = PiperSynthesizer(voice: natural)
    let samples = try? synthesizer.samples(of: context.narrator.utterance(.number(1)), in: voice)
    if let trouble = synthesizer.takeTrouble() { throw Refusal(trouble) }
    guard samples?.isEmpty == false else { throw Refusal(.phrase(.voiceKeepsFailing)) }
    return .works(.name(natural.name))
  }
}
