import Foundation
import SpeakboardText

/// A shell pattern for files and folders to leave out.
struct Exclusion: Sendable {
  private let pattern: String
  /// The absolute path of the folder that the pattern starts from.
  private let folder: String

  init(_ written: String, from folder: String) {
    pattern = String(written.trimmingPrefix("./").dropLast(written.hasSuffix("/") ? 1 : 0))
    self.folder = folder.absolutePath
  }

  /// The pattern may match the whole path, or its end from any folder on.
  func matches(_ path: String) -> Bool {
    let absolute = path.absolutePath
    let spelled = pattern.isAbsolutePath ? absolute : absolute.relativePath(from: folder)
    return [pattern, "*/" + pattern].contains { fnmatch($0.systemPath, spelled.systemPath, 0) == 0 }
  }
}
