/// Pieces of a line, for views that must stay quick in a huge one.
extension TextBuffer {
  /// How far past a cut its word may go on.
  private static let longestWord = 64

  /// The line at `offset` or, in a line of more than `size` bytes, the piece of it that is there.
  ///
  /// The cuts do not depend on `offset`, so a view keeps its shape as the caret moves.
  package func stretch(at offset: Int, size: Int) -> Range<Int> {
    let start = lineStart(at: offset, reach: 3 * size)
    let end = lineEnd(at: offset, reach: 3 * size)
    guard end - start > size else { return start..<end }
    let marks = (offset / size - 1...offset / size + 2).map { $0 * size }
    // A cut near an end would leave a scrap.
    let cuts = marks.filter { $0 - start > size / 2 && end - $0 > size / 2 }.map(cut(near:))
    let first = cuts.last { $0 <= offset } ?? start
    let last = cuts.first { $0 > offset } ?? end
    return first..<last
  }

  /// Whether the stretch is the last of its line, and so has a place for the caret after it.
  package func endsLine(_ stretch: Range<Int>) -> Bool {
    lineEnd(at: stretch.upperBound, reach: 2) == stretch.upperBound
  }

  package func stretch(after stretch: Range<Int>, size: Int) -> Range<Int>? {
    guard stretch.upperBound < count else { return nil }
    return self.stretch(at: endsLine(stretch) ? offset(after: stretch.upperBound) : stretch.upperBound, size: size)
  }

  package func stretch(before stretch: Range<Int>, size: Int) -> Range<Int>? {
    stretch.lowerBound > 0 ? self.stretch(at: offset(before: stretch.lowerBound), size: size) : nil
  }

  private func cut(near mark: Int) -> Int {
    let start = boundary(atOrAfter: mark)
    return offset(after: skip(from: start, upTo: start + Self.longestWord) { !$0.isBlank })
  }
}
