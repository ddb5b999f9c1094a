import Glibc

/// Searches the text of a project's files, to allow for code that the evaluation of one view does not reach.
final class Mentions {
  private static let namingMembers = [".accessibilityLabel", ".setTitle(", ".setAttributedTitle(", ".title ="]

  /// Each file's bytes, ending in a zero.
  private var texts: [String: [UInt8]] = [:]
  /// For each property, the files that name its view from outside, as in `cell.more.accessibilityLabel`.
  private lazy var namingPaths: [String: Set<String>] = findNamingPaths()

  func add(_ bytes: [UInt8], at path: String) { texts[path] = bytes + [0] }

  func paths(namingProperty name: String) -> Set<String> { namingPaths[name, default: []] }

  func file(at path: String, mentions word: String) -> Bool { !Self.offsets(of: word, in: texts[path] ?? [0]).isEmpty }

  func count(of word: String, in file: SourceFile) -> Int { Self.offsets(of: word, in: texts[file.path] ?? [0]).count }

  /// Whether a file other than `own` makes an instance of a type.
  func isMade(_ typeName: String, outside own: SourceFile) -> Bool {
    texts.keys.contains { path in
      path != own.path && (file(at: path, mentions: typeName + "(") || file(at: path, mentions: typeName + " {"))
    }
  }

  private func findNamingPaths() -> [String: Set<String>] {
    var paths: [String: Set<String>] = [:]
    for (path, bytes) in texts {
      for offset in Self.namingMembers.flatMap({ Self.offsets(of: $0, in: bytes) }) {
        let names = Self.receiverNames(before: offset, in: bytes)
        guard names.count > 1, names[names.count - 2] != "self", let property = names.last else { continue }
        paths[property, default: []].insert(path)
      }
    }
    return paths
  }

  /// The names in a receiver such as `cell?.more`.
  private static func receiverNames(before offset: Int, in bytes: [UInt8]) -> [String] {
    let start = bytes[..<offset].lastIndex { $0 <= UInt8(ascii: " ") }.map { $0 + 1 } ?? 0
    let receiver = bytes[start..<offset].filter { !"?!".utf8.contains($0) }
    return receiver.split(separator: UInt8(ascii: ".")).map { String(decoding: $0, as: UTF8.self) }
  }

  private static func offsets(of word: String, in bytes: [UInt8]) -> [Int] {
    bytes.withUnsafeBytes { buffer in
      guard let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self) else { return [] }
      let matches = sequence(first: strstr(start, word)) { $0.map { strstr($0 + 1, word) } }
      return matches.compactMap { $0.map { UnsafePointer($0) - start } }
    }
  }
}
