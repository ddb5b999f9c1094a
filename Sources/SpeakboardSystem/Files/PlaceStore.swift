import SpeakboardCore

/// Keeps each file's bookmarks, and the list of recent files.
package struct PlaceStore: Sendable {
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
  package var recentFiles: [String] { recentFile.read(StoredFiles.self)?.files ?? [] }
  private var recentFile: StoredJSON { StoredJSON(path: state + "/recent-files.json", format: Self.format) }

  package init(in folders: UserFolders) {
    state = folders.state
  }

  package func bookmarks(in identity: String) -> [Bookmark] {
    bookmarksFile(identity).read(StoredBookmarks.self)?.bookmarks ?? []
  }

  package func store(_ bookmarks: [Bookmark], in identity: String) throws(Refusal) {
    guard bookmarks != self.bookmarks(in: identity) else { return }
    try bookmarksFile(identity).write(StoredBookmarks(bookmarks: bookmarks))
  }

  /// Git's own files are gone or rewritten by the next time.
  package func addRecent(_ identities: [String]) throws(Refusal) {
    let new = identities.filter { !$0.contains("/.git/") }
    let old = recentFiles
    let files = Array((new + old.filter { !new.contains($0) }).prefix(Self.mostRecent))
    if files != old { try recentFile.write(StoredFiles(files: files)) }
  }

  private func bookmarksFile(_ identity: String) -> StoredJSON {
    StoredJSON(path: "\(state)/bookmarks/\(Checksum(identity).text).json", format: Self.format)
  }
}
