/// Drops the silence before and after a clause. Words that begin with p, t or k open with 50 ms of it.
struct SilenceTrimmer {
  /// Out of 32,767: below what a quiet "f" or "h" starts with.
  private static let threshold = 16

  /// How many frames were dropped from the start.
  private(set) var dropped: Int = 0
  private var hasStarted = false
  /// Silence that is sent only if more sound follows.
  private var held: [Int16] = []

  mutating func process(_ samples: [Int16]) -> [Int16] {
    let isSound = { (sample: Int16) in sample.magnitude > Self.threshold }
    let rest = hasStarted ? samples[...] : samples.drop { !isSound($0) }
    dropped += samples.count - rest.count
    guard let last = rest.lastIndex(where: isSound) else {
      held += rest
      return []
    }
    defer { (hasStarted, held) = (true, Array(rest[(last + 1)...])) }
    return held + rest[...last]
  }
}
