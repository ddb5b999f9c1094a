import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Holds the files that the converters need, so that no part of a private text reaches a disk.
struct MemoryFolder {
  let path: String

  init(among folders: UserFolders) throws(IOError) {
    path = try SafeWrite.makeFolderInMemory(named: "export", among: folders)
  }

  /// A converter's own temporary files have to stay in memory too.
  func variables(over others: [String: String]) -> [String: String] {
    others.merging(["TMPDIR": path, "TMP": path, "TEMP": path]) { $1 }
  }

  /// Returns the file's path.
  func store(_ bytes: [UInt8], as name: String) throws(IOError) -> String {
    let file = name.path(from: path)
    try Descriptor(path: file, flags: O_WRONLY | O_CREAT | O_TRUNC).write(bytes[...])
    return file
  }

  func remove() { try? FileManager.default.removeItem(atPath: path) }
}
