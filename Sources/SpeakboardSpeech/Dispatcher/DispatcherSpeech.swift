import SpeakboardCore
import SpeakboardSystem

/// The speech thread's use of speech-dispatcher, which plays its own sound. It follows one passage at a time, and hands
/// back what was not heard. A server that has failed is left alone until a voice is chosen again.
struct DispatcherSpeech {
  private struct PassageInProgress {
    var passage: Passage
    /// Seconds of silence after it.
    var pause: Double
    var hasBegun = false
    /// The scalar offset of the word that is being heard.
    var reached = 0
    var timeWithoutNews = Stopwatch()

    /// The most seconds between two events. It catches a module that hangs while the server still answers.
    var patience: Double {
      guard hasBegun else { return DispatcherSpeech.longestWaitForTurn }
      let slowness = max(Double(Voice.normalRate) / Double(passage.request.rate), 1)
      let phonemes = Double(EspeakClauseSplitter.cost(of: passage.text))
      return DispatcherSpeech.slack + phonemes * DispatcherSpeech.longestPhoneme * slowness
    }
  }

  /// Seconds, as are the next three.
  private static let checkInterval = 0.1
  private static let longestWaitForTurn = 60.0
  private static let longestPhoneme = 0.15
  private static let slack = 10.0
  /// After this many passages in a row that somebody else has cancelled, the server is given up.
  private static let attempts = 3

  /// The document offset of the word that is being heard, or of the passage's first where the module gives no marks.
  var heardOffset: Int?
  private var chosen: DispatcherVoice?
  private var attempt = 0
  private var client: DispatcherClient?
  private var hasFailed = false
  private var trouble: Content?
  private var inProgress: PassageInProgress?
  private var pauseEnd: Double?
  private var cancellationsInARow = 0

  var isInUse: Bool { chosen != nil && !hasFailed }
  var isBusy: Bool { inProgress != nil || pauseEnd != nil }
  var eventsWaiting: Descriptor? { inProgress == nil ? nil : client?.eventsWaiting }
  /// Seconds until `advance` has work to do.
  var timeout: Double? { inProgress == nil ? pauseEnd.map { $0 - uptime() } : Self.checkInterval }

  /// A passage that has begun ends in its own voice.
  mutating func choose(_ voice: DispatcherVoice?, attempt: Int) {
    guard voice != chosen || attempt != self.attempt, !isBusy else { return }
    self = DispatcherSpeech()
    self.attempt = attempt
    chosen = voice
  }

  /// Nil if our own engine has to say the passage. The first call connects, so it may wait for seconds.
  mutating func route(for passage: Passage, in voice: Voice) -> DispatcherRouter.Route? {
    guard isInUse, let chosen else { return nil }
    let language = passage.request.language
    do {
      if client == nil { client = try DispatcherClient(for: chosen) }
      return try client?.router.route(for: language, isUsersOwn: language == voice.vocabulary.locale.voice)
    } catch {
      fail(error)
      return nil
    }
  }

  /// Returns false if the server has failed.
  mutating func start(_ passage: Passage, by route: DispatcherRouter.Route, pause: Double) -> Bool {
    do {
      try client?.say(passage, by: route)
    } catch {
      fail(error)
      return false
    }
    inProgress = PassageInProgress(passage: passage, pause: pause)
    heardOffset = passage.anchors.first?.source ?? heardOffset
    return true
  }

  mutating func stop() {
    inProgress = nil
    pauseEnd = nil
    heardOffset = nil
    do { try client?.cancel() } catch { fail(error) }
  }

  /// Returns the steps that say what was not heard, if the server has failed or another client has cut us off.
  mutating func advance() -> [SpeechStep] {
    if let end = pauseEnd, end <= uptime() { pauseEnd = nil }
    guard var current = inProgress.take() else { return [] }
    do {
      return try follow(&current)
    } catch {
      fail(error)
      return current.passage.ownSteps(from: current.reached)
    }
  }

  /// What to tell the user, once, when the server has been given up.
  mutating func takeTrouble() -> Content? { trouble.take() }

  private mutating func follow(_ current: inout PassageInProgress) throws(DispatcherFailure) -> [SpeechStep] {
    var last: DispatcherConnection.Event.Kind?
    try client?.serve { event in
      last = event.kind
      current.hasBegun = true
      current.timeWithoutNews = Stopwatch()
      let scalar = event.mark.flatMap { Int($0) }
      guard let anchor = current.passage.anchors.first(where: { $0.scalar == scalar }) else { return }
      current.reached = anchor.scalar
    }
    if let word = current.passage.anchors.last(where: { $0.scalar <= current.reached }) { heardOffset = word.source }
    switch last {
    case .ended:
      cancellationsInARow = 0
      pauseEnd = uptime() + current.pause
    case .cancelled:
      cancellationsInARow += 1
      guard cancellationsInARow < Self.attempts else { throw .noAnswer }
      return Passage.gather(current.passage.ownSteps(from: current.reached))
    default:
      guard current.timeWithoutNews.run(if: true) <= current.patience else { throw .noAnswer }
      inProgress = current
    }
    return []
  }

  private mutating func fail(_ failure: DispatcherFailure) {
    client = nil
    hasFailed = true
    let name = Content.name(chosen?.name ?? "")
    trouble = failure == .unknownVoice ? .phrase(.unknownVoice, ["name": name]) : .phrase(.chosenVoiceFailed)
  }
}
