import SpeakboardCore

/// Moves the places that were stored in a document's former text to their words in its text of today.
///
/// The caret used to be stored as a bare offset. A file that has a reading place with words has been migrated.
struct PlaceMigration {
  let history: FileHistory
  let file: WatchedFile

  var isNeeded: Bool { file.privacy.leavesTraces && history.readingPlace(in: file.identity) == nil }
  var hasPlaces: Bool { history.caret(in: file.identity) ?? 0 > 0 || !history.bookmarks(in: file.identity).isEmpty }

  /// For a file with no stored places, so that those from now on are not taken for former ones.
  func skip() { try? history.store(readingPlace: Bookmark(at: 0, in: TextBuffer()), in: file.identity) }

  /// `former` is nil if it can no longer be made. Returns whether every place has found its words.
  func run(from former: TextBuffer?, to text: TextBuffer) -> Bool {
    let old = former.map(WordPlaces.init)
    let new = WordPlaces(in: text)
    var isSure = true
    func moved(_ offset: Int, to found: Int?) -> Bookmark {
      isSure = isSure && found != nil
      return file.storable(Bookmark(at: text.boundary(atOrAfter: found ?? offset), in: text))
    }
    func find(_ offset: Int) -> Int? { offset == 0 ? 0 : old.flatMap { new.offset(of: offset, in: $0) } }
    let caret = history.caret(in: file.identity) ?? 0
    do {
      try history.changeBookmarks(in: file.identity) { bookmarks in
        bookmarks.map { bookmark in
          // Another version of the converter may have made the former text, so its offsets are checked by their words.
          let inFormer = former.flatMap(bookmark.sureOffset)
          return moved(bookmark.offset, to: inFormer.flatMap(find) ?? new.offset(of: bookmark))
        }
      }
      try history.store(readingPlace: moved(caret, to: find(caret)), in: file.identity)
    } catch {
      return false
    }
    return isSure
  }
}
