import SpeakboardCore

/// Makes a table of CSV or TSV, with the cells that the editor finds in it.
enum DelimitedText {
  /// Nil if the text has no cells.
  static func table(of text: String, named name: String?) -> PandocNode? {
    let buffer = TextBuffer(text)
    let syntax = Syntax.of(buffer, named: name)
    let start = text.utf8.prefix { $0 == .lineFeed || $0 == .space }.count
    guard syntax.separator != nil, let grid = syntax.grid(at: start, in: buffer), let first = grid.row(at: start) else {
      return nil
    }
    let rows = sequence(first: first, next: grid.row(after:)).map { row in
      row.cells.indices.map { grid.value(at: $0, of: row) }
    }
    guard grid.header == first, rows.count > 1 else { return .table(header: nil, rows: rows) }
    return .table(header: rows.first, rows: Array(rows.dropFirst()))
  }
}
