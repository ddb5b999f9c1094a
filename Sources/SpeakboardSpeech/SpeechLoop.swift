import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The speech thread: it takes steps from the speaker, has the synthesizer voice each clause, and plays the result.
/// A passage goes to speech-dispatcher instead, in its turn.
struct SpeechLoop {
  private struct ClauseInProgress {
    var clause: PlannedClause
    /// Where its sound begins in the track.
    var startFrame: Int
    /// Its sound so far, if the cache takes it.
    var samples: [Int16] = []
  }

  /// The next clause is made while this much is still to be played, which leaves no gap and bounds memory.
  private static let lookaheadMilliseconds = 1500
  /// After this many failures in a row, the user is told that there is no engine.
  private static let attempts = 3
  /// Seconds between looks at a busy synthesizer that is silent.
  private static let hangCheckInterval = 0.1
  /// The most seconds to wait, at the end, for sound to get from the device to the ear.
  private static let longestDrain = 0.5

  private let channel: SpeechChannel
  private let synthesizer: any Synthesizer
  private let lookaheadFrames: Int
  private var playback: Playback
  private var dispatcher = DispatcherSpeech()
  private var voice: Voice?
  /// Whether the track holds words that a passage has to wait for. It does not wait for a cue.
  private var isPlayingWords = false
  private var queue: ArraySlice<SpeechStep> = []
  private var inProgress: ClauseInProgress?
  private var cache = ClauseCache()
  private var notices: [Speaker.Notice] = []
  /// Finishing and running low are each reported once after steps are queued.
  private var mustReportFinished = false
  private var mustReportRunningLow = false
  private var timeWithoutReply = Stopwatch()
  private var failuresInARow = 0
  /// The last that the user was told of the sound system, so that it is said once.
  private var lastAudioNotice: Speaker.Notice?

  private var isAllSynthesized: Bool { queue.isEmpty && inProgress == nil }

  /// Whether the track will get no more sound until what it has is played.
  private var isTrackComplete: Bool {
    if case .passage = queue.first { inProgress == nil } else { isAllSynthesized || dispatcher.isBusy }
  }

  private var isRunningLow: Bool { playback.remaining < lookaheadFrames }

  init(channel: SpeechChannel, synthesizer: any Synthesizer, bufferMilliseconds: Int) {
    self.channel = channel
    self.synthesizer = synthesizer
    lookaheadFrames = synthesizer.sampleRate.frames(milliseconds: Self.lookaheadMilliseconds)
    playback = Playback(sampleRate: synthesizer.sampleRate, bufferMilliseconds: bufferMilliseconds)
  }

  mutating func run(in firstVoice: Voice?) {
    adopt(firstVoice)
    if !playback.wake() { loseAudio() }
    while true {
      let orders = channel.takeOrders()
      if orders.mustStop { stop() }
      queue.insert(contentsOf: dispatcher.advance(), at: queue.startIndex)
      adopt(orders.voice)
      if !orders.steps.isEmpty { enqueue(orders.steps) }
      if orders.mustClose { break }
      startNextSteps()
      if !playback.advance(isComplete: isTrackComplete) { loseAudio() }
      if let name = playback.outputName { reportAudio(.connected(name)) }
      publish()
      waitForWork()
    }
    // Sound that has reached the device gets time to be heard, since closing the stream would cut it short.
    if playback.track.sent > 0, playback.remaining == 0 {
      Thread.sleep(forTimeInterval: min(playback.delay, Self.longestDrain))
    }
    dispatcher = DispatcherSpeech()
    synthesizer.reset()
  }

  private mutating func adopt(_ newVoice: Voice?) {
    if let newVoice { voice = newVoice }
    dispatcher.choose(voice?.dispatcher, attempt: voice?.attempt ?? 0)
  }

  private mutating func stop() {
    playback.stop()
    dispatcher.stop()
    isPlayingWords = false
    queue = []
    inProgress = nil
    mustReportFinished = false
    mustReportRunningLow = false
  }

  private mutating func enqueue(_ steps: [SpeechStep]) {
    if isAllSynthesized { playback.dropLeftoverSilence() }
    queue += steps
    mustReportFinished = true
    mustReportRunningLow = true
    if !playback.wake() { loseAudio() }
  }

  private mutating func startNextSteps() {
    if inProgress == nil, playback.remaining == 0 { isPlayingWords = false }
    while inProgress == nil, isRunningLow, !dispatcher.isBusy, !queue.isEmpty {
      if !channel.hasStopWaiting, let trouble = dispatcher.takeTrouble() { takeOver(saying: trouble) }
      guard let step = queue.popFirst() else { return }
      playback.track.add(step)
      if case .clause(let clause) = step { start(clause) }
      if case .passage(let passage) = step, !start(passage) { return queue.insert(step, at: queue.startIndex) }
    }
  }

  private mutating func start(_ clause: PlannedClause) {
    isPlayingWords = true
    let startFrame = playback.track.length
    if let heard = dispatcher.heardOffset.take() { playback.track.markWord(at: startFrame, source: heard) }
    if let samples = cache.samples(of: clause) { return playback.track.append(samples) }
    var request = clause.request
    request.leadMilliseconds = Int(synthesizer.sampleRate.seconds(frames: playback.remaining) * 1000)
    inProgress = ClauseInProgress(clause: clause, startFrame: startFrame)
    if let first = clause.anchors.first { playback.track.markWord(at: startFrame, source: first.source) }
    synthesizer.start(request)
  }

  /// Returns false if the passage has to wait.
  private mutating func start(_ passage: Passage) -> Bool {
    let route = voice.flatMap { dispatcher.route(for: passage, in: $0) }
    // Finding the route may have taken seconds.
    guard !channel.hasStopWaiting, route == nil || !isPlayingWords else { return false }
    let pause = synthesizer.sampleRate.seconds(frames: passage.pause)
    guard let route, dispatcher.start(passage, by: route, pause: pause) else {
      queueFirst(passage.ownSteps())
      return true
    }
    if dispatcher.heardOffset != nil { playback.track.forgetWords() }
    playback.track.add(.end)
    synthesizer.standBy(for: passage.request)
    return true
  }

  private mutating func takeOver(saying trouble: Content) {
    guard let voice else { return }
    notices.append(.tookOver(trouble))
    queueFirst(StepPlanner(for: synthesizer).steps(for: Narrator(voice.vocabulary).utterance(trouble), in: voice))
  }

  /// The sound system may have been lost, or put to rest, while speech-dispatcher was speaking.
  private mutating func queueFirst(_ steps: [SpeechStep]) {
    queue.insert(contentsOf: steps, at: queue.startIndex)
    if !playback.wake() { loseAudio() }
  }

  /// Sleeps until there is an order or a reply, or playback has something to do.
  private mutating func waitForWork() {
    let isSynthesizing = synthesizer.backlog > 0
    let replies = isSynthesizing ? synthesizer.repliesWaiting : nil
    var requests = [channel.ordersWaiting.descriptor.pollRequest]
    if let replies { requests.append(replies.pollRequest) }
    if let events = dispatcher.eventsWaiting { requests.append(events.pollRequest) }
    var timeout = [playback.timeout, dispatcher.timeout].compactMap(\.self).min()
    if isSynthesizing { timeout = min(timeout ?? .infinity, Self.hangCheckInterval) }

    playback.wait(for: &requests, seconds: timeout)

    if requests[0].revents != 0 { channel.ordersWaiting.clear() }
    guard isSynthesizing else { return }
    // With no descriptor, receiving is what reports the failure.
    if replies == nil || requests[1].revents != 0 {
      receiveReplies()
    } else {
      checkForHang()
    }
  }

  private mutating func receiveReplies() {
    let wasOnOlderRequest = synthesizer.backlog > 1
    timeWithoutReply = Stopwatch()
    do {
      for reply in try synthesizer.receive() { handle(reply) }
    } catch {
      recoverFromFailure(wasOnOlderRequest: wasOnOlderRequest)
    }
  }

  private mutating func checkForHang() {
    guard timeWithoutReply.run(if: true) > synthesizer.patience else { return }
    let wasOnOlderRequest = synthesizer.backlog > 1
    timeWithoutReply = Stopwatch()
    do {
      try synthesizer.abandon()
    } catch {
      recoverFromFailure(wasOnOlderRequest: wasOnOlderRequest)
    }
  }

  private mutating func recoverFromFailure(wasOnOlderRequest: Bool) {
    failuresInARow += 1
    guard let clause = inProgress.take()?.clause else { return }
    if failuresInARow == 1, wasOnOlderRequest {
      // The engine failed on an older request, so this clause is tried again.
      queue.insert(.clause(clause), at: queue.startIndex)
    } else if failuresInARow == 1 {
      notices.append(.skippedText)
    } else if failuresInARow == Self.attempts {
      notices.append(.noEngine)
    }
  }

  private mutating func handle(_ reply: SynthesizerReply) {
    guard let current = inProgress else { return }
    switch reply {
    case .samples(let samples):
      playback.track.append(samples)
      if ClauseCache.takes(current.clause) { inProgress?.samples += samples }
    case .word(let scalar, let frame):
      guard let anchor = current.clause.anchors.last(where: { $0.scalar <= scalar }) else { return }
      playback.track.markWord(at: current.startFrame + frame, source: anchor.source)
    case .done:
      cache.keep(current.samples, of: current.clause)
      inProgress = nil
      failuresInARow = 0
    }
  }

  private mutating func loseAudio() {
    let losesWords = isPlayingWords || queue.contains { if case .clause = $0 { true } else { false } }
    // speech-dispatcher has its own way to the loudspeaker, so its user loses only the cues.
    if dispatcher.isInUse, !losesWords { return queue.removeAll { if case .cue = $0 { true } else { false } } }
    isPlayingWords = false
    queue = []
    inProgress = nil
    mustReportRunningLow = false
    reportAudio(.noAudio)
  }

  private mutating func reportAudio(_ notice: Speaker.Notice) {
    if lastAudioNotice != notice { notices.append(notice) }
    lastAudioNotice = notice
  }

  private mutating func publish() {
    if let trouble = synthesizer.takeTrouble() { notices.append(.noNaturalVoice(trouble)) }
    let progress = takeProgress()
    let heardOffset = dispatcher.heardOffset ?? playback.track.word(at: playback.heard)
    channel.publish(notices, progress: progress, heardOffset: heardOffset)
    notices = []
  }

  private mutating func takeProgress() -> [Speaker.Notice] {
    guard isAllSynthesized else { return [] }
    var progress: [Speaker.Notice] = []
    if mustReportRunningLow, isRunningLow {
      mustReportRunningLow = false
      progress.append(.runningLow)
    }
    if mustReportFinished, playback.remaining == 0 {
      mustReportFinished = false
      progress.append(.finished)
    }
    return progress
  }
}
