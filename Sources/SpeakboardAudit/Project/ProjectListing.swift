import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardText

/// The files to audit among those that the user named, and what was left out.
struct ProjectListing: Sendable {
  private static let extensions =
    KeyboardLoader.fileExtensions + ["swift", "txt", "log"] + UnreadLanguage.all.flatMap(\.extensions)
  private static let scriptExtension = "speak"

  /// The files to read.
  let items: [FolderSearch.Item]
  /// The scripts, whose programs may be audited.
  let scripts: [FolderSearch.Item]
  /// The folders of other people's code and of builds.
  let foreignFolders: [String]
  /// What the user's patterns match.
  let excludedPaths: [String]

  init(of names: [String], excluding exclusions: [Exclusion]) {
    var foreign: [String] = []
    var excluded: [String] = []
    let extensions = Self.extensions + [Self.scriptExtension]
    let all = FolderSearch.items(names, extensions: extensions, builtInNames: Keyboard.builtInNames) { path in
      if exclusions.contains(where: { $0.matches(path) }) {
        excluded.append(path)
        return true
      }
      if ProjectFiles.isForeign(folder: path.fileName), path.folderContents != nil { foreign.append(path) }
      return ProjectFiles.isLeftOut(folder: path.fileName)
    }
    items = all.filter { $0.name.fileExtension != Self.scriptExtension }
    scripts = all.filter { $0.name.fileExtension == Self.scriptExtension }
    foreignFolders = foreign
    excludedPaths = excluded
  }

  /// Whether a file was excluded, though a view that was read may use it.
  func excludes(_ path: String) -> Bool { excludedPaths.contains { path == $0 || path.hasPrefix($0 + "/") } }
}
