import Foundation
import SpeakboardSystem

/// A private PulseAudio with a null sink, and an ear on that sink's monitor.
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
  private static let rate = 44_100

  package let server: ChildProcess
  private let recorder: ChildProcess
  private let tape = Locked<[Fragment]>([])

  package init(in sandbox: Sandbox) throws {
    let socket = sandbox.path("pulse.socket")
    unlink(socket)
    server = try sandbox.start([
      "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "-L",
      "module-null-sink", "-L",
      "module-native-protocol-unix socket=\(socket) auth-anonymous=1",
    ])
    try wait(for: "PulseAudio") { try sandbox.run(["pactl", "info"]).status == 0 }
    let (ours, theirs) = Descriptor.socketPair()
    recorder = try sandbox.start(
      ["parec", "-d", "null.monitor", "--format=s16le", "--rate=\(Self.rate)", "--channels=1", "--latency-msec=2"],
      output: theirs)
    Thread.detachNewThread { [tape] in Self.record(ours, on: tape) }
    try wait(for: "the monitor") { tape.withLock { $0.count > 50 } }
  }

  package func sound(since time: Double) -> [Fragment] {
    tape.withLock { $0.reversed().prefix { $0.time >= time }.filter(\.isLoud).reversed() }
  }

  /// When the first sound after `time` came.
  @discardableResult
  package func waitForSound(since time: Double) throws -> Double {
    try wait(for: "sound") {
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
}
