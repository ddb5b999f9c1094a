/// Keeps back a frame that a program has begun with synchronized output, until the program ends it.
struct FrameWait: Sendable {
  /// Seconds. A program that has not ended its frame by then may have died, and terminals give up too.
  private static let patience = 1.0

  private(set) var deadline: Double?
  private var frame: TerminalScreen?
  private var hasGivenUp = false

  /// Returns the screen if it is to be judged now.
  mutating func hold(_ screen: TerminalScreen, at time: Double) -> TerminalScreen? {
    guard !hasGivenUp else { return screen }
    frame = screen
    deadline = deadline ?? time + Self.patience
    return nil
  }

  /// The frame as far as it has been drawn, once it has been waited for long enough.
  mutating func giveUp(at time: Double, isFinal: Bool) -> TerminalScreen? {
    guard let due = deadline, isFinal || time >= due else { return nil }
    deadline = nil
    hasGivenUp = !isFinal
    return frame.take()
  }
}
