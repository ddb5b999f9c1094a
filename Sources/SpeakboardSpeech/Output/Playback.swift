import Foundation
import SpeakboardSystem

/// Keeps the sound system fed from a track: connects, notices a loss or a stall, and pauses the stream when idle.
struct Playback {
  /// Enough to ride out a busy machine. A flush drops it all, so it adds no delay.
  private static let framesAhead = Sound.frames(milliseconds: 500)
  private static let tick = 0.02
  private static let stallLimit = 3.0
  private static let idleLimit = 10.0

  var track: Track = Track()
  private var output: (any AudioOutput)?
  private let bufferFrames: Int
  /// Once a server has worked, ALSA is left alone, or we would take the card from a server that is restarting.
  private var hasHadServer = false
  private var isPaused = false
  private var lastBusy = uptime()
  private var lastRefresh = 0.0
  private var lastPlayed = 0
  private var stall = Stopwatch()

  var outputName: String? { output?.state == .ready ? output?.name : nil }
  /// Frames of the track that have gone to the device.
  var played: Int { track.sent - min(track.sent, output?.unplayed ?? 0) }
  var heard: Int { played - (output?.delay ?? 0) }
  var remaining: Int { track.length - played }
  var delay: Double { Double(output?.delay ?? 0) / Double(Sound.sampleRate) }

  /// Seconds until `advance` has work to do. Nil when paused, so that an idle editor never wakes.
  var timeout: Double? {
    guard let output, !isPaused else { return nil }
    return remaining > 0 || output.state != .ready ? Self.tick : lastBusy + Self.idleLimit - uptime()
  }

  init(bufferFrames: Int) {
    self.bufferFrames = bufferFrames
  }

  /// Connects or resumes. Returns false if there is no device.
  mutating func wake() -> Bool {
    if output == nil { output = PulseOutput(bufferFrames: bufferFrames) ?? fallback() }
    if isPaused { output?.setPaused(false) }
    (isPaused, lastBusy) = (false, uptime())
    return output != nil
  }

  mutating func stop() {
    if remaining > 0, output?.state == .ready { output?.flush() }
    (track, lastPlayed) = (Track(), 0)
  }

  /// Returns false when the device has just been lost.
  mutating func advance() -> Bool {
    guard let current = output else { return true }
    let now = uptime()
    let isWaiting = current.state == .connecting || (track.sent > played && played == lastPlayed)
    if played > lastPlayed || (current.state == .ready && now - lastBusy > Self.stallLimit) { stall = Stopwatch() }
    let hasStalled = stall.run(if: isWaiting) > Self.stallLimit
    lastPlayed = played
    guard current.state != .lost, !hasStalled else {
      output = current is PulseOutput && !hasStalled ? fallback() : nil
      (isPaused, stall) = (false, Stopwatch())
      if output == nil { stop() }
      return output != nil
    }
    guard current.state == .ready else { return true }
    hasHadServer = hasHadServer || current is PulseOutput
    let chunk = track.unsent.prefix(max(0, Self.framesAhead - current.unplayed))
    if !chunk.isEmpty { track.didSend(current.write(chunk)) }
    if remaining > 0 {
      lastBusy = now
      if now - lastRefresh >= Self.tick {
        current.refresh()
        lastRefresh = now
      }
    } else if !isPaused, now - lastBusy >= Self.idleLimit {
      current.setPaused(true)
      isPaused = true
    }
    return true
  }

  func wait(for requests: inout [pollfd], seconds: Double?) {
    let milliseconds = seconds.map { Int32((max($0, 0) * 1000).rounded(.up)) } ?? -1
    guard let output else {
      _ = poll(&requests, nfds_t(requests.count), milliseconds)
      return
    }
    output.wait(for: &requests, milliseconds: milliseconds)
  }

  private func fallback() -> (any AudioOutput)? { hasHadServer ? nil : try? ALSAOutput() }
}

/// Adds up time spent waiting, leaving out any time for which our own process was suspended.
struct Stopwatch {
  private var last: Double?
  private var total = 0.0

  mutating func run(if isRunning: Bool) -> Double {
    let now = uptime()
    if isRunning, let last { total += min(now - last, 0.2) }
    last = isRunning ? now : nil
    return total
  }
}
