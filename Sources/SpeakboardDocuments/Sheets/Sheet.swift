import SpeakboardCore

extension DocumentWriter {
  /// Writes a sheet of a spreadsheet: its name as a heading, and its cells as one table.
  /// `words` gives a cell's plain text, from which the header is found.
  mutating func writeSheet<Value>(
    named name: String, isHidden: Bool, rows: [NumberedRow<Value>], words: (Value) -> String,
    write: (inout Self, Value) -> Void
  ) {
    text.separate(by: .paragraph)
    text.places.addAnchor(name)
    marking([.heading(level: 1)]) { reader in
      reader.text.write(name)
      if isHidden { reader.text.writeNotice(.hiddenSheet) }
    }
    // The empty columns to the left of all the cells would start every row with blanks.
    let margin = rows.compactMap { $0.cells.first?.column }.min() ?? 0
    var rows = rows
    for row in rows.indices where margin > 0 {
      for index in rows[row].cells.indices { rows[row].cells[index].column? -= margin }
    }
    let top = rows.prefix(HeaderRow.sampleSize).map { row in
      let byColumn = Dictionary(row.cells.map { ($0.column ?? 0, words($0.value)) }) { $1 }
      return (0...max(byColumn.keys.max() ?? 0, 0)).map { byColumn[$0] ?? "" }
    }
    writeTable(rows, header: rows[HeaderRow.index(in: top)...].first?.number ?? 0, write: write)
  }
}
