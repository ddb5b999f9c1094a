import Foundation
import SpeakboardCore

/// The files of a project, as they are now.
struct ProjectFiles: Sendable {
  struct File: Sendable {
    /// Relative to the root.
    var path: String
    var size: Int
    var unsaved: TextBuffer?
  }

  let root: String
  /// The file that the user is in, relative to the root.
  let ownPath: String?
  /// In the order of their paths.
  private(set) var all: [File] = []
  /// Symbolic links to files. As in git and ripgrep they are not read, which would list a line twice.
  private(set) var links: [String] = []
  private var unread = 0
  private var isCut = false

  /// A result with no places, which tells what the listing left out.
  var emptyResult: ProjectPlaces {
    var result = ProjectPlaces(root: root, places: [])
    result.unread = unread
    result.isCut = isCut
    return result
  }

  init(root: String, scope: ProjectScope, lister: FileLister, limit: Int) throws(IOError) {
    self.root = root
    ownPath = scope.path.flatMap { Self.path(of: $0, within: root) }
    try addFiles(under: "", lister: lister, limit: limit)
    // What the user is working on counts even if it is ignored, or not yet on disk.
    if let ownPath, case .file(let size) = entry(at: ownPath) { all.append(File(path: ownPath, size: size)) }
    let unsaved = scope.unsaved.compactMap { path, text in
      Self.path(of: path, within: root).map { File(path: $0, size: text.count, unsaved: text) }
    }
    // Git lists a file with a conflict several times. Bytes are compared, since é can be spelt in two ways.
    var seen: Set<[UInt8]> = []
    all = (unsaved + all).filter { seen.insert(Array($0.path.utf8)).inserted }.sorted { $0.path < $1.path }
  }

  /// Does `work` for each file on every core, and keeps the order.
  static func map<Input: Sendable, Output: Sendable>(
    _ inputs: [Input], progress: JobProgress, work: @Sendable (Input) -> Output?
  ) throws(IOError) -> [Output] {
    let outputs = inputs.concurrentMap { progress.isStopped ? nil : work($0) }
    guard !progress.isStopped else { throw .stopped }
    return outputs.compactMap(\.self)
  }

  private enum Entry {
    case file(size: Int)
    case folder, link, unreadable, nothingToRead
  }

  private mutating func addFiles(under folder: String, lister: FileLister, limit: Int) throws(IOError) {
    let listing = try lister.files(under: folder.isEmpty ? root : folder.path(from: root))
    unread += listing.unreadFolders
    isCut = isCut || listing.isCut
    for path in listing.paths.lazy.map({ $0.path(from: folder) }) {
      guard all.count < limit else {
        isCut = true
        return
      }
      switch entry(at: path) {
      case .file(let size): all.append(File(path: path, size: size))
      case .folder where ProjectRoot.isWorkTree(path.path(from: root)):
        try addFiles(under: path, lister: lister, limit: limit)
      case .link: links.append(path)
      case .unreadable: unread += 1
      case .folder, .nothingToRead: break
      }
    }
  }

  private func entry(at path: String) -> Entry {
    var status = stat()
    guard lstat(path.path(from: root).systemPath, &status) == 0 else {
      return errno == ENOENT || errno == ENOTDIR ? .nothingToRead : .unreadable
    }
    return switch status.st_mode & S_IFMT {
    case S_IFREG: .file(size: status.st_size)
    case S_IFDIR: .folder
    case S_IFLNK where DiskStamp(of: path.path(from: root))?.kind == S_IFREG: .link
    default: .nothingToRead
    }
  }

  private static func path(of absolute: String, within root: String) -> String? {
    let resolved = absolute.resolvedPath
    return resolved.pathParts.starts(with: root.pathParts) ? resolved.relativePath(from: root) : nil
  }
}
