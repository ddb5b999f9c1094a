/// A Markdown table: a header, a rule of dashes, and the lines with bars that follow.
struct MarkdownGrid: Grid {
  private static let bar = UInt8(ascii: "|")
  private static let ruleBytes = Set("|-: \t".utf8)
  /// At most this many bytes of a row are read.
  private static let longestRow = 1 << 16
  private static let mostRows = 20_000

  private let buffer: TextBuffer
  private let headerStart: Int
  private let ruleStart: Int

  var header: TableRow? { row(at: headerStart) }

  init?(at offset: Int, in buffer: TextBuffer) {
    let own = buffer.lineStart(at: offset, reach: Self.longestRow)
    guard Self.hasBar(at: own, in: buffer) else { return nil }
    let above = sequence(first: own, next: buffer.previousLineStart).prefix(Self.mostRows)
    let candidates =
      [buffer.nextLineStart(after: own)].compactMap(\.self) + above.prefix { Self.hasBar(at: $0, in: buffer) }
    guard let rule = candidates.last(where: { Self.isRule(at: $0, in: buffer) }) else { return nil }
    guard let header = buffer.previousLineStart(before: rule) else { return nil }
    self.buffer = buffer
    headerStart = header
    ruleStart = rule
  }

  static func isRule(at start: Int, in buffer: TextBuffer) -> Bool {
    let line = line(at: start, in: buffer)
    return line.allSatisfy(ruleBytes.contains) && line.contains(bar) && line.contains(UInt8(ascii: "-"))
  }

  func row(at offset: Int) -> TableRow? {
    let start = buffer.lineStart(at: offset, reach: Self.longestRow)
    guard start >= headerStart, start != ruleStart, Self.hasBar(at: start, in: buffer) else { return nil }
    let line = Self.line(at: start, in: buffer)
    var cells: [Range<Int>] = []
    var cellStart = start
    for (place, byte) in zip(start..., line) where byte == Self.bar {
      if place > start, buffer[place - 1] == UInt8(ascii: "\\") { continue }
      cells.append(cellStart..<place)
      cellStart = place + 1
    }
    cells.append(cellStart..<start + line.count)
    // The bars at a row's ends are optional.
    if cells.count > 1, buffer.string(in: cells[0]).allSatisfy(\.isBlank) { cells.removeFirst() }
    if cells.count > 1, buffer.string(in: cells[cells.count - 1]).allSatisfy(\.isBlank) { cells.removeLast() }
    return TableRow(cells: cells, range: start..<start + line.count)
  }

  func row(after row: TableRow) -> TableRow? {
    let last = row.range.lowerBound == headerStart ? ruleStart : row.range.upperBound
    return buffer.nextLineStart(after: last).flatMap(self.row(at:))
  }

  func row(before row: TableRow) -> TableRow? {
    guard let previous = buffer.previousLineStart(before: row.range.lowerBound) else { return nil }
    return previous == ruleStart ? header : self.row(at: previous)
  }

  func value(at column: Int, of row: TableRow) -> String {
    guard column < row.cells.count else { return "" }
    return Markup.plain(buffer.string(in: row.cells[column]).trimmed)
  }

  func markedValue(at column: Int, of row: TableRow) -> (text: TextBuffer, range: Range<Int>)? {
    row.text(at: column).map { Markup.marked(buffer.string(in: $0).trimmed) }.map { ($0, $0.whole) }
  }

  private static func hasBar(at start: Int, in buffer: TextBuffer) -> Bool {
    line(at: start, in: buffer).firstOffset(of: bar) != nil
  }

  private static func line(at start: Int, in buffer: TextBuffer) -> ArraySlice<UInt8> {
    buffer.bytes(in: start..<buffer.lineEnd(at: start, reach: longestRow))
  }
}
