import SpeakboardCore

/// A cell that has yet to be written. The places that a merged cell covers have no cell.
struct TableCell<Value> {
  /// No format has wider tables than this.
  static var mostColumns: Int { 1 << 14 }

  var value: Value
  /// Nil for the next column that is free.
  var column: Int?
  var columns: Int
  var rows: Int

  init(_ value: Value, column: Int? = nil, columns: Int? = nil, rows: Int? = nil) {
    self.value = value
    self.column = column.map { min($0, Self.mostColumns) }
    self.columns = min(max(columns ?? 1, 1), Self.mostColumns)
    self.rows = max(rows ?? 1, 1)
  }
}

/// Which row of a document's table names its columns.
enum TableHeader: Equatable {
  case row(Int)
  /// The table does not say, so it is the first row that is no title.
  case unmarked
  case none
}

/// A row that has yet to be written. Its number counts the empty rows that are left out, too.
typealias NumberedRow<Value> = (number: Int, cells: [TableCell<Value>])

/// Writes one row of a table, and keeps each cell in its own column.
private struct RowWriter {
  /// For each column that a merged cell covers, that cell's text and the number of its last row.
  var covering: [Int: (text: Range<Int>, lastRow: Int)]
  var row = TableRow(cells: [], range: 0..<0)

  /// Passes the columns before `column`, and any covered ones from there on.
  mutating func pad(upTo column: Int, in text: inout MarkedText) {
    while row.cells.count < column || covering[row.cells.count] != nil {
      row.merged[row.cells.count] = covering[row.cells.count]?.text
      endCell(from: beginCell(in: &text), in: &text)
    }
  }

  mutating func beginCell(in text: inout MarkedText) -> Int {
    text.beginCell(isFirst: row.cells.isEmpty)
    if row.cells.isEmpty { row.range = text.wordStart..<text.wordStart }
    return text.bytes.count
  }

  mutating func endCell(from start: Int, in text: inout MarkedText) {
    text.endCell()
    row.cells.append(start..<text.bytes.count)
    row.range = row.range.lowerBound..<text.bytes.count
  }
}

extension FormatReader {
  /// A table of a text document. One that only lays out other tables, or a single column, is read as paragraphs.
  mutating func readTable(_ rows: [[TableCell<XMLNode>]], header: TableHeader, isLayout: Bool) {
    guard !isLayout, !text.isInCell, let firstWide = rows.firstIndex(where: { $0.count > 1 }) else {
      for cell in rows.joined() {
        text.separate(by: .paragraph)
        read(cell.value)
      }
      return text.separate(by: .paragraph)
    }
    let number: Int? =
      switch header {
      case .row(let number): number
      case .unmarked: firstWide
      case .none: nil
      }
    writeTable(Array(zip(0..., rows)), header: number) { $0.read($1) }
  }

}

extension DocumentWriter {
  /// `header` is the number of the row that names the columns.
  mutating func writeTable<Value>(_ rows: [NumberedRow<Value>], header: Int?, write: (inout Self, Value) -> Void) {
    var written: [TableRow] = []
    var headerIndex: Int?
    var covering: [Int: (text: Range<Int>, lastRow: Int)] = [:]
    text.separate(by: .paragraph)
    for (number, cells) in rows where !cells.isEmpty && !text.isFull {
      // A few bytes of a sheet can stand for millions of cells, so the user has to be able to stop.
      guard !text.progress.isStopped else { return }
      var writer = RowWriter(covering: covering.filter { $0.value.lastRow >= number })
      for cell in cells where !text.isFull {
        writer.pad(upTo: cell.column ?? 0, in: &text)
        let column = writer.row.cells.count
        let start = writer.beginCell(in: &text)
        write(&self, cell.value)
        writer.endCell(from: start, in: &text)
        guard cell.columns > 1 || cell.rows > 1 else { continue }
        for covered in column..<column + cell.columns {
          writer.covering[covered] = (start..<text.bytes.count, number + cell.rows - 1)
        }
      }
      writer.pad(upTo: writer.covering.keys.max() ?? 0, in: &text)
      covering = writer.covering
      if let header, number <= header { headerIndex = written.count }
      written.append(writer.row)
      text.separate(by: .line)
    }
    text.separate(by: .paragraph)
    if let table = MarkedTable(rows: written, headerIndex: headerIndex) { text.tables.append(table) }
  }
}
