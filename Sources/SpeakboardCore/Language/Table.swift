/// A line of a language table: what is printed, and what the engine is given where that differs.
package struct Entry: Equatable, Sendable {
  package var text: String
  package var reading: String?
}

/// Reads the `key = text | reading` lines of a language's files.
package enum Table {
  package static func entries(in file: String) -> [(key: String, entry: Entry)] {
    // Bytes, not characters: this is on the path from launch to first sound.
    Array(file.utf8).split { $0 == .lineFeed || $0 == .carriageReturn }.compactMap { line in
      guard line.first != UInt8(ascii: "#"), let equals = line.firstIndex(of: UInt8(ascii: "=")) else { return nil }
      let value = line[(equals + 1)...]
      let bar = value.firstIndex(of: UInt8(ascii: "|"))
      let entry = Entry(
        text: trimmed(value[..<(bar ?? value.endIndex)]), reading: bar.map { trimmed(value[($0 + 1)...]) })
      return (trimmed(line[..<equals]), entry)
    }
  }

  package static func phrases(in file: String) -> [String: Entry] {
    Dictionary(entries(in: file).map { ($0.key, $0.entry) }) { _, last in last }
  }

  /// As `phrases`, where a key may also be written `U+003D`.
  package static func characters(in file: String) -> [String: Entry] {
    Dictionary(entries(in: file).map { (character(spelled: $0.key), $0.entry) }) { _, last in last }
  }

  package static func character(spelled key: String) -> String {
    let scalar = key.hasPrefix("U+") ? UInt32(key.dropFirst(2), radix: 16).flatMap { Unicode.Scalar($0) } : nil
    return scalar.map { String($0) } ?? key
  }

  private static func trimmed(_ bytes: ArraySlice<UInt8>) -> String {
    var bytes = bytes.drop { $0 <= 0x20 }
    while let last = bytes.last, last <= 0x20 { bytes.removeLast() }
    return String(decoding: bytes, as: UTF8.self)
  }
}
