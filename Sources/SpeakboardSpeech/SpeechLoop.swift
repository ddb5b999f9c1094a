import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The speech thread: it takes steps from the speaker, has the engine voice each clause, and plays the result.
struct SpeechLoop {
  /// The next clause is made while this much is still to be played, which leaves no gap and bounds memory.
  private static let lookahead = Sound.frames(milliseconds: 1500)
  private static let attempts = 3

  private let speaker: Speaker
  private let engine: Engine
  private var playback: Playback
  private var queue: ArraySlice<Voice.Step> = []
  private var current: (clause: Voice.Clause, startFrame: Int)?
  private var notices: [Speaker.Notice] = []
  private var owesFinished = false
  private var owesRunningLow = false
  private var silence = Stopwatch()
  private var failures = 0
  /// The last that the user was told of the sound system, so that it is said once.
  private var audioNotice: Speaker.Notice?

  private var isAllMade: Bool { queue.isEmpty && current == nil }

  init(_ speaker: Speaker, engine: Engine, buffer: BufferSize) {
    self.speaker = speaker
    self.engine = engine
    playback = Playback(buffer: buffer)
  }

  mutating func run() {
    if !playback.wake() { loseAudio() }
    while readMail() {
      startNextClause()
      if !playback.advance(isComplete: isAllMade) { loseAudio() }
      if let name = playback.outputName { report(.connected(name)) }
      publish()
      let isEngineBusy = engine.backlog > 0
      var requests =
        [speaker.threadBell.pollRequest] + (isEngineBusy ? engine.socket.map { [$0.pollRequest] } ?? [] : [])
      playback.wait(for: &requests, seconds: isEngineBusy ? min(playback.timeout ?? 1, 0.1) : playback.timeout)
      if requests[0].revents != 0 { _ = speaker.threadBell.read(atMost: 8) }
      if isEngineBusy { listenToEngine(isReadable: requests.count == 1 || requests[1].revents != 0) }
    }
    // What has reached the device would be cut short by closing the stream.
    if playback.track.sent > 0, playback.remaining == 0 { Thread.sleep(forTimeInterval: min(playback.delay, 0.5)) }
    _ = engine.abandon()
  }

  /// Returns false when it is time to end.
  private mutating func readMail() -> Bool {
    let (steps, mustStop, mustClose) = speaker.mail.withLock {
      (exchange(&$0.steps, with: []), exchange(&$0.mustStop, with: false), $0.mustClose)
    }
    if mustStop {
      playback.stop()
      (queue, current, owesFinished, owesRunningLow) = ([], nil, false, false)
    }
    guard !steps.isEmpty else { return !mustClose }
    if isAllMade { playback.dropLeftoverSilence() }
    queue += steps
    (owesFinished, owesRunningLow) = (true, true)
    if !playback.wake() { loseAudio() }
    return !mustClose
  }

  private mutating func startNextClause() {
    while current == nil, playback.remaining < Self.lookahead, let step = queue.popFirst() {
      playback.track.add(step)
      guard case .clause(let clause) = step else { continue }
      current = (clause, playback.track.length)
      if let first = clause.anchors.first { playback.track.markWord(at: playback.track.length, source: first.source) }
      engine.send(clause.request)
    }
  }

  private mutating func listenToEngine(isReadable: Bool) {
    let wasOnOlderRequest = engine.backlog > 1
    do throws(Engine.Failure) {
      guard isReadable else {
        if silence.run(if: true) > Engine.patience { throw engine.abandon() }
        return
      }
      silence = Stopwatch()
      for reply in try engine.receive() { take(reply) }
    } catch {
      silence = Stopwatch()
      failures += 1
      guard let clause = current.take()?.clause else { return }
      if wasOnOlderRequest, failures == 1 {
        queue.insert(.clause(clause), at: queue.startIndex)
      } else if failures == 1 {
        notices.append(.skippedText)
      } else if failures == Self.attempts {
        notices.append(.noEngine)
      }
    }
  }

  private mutating func take(_ reply: Engine.Reply) {
    guard let (clause, startFrame) = current else { return }
    switch reply {
    case .samples(let samples): playback.track.append(samples)
    case .word(let scalar, let frame):
      guard let anchor = clause.anchors.last(where: { $0.scalar <= scalar }) else { return }
      playback.track.markWord(at: startFrame + frame, source: anchor.source)
    case .done: (current, failures) = (nil, 0)
    }
  }

  private mutating func loseAudio() {
    (queue, current, owesRunningLow) = ([], nil, false)
    report(.noAudio)
  }

  private mutating func report(_ notice: Speaker.Notice) {
    if audioNotice != notice { notices.append(notice) }
    audioNotice = notice
  }

  private mutating func publish() {
    var progress: [Speaker.Notice] = []
    if isAllMade, playback.remaining < Self.lookahead, exchange(&owesRunningLow, with: false) {
      progress.append(.runningLow)
    }
    if isAllMade, playback.remaining == 0, exchange(&owesFinished, with: false) { progress.append(.finished) }
    let heard = playback.track.word(at: playback.heard)
    let news = exchange(&notices, with: [])
    speaker.mail.withLock { mail in
      // With a stop or more speech in the mail, our progress is out of date.
      if !mail.mustStop { mail.heardOffset = heard }
      mail.notices += news + (mail.mustStop || !mail.steps.isEmpty ? [] : progress)
    }
    if !news.isEmpty || !progress.isEmpty { Speaker.ring(speaker.bell) }
  }
}
