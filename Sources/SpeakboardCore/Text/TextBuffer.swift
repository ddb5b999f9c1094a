import Foundation

/// UTF-8 text held as a list of slices, so that an edit costs the same in a file of any size.
///
/// Every position is a byte offset. Line ends stay as they were read.
/// In a file whose lines all end with CR, its strings and characters have LF there, and its bytes keep CR.
package struct TextBuffer: Sendable {
  /// Neighbours below this size are merged, so that typing does not add a piece for each key.
  private static let smallPiece = 512

  /// The byte that each line ends with.
  private(set) var lineBreak: UInt8 = .lineFeed
  private var pieces: [ArraySlice<UInt8>] = []
  private var ends: [Int] = []

  package var count: Int { ends.last ?? 0 }
  package var whole: Range<Int> { 0..<count }

  /// The text of a file.
  package init(bytes: ArraySlice<UInt8>) {
    replace(0..<0, with: bytes)
    if firstIndex(of: .lineFeed, in: whole) == nil, firstIndex(of: .carriageReturn, in: whole) != nil {
      lineBreak = .carriageReturn
    }
  }

  package init(_ text: String = "") {
    replace(0..<0, with: ArraySlice(text.utf8))
  }

  package subscript(offset: Int) -> UInt8 {
    let index = pieceIndex(at: offset)
    return pieces[index][pieces[index].endIndex - (ends[index] - offset)]
  }

  package func slices(in range: Range<Int>) -> [ArraySlice<UInt8>] {
    var result: [ArraySlice<UInt8>] = []
    var offset = range.lowerBound
    var index = pieceIndex(at: offset)
    while offset < range.upperBound {
      let slice = pieces[index].suffix(ends[index] - offset).prefix(range.upperBound - offset)
      result.append(slice)
      offset += slice.count
      index += 1
    }
    return result
  }

  package func bytes(in range: Range<Int>) -> ArraySlice<UInt8> {
    let parts = slices(in: range)
    if parts.count == 1 { return parts[0] }
    var joined: [UInt8] = []
    joined.reserveCapacity(range.count)
    for part in parts { joined += part }
    return joined[...]
  }

  package func string(in range: Range<Int>) -> String {
    String(decoding: Self.swapping(lineBreak, for: .lineFeed, in: bytes(in: range)), as: UTF8.self)
  }

  package mutating func replace(_ range: Range<Int>, with bytes: ArraySlice<UInt8>) {
    let bytes = Self.swapping(.lineFeed, for: lineBreak, in: bytes)
    let first = pieceIndex(at: max(range.lowerBound - 1, 0))
    let last = min(pieceIndex(at: range.upperBound) + 1, pieces.count)
    let start = first > 0 ? ends[first - 1] : 0
    let end = last > 0 ? ends[last - 1] : 0
    var merged: [ArraySlice<UInt8>] = []
    for piece in slices(in: start..<range.lowerBound) + [bytes] + slices(in: range.upperBound..<end) {
      if let previous = merged.last, previous.count + piece.count < Self.smallPiece {
        merged[merged.count - 1] = (Array(previous) + piece)[...]
      } else if !piece.isEmpty {
        merged.append(piece)
      }
    }
    pieces.replaceSubrange(first..<last, with: merged)
    ends.removeSubrange(first...)
    for piece in pieces[first...] { ends.append(count + piece.count) }
  }

  package func firstIndex(of byte: UInt8, in range: Range<Int>) -> Int? {
    var offset = range.lowerBound
    for slice in slices(in: range) {
      let found = slice.withUnsafeBytes { raw in
        raw.baseAddress.flatMap { base in memchr(base, Int32(byte), raw.count).map { UnsafeRawPointer($0) - base } }
      }
      if let found { return offset + found }
      offset += slice.count
    }
    return nil
  }

  package func lastIndex(of byte: UInt8, in range: Range<Int>) -> Int? {
    var end = range.upperBound
    var step = 128
    while end > range.lowerBound {
      let block = max(range.lowerBound, end - step)..<end
      if firstIndex(of: byte, in: block) != nil { return block.reversed().first { self[$0] == byte } }
      end = block.lowerBound
      step = min(step * 2, 16_384)
    }
    return nil
  }

  package func count(of byte: UInt8, in range: Range<Int>) -> Int {
    slices(in: range).reduce(0) { total, slice in
      total + slice.withUnsafeBufferPointer { $0.reduce(0) { $0 &+ ($1 == byte ? 1 : 0) } }
    }
  }

  /// The nearest offset at or before `offset` where a scalar starts.
  package func scalarStart(_ offset: Int) -> Int {
    var start = min(max(offset, 0), count)
    while start > 0, start < count, UTF8.isContinuation(self[start]) { start -= 1 }
    return start
  }

  private static func swapping(_ old: UInt8, for new: UInt8, in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    old == new ? bytes : bytes.map { $0 == old ? new : $0 }[...]
  }

  private func pieceIndex(at offset: Int) -> Int {
    var (low, high) = (0, ends.count)
    while low < high {
      let middle = (low + high) / 2
      if ends[middle] <= offset { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
