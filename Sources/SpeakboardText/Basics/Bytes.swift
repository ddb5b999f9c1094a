import Foundation

extension UInt8 {
  package static let lineFeed: UInt8 = 0x0A
  package static let carriageReturn: UInt8 = 0x0D
  package static let tab: UInt8 = 0x09
  package static let space: UInt8 = 0x20
  package static let comma: UInt8 = 0x2C

  package var isBlank: Bool { self == .space || self == .tab || self == .lineFeed || self == .carriageReturn }
  /// Whether this byte starts the UTF-8 of a combining accent, which is always two bytes long.
  var startsCombiningAccent: Bool { self == 0xCC || self == 0xCD }
  package var isASCIIDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }
  package var isASCIILetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20) }
}

extension UTF8 {
  /// The length in bytes of a scalar that starts with `byte`. A byte that cannot start a scalar gives 1 or 4.
  package static func length(startingWith byte: UInt8) -> Int { min(max((~byte).leadingZeroBitCount, 1), 4) }
}

extension ArraySlice<UInt8> {
  func occurrences(of byte: UInt8) -> Int {
    withUnsafeBytes { bytes in
      var count = 0
      var offset = 0
      while offset + ByteWord.size <= bytes.count {
        count &+= ByteWord(bytes, at: offset).count(of: byte)
        offset &+= ByteWord.size
      }
      return count + bytes[offset...].count { $0 == byte }
    }
  }

  /// The offset counts from the slice's start, unlike a slice's indices.
  package func firstOffset(of byte: UInt8) -> Int? {
    withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress, let found = memchr(start, Int32(byte), bytes.count) else { return nil }
      return UnsafeRawPointer(found) - start
    }
  }

  /// The offset counts from the slice's start, unlike a slice's indices.
  func lastOffset(of byte: UInt8) -> Int? { withUnsafeBytes { $0.lastIndex(of: byte) } }

  /// The offsets count from the slice's start. `wanted` must not be empty.
  package func offsets(of wanted: [UInt8]) -> [Int] {
    var offsets: [Int] = []
    var rest = self
    while let distance = rest.firstOffset(of: wanted[0]) {
      rest = rest.dropFirst(distance)
      if rest.starts(with: wanted) { offsets.append(rest.startIndex - startIndex) }
      rest.removeFirst()
    }
    return offsets
  }

  /// `range` counts from the slice's start.
  func part(_ range: Range<Int>) -> ArraySlice<UInt8> { dropFirst(range.lowerBound).prefix(range.count) }
}

extension Range<Int> {
  func shifted(by distance: Int) -> Range<Int> { lowerBound + distance..<upperBound + distance }
}
