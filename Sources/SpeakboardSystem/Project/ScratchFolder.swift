import Foundation
import SpeakboardCore

/// A folder in memory that only the user can read. It is removed with its last reference.
final class ScratchFolder {
  let path: String
  /// What was made in it, outermost first.
  private var made: [String] = []

  init(variables: [String: String]) throws(IOError) {
    let memory = try UserFolders(environment: variables).folder(for: .traceless)
    var template = (memory + "/scratch-XXXXXX").systemPath
    guard mkdtemp(&template) != nil else { throw IOError(errno: errno) }
    path = String(systemText: template)
  }

  deinit {
    for name in made.reversed() { remove(name.path(from: path).systemPath) }
    // A program that was stopped may have left a temporary file.
    for name in path.folderContents ?? [] { remove(name.path(from: path).systemPath) }
    rmdir(path.systemPath)
  }

  func makeFolder(_ name: String) throws(IOError) {
    guard mkdir(name.path(from: path).systemPath, 0o700) == 0 else { throw IOError(errno: errno) }
    made.append(name)
  }

  func write(_ bytes: ArraySlice<UInt8>, to name: String) throws(IOError) {
    made.append(name)
    try Descriptor(path: name.path(from: path), flags: O_WRONLY | O_CREAT).write(bytes)
  }
}
