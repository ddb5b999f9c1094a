/// The structure of a converted document. Each format's reader makes it, and moving and speech know no format.
///
/// It never changes. It is a class only so that copying a buffer, which happens at every key, stays cheap.
package final class TextMarks: Sendable {
  /// A page of the printed document. Its label is the number that is printed on it, such as 41 or xii.
  package struct Page: Equatable, Sendable {
    package var label: String
    package var start: Int

    package init(label: String, start: Int) {
      self.label = label
      self.start = start
    }
  }

  /// In the order of their starts. Two marks either do not overlap, or the earlier one holds the later.
  package let all: [TextMark]
  /// In order.
  package let tables: [MarkedTable]
  /// In order.
  package let pages: [Page]
  /// The document's own table of contents, in order.
  package let contents: [Landmark]
  /// The places that links can name.
  package let anchors: [String: Int]
  /// For each mark, the index of the innermost mark that holds it.
  private let parents: [Int?]

  package init(
    _ marks: [TextMark], tables: [MarkedTable] = [], pages: [Page] = [], contents: [Landmark] = [],
    anchors: [String: Int] = [:]
  ) {
    all = marks
    self.tables = tables
    self.pages = pages
    self.contents = contents
    self.anchors = anchors
    var open: [Int] = []
    parents = marks.indices.map { index in
      while let last = open.last, marks[last].range.upperBound <= marks[index].range.lowerBound { open.removeLast() }
      defer { open.append(index) }
      return open.last
    }
  }

  /// The marks that overlap `range`, outermost and earliest first.
  package func marks(in range: Range<Int>) -> [TextMark] {
    let first = all.partitionPoint { $0.range.lowerBound >= range.lowerBound }
    let end = all.partitionPoint { $0.range.lowerBound >= range.upperBound }
    guard first > 0 else { return Array(all[..<end]) }
    let earlier = sequence(first: first - 1) { self.parents[$0] }.map { all[$0] }
    return earlier.filter { $0.range.upperBound > range.lowerBound }.reversed() + all[first..<end]
  }

  package func marks(at offset: Int) -> [TextMark] { marks(in: offset..<offset + 1) }

  /// The end of the signs that `offset` is among, or else `offset` itself.
  package func endOfSigns(at offset: Int) -> Int {
    guard let mark = marks(at: offset).first(where: { !$0.inner.contains(offset) }) else { return offset }
    return endOfSigns(at: offset < mark.inner.lowerBound ? mark.inner.lowerBound : mark.range.upperBound)
  }

  package func page(at offset: Int) -> Page? { pages[..<pages.partitionPoint { $0.start > offset }].last }

  package func table(at offset: Int) -> MarkedTable? {
    tables[tables.partitionPoint { $0.range.upperBound >= offset }...].first.flatMap {
      $0.range.lowerBound <= offset ? $0 : nil
    }
  }

  /// The words in `range`, without signs, note numbers and comments. It suits a title or a search.
  package func plainText(in range: Range<Int>, of buffer: TextBuffer) -> String {
    var kept = RangeSet(range)
    for mark in marks(in: range) {
      let isLeftOut = mark.isNote || mark.isComment
      kept.remove(contentsOf: mark.range.lowerBound..<(isLeftOut ? mark.range.upperBound : mark.inner.lowerBound))
      kept.remove(contentsOf: mark.inner.upperBound..<mark.range.upperBound)
    }
    return kept.ranges.map(buffer.string).joined().lines.joined(separator: " ").trimmed
  }

  func headings(in buffer: TextBuffer) -> [Landmark] {
    all.compactMap { mark in
      guard case .heading(let level) = mark.kind else { return nil }
      return Landmark(role: .heading(level: level), title: plainText(in: mark.range, of: buffer), range: mark.range)
    }
  }
}
