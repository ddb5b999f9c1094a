import CLinux

/// Lets one thread wake another that is polling.
package struct Wakeup: Sendable {
  /// Readable from a `signal` until the next `clear`.
  package let descriptor: Descriptor = Descriptor(owning: speakboard_event_counter())

  package init() {}

  package func signal() {
    let increment: UInt64 = 1
    try? descriptor.write(withUnsafeBytes(of: increment, ArraySlice.init))
  }

  package func clear() {
    _ = descriptor.read(atMost: MemoryLayout<UInt64>.size)
  }
}
