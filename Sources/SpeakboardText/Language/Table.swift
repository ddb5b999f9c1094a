/// A line of a language table: what is printed, and what the engine is given where that differs.
package struct Entry: Equatable, Sendable {
  package var text: String
  package var reading: String?

  package init(text: String, reading: String? = nil) {
    self.text = text
    self.reading = reading
  }
}

/// Reads the `key = text | reading` lines of a language's files.
package enum Table {
  package static func entries(in file: String) -> [(key: String, entry: Entry)] {
    uncommentedLines(in: file).compactMap(entry)
  }

  /// The lines of a plain list, without its comments.
  static func lines(in file: String) -> [String] {
    uncommentedLines(in: file).map(trimmed).filter { !$0.isEmpty }
  }

  /// The entries of a file in `Voices/tables`.
  package static func shared(_ name: String) -> [(key: String, entry: Entry)] {
    entries(in: VoicesFolder.text(at: "tables/" + name) ?? "")
  }

  /// The entries of a file in `Voices/tables`, by key.
  package static func sharedByKey(_ name: String) -> [String: Entry] {
    phrases(in: VoicesFolder.text(at: "tables/" + name) ?? "")
  }

  /// The words of all the entries of a file in `Voices/tables`.
  package static func sharedWords(_ name: String) -> [String] {
    shared(name).flatMap { words(listedIn: $0.entry.text) }
  }

  package static func phrases(in file: String) -> [String: Entry] {
    Dictionary(entries(in: file).map { ($0.key, $0.entry) }) { _, last in last }
  }

  /// The entries of `file` by character. A key may also be written as a code point, such as `U+003D`.
  package static func characters(in file: String) -> [String: Entry] {
    Dictionary(entries(in: file).map { (character(spelled: $0.key), $0.entry) }) { _, last in last }
  }

  package static func character(spelled key: String) -> String {
    guard key.hasPrefix("U+"), let code = UInt32(key.dropFirst(2), radix: 16) else { return key }
    guard let scalar = Unicode.Scalar(code) else { return key }
    return String(scalar)
  }

  /// The items of a list that has spaces between them.
  package static func words(listedIn list: String?) -> [String] {
    guard let list else { return [] }
    return list.utf8.split(separator: .space).map { String(decoding: $0, as: UTF8.self) }
  }

  /// The characters in a list that has spaces between them. An item may be a code point, such as `U+003D`.
  package static func characters(listedIn list: String?) -> [Character] {
    words(listedIn: list).compactMap { character(spelled: $0).only }
  }

  /// Works on bytes, which is quicker than on characters, because it runs between launch and the first sound.
  private static func uncommentedLines(in file: String) -> [ArraySlice<UInt8>] {
    let lines = Array(file.utf8).split { $0 == .lineFeed || $0 == .carriageReturn }
    return lines.filter { $0.first != UInt8(ascii: "#") }
  }

  private static func entry(onLine line: ArraySlice<UInt8>) -> (key: String, entry: Entry)? {
    guard let equals = line.firstIndex(of: UInt8(ascii: "=")) else { return nil }
    let key = trimmed(line[..<equals])
    let value = line[(equals + 1)...]
    guard let bar = value.firstIndex(of: UInt8(ascii: "|")) else { return (key, Entry(text: trimmed(value))) }
    return (key, Entry(text: trimmed(value[..<bar]), reading: trimmed(value[(bar + 1)...])))
  }

  private static func trimmed(_ bytes: ArraySlice<UInt8>) -> String {
    var bytes = bytes.drop { $0 <= .space }
    while let last = bytes.last, last <= .space { bytes.removeLast() }
    return String(decoding: bytes, as: UTF8.self)
  }
}
