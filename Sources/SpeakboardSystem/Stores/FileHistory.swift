import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Keeps what is remembered of each file: its caret, its bookmarks, its encoding, and its place among the recent files.
package struct FileHistory: Sendable {
  private struct StoredBookmarks: Codable {
    var format = FileHistory.format
    var bookmarks: [Bookmark]
  }

  private struct StoredPlace: Codable {
    var format = FileHistory.format
    var place: Bookmark
  }

  private struct StoredFiles: Codable {
    var format = FileHistory.format
    var files: [String]
  }

  /// Tells which file a stored caret and bookmarks belong to, since their own files are named by a checksum.
  private struct Record: Codable {
    var format = FileHistory.format
    var path: String
    var encoding: String?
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

  /// Git writes its message files afresh each time, so those start at the top.
  package func caret(in identity: String) -> Int? {
    guard !Self.isGitsOwn(identity), let stored = try? TextFile.read(caretPath(identity)) else { return nil }
    return Int(stored.trimmed)
  }

  package func storeCaret(_ offset: Int, in identity: String) throws(IOError) {
    try register(identity)
    try SafeWrite.makeFolder(state + "/carets")
    try Descriptor(path: caretPath(identity), flags: O_WRONLY | O_CREAT | O_TRUNC).write("\(offset)\n")
  }

  /// The caret of a converted document. It has its words, since the conversion may change while the file does not.
  package func readingPlace(in identity: String) -> Bookmark? { placeFile(identity).read(StoredPlace.self)?.place }

  package func store(readingPlace: Bookmark, in identity: String) throws(IOError) {
    try register(identity)
    try placeFile(identity).write(StoredPlace(place: readingPlace))
  }

  package func bookmarks(in identity: String) -> [Bookmark] {
    bookmarksFile(identity).read(StoredBookmarks.self)?.bookmarks ?? []
  }

  /// `change` gets the bookmarks that are stored now, which another editor of the file may have added to.
  package func changeBookmarks(in identity: String, _ change: ([Bookmark]) -> [Bookmark]) throws(IOError) {
    try FolderLock.holding(state) { () throws(IOError) in
      let old = bookmarks(in: identity)
      let new = change(old)
      guard new != old else { return }
      try register(identity)
      try bookmarksFile(identity).write(StoredBookmarks(bookmarks: new))
    }
  }

  /// The encoding that the user once chose for the file.
  package func encoding(of identity: String) -> String? { recordFile(identity).read(Record.self)?.encoding }

  package func store(encoding: String, of identity: String) throws(IOError) {
    try recordFile(identity).write(Record(path: identity, encoding: encoding))
  }

  /// Git's own files are left out, since they are gone or rewritten by the next run.
  package func addRecent(_ identities: [String]) throws(IOError) {
    let new = identities.filter { !Self.isGitsOwn($0) }
    guard !new.isEmpty else { return }
    try changeRecent { old in Array((new + old.filter { !new.contains($0) }).prefix(Self.mostRecent)) }
  }

  package func forget(_ identity: String) {
    for path in [
      caretPath(identity), placeFile(identity).path, bookmarksFile(identity).path, recordFile(identity).path,
    ] {
      unlink(path.systemPath)
    }
    if recentFiles.contains(identity) { try? changeRecent { $0.filter { $0 != identity } } }
  }

  /// The files that were last seen more than `days` ago, each with the days since it was seen.
  func files(unseenForOver days: Double) -> [(identity: String, days: Double)] {
    let records = (state + "/files").folderContents?.map { "\(state)/files/\($0)" } ?? []
    let stale = records.filter { DiskStamp(of: $0)?.ageInDays ?? 0 > days }
    let named = stale.compactMap { StoredJSON(path: $0, format: Self.format).read(Record.self)?.path }
    return Set(named + recentFiles).compactMap { identity in
      let ages = [recordFile(identity).path, caretPath(identity), placeFile(identity).path].compactMap {
        DiskStamp(of: $0)?.ageInDays
      }
      let age = ages.min() ?? DiskStamp(of: recentFile.path)?.ageInDays ?? 0
      return age > days ? (identity, age) : nil
    }
  }

  func hasRecord(of identity: String) -> Bool { recordFile(identity).path.fileExists }

  func noteSeen(_ identity: String) {
    try? register(identity)
    utimes(recordFile(identity).path.systemPath, nil)
  }

  private static func isGitsOwn(_ identity: String) -> Bool { identity.contains("/.git/") }

  private func register(_ identity: String) throws(IOError) {
    if !hasRecord(of: identity) { try recordFile(identity).write(Record(path: identity)) }
  }

  private func changeRecent(_ change: ([String]) -> [String]) throws(IOError) {
    try FolderLock.holding(state) { () throws(IOError) in
      let old = recentFiles
      let new = change(old)
      if new != old { try recentFile.write(StoredFiles(files: new)) }
    }
  }

  private func caretPath(_ identity: String) -> String { "\(state)/carets/\(Checksum(identity).text)" }

  private func bookmarksFile(_ identity: String) -> StoredJSON { file(of: identity, in: "bookmarks") }

  private func placeFile(_ identity: String) -> StoredJSON { file(of: identity, in: "reading-places") }

  private func recordFile(_ identity: String) -> StoredJSON { file(of: identity, in: "files") }

  private func file(of identity: String, in folder: String) -> StoredJSON {
    StoredJSON(path: "\(state)/\(folder)/\(Checksum(identity).text).json", format: Self.format)
  }
}
