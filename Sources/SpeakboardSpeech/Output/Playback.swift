import Foundation
import SpeakboardSystem

/// Keeps the sound system fed from a track: connects, notices a loss or a stall, and pauses the stream when idle.
struct Playback {
  /// Longer than a cycle of any common server.
  private static let push = Sound.frames(milliseconds: 100)
  /// Seconds with no progress, after which the end of a sound is taken to be stuck.
  private static let pushAfter = 0.1
  private static let tick = 0.02
  private static let stallLimit = 3.0
  private static let idleLimit = 10.0

  var track: Track = Track()
  private var output: (any AudioOutput)?
  private var buffer: BufferSize
  /// Once a server has worked, ALSA is left alone, or we would take the card from a server that is restarting.
  private var hasHadServer = false
  private var isPaused = false
  private var lastBusy = uptime()
  private var lastRefresh = 0.0
  private var lastPlayed = 0
  /// More sound was ready than the output would take.
  private var hadBacklog = false
  private var lag = LagMeter()
  private var stall = Stopwatch()

  var outputName: String? { output?.state == .ready ? output?.name : nil }
  /// Frames of the track that have gone to the device.
  var played: Int { track.sent - min(track.sent, output?.unplayed ?? 0) }
  var heard: Int { played - (output?.delay ?? 0) }
  var remaining: Int { max(track.length - track.padding - played, 0) }
  var delay: Double { Double(output?.delay ?? 0) / Double(Sound.sampleRate) }

  /// Seconds until `advance` has work to do. Nil when paused, so that an idle editor never wakes.
  var timeout: Double? {
    guard let output, !isPaused else { return nil }
    return remaining > 0 || output.state != .ready ? Self.tick : lastBusy + Self.idleLimit - uptime()
  }

  init(buffer: BufferSize) {
    self.buffer = buffer
  }

  /// Connects or resumes. Returns false if there is no device.
  mutating func wake() -> Bool {
    if output == nil { output = PulseOutput(buffer: buffer) ?? fallback() }
    if isPaused { output?.setPaused(false) }
    (isPaused, lastBusy) = (false, uptime())
    return output != nil
  }

  mutating func stop() {
    if track.sent > played, output?.state == .ready { output?.flush() }
    track = Track()
    lastPlayed = 0
    hadBacklog = false
    lag = LagMeter()
  }

  /// Once all has been heard, what the server still holds would only delay the next sound.
  mutating func dropLeftoverSilence() {
    if remaining == 0, uptime() - lastBusy > delay { stop() }
  }

  /// `isComplete` tells that no more sound is being made. Returns false when the device has just been lost.
  mutating func advance(isComplete: Bool) -> Bool {
    guard let current = output else { return true }
    let now = uptime()
    if current.state == .ready { growAfterUnderrun(of: current, at: now) }
    let played = played
    let isWaiting = current.state == .connecting || (remaining > 0 && track.sent > played && played <= lastPlayed)
    if played > lastPlayed || (current.state == .ready && now - lastBusy > Self.stallLimit) { stall = Stopwatch() }
    let stalled = stall.run(if: isWaiting)
    let hasStalled = stalled > Self.stallLimit
    lastPlayed = played
    guard current.state != .lost, !hasStalled else {
      output = current is PulseOutput && !hasStalled ? fallback() : nil
      (isPaused, stall) = (false, Stopwatch())
      if output == nil { stop() }
      return output != nil
    }
    guard current.state == .ready else { return true }
    hasHadServer = hasHadServer || current is PulseOutput
    if isComplete { pushOutEnd(isStuck: stalled > Self.pushAfter) }
    let chunk = track.unsent.prefix(max(0, buffer.ahead - current.unplayed))
    if !chunk.isEmpty { track.didSend(current.write(chunk)) }
    hadBacklog = !track.unsent.isEmpty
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

  /// A server may hold the last frames until more come, so silence follows them. Then their count does run out.
  private mutating func pushOutEnd(isStuck: Bool) {
    guard remaining > 0, track.unsent.isEmpty else { return }
    let isNearEnd = track.padding == 0 && remaining < Self.push
    if isNearEnd || isStuck { track.pad(frames: Self.push) }
  }

  /// Every announcement ends by running dry. That is a fault only in the middle of one, with more waiting to go.
  private mutating func growAfterUnderrun(of output: any AudioOutput, at time: Double) {
    let hasRunDry = output.takeUnderrun()
    guard hadBacklog, lastPlayed > 0 else {
      lag = LagMeter()
      return
    }
    guard hasRunDry || lag.hasFallenBehind(played: played, at: time) else { return }
    lag = LagMeter()
    buffer.grow()
    output.resize(to: buffer)
  }

  private func fallback() -> (any AudioOutput)? { hasHadServer ? nil : try? ALSAOutput(buffer: buffer) }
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
