import Foundation
import SpeakboardSystem

/// A private sound server with a null sink, and an ear on that sink's monitor.
package final class AudioServer {
  /// About two milliseconds of sound, as it reached the monitor.
  package struct Fragment: Sendable {
    package var time: Double
    /// Seconds of sound that came before it.
    package var position: Double
    package var isLoud: Bool
  }

  /// Out of 32,767.
  package static let loudness: UInt16 = 200
  /// The sinks' own rate, so that recording converts nothing and holds nothing back.
  static let rate: Int = 48_000

  /// The process that a program's sound goes to first.
  package var server: ChildProcess { servers[0] }
  private let servers: [ChildProcess]
  private let recorder: ChildProcess
  private let sandbox: Sandbox
  private let tape = Locked<[Fragment]>([])

  package init(_ system: SoundSystem, in sandbox: Sandbox) throws {
    self.sandbox = sandbox
    servers = try system.start(in: sandbox)
    let address = "--server=unix:" + sandbox.pulseSocket
    try wait(for: "\(system)") { try sandbox.run(["pactl", address, "get-default-sink"]).lines == ["ear"] }
    let (ours, theirs) = Descriptor.socketPair()
    let format = ["--format=s16le", "--rate=\(Self.rate)", "--channels=1", "--latency-msec=2"]
    recorder = try sandbox.start(["parec", address, "-d", "ear.monitor"] + format, output: theirs)
    Thread.detachNewThread { [tape] in Self.record(ours, on: tape) }
    try wait(for: "the monitor") { tape.withLock { $0.count > 50 } }
  }

  /// The server's own description of the streams that are playing.
  package func streams() throws -> String {
    try sandbox.run(["pactl", "--server=unix:" + sandbox.pulseSocket, "list", "sink-inputs"]).output
  }

  /// Seconds of sound that the playing stream has asked the server to take at a time.
  package func requestedLatency() throws -> Double {
    if let match = try streams().firstMatch(of: /node\.latency = "(\d+)\/(\d+)"/) {
      return (Double(match.1) ?? 0) / (Double(match.2) ?? 1)
    }
    let inputs = try sandbox.run(["pacmd", "list-sink-inputs"]).output
    if let match = inputs.firstMatch(of: /requested latency: ([0-9.]+) ms/) { return (Double(match.1) ?? 0) / 1000 }
    throw HarnessError("no stream is playing")
  }

  package func stop() {
    for server in servers {
      server.send(SIGKILL)
      server.wait()
    }
  }

  package func sound(since time: Double) -> [Fragment] {
    tape.withLock { $0.reversed().prefix { $0.time >= time }.filter(\.isLoud).reversed() }
  }

  /// When the first sound after `time` came.
  @discardableResult
  package func waitForSound(from source: String = "Speakboard", since time: Double) throws -> Double {
    try wait(for: "sound from \(source)") {
      // Looking seldom keeps the measurer off the cores. The fragments carry their own times.
      Thread.sleep(forTimeInterval: 0.05)
      return !sound(since: time).isEmpty
    }
    return sound(since: time)[0].time
  }

  /// All the sound since `time`, once it has been followed by `quiet` seconds of none.
  @discardableResult
  package func waitForSilence(since time: Double, quiet: Double = 0.25) throws -> [Fragment] {
    try wait(for: "silence", seconds: 60) {
      Thread.sleep(forTimeInterval: 0.05)
      return tape.withLock { $0.last?.time ?? 0 } > (sound(since: time).last?.time ?? time) + quiet
    }
    return sound(since: time)
  }

  private static func record(_ source: Descriptor, on tape: Locked<[Fragment]>) {
    let size = 2 * (rate / 500)
    var (pending, frames): (ArraySlice<UInt8>, Int) = ([], 0)
    while case let bytes = source.read(), !bytes.isEmpty {
      let now = uptime()
      pending = (Array(pending) + bytes)[...]
      while pending.count >= size {
        let isLoud = pending.prefix(size).withUnsafeBytes {
          $0.bindMemory(to: Int16.self).contains { $0.magnitude > loudness }
        }
        let fragment = Fragment(time: now, position: Double(frames) / Double(rate), isLoud: isLoud)
        tape.withLock { $0.append(fragment) }
        (pending, frames) = (pending.dropFirst(size), frames + size / 2)
      }
    }
  }
}

extension [AudioServer.Fragment] {
  /// Seconds from the first sound to the last.
  package var span: Double { (last?.position ?? 0) - (first?.position ?? 0) }

  package var longestPause: Double { zip(dropFirst(), self).map { $0.position - $1.position }.max() ?? 0 }
}
