import SpeakboardCore
import SpeakboardSystem

/// Gives reading to the natural voice while that is ready, and all else to espeak-ng.
///
/// If the natural voice fails within a clause, espeak-ng goes on from the word that it had reached.
package final class ReadingSynthesizer: Synthesizer {
  private struct WordStart {
    var scalar = 0
    var frame = 0
  }

  /// A clause that the natural voice has in hand, and what it has sent of it.
  private struct NaturalClause {
    var request: SpeechRequest
    var words: [WordStart] = []
    var frames = 0
  }

  private let executable: String
  private let plain: EspeakSynthesizer
  package private(set) var natural: PiperSynthesizer?
  private var clause: NaturalClause?
  /// Where espeak-ng's part of the newest request starts.
  private var handOver = WordStart()

  package var sampleRate: SampleRate { plain.sampleRate }
  package var abilities: Set<SynthesizerAbility> { plain.abilities }
  package var splitter: any ClauseSplitter { plain.splitter }
  package var patience: Double { speaking.patience }
  package var backlog: Int { speaking.backlog }
  package var repliesWaiting: Descriptor? { speaking.repliesWaiting }

  private var speaking: any Synthesizer {
    guard clause != nil, let natural else { return plain }
    return natural
  }

  package init(executable: String = "/proc/self/exe") {
    self.executable = executable
    plain = EspeakSynthesizer(executable: executable)
  }

  package func start(_ request: SpeechRequest) {
    clause = nil
    handOver = WordStart()
    guard request.naturalUse != .none else {
      // espeak-ng starts first, so that a key never waits for the natural voice's process.
      plain.start(request)
      return standBy(for: request)
    }
    let isReady = prepare(request.naturalVoice)
    guard let natural, !natural.hasGivenUp, isReady || request.naturalUse == .onceLoaded else {
      return plain.start(request)
    }
    clause = NaturalClause(request: request)
    natural.start(request)
  }

  package func standBy(for request: SpeechRequest) {
    prepare(request.naturalVoice)
    natural?.cutOff()
  }

  package func receive() throws(SynthesizerFailure) -> [SynthesizerReply] {
    guard clause != nil else { return try plain.receive().map(shifted) }
    guard let replies = try? speaking.receive() else {
      handOverClause()
      return []
    }
    for reply in replies {
      switch reply {
      case .samples(let samples): clause?.frames += samples.count
      case .word(let scalar, let frame): clause?.words.append(WordStart(scalar: scalar, frame: frame))
      case .done: clause = nil
      }
    }
    return replies
  }

  package func abandon() throws(SynthesizerFailure) {
    guard clause != nil else { return try plain.abandon() }
    try? speaking.abandon()
    handOverClause()
  }

  package func reset() {
    clause = nil
    natural = nil
    plain.reset()
  }

  package func takeTrouble() -> Content? { natural?.takeTrouble() }

  package func phonemes(of request: SpeechRequest) throws(SynthesizerFailure) -> String {
    try plain.phonemes(of: request)
  }

  package func voices() throws(SynthesizerFailure) -> [VoiceList.Item] { try plain.voices() }

  /// Starts to load `voice`, and lets go of any other natural voice. Returns whether `voice` is ready.
  @discardableResult
  private func prepare(_ voice: PiperVoice?) -> Bool {
    if natural?.voice.modelPath != voice?.modelPath {
      natural = voice.map { PiperSynthesizer(voice: $0, executable: executable) }
    }
    return natural?.isReady() == true
  }

  /// The last word that has begun to sound is said again, since it may not have ended.
  private func handOverClause() {
    guard let clause = clause.take() else { return }
    let scalar = clause.words.last { $0.frame < clause.frames }?.scalar ?? 0
    handOver = WordStart(scalar: scalar, frame: clause.frames)
    var rest = clause.request
    rest.text = String(rest.text.unicodeScalars.dropFirst(scalar))
    plain.start(rest)
  }

  private func shifted(_ reply: SynthesizerReply) -> SynthesizerReply {
    guard case .word(let scalar, let frame) = reply else { return reply }
    return .word(scalar: scalar + handOver.scalar, frame: frame + handOver.frame)
  }
}
