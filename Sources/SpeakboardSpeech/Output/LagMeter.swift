/// Notices sound falling behind the clock. A server that misses its own cycles, as PipeWire does when they are too
/// short for the machine or the headset, reports no underrun.
struct LagMeter {
  /// Seconds. Progress is reported late and in steps, so only the least lag within a window is true.
  private static let window = 1.0
  /// Seconds of lost time that count as an underrun.
  private static let tolerance = 0.03
  /// A sound card's clock may differ from ours by this fraction.
  private static let drift = 0.001

  private let sampleRate: SampleRate
  private var windowStart: Double?
  private var leastLag = Double.infinity
  private var allowedLag = Double.infinity

  init(sampleRate: SampleRate) {
    self.sampleRate = sampleRate
  }

  /// Call it when playback has been broken.
  mutating func reset() {
    self = LagMeter(sampleRate: sampleRate)
  }

  /// Call it often during unbroken playback. Returns true once too much time has been lost.
  mutating func hasFallenBehind(played frames: Int, at time: Double) -> Bool {
    leastLag = min(leastLag, time - sampleRate.seconds(frames: frames))
    guard let start = windowStart else {
      windowStart = time
      return false
    }
    guard time - start >= Self.window else { return false }
    let lag = leastLag
    leastLag = .infinity
    windowStart = time
    let allowed = min(allowedLag, lag + Self.tolerance)
    allowedLag = allowed + Self.drift * Self.window
    return lag > allowed
  }
}
