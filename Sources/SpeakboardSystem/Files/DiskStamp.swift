import Foundation
import SpeakboardCore

/// Tells, without reading a file, that it may have changed.
package struct DiskStamp: Equatable, Sendable {
  /// Such as `S_IFREG`.
  package let kind: mode_t
  package let size: Int
  private let node: ino_t
  private let seconds: Int
  private let nanoseconds: Int

  var ageInDays: Double { (Date().timeIntervalSince1970 - Double(seconds) - Double(nanoseconds) / 1e9) / 86_400 }

  /// Nil where there is no such file.
  package init?(of path: String) {
    var status = stat()
    guard stat(path.systemPath, &status) == 0 else { return nil }
    kind = status.st_mode & S_IFMT
    size = status.st_size
    node = status.st_ino
    seconds = status.st_mtim.tv_sec
    nanoseconds = status.st_mtim.tv_nsec
  }
}
