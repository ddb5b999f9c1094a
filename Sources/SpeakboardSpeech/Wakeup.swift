import CLinux
import SpeakboardSystem

/// Lets one thread wake another that is polling.
struct Wakeup: Sendable {
  /// Readable from a `signal` until the next `clear`.
  let descriptor: Descriptor = Descriptor(owning: speakboard_event_counter())

  func signal() {
    let increment: UInt64 = 1
    try? descriptor.write(withUnsafeBytes(of: increment, ArraySlice.init))
  }

  func clear() {
    _ = descriptor.read(atMost: MemoryLayout<UInt64>.size)
  }
}
