import Foundation
import SpeakboardCore

/// The bytes of a recovery journal: two header lines, then a checksummed record for each edit.
///
///     speakboard-journal 1
///     {"base":"CHECKSUM","path":"/home/me/letter.txt"}
///     CHECKSUM START END LENGTH
///     TEXT
struct JournalFormat {
  private struct Header: Codable {
    var base: String
    var path: String
  }

  private static let firstLine = "speakboard-journal 1"

  /// The checksum of the text that the changes apply to.
  let base: String
  private(set) var changes: [Change] = []
  /// Where the last whole record ends. What follows was torn by a crash.
  private(set) var length: Int

  /// Nil if it is not a journal of a version that we know.
  init?(_ bytes: [UInt8]) {
    let lines = bytes.split(separator: 0x0A, maxSplits: 2, omittingEmptySubsequences: false)
    guard lines.count == 3, lines[0].elementsEqual(Self.firstLine.utf8),
      let header = try? JSONDecoder().decode(Header.self, from: Data(lines[1]))
    else { return nil }
    (base, length) = (header.base, lines[2].startIndex)
    while let end = bytes[length...].firstIndex(of: 0x0A) {
      let numbers = bytes[length..<end].split(separator: 0x20).dropFirst().compactMap {
        Int(String(decoding: $0, as: UTF8.self))
      }
      guard numbers.count == 3, numbers[0] >= 0, numbers[0] <= numbers[1], numbers[2] >= 0 else { break }
      let text = String(decoding: bytes[(end + 1)...].prefix(numbers[2]), as: UTF8.self)
      let change = Change(range: numbers[0]..<numbers[1], text: text)
      let record = Self.record(change)
      guard bytes[length...].starts(with: record) else { break }
      changes.append(change)
      length += record.count
    }
  }

  static func header(base: Checksum, path: String) -> [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let json = (try? encoder.encode(Header(base: base.text, path: path))) ?? Data()
    return Array("\(firstLine)\n".utf8) + json + [0x0A]
  }

  static func record(_ change: Change) -> [UInt8] {
    let body = "\(change.range.lowerBound) \(change.range.upperBound) \(change.text.utf8.count)\n\(change.text)\n"
    return Array("\(Checksum(body).text) \(body)".utf8)
  }

  /// Nil if a change does not fit the text.
  func replay(on text: TextBuffer) -> TextBuffer? {
    var text = text
    for change in changes {
      let ends = [change.range.lowerBound, change.range.upperBound]
      guard ends.allSatisfy({ text.scalarStart($0) == $0 }) else { return nil }
      text.replace(change.range, with: ArraySlice(change.text.utf8))
    }
    return text
  }
}
