import SpeakboardSystem

/// Adds up time spent waiting, leaving out any time for which our own process was suspended.
struct Stopwatch {
  /// The most seconds that count between two calls of `run`. A longer gap means that the process was suspended.
  private static let longestStep = 0.2

  private var lastLook: Double?
  private var total = 0.0

  /// Waits for the descriptor to be readable. Returns false if `seconds` pass first.
  static func wait(for descriptor: Descriptor, seconds: Double) -> Bool {
    var stopwatch = Stopwatch()
    while stopwatch.run(if: true) < seconds {
      if descriptor.isReadable(within: longestStep / 2) { return true }
    }
    return false
  }

  /// Returns the seconds so far.
  mutating func run(if isRunning: Bool) -> Double {
    guard isRunning else {
      lastLook = nil
      return total
    }
    let now = uptime()
    if let lastLook { total += min(now - lastLook, Self.longestStep) }
    lastLook = now
    return total
  }
}
