import Foundation

/// What to look for. Case and accents are ignored unless `isExact`.
struct Search: Sendable {
  var query: String = ""
  var isExact: Bool = false
  var isRegex: Bool = false

  /// Every match in order, and never none. Each comes with its replacement, where `$1` is a regex's first group.
  func matches(in buffer: TextBuffer, replacingWith template: String = "") throws(Refusal) -> [Change] {
    guard !query.isEmpty else { throw Refusal(.phrase(.nothingToFind)) }
    let text = FoldedText(buffer.bytes(in: buffer.whole), dropsAccents: !isExact, dropsCase: !isExact && !isRegex)
    let wanted = FoldedText(ArraySlice(query.utf8), dropsAccents: !isExact, dropsCase: !isExact && !isRegex).bytes
    let found =
      isRegex
      ? try matches(of: String(decoding: wanted, as: UTF8.self), in: text, buffer: buffer, template: template)
      : Self.ranges(of: wanted, in: text.bytes).map { Change(range: text.original($0), text: template) }
    guard !found.isEmpty else { throw Refusal(.phrase(.notFound, ["text": .excerpt(query)])) }
    return found
  }

  private static func ranges(of wanted: [UInt8], in bytes: [UInt8]) -> [Range<Int>] {
    guard let first = wanted.first else { return [] }
    var (found, start): ([Range<Int>], Int) = ([], 0)
    while start + wanted.count <= bytes.count {
      let isMatch = bytes[start] == first && bytes[start..<start + wanted.count].elementsEqual(wanted)
      if isMatch { found.append(start..<start + wanted.count) }
      start += isMatch ? wanted.count : 1
    }
    return found
  }

  private func matches(of source: String, in text: FoldedText, buffer: TextBuffer, template: String) throws(Refusal)
    -> [Change]
  {
    guard
      let pattern = TextPattern(source, options: isExact ? .anchorsMatchLines : [.anchorsMatchLines, .caseInsensitive])
    else { throw Refusal(.phrase(.badPattern)) }
    let string = String(decoding: text.bytes, as: UTF8.self)
    func bytes(_ range: NSRange) -> Range<Int>? {
      guard range.location != NSNotFound else { return nil }
      let ends = [range.lowerBound, range.upperBound].map {
        string.utf8.distance(from: string.startIndex, to: String.Index(utf16Offset: $0, in: string))
      }
      return text.original(ends[0]..<ends[1])
    }
    let reference = /\$([0-9])|\\([nt\\$])/
    let hasReferences = template.contains(reference)
    var found: [Change] = []
    do {
      try pattern.scan(string) { match, _ in
        guard let match, let range = bytes(match.range) else { return }
        guard hasReferences else { return found.append(Change(range: range, text: template)) }
        let replacement = template.replacing(reference) { part -> String in
          guard let group = part.1.flatMap({ Int($0) }) else {
            return part.2 == "n" ? buffer.newline(at: range.lowerBound) : part.2 == "t" ? "\t" : String(part.2 ?? "")
          }
          return group < match.numberOfRanges ? bytes(match.range(at: group)).map(buffer.string) ?? "" : String(part.0)
        }
        found.append(Change(range: range, text: replacement))
      }
    } catch {
      throw Refusal(.phrase(.runawayPattern))
    }
    return found
  }
}

/// Text made comparable, which remembers where each part came from.
private struct FoldedText {
  private(set) var bytes: [UInt8] = []
  /// From each of these folded offsets on, the original lies `shift` bytes further.
  private var shifts: [(offset: Int, shift: Int)] = [(0, 0)]

  init(_ source: ArraySlice<UInt8>, dropsAccents: Bool, dropsCase: Bool) {
    var known: [ArraySlice<UInt8>: [UInt8]] = [:]
    var index = source.startIndex
    bytes.reserveCapacity(source.count)
    while index < source.endIndex {
      let byte = source[index]
      guard byte >= 0x80 else {
        bytes.append(dropsCase && byte &- 0x41 < 26 ? byte | 0x20 : byte)
        index += 1
        continue
      }
      let scalar = source[index...].prefix((~byte).leadingZeroBitCount)
      let folded = known[scalar] ?? Self.fold(scalar, dropsAccents: dropsAccents, dropsCase: dropsCase)
      known[scalar] = folded
      bytes += folded
      index += scalar.count
      if folded.count != scalar.count { shifts.append((bytes.count, index - source.startIndex - bytes.count)) }
    }
  }

  func original(_ range: Range<Int>) -> Range<Int> { original(range.lowerBound)..<original(range.upperBound) }

  private func original(_ offset: Int) -> Int {
    var (low, high) = (0, shifts.count)
    while high - low > 1 {
      let middle = (low + high) / 2
      if shifts[middle].offset <= offset { low = middle } else { high = middle }
    }
    return offset + shifts[low].shift
  }

  /// One scalar always folds to one scalar or to none, so that a match never starts inside a character.
  private static func fold(_ bytes: ArraySlice<UInt8>, dropsAccents: Bool, dropsCase: Bool) -> [UInt8] {
    var text = String(decoding: bytes, as: UTF8.self)
    let bare = text.decomposedStringWithCanonicalMapping.unicodeScalars.filter { !(0x300...0x36F).contains($0.value) }
    if dropsAccents, bare.count <= 1 { text = text == "’" ? "'" : String(bare) }
    if dropsCase, text.lowercased().unicodeScalars.count == 1 { text = text.lowercased() }
    return Array(text.utf8)
  }
}
