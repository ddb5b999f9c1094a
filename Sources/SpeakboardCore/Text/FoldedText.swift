import Foundation

/// Text made comparable, which remembers where each part came from.
struct FoldedText {
  /// The differences to iron out.
  struct Folding {
    var accents: Bool
    var letterCase: Bool
    /// CRLF becomes LF, and so does this byte.
    var lineBreak: UInt8?
    /// A letter and its separate accent become the one scalar that a keyboard types.
    var composes: Bool = false
  }

  private(set) var bytes: [UInt8] = []
  /// From each of these folded offsets on, the original lies `shift` bytes further.
  private var shifts: [(offset: Int, shift: Int)] = [(0, 0)]

  init(_ source: ArraySlice<UInt8>, folding: Folding) {
    var known: [ArraySlice<UInt8>: [UInt8]] = [:]
    var index = source.startIndex
    bytes.reserveCapacity(source.count)
    while index < source.endIndex {
      let byte = source[index]
      let start = bytes.count
      var length = 1
      if folding.composes, let (letter, count) = Self.composedLetter(startingWith: source[index...]) {
        bytes += letter.utf8
        length = count
      } else if byte >= 0x80 {
        let scalar = source[index...].prefix(UTF8.length(startingWith: byte))
        let folded = known[scalar] ?? Self.fold(scalar, folding)
        known[scalar] = folded
        bytes += folded
        length = scalar.count
      } else if byte == .carriageReturn, folding.lineBreak != nil, source[index...].dropFirst().first == .lineFeed {
        bytes.append(.lineFeed)
        length = 2
      } else if byte == folding.lineBreak {
        bytes.append(.lineFeed)
      } else {
        bytes.append(folding.letterCase && byte &- 0x41 < 26 ? byte | 0x20 : byte)
      }
      index += length
      if bytes.count - start != length { shifts.append((bytes.count, index - source.startIndex - bytes.count)) }
    }
  }

  func original(_ range: Range<Int>) -> Range<Int> { original(range.lowerBound)..<original(range.upperBound) }

  private func original(_ offset: Int) -> Int {
    var low = 0
    var high = shifts.count
    while high - low > 1 {
      let middle = (low + high) / 2
      if shifts[middle].offset <= offset { low = middle } else { high = middle }
    }
    return offset + shifts[low].shift
  }

  /// Nil unless accents follow the first scalar.
  private static func composedLetter(startingWith source: ArraySlice<UInt8>) -> (letter: String, length: Int)? {
    let base = UTF8.length(startingWith: source[source.startIndex])
    var length = base
    // The combining accents have two bytes, and start with one of these.
    while let next = source.dropFirst(length).first, next == 0xCC || next == 0xCD { length += 2 }
    guard length > base else { return nil }
    let letter = String(decoding: source.prefix(length), as: UTF8.self).precomposedStringWithCanonicalMapping
    return letter.unicodeScalars.count == 1 ? (letter, length) : nil
  }

  /// One scalar always folds to one scalar or to none, so that a match never starts inside a character.
  private static func fold(_ bytes: ArraySlice<UInt8>, _ folding: Folding) -> [UInt8] {
    var text = String(decoding: bytes, as: UTF8.self)
    let bare = text.decomposedStringWithCanonicalMapping.unicodeScalars.filter { !(0x300...0x36F).contains($0.value) }
    if folding.accents, bare.count <= 1 { text = text == "’" ? "'" : String(bare) }
    if folding.letterCase, text.lowercased().unicodeScalars.count == 1 { text = text.lowercased() }
    return Array(text.utf8)
  }
}
