import SpeakboardCore
import SpeakboardSystem

/// A document's file, as it stood when the user last knew of it.
struct WatchedFile: Sendable {
  /// In bytes.
  private static let largestQuickRead = 1 << 18

  let path: String
  /// The same for every spelling of the path.
  let identity: String
  private let stamp: DiskStamp?

  var isQuickToRead: Bool { (stamp?.size ?? 0) <= Self.largestQuickRead }

  /// Nil also for a file that is gone, since there is nothing to reload.
  var ifChanged: WatchedFile? {
    guard let now = DiskStamp(of: path), now != stamp else { return nil }
    return WatchedFile(path)
  }

  init(_ path: String) {
    self.path = path
    identity = SafeWrite.resolved(path)
    stamp = DiskStamp(of: path)
  }
}
