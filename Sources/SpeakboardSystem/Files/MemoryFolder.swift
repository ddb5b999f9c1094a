import Foundation
import SpeakboardCore

/// A new folder for this user alone, for the files that other programs need. No part of a private text reaches a disk.
package struct MemoryFolder {
  package let path: String

  package init(among folders: UserFolders) throws(IOError) {
    var template = (try folders.folder(for: .traceless) + "/scratch-XXXXXX").systemPath
    guard mkdtemp(&template) != nil else { throw IOError(errno: errno) }
    path = String(systemText: template)
  }

  /// A program's own temporary files have to stay in memory too.
  package func variables(over others: [String: String]) -> [String: String] {
    others.merging(["TMPDIR": path, "TMP": path, "TEMP": path]) { $1 }
  }

  func makeFolder(_ name: String) throws(IOError) { try SafeWrite.makeFolder(name.path(from: path)) }

  /// Returns the file's path.
  @discardableResult
  package func store(_ bytes: [UInt8], as name: String) throws(IOError) -> String {
    let file = name.path(from: path)
    try Descriptor(path: file, flags: O_WRONLY | O_CREAT | O_TRUNC).write(bytes[...])
    return file
  }

  package func remove() { try? FileManager.default.removeItem(atPath: path) }
}
