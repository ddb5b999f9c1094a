import Foundation
import SpeakboardText

/// The files of an app's project.
package enum ProjectFiles {
  /// Other people's code, and what a build makes.
  private static let foreignFolders: Set<String> = ["pods", "carthage", "node_modules", "build", "deriveddata"]
  private static let bundleExtensions: Set<String> = ["xcassets", "xcodeproj", "xcworkspace", "xcframework"]
  private static let appManifests: Set<String> = ["Project.swift", "project.yml", "Podfile"]
  private static let usefulExtensions: Set<String> = [
    "swift", "m", "mm", "kt", "java", "strings", "stringsdict", "xcstrings", "xml",
  ]
  /// The most folder entries that are listed, since a lone file's folder may be a whole home folder.
  private static let entryLimit = 100_000

  /// Whether a search of a project should stay out of a folder with this name.
  package static func isLeftOut(folder name: String) -> Bool {
    isForeign(folder: name) || bundleExtensions.contains(name.fileExtension)
  }

  /// Whether a folder holds other people's code, or what a build makes.
  package static func isForeign(folder name: String) -> Bool { foreignFolders.contains(name.lowercased()) }

  /// The folder of the Apple project that a file belongs to.
  /// A package inside an app belongs to the app, whose bundle has the strings that its views show.
  static func root(above path: String) -> String? {
    let folders = folders(above: path)
    let app = folders.first { folder in
      (folder.folderContents ?? []).contains { appManifests.contains($0) || $0.hasSuffix(".xcodeproj") }
    }
    return app ?? folders.first { ($0 + "/Package.swift").fileExists }
  }

  /// The folder of the Gradle build that a file belongs to.
  static func gradleRoot(above path: String) -> String? {
    folders(above: path).first { ($0 + "/settings.gradle").fileExists || ($0 + "/settings.gradle.kts").fileExists }
  }

  /// The folder of the repository that holds a file.
  package static func repository(above path: String) -> String? { folders(above: path).last(where: isRepository) }

  /// The folders that hold a file, nearest first, as far as a repository's root.
  private static func folders(above path: String) -> [String] {
    let all = sequence(first: path.absolutePath.parentFolder) { isRepository($0) ? nil : $0.parentFolder }
    return Array(all.prefix { $0 != "/" })
  }

  private static func isRepository(_ folder: String) -> Bool { (folder + "/.git").fileExists }

  /// The paths of code and resources under `root`, shallowest first. Links to folders are not followed.
  static func list(in root: String) -> [String] {
    var files: [String] = []
    var folders = [root][...]
    var entryCount = 0
    while let folder = folders.popFirst(), entryCount < entryLimit {
      for name in folder.folderContents ?? [] where !name.hasPrefix(".") {
        entryCount += 1
        let path = folder + "/" + name
        if isFolder(path) {
          if !isLeftOut(folder: name) { folders.append(path) }
        } else if usefulExtensions.contains(name.fileExtension) {
          files.append(path)
        }
      }
    }
    return files
  }

  private static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return lstat(path.systemPath, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }
}
