import Foundation
import SpeakboardCore

/// Bytes that end with a zero, so that the C library can search them. It is many times quicker than Swift's search.
struct SearchableBytes: Sendable {
  let terminated: [UInt8]

  var count: Int { terminated.count - 1 }
  var bytes: ArraySlice<UInt8> { terminated.dropLast() }

  init(_ bytes: [UInt8]) {
    terminated = [UInt8](unsafeUninitializedCapacity: bytes.count + 1) { buffer, count in
      count = buffer.initialize(fromContentsOf: bytes) + 1
      buffer[count - 1] = 0
    }
  }

  /// Where `wanted` starts, with no overlaps. Only the offsets that pass `isWanted` count towards `limit`.
  func offsets(of wanted: [UInt8], limit: Int = .max, where isWanted: (Int) -> Bool = { _ in true }) -> [Int] {
    guard !wanted.isEmpty else { return [] }
    guard !wanted.contains(0) else { return Array(bytes.offsets(of: wanted).filter(isWanted).prefix(limit)) }
    let needle = wanted.map(CChar.init(truncatingIfNeeded:)) + [0]
    return terminated.withUnsafeBytes { raw in
      guard let start = raw.baseAddress?.assumingMemoryBound(to: CChar.self) else { return [] }
      var offsets: [Int] = []
      var position = 0
      while position < raw.count, offsets.count < limit {
        guard let found = strstr(start + position, needle) else {
          // The search stops at a zero, which need not be the last.
          position += strlen(start + position) + 1
          continue
        }
        let offset = UnsafePointer(found) - start
        if isWanted(offset) { offsets.append(offset) }
        position = offset + wanted.count
      }
      return offsets
    }
  }

  /// Where `word` stands with no letter, digit or underscore of ASCII beside it.
  func offsets(ofWord word: [UInt8], limit: Int = .max, where isWanted: (Int) -> Bool = { _ in true }) -> [Int] {
    offsets(of: word, limit: limit) { offset in
      let isJoined =
        (offset > 0 && terminated[offset - 1].isASCIIWordPart) || terminated[offset + word.count].isASCIIWordPart
      return !isJoined && isWanted(offset)
    }
  }

  /// Where the next LF is, or else the end. It makes no slice, since it runs once for each line of many files.
  func lineEnd(from offset: Int) -> Int {
    terminated.withUnsafeBytes { raw in
      guard let start = raw.baseAddress, let found = memchr(start + offset, Int32(UInt8.lineFeed), count - offset)
      else {
        return count
      }
      return UnsafeRawPointer(found) - start
    }
  }

  /// The line without its LF. No more than `reach` bytes are taken on either side, since a line can be huge.
  func line(at offset: Int, reach: Int = .max) -> Range<Int> {
    let before = bytes[..<offset].suffix(reach)
    let after = bytes[offset...].prefix(reach)
    let start = before.lastIndex(of: .lineFeed).map { $0 + 1 } ?? before.startIndex
    return start..<offset + (after.firstOffset(of: .lineFeed) ?? after.count)
  }
}

extension UInt8 {
  var isASCIIWordPart: Bool { isASCIILetter || isASCIIDigit || self == UInt8(ascii: "_") }
  /// Every byte outside ASCII is taken for a part of a letter.
  var isNamePart: Bool { isASCIIWordPart || self >= 0x80 }
}
