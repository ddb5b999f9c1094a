/// Spaces out what is written to the terminal. A screen reader takes changes that arrive together for one, and reads
/// all that lies between them.
struct FrameQueue {
  struct Frame {
    var text: String
    /// Nothing else may be written just before or after it.
    var standsAlone: Bool = false
    /// Seconds that it waits, once its turn has come.
    var delay: Double = 0
  }

  /// Seconds. Terminals tell a screen reader of changes about this often.
  private static let gap = 0.06
  /// With more frames than this, keys are coming faster than anyone listens, and the oldest do not wait.
  private static let longestBacklog = 4

  private var frames: [(frame: Frame, earliest: Double)] = []
  private var last: (time: Double, stoodAlone: Bool) = (-.infinity, false)

  var deadline: Double? {
    guard let (frame, earliest) = frames.first else { return nil }
    return max(earliest, last.time + (frame.standsAlone || last.stoodAlone ? Self.gap : 0))
  }

  var lastWriteTime: Double { last.time }

  mutating func add(_ frame: Frame, at time: Double) {
    if !frame.text.isEmpty { frames.append((frame, time + frame.delay)) }
  }

  mutating func takeDue(at time: Double) -> String {
    var text = ""
    while let deadline, deadline <= time || frames.count > Self.longestBacklog {
      let frame = frames.removeFirst().frame
      text += frame.text
      last = (time, frame.standsAlone)
    }
    return text
  }

  mutating func takeAll() -> String {
    defer { frames = [] }
    return frames.map(\.frame.text).joined()
  }
}
