import Foundation
import SpeakboardCore

/// Finds the folder of a file's project.
enum ProjectRoot {
  private static let markers = Keywords.listed("project-markers")

  /// All three paths are absolute, with their links resolved.
  static func of(_ file: String?, workingFolder: String, home: String) -> String {
    let start = file?.parentFolder ?? workingFolder
    let folders = Array(sequence(first: start) { $0 == "/" ? nil : $0.parentFolder })
    if let tree = folders.first(where: isWorkTree) { return tree }
    // A stray marker in the home folder, or starting there, does not make one project of all that the user has.
    let narrow = folders.filter { $0 != "/" && $0 != home && !home.hasPrefix($0 + "/") }
    return narrow.first(where: hasMarker) ?? narrow.first { $0 == workingFolder } ?? start
  }

  /// In a linked work tree and in a submodule, `.git` is a file.
  static func isWorkTree(_ folder: String) -> Bool {
    let entry = ".git".path(from: folder)
    return DiskStamp(of: entry)?.kind == S_IFREG || (entry + "/HEAD").fileExists
  }

  private static func hasMarker(_ folder: String) -> Bool { markers.contains { $0.path(from: folder).fileExists } }
}
