import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Speaks with a Piper voice. It supervises the voice's process, which loads in the background.
package final class PiperSynthesizer: Synthesizer {
  /// After this many failures with no clause finished between them, the process is not started again.
  private static let attempts = 3

  /// Asking loads ONNX Runtime into this process.
  package static var hasRuntime: Bool { OnnxRuntime() != nil }

  /// A voice at another rate is converted, so that it can share a stream with espeak-ng.
  package let sampleRate: SampleRate = Espeak.sampleRate
  package let abilities: Set<SynthesizerAbility> = [.wordPositions]
  /// A Piper voice's phonemes come from espeak-ng, so its clauses are split in the same way.
  package let splitter: any ClauseSplitter = EspeakClauseSplitter()
  package let voice: PiperVoice

  private let arguments: [String]
  private var link: EngineLink?
  private var isLoaded = false
  private var failuresInARow = 0
  private var trouble: Content?

  /// Loading takes seconds, and a piece of a clause less than one.
  package var patience: Double { isLoaded ? 4 : 30 }
  package var backlog: Int { link?.backlog ?? 0 }
  package var repliesWaiting: Descriptor? { link?.socket }
  package var processID: pid_t? { link?.child.id }
  var hasGivenUp: Bool { failuresInARow >= Self.attempts }

  package init(voice: PiperVoice, executable: String = "/proc/self/exe") {
    self.voice = voice
    arguments = [executable, PiperProcess.argument, voice.modelPath]
    launch()
  }

  /// Whether the voice would answer at once. Asking drops the waiting replies, and replaces a process that failed.
  package func isReady() -> Bool {
    while repliesWaiting?.isReadable() == true { _ = try? receive() }
    if link == nil { launch() }
    return isLoaded
  }

  package func start(_ request: SpeechRequest) {
    if link == nil { launch() }
    link?.send(EngineRequest(request, job: .samples))
  }

  /// Stops work on a clause that nobody is waiting for.
  func cutOff() {
    if backlog > 0 { start(SpeechRequest(text: "", language: "")) }
  }

  package func receive() throws(SynthesizerFailure) -> [SynthesizerReply] {
    guard let messages = try? link?.receive() else {
      fail()
      throw SynthesizerFailure()
    }
    for message in messages where message.kind == .status { handle(PiperProcess.Status(rawValue: message.text)) }
    if messages.last?.kind == .done { failuresInARow = 0 }
    return messages.compactMap(\.reply)
  }

  package func abandon() throws(SynthesizerFailure) {
    fail()
    throw SynthesizerFailure()
  }

  package func reset() {
    link = nil
    isLoaded = false
  }

  package func takeTrouble() -> Content? { trouble.take() }

  package func phonemes(of request: SpeechRequest) throws(SynthesizerFailure) -> String { throw SynthesizerFailure() }

  package func voices() -> [VoiceList.Item] { [VoiceList.Item(voice)] }

  private func launch() {
    guard !hasGivenUp else { return }
    link = EngineLink(arguments)
    if link == nil { fail() }
  }

  private func handle(_ status: PiperProcess.Status?) {
    switch status {
    case .ready: isLoaded = true
    case .noRuntime: giveUp(OnnxRuntime.advice)
    case .noSonic: giveUp(IOError.missingPackage("libsonic0").content)
    case .badModel, nil: giveUp(.phrase(.badVoiceFile, ["name": .name(voice.modelPath.fileName)]))
    }
  }

  private func fail() {
    reset()
    guard !hasGivenUp else { return }
    failuresInARow += 1
    if hasGivenUp { giveUp(.phrase(.voiceKeepsFailing)) }
  }

  private func giveUp(_ reason: Content) {
    failuresInARow = Self.attempts
    trouble = reason
  }
}
