import SpeakboardCore

/// A document's file, and whether it still holds what the user has.
struct WatchedFile: Sendable {
  /// In bytes.
  private static let largestQuickRead = 1 << 18

  let path: String
  /// The same for every spelling of the path.
  let identity: String
  let privacy: Privacy
  /// The encoding that was named for a file that is only read. An edited file's `DocumentFile` holds its encoding.
  var encoding: EncodingName?
  /// Nil while the file is as it was read or saved.
  private(set) var change: DiskChange?
  private var toldChange: DiskChange?
  private var stamp: DiskStamp?
  private let hadFile: Bool

  /// Pass the `size` that was just written, since another program may have added to the file already.
  init(_ path: String, privacy: Privacy, size: Int? = nil) {
    self.path = path
    self.privacy = privacy
    identity = path.resolvedPath
    stamp = DiskStamp(of: path)
    hadFile = stamp != nil || size != nil
    if let size, stamp?.size != size { stamp = nil }
  }

  /// Brings `change` up to date. `holdsText` reads the file, and tells whether it still holds what was read or saved.
  /// A large file is read only if `isThorough`, and otherwise a new stamp counts as a change.
  mutating func look(isThorough: Bool, holdsText: () -> Bool) {
    let old = exchange(&stamp, with: DiskStamp(of: path))
    guard let stamp else {
      change = hadFile ? .removed : nil
      return
    }
    let isQuick = stamp.size <= Self.largestQuickRead
    guard stamp != old || (isThorough && (isQuick || change != nil)) else { return }
    change = (isQuick || isThorough) && holdsText() ? nil : .rewritten
  }

  /// Nil if the user has already been told of the file's present state.
  mutating func takeNews(of id: DocumentID) -> DiskNews? {
    exchange(&toldChange, with: change) == change ? nil : DiskNews(id: id, change: change)
  }

  /// The bookmark as it may be stored, which for a private file is without its words.
  func storable(_ bookmark: Bookmark) -> Bookmark { privacy.sharesWords ? bookmark : bookmark.withoutWords }
}
