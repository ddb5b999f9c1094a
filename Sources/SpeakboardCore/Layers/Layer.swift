/// Stands between the user and the surface. It takes a message or passes it down.
protocol Layer: Sendable {
  /// Nil passes the message down.
  mutating func handle(_ message: Message, on stage: inout Stage) -> [Event]?
  /// Has a last word, once all else has come of a key.
  mutating func conclude(after events: [Event], on stage: inout Stage) -> [Event]
  /// How many seconds after speech ends it wants `Message.pauseEnded`.
  func pause(on stage: Stage) -> Double?
}

extension Layer {
  func conclude(after events: [Event], on stage: inout Stage) -> [Event] { [] }
  func pause(on stage: Stage) -> Double? { nil }
}
