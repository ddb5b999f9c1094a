import SpeakboardText

extension TerminalScreen {
  /// The label over the framed field that has the drawn caret.
  var drawnFieldLabel: String? {
    guard isCaretDrawn, layout.isPage, let box = layout.box(at: cursor), box.inside.rows.count == 1 else { return nil }
    return label(ofFieldAt: Position(row: cursor.row, column: box.inside.columns.lowerBound))
  }

  /// The label of the field that starts at this cell: text before it that ends with a colon, or else the line over it.
  /// Nil for a field that has none.
  func label(ofFieldAt start: Position) -> String? {
    let text = { (row: Int, columns: Range<Int>) in Borders.removed(from: rows[row].text(in: columns)).trimmed }
    let columns = area(around: start).columns
    let before = text(start.row, columns.prefix { $0 < start.column })
    guard before.isEmpty else { return DialogText.asks(before) ? before : nil }
    guard let box = layout.box(at: start), box.inside.rows.count == 1, box != layout.dialog else {
      let above = start.row > 0 ? text(start.row - 1, columns) : ""
      return DialogText.asks(above) ? above : nil
    }
    // Over a framed field, any plain line is its label. A bar or another frame is not.
    let row = box.frame.rows.lowerBound - 1
    guard row >= 0, !box.frame.columns.contains(where: { rows[row][$0].isDrawing }) else { return nil }
    let isBar = Highlight.all(in: area, on: self).contains { $0.row == row }
    let above = text(row, box.frame.columns)
    return isBar || above.isEmpty ? nil : above
  }
}
