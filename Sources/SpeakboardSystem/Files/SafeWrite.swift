import CLinux
import Foundation
import SpeakboardCore

/// Replaces a file's contents so that a failure leaves the old ones, and its links, permissions and owner stay.
package enum SafeWrite {
  /// How a file is written, where the usual way will not do.
  package struct Options {
    /// Names the temporary file. A writer that always gives the same tag clears up after its own crash.
    package var tag: String = String(getpid())
    /// For a file that another program may hold open, and would go on reading after a new one had taken its name.
    package var isInPlace: Bool = false
    /// A file that does not exist yet is made for its owner alone.
    package var isOwnerOnly: Bool = false
    /// Called before the old bytes are written over, which a power cut could leave half done.
    package var willOverwrite: () -> Void = {}
    /// Asked just before the old file is replaced. The old file stays if this returns false.
    package var mayReplace: () -> Bool = { true }

    package init(tag: String? = nil) {
      if let tag { self.tag = tag }
    }
  }

  /// Stopping `progress` fails the write like any other error, unless the new bytes have already replaced the old.
  package static func write(
    _ parts: [ArraySlice<UInt8>], to path: String, options: Options = Options(), progress: JobProgress = JobProgress()
  ) throws(IOError) {
    guard !progress.isStopped else { throw .stopped }
    let path = path.resolvedPath
    var old: Descriptor?
    if path.fileExists {
      guard !isReadOnly(path) else { throw IOError(.phrase(.fileReadOnly)) }
      old = try Descriptor(path: path, flags: O_RDWR)
    }
    if let old, old.status.st_mode & S_IFMT != S_IFREG { throw IOError(.phrase(.notAFile)) }
    let folder = path.parentFolder
    let temporary = "\(folder)/.speakboard-\(options.tag)"
    unlink(temporary.systemPath)
    defer { unlink(temporary.systemPath) }
    if let old, options.isInPlace || old.status.st_nlink > 1 || access(folder.systemPath, W_OK) != 0 {
      return try overwrite(old, with: parts, options: options)
    }
    let mode: mode_t = old == nil && !options.isOwnerOnly ? 0o666 : 0o600
    let new = try Descriptor(path: temporary, flags: O_WRONLY | O_CREAT | O_EXCL, mode: mode)
    if let old, fchown(new.number, old.status.st_uid, old.status.st_gid) != 0 {
      return try overwrite(old, with: parts, options: options)
    }
    for (index, part) in parts.enumerated() {
      guard progress.goesOn(at: index, of: parts.count) else { throw .stopped }
      try new.write(part)
    }
    // Permissions are copied last, since writing clears a set-user-ID bit.
    if let old, !speakboard_copy_permissions(old.number, new.number) {
      unlink(temporary.systemPath)
      return try overwrite(old, with: parts, options: options)
    }
    guard fsync(new.number) == 0 else { throw IOError(errno: errno) }
    guard !progress.isStopped else { throw .stopped }
    guard options.mayReplace() else { throw .changedMeanwhile }
    guard rename(temporary.systemPath, path.systemPath) == 0 else {
      // A file that is mounted by itself, as in a container, cannot be renamed over.
      guard errno == EBUSY, let old else { throw IOError(errno: errno) }
      return try overwrite(old, with: parts, options: options)
    }
    sync(folder)
  }

  /// Forces a file, or a folder's list of names, to disk if it can.
  static func sync(_ path: String) {
    guard let file = try? Descriptor(path: path, flags: O_RDONLY) else { return }
    withExtendedLifetime(file) { _ = fsync(file.number) }
  }

  /// The file, and any folder that is made on the way, is for this user alone.
  package static func store(_ text: String, at path: String) throws(IOError) {
    try store(ArraySlice(text.utf8), at: path)
  }

  package static func store(_ bytes: ArraySlice<UInt8>, at path: String) throws(IOError) {
    try makeFolder(path.parentFolder)
    var options = Options()
    options.isOwnerOnly = true
    try write([bytes], to: path, options: options)
    chmod(path.systemPath, 0o600)
  }

  /// A file with no write permission at all is read-only even for root, who has usually made it so on purpose.
  package static func isReadOnly(_ path: String) -> Bool {
    var status = stat()
    return stat(path.systemPath, &status) == 0 && (status.st_mode & 0o222 == 0 || access(path.systemPath, W_OK) != 0)
  }

  /// A device such as /dev/null is never the same file, since writing to it destroys nothing.
  package static func isSameFile(_ path: String, _ other: String) -> Bool {
    var first = stat()
    var second = stat()
    guard stat(path.systemPath, &first) == 0, stat(other.systemPath, &second) == 0 else {
      return path.resolvedPath == other.resolvedPath
    }
    return first.st_mode & S_IFMT == S_IFREG && first.st_dev == second.st_dev && first.st_ino == second.st_ino
  }

  static func makeFolder(_ path: String) throws(IOError) {
    guard !path.fileExists, path.parentFolder != path else { return }
    try makeFolder(path.parentFolder)
    guard mkdir(path.systemPath, 0o700) == 0 || errno == EEXIST else { throw IOError(errno: errno) }
  }

  /// Writes in place, for a file that a new one cannot replace. On a failure the old bytes are put back.
  private static func overwrite(_ file: Descriptor, with parts: [ArraySlice<UInt8>], options: Options) throws(IOError) {
    options.willOverwrite()
    let old = try file.contents()
    let new: [UInt8] = parts.reduce(into: []) { $0 += $1 }
    guard options.mayReplace() else { throw .changedMeanwhile }
    let failure = speakboard_overwrite(file.number, new, new.count)
    guard failure != 0 else { return }
    speakboard_overwrite(file.number, old, old.count)
    throw IOError(errno: failure)
  }
}
