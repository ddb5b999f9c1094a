/// Tells whether a message that has not ended is still in good hands.
///
/// When a module dies, the server drops its message with no event, and gives later ones to another module. And a message
/// may rightly wait while a screen reader talks. So a quiet server is sent a probe: an empty message of low priority,
/// which it cancels at once if it is speaking, and speaks if it is idle.
struct DispatcherWatch {
  /// Seconds with no sign of life, after which a probe is sent.
  private static let probeAfter = 1.0

  private var message: Int?
  private var probe: Int?
  /// Messages that we have cancelled, and whose end the server has not reported.
  private var unanswered: Set<Int> = []
  /// It runs on from one message to the next, or steady typing would hide a hung module.
  private var silence = Stopwatch()

  mutating func follow(message: Int) { self.message = message }

  mutating func follow(probe: Int) { self.probe = probe }

  mutating func noteCancelling() {
    if let message = message.take() { unanswered.insert(message) }
    probe = nil
    _ = silence.run(if: false)
  }

  /// Throws if the event shows that a message was lost.
  mutating func note(_ event: DispatcherConnection.Event) throws(DispatcherFailure) {
    if event.message == message || event.message == probe {
      // The server speaks in order, so it has dropped whatever it should have finished before this.
      let isOutOfTurn = event.message == probe || !unanswered.isEmpty
      if isOutOfTurn, event.kind != .cancelled { throw .noAnswer }
      if event.isLast, event.message == message { message = nil }
      probe = nil
    } else if !event.isLast || unanswered.remove(event.message) == nil {
      return
    }
    if unanswered.isEmpty { silence = Stopwatch() }
  }

  /// Call it often while a message is followed. It throws once the server has been quiet for too long.
  mutating func needsProbe() throws(DispatcherFailure) -> Bool {
    let seconds = silence.run(if: true)
    guard seconds <= DispatcherConnection.patience else { throw .noAnswer }
    return seconds > Self.probeAfter && probe == nil && unanswered.isEmpty
  }
}
