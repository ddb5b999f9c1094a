/// A table of a converted document.
package struct MarkedTable: Sendable {
  /// There is at least one.
  package let rows: [TableRow]
  /// Nil for a table whose columns have no names.
  package let headerIndex: Int?

  package var range: Range<Int> { rows[0].range.lowerBound..<rows[rows.count - 1].range.upperBound }

  /// Nil with no rows.
  package init?(rows: [TableRow], headerIndex: Int?) {
    guard rows.indices.contains(headerIndex ?? 0) else { return nil }
    self.rows = rows
    self.headerIndex = headerIndex
  }

  /// The index of the first row that ends at or after `offset`.
  func index(at offset: Int) -> Int { rows.partitionPoint { $0.range.upperBound >= offset } }

  /// The bars between cells that lie in `range`.
  package func separators(in range: Range<Int>) -> [Range<Int>] {
    rows[index(at: range.lowerBound)...].prefix { $0.range.lowerBound < range.upperBound }.flatMap { row in
      zip(row.cells, row.cells.dropFirst()).map { $0.upperBound..<$1.lowerBound }.filter(range.overlaps)
    }
  }
}

struct MarkedGrid: Grid {
  let table: MarkedTable
  let buffer: TextBuffer
  /// An offset in the row that the user has made the header.
  let chosenHeader: Int?

  var header: TableRow? { chosenHeader.flatMap(row(at:)) ?? table.headerIndex.map { table.rows[$0] } }

  func row(at offset: Int) -> TableRow? {
    offset < table.range.lowerBound ? nil : table.rows[table.index(at: offset)...].first
  }

  func row(after row: TableRow) -> TableRow? { self.row(at: row.range.upperBound + 1) }

  func row(before row: TableRow) -> TableRow? { self.row(at: row.range.lowerBound - 1) }

  func value(at column: Int, of row: TableRow) -> String {
    row.text(at: column).flatMap { buffer.marks?.plainText(in: $0, of: buffer) } ?? ""
  }

  func markedValue(at column: Int, of row: TableRow) -> (text: TextBuffer, range: Range<Int>)? {
    row.text(at: column).map { (buffer, $0) }
  }
}
