/// One row of a table, as places in its text.
package struct TableRow: Equatable, Sendable {
  /// The range of each cell. A row has at least one cell.
  package var cells: [Range<Int>]
  package var range: Range<Int>
  /// For each column that a merged cell covers, the range of that cell. The covered cell itself is empty.
  package var merged: [Int: Range<Int>] = [:]

  package init(cells: [Range<Int>], range: Range<Int>) {
    self.cells = cells
    self.range = range
  }

  /// Where the text of a column is. Nil if the row is too short to have the column.
  package func text(at column: Int) -> Range<Int>? { merged[column] ?? cells[min(column, cells.count)...].first }

  package func column(at offset: Int) -> Int { cells.firstIndex { offset <= $0.upperBound } ?? cells.count - 1 }
}

/// A table in a text. It reads only the rows that it is asked for.
package protocol Grid {
  var header: TableRow? { get }

  func row(at offset: Int) -> TableRow?
  func row(after row: TableRow) -> TableRow?
  func row(before row: TableRow) -> TableRow?
  /// Empty for a cell that is blank, or that a short row lacks.
  func value(at column: Int, of row: TableRow) -> String
  /// A text with marks, and the cell's place in it. Nil in a table that has no marks.
  func markedValue(at column: Int, of row: TableRow) -> (text: TextBuffer, range: Range<Int>)?
}

extension Grid {
  /// The row above the header that gathers its columns into groups, if there is one.
  package func groups(over header: TableRow) -> TableRow? {
    guard let above = row(before: header) else { return nil }
    let names = ownValues(of: header)
    let filled = names.filter { !$0.isEmpty }
    // A line of a preamble has gaps too. So it takes merged cells, or names that only their groups tell apart.
    guard !above.merged.isEmpty || Set(filled).count < filled.count else { return nil }
    return HeaderRow.groups(ownValues(of: above), over: names) ? above : nil
  }

  /// The column of the cell that heads the group which `column` is in.
  package func group(of column: Int, in groups: TableRow) -> Int? {
    ownValues(of: groups).prefix(column + 1).lastIndex { !$0.isEmpty }
  }

  /// The row's values, with nothing where another cell covers a column.
  private func ownValues(of row: TableRow) -> [String] {
    row.cells.indices.map { row.merged[$0] == nil ? value(at: $0, of: row) : "" }
  }
}

extension Syntax {
  package func grid(at offset: Int, in buffer: TextBuffer) -> (any Grid)? {
    let chosen = headerLine.flatMap(buffer.start(ofLine:))
    if let marks = buffer.marks {
      return marks.table(at: offset).map { MarkedGrid(table: $0, buffer: buffer, chosenHeader: chosen) }
    }
    if let separator { return DelimitedGrid(buffer: buffer, separator: separator, chosenHeader: chosen) }
    if kind == .terminal { return PrintedGrid(at: offset, in: buffer, chosenHeader: chosen) }
    return kind.isReadByLine ? nil : MarkdownGrid(at: offset, in: buffer)
  }
}
