/// A place where a merge has left two versions of some lines, between its markers.
package struct Conflict: Sendable {
  package enum Role: String, PhraseFamily {
    case ours, base, theirs, end

    package static let prefix: String = "conflict."
  }

  package struct Part: Sendable {
    package var role: Role
    /// The marker's line, without its line end.
    package var marker: Range<Int>
    /// The branch or the commit that git has named for this side. It may be empty.
    package var name: String
    /// The lines under the marker, with their line ends.
    package var lines: Range<Int>
  }

  private static let shortestMarker = 7
  private static let roles: [UInt8: Role] = Dictionary(uniqueKeysWithValues: zip("<|=>".utf8, Role.allCases))

  /// One for each marker, in order. Never empty.
  package private(set) var parts: [Part]

  package var range: Range<Int> { parts[0].marker.lowerBound..<parts[parts.count - 1].lines.upperBound }
  /// False if a marker is missing or doubled, so that the sides cannot be told apart.
  package var isWhole: Bool { [[.ours, .theirs, .end], Role.allCases].contains(parts.map(\.role)) }

  /// The conflicts in order. With `findsLooseEnds`, a closing marker that was left behind counts as one too.
  package static func all(in buffer: TextBuffer, findsLooseEnds: Bool = false) -> [Conflict] {
    let openings = markerLines(of: UInt8(ascii: "<"), in: buffer)
    let ends = openings.isEmpty && !findsLooseEnds ? [] : markerLines(of: UInt8(ascii: ">"), in: buffer)
    var conflicts: [Conflict] = []
    for start in (openings + (findsLooseEnds ? ends : [])).sorted() {
      guard start >= conflicts.last?.range.upperBound ?? 0, let first = Marker(at: start, in: buffer) else { continue }
      // Git gives the markers of a conflict inside another a greater length.
      func next(in lines: [Int]) -> Int? {
        lines[lines.partitionPoint { $0 > start }...].first { Marker(at: $0, in: buffer)?.length == first.length }
      }
      let end = next(in: ends).flatMap { first.role == .ours && $0 < next(in: openings) ?? .max ? $0 : nil }
      conflicts.append(Conflict(from: first, to: end ?? start, in: buffer))
    }
    return conflicts
  }

  /// The part whose marker is this line. Nil for any other line.
  package static func part(markedBy line: Range<Int>, in buffer: TextBuffer) -> Part? {
    guard Marker(at: line.lowerBound, in: buffer) != nil else { return nil }
    return all(in: buffer).first { $0.range.overlaps(line) && $0.isWhole }?.parts.first { $0.marker == line }
  }

  package subscript(role: Role) -> Part? { parts.first { $0.role == role } }

  private init(from first: Marker, to last: Int, in buffer: TextBuffer) {
    let starts = sequence(first: first.line.lowerBound, next: buffer.nextLineStart).prefix { $0 <= last }
    let markers = starts.compactMap { Marker(at: $0, in: buffer) }.filter { $0.length == first.length }
    parts = markers.indices.map { index in
      let marker = markers[index]
      let start = buffer.nextLineStart(after: marker.line.upperBound) ?? buffer.count
      let end = index + 1 < markers.count ? markers[index + 1].line.lowerBound : start
      // The name of their side stands after the closing marker.
      let name = marker.role == .theirs ? markers[markers.count - 1].name : marker.name
      return Part(role: marker.role, marker: marker.line, name: name, lines: start..<end)
    }
  }

  /// Every file is searched when it opens, so this goes from sign to sign and reads no other byte.
  private static func markerLines(of sign: UInt8, in buffer: TextBuffer) -> [Int] {
    var starts: [Int] = []
    var sliceStart = 0
    for slice in buffer.slices(in: buffer.whole) {
      var offset = 0
      while let distance = slice.dropFirst(offset).firstOffset(of: sign) {
        offset += distance
        let mayStartLine = offset == 0 || slice[slice.startIndex + offset - 1] == buffer.lineBreak
        let mayGoOn = offset + 1 == slice.count || slice[slice.startIndex + offset + 1] == sign
        if mayStartLine, mayGoOn, Marker(at: sliceStart + offset, in: buffer) != nil {
          starts.append(sliceStart + offset)
        }
        offset += 1
      }
      sliceStart += slice.count
    }
    return starts
  }

  private struct Marker {
    /// In bytes. A longer line is no marker.
    private static let longest = 1000

    let role: Role
    let length: Int
    let name: String
    let line: Range<Int>

    init?(at start: Int, in buffer: TextBuffer) {
      guard start < buffer.count, let role = Conflict.roles[buffer[start]] else { return nil }
      guard start == 0 || buffer[start - 1] == buffer.lineBreak else { return nil }
      line = start..<buffer.lineEnd(at: start, reach: Self.longest)
      let bytes = buffer.bytes(in: line)
      length = bytes.prefix { $0 == bytes.first }.count
      let rest = bytes.dropFirst(length)
      guard length >= Conflict.shortestMarker, line.count < Self.longest else { return nil }
      guard rest.isEmpty || (rest.first == .space && role != .theirs) else { return nil }
      name = String(decoding: rest, as: UTF8.self).trimmed
      // A banner such as <<<<<<< Title >>>>>>> ends as it starts.
      guard !name.hasSuffix("<<<"), !name.hasSuffix(">>>") else { return nil }
      self.role = role
    }
  }
}
