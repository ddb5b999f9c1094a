import SpeakboardCore

/// Tells changed or torn bytes from the ones that we wrote. Journals store it, so its result must never change.
package struct Checksum: Equatable, Sendable {
  private static let block = 1 << 16

  package let text: String

  init(_ buffer: TextBuffer) {
    self.init(count: buffer.count, bytesIn: buffer.bytes)
  }

  init(_ bytes: [UInt8]) {
    self.init(count: bytes.count) { bytes[$0] }
  }

  package init(_ text: String) {
    self.init(Array(text.utf8))
  }

  private init(count: Int, bytesIn: (Range<Int>) -> ArraySlice<UInt8>) {
    var hash = UInt64(count)
    func mix(_ word: UInt64) {
      hash = (hash ^ word) &* 0x9E37_79B9_7F4A_7C15
      hash ^= hash >> 29
    }
    for start in stride(from: 0, to: count, by: Self.block) {
      bytesIn(start..<min(start + Self.block, count)).withUnsafeBytes { raw in
        let words = raw.count / 8
        for index in 0..<words { mix(raw.loadUnaligned(fromByteOffset: index * 8, as: UInt64.self).littleEndian) }
        for byte in raw[(words * 8)...] { mix(UInt64(byte)) }
      }
    }
    text = String(hash, radix: 16)
  }
}
