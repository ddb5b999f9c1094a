import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The file that an export is to write. It is checked before the slow work, and again when it is written.
struct ExportTarget {
  private let path: String
  private let request: ExportRequest

  init(of request: ExportRequest, among folders: UserFolders) throws(ExportFailure) {
    path = folders.expanded(request.target)
    self.request = request
    if let source = request.source, SafeWrite.isSameFile(path, folders.expanded(source)) { throw .isSource }
    if let obstacle { throw .failed(obstacle) }
    guard request.overwrites || !path.fileExists else { throw .alreadyExists }
  }

  /// What would make the write fail, so that the user is not first asked whether to replace the file.
  private var obstacle: IOError? {
    var status = stat()
    guard stat(path.systemPath, &status) == 0 else {
      let folder = path.resolvedPath.parentFolder + "/"
      return access(folder.systemPath, W_OK) == 0 ? nil : IOError(errno: errno)
    }
    if status.st_mode & S_IFMT == S_IFDIR { return IOError(.phrase(.isFolder)) }
    if status.st_mode & S_IFMT != S_IFREG { return IOError(.phrase(.notAFile)) }
    return SafeWrite.isReadOnly(path) ? IOError(.phrase(.fileReadOnly)) : nil
  }

  func write(_ bytes: [UInt8], progress: JobProgress) throws(ExportFailure) {
    var options = SafeWrite.Options()
    options.isOwnerOnly = request.text.privacy != .ordinary
    options.mayReplace = { request.overwrites || !path.fileExists }
    do {
      try SafeWrite.write([bytes[...]], to: path, options: options, progress: progress)
    } catch {
      throw error == .changedMeanwhile ? .alreadyExists : .failed(error)
    }
  }
}
