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

  var exists: Bool { stamp != nil }
  var ifChanged: WatchedFile? { DiskStamp(of: path) == stamp ? nil : WatchedFile(path) }

  init(_ path: String) {
    self.path = path
    identity = SafeWrite.resolved(path)
    stamp = DiskStamp(of: path)
  }
}
