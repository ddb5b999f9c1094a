/// A whole CSV or TSV file.
struct DelimitedGrid: Grid {
  /// In bytes. A quoted cell may hold line ends, so a row is found by reading from a line this far before it.
  private static let longestRow = 1 << 16

  let buffer: TextBuffer
  let separator: UInt8
  /// An offset in the row that the user has made the header.
  let chosenHeader: Int?

  var header: TableRow? { chosenHeader.flatMap(row(at:)) ?? rows(from: 0, through: 0).header }

  func row(at offset: Int) -> TableRow? {
    guard let row = rows(around: offset).first(where: { $0.range.upperBound >= offset }) else { return nil }
    return row.range.lowerBound <= offset ? row : nil
  }

  func row(after row: TableRow) -> TableRow? {
    rows(from: row.range.upperBound, through: row.range.upperBound).first { _ in true }
  }

  func row(before row: TableRow) -> TableRow? {
    rows(around: row.range.lowerBound).prefix { $0.range.lowerBound < row.range.lowerBound }.last
  }

  func value(at column: Int, of row: TableRow) -> String {
    guard column < row.cells.count else { return "" }
    return DelimitedRows.value(of: buffer.string(in: row.cells[column]))
  }

  func markedValue(at column: Int, of row: TableRow) -> (text: TextBuffer, range: Range<Int>)? { nil }

  private func rows(around offset: Int) -> DelimitedRows {
    rows(from: buffer.lineStart(at: max(offset - Self.longestRow, 0), reach: Self.longestRow), through: offset)
  }

  private func rows(from start: Int, through offset: Int) -> DelimitedRows {
    let end = buffer.scalarStart(offset + Self.longestRow)
    return DelimitedRows(buffer.bytes(in: start..<end), at: start, separator: separator)
  }
}
