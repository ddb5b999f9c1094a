/// Finds a place of one text in another that has much the same words, but other signs and spacing.
package struct WordPlaces {
  /// How many letters before and after a place are compared, from the surest try to the last.
  private static let windows = [(60, 60), (0, 60), (60, 0), (12, 12), (0, 16), (16, 0), (0, 6)]

  private let text: ArraySlice<UInt8>
  private let letters: ArraySlice<UInt8>

  package init(in buffer: TextBuffer) {
    text = buffer.bytes(in: buffer.whole)
    letters = text.filter(Self.isLetter)[...]
  }

  /// The place that `offset` is in `other`. Nil if its words are not here.
  package func offset(of offset: Int, in other: WordPlaces) -> Int? {
    let index = other.text.prefix(offset).count(where: Self.isLetter)
    let likely = index * letters.count / max(other.letters.count, 1)
    return self.offset(between: other.letters[..<index], and: other.letters[index...], near: likely)
  }

  /// The place of a bookmark, by the words that it has kept. Nil if they are not here.
  package func offset(of bookmark: Bookmark) -> Int? {
    let before = Array(bookmark.before.utf8.filter(Self.isLetter))
    let after = Array(bookmark.after.utf8.filter(Self.isLetter))
    return offset(
      between: before[...], and: after[...], near: text.prefix(max(bookmark.offset, 0)).count(where: Self.isLetter))
  }

  private func offset(between before: ArraySlice<UInt8>, and after: ArraySlice<UInt8>, near likely: Int) -> Int? {
    for (back, ahead) in Self.windows {
      let wanted = Array(before.suffix(back) + after.prefix(ahead))
      guard !wanted.isEmpty else { continue }
      let found = letters.offsets(of: wanted).map { $0 + before.suffix(back).count }
      if let nearest = found.min(by: { abs($0 - likely) < abs($1 - likely) }) { return offset(ofLetter: nearest) }
    }
    return nil
  }

  private func offset(ofLetter index: Int) -> Int {
    let found = text.indices.lazy.filter { Self.isLetter(text[$0]) }.dropFirst(index).first
    return (found ?? text.endIndex) - text.startIndex
  }

  /// Digits count too, and so does any byte that is not ASCII.
  private static func isLetter(_ byte: UInt8) -> Bool {
    byte.isASCIILetter || byte >= 0x80 || byte.isASCIIDigit
  }
}
