import Foundation
import SpeakboardCore

/// Keeps each file's bookmarks, and the list of recent files. What a newer release wrote is left alone.
package struct PlaceStore: Sendable {
  private struct Header: Decodable {
    var format: Int
  }

  private struct StoredBookmarks: Codable {
    var format = PlaceStore.format
    var bookmarks: [Bookmark]
  }

  private struct StoredFiles: Codable {
    var format = PlaceStore.format
    var files: [String]
  }

  private static let format = 1
  private static let mostRecent = 20

  private let state: String

  /// Newest first.
  package var recentFiles: [String] { Self.read(StoredFiles.self, at: recentPath)?.files ?? [] }
  private var recentPath: String { state + "/recent-files.json" }

  package init(in folders: UserFolders) {
    state = folders.state
  }

  package func bookmarks(in identity: String) -> [Bookmark] {
    Self.read(StoredBookmarks.self, at: bookmarksPath(identity))?.bookmarks ?? []
  }

  package func store(_ bookmarks: [Bookmark], in identity: String) throws(Refusal) {
    guard bookmarks != self.bookmarks(in: identity) else { return }
    try Self.write(StoredBookmarks(bookmarks: bookmarks), to: bookmarksPath(identity))
  }

  /// Git's own files are gone or rewritten by the next time.
  package func addRecent(_ identities: [String]) throws(Refusal) {
    let new = identities.filter { !$0.contains("/.git/") }
    let old = recentFiles
    let files = Array((new + old.filter { !new.contains($0) }).prefix(Self.mostRecent))
    if files != old { try Self.write(StoredFiles(files: files), to: recentPath) }
  }

  private func bookmarksPath(_ identity: String) -> String { "\(state)/bookmarks/\(Checksum(identity).text).json" }

  private static func read<Stored: Decodable>(_ type: Stored.Type, at path: String) -> Stored? {
    guard let data = try? TextFile.data(path), !isNewer(data) else { return nil }
    return try? JSONDecoder().decode(type, from: data)
  }

  private static func write(_ stored: some Encodable, to path: String) throws(Refusal) {
    if let old = try? TextFile.data(path), isNewer(old) { throw Refusal(.phrase(.newerFormat)) }
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    guard let data = try? encoder.encode(stored) else { return }
    try SafeWrite.store(String(decoding: data, as: UTF8.self) + "\n", at: path)
    chmod(path.systemPath, 0o600)
  }

  private static func isNewer(_ data: Data) -> Bool {
    guard let header = try? JSONDecoder().decode(Header.self, from: data) else { return false }
    return header.format > format
  }
}
