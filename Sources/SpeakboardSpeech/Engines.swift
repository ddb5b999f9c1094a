import CLinux
import SpeakboardCore

/// The speech engines that there are, so that the CLI need not name one.
package enum Engines {
  /// Each engine runs in a child process of the same executable. In such a child, this never returns.
  package static func serve(ifAskedBy arguments: ArraySlice<String>) {
    guard [EngineProcess.argument, PiperProcess.argument].contains(arguments.first) else { return }
    // An engine can crash on ordinary text, and its memory holds whatever was said last.
    speakboard_forbid_core_dump()
    if arguments.first == PiperProcess.argument, let path = arguments.last { PiperProcess.run(modelPath: path) }
    EngineProcess.run()
  }

  /// The synthesizer gives each request to the engine that suits it.
  package static func makeSynthesizer() -> any Synthesizer { ReadingSynthesizer() }

  /// Has the standard engine say something, and returns that engine's name.
  package static func checkStandard(saying utterance: Utterance, in voice: Voice) throws(IOError) -> String {
    let samples = try? EspeakSynthesizer().samples(of: utterance, in: voice)
    guard samples?.contains(where: { $0 != 0 }) == true else { throw .missingPackage("espeak-ng-data") }
    return "espeak-ng"
  }

  /// Checks that the voice of the `voice` setting exists and answers, and returns its name. Nil if none is chosen.
  package static func checkChosen(_ voice: Voice) throws(IOError) -> String? {
    let name = voice.settings.voice
    if name.isEmpty { return nil }
    let unknown = IOError(.phrase(.unknownVoice, ["name": .name(name)]))
    guard let served = voice.dispatcher else {
      guard let voices = try? VoiceList(asking: EspeakSynthesizer()) else { throw IOError(.phrase(.noEngine)) }
      guard voices.choice(named: name) != nil else { throw unknown }
      return name
    }
    do {
      var catalogue = try DispatcherCatalogue(DispatcherConnection())
      let module = try catalogue.find(served).module ?? catalogue.defaultModule
      // It is the module itself that answers this.
      _ = try catalogue.voices(of: module)
      return DispatcherVoice(module: module, voice: served.voice).name
    } catch {
      switch error {
      case .noLibrary: throw .missingPackage(DispatcherLibrary.package)
      case .noServer, .noAnswer, .refused: throw IOError(.phrase(.chosenVoiceFailed))
      case .unknownVoice: throw unknown
      }
    }
  }

  /// False if the engine or the server answers that the `voice` setting cannot take this name.
  package static func mayHaveVoice(named name: String) -> Bool {
    if let served = DispatcherVoice(named: name) { return !isUnknownToServer(served) }
    guard let voices = try? VoiceList(asking: EspeakSynthesizer()) else { return true }
    return voices.choice(named: name) != nil
  }

  private static func isUnknownToServer(_ served: DispatcherVoice) -> Bool {
    guard served.module != nil else { return false }
    do {
      var catalogue = try DispatcherCatalogue(DispatcherConnection())
      _ = try catalogue.find(served)
      return false
    } catch {
      return error == .unknownVoice
    }
  }

  /// The voices of the speech server, if there is one. The warning tells of a server that does not answer.
  package static func servedVoices() -> (items: [VoiceList.Item], warning: String?) {
    do {
      var catalogue = try DispatcherCatalogue(DispatcherConnection())
      return (try catalogue.items(), nil)
    } catch {
      let isAbsent = error == .noLibrary || error == .noServer
      return ([], isAbsent ? nil : "speech-dispatcher does not answer, so its voices are not listed.")
    }
  }

  /// Has a natural voice say something.
  package static func check(_ natural: PiperVoice, saying utterance: Utterance, in voice: Voice) throws(IOError) {
    let synthesizer = PiperSynthesizer(voice: natural)
    let samples = try? synthesizer.samples(of: utterance, in: voice)
    if let trouble = synthesizer.takeTrouble() { throw IOError(trouble) }
    guard samples?.isEmpty == false else { throw IOError(.phrase(.voiceKeepsFailing)) }
  }
}
