/// A bookmark as it is stored between runs. The text around it is stored too, to find its place in a changed file.
package struct Bookmark: Codable, Hashable, Sendable {
  /// How many bytes of text are stored on each side of the bookmark.
  private static let reach = 40

  package var offset: Int
  package var before: String
  package var after: String

  package init(at offset: Int, in buffer: TextBuffer) {
    self.offset = offset
    before = buffer.string(in: buffer.lineStart(at: offset, reach: Self.reach)..<offset)
    after = buffer.string(in: offset..<buffer.lineEnd(at: offset, reach: Self.reach))
  }

  package var withoutWords: Bookmark {
    var bare = self
    bare.before = ""
    bare.after = ""
    return bare
  }

  /// Nil if the text lacks the bookmark's words. A bookmark with no words is taken on trust.
  package func sureOffset(in buffer: TextBuffer) -> Int? {
    let found = offset(in: buffer)
    return buffer.bytes(in: found..<min(found + after.utf8.count, buffer.count)).starts(with: after.utf8) ? found : nil
  }

  /// The nearest place where the bookmark's surrounding text occurs, or else the stored offset.
  package func offset(in buffer: TextBuffer) -> Int {
    let own = buffer.boundary(atOrAfter: offset)
    let words = Array((before + after).utf8)
    guard !words.isEmpty, Bookmark(at: own, in: buffer) != self else { return own }
    let found = buffer.bytes(in: buffer.whole).offsets(of: words).map { $0 + before.utf8.count }
    return found.min { abs($0 - own) < abs($1 - own) } ?? own
  }
}

extension Document {
  package var bookmarks: [Bookmark] {
    get { tracked.bookmarks.values.sorted().map { Bookmark(at: $0, in: buffer) } }
    set {
      tracked.bookmarks = [:]
      for offset in Set(newValue.map { $0.offset(in: buffer) }).sorted() { tracked.addBookmark(at: offset) }
    }
  }
}
