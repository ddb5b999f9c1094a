import Foundation
import SpeakboardCore

/// The text of a project's file, with the same lines and characters as it has in the editor.
struct ProjectText: Sendable {
  /// A larger file is not read.
  static let byteLimit: Int = 64 << 20

  /// Relative to the project's root.
  let path: String
  /// UTF-8 with no byte-order mark, in which each line ends with LF or CRLF. Invalid bytes are kept.
  let content: SearchableBytes

  var bytes: ArraySlice<UInt8> { content.bytes }

  var syntax: Syntax {
    // The first line may name a script's language.
    let start = String(keeping: bytes[content.line(at: 0, reach: 80)])
    return Syntax.of(TextBuffer(start), named: path.fileName)
  }

  /// Nil for a binary file.
  init?(_ file: ProjectFiles.File, root: String) throws(IOError) {
    path = file.path
    if let unsaved = file.unsaved {
      content = SearchableBytes(unsaved.string(in: unsaved.whole).originalBytes)
      return
    }
    let opened = try Descriptor(path: file.path.path(from: root), flags: O_RDONLY)
    // A large file is first judged by its start, so that a film is not read.
    if file.size > 1 << 20, Self.isBinary(opened.read(atMost: FileEncoding.sampleLength)) { return nil }
    guard file.size <= Self.byteLimit else { throw IOError(.counted(.tooLarge, Self.byteLimit >> 20)) }
    var bytes = try opened.contents(limit: Self.byteLimit)
    if Self.isBinary(bytes) { return nil }
    if let mark = ByteOrderMark(atStartOf: bytes) {
      guard let text = mark.text(of: bytes[...]) else { return nil }
      bytes = text.originalBytes
    }
    let hasOnlyReturns = bytes[...].firstOffset(of: .lineFeed) == nil
    content = SearchableBytes(hasOnlyReturns ? bytes.map { $0 == .carriageReturn ? .lineFeed : $0 } : bytes)
  }

  /// Whether Speakboard could show nothing of a file. It can show a PDF, for one, though that is not text.
  static func isOnlyData(at path: String) -> Bool {
    guard let start = try? Descriptor(path: path, flags: O_RDONLY).read(atMost: FileEncoding.sampleLength) else {
      return false
    }
    return isBinary(start) && PackedFormat(start: start[...], name: path) == nil
  }

  /// Git's rule, except that UTF-16 with a mark is text.
  private static func isBinary(_ bytes: [UInt8]) -> Bool {
    bytes.prefix(FileEncoding.sampleLength).firstOffset(of: 0) != nil && ByteOrderMark(atStartOf: bytes) == nil
  }
}
