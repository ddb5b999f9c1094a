/// Finds the text that names a field.
enum FieldLabel {
  /// The label over the framed field that has the drawn caret.
  static func textOverCaret(on screen: TerminalScreen) -> String? {
    guard screen.isCaretDrawn, screen.layout.isPage, let box = screen.layout.box(at: screen.cursor),
      box.inside.rows.count == 1
    else { return nil }
    return text(ofFieldAt: .init(row: screen.cursor.row, column: box.inside.columns.lowerBound), on: screen)
  }

  /// The label of the field that starts at this cell: text before it that ends with a colon, or else the line over it.
  /// Nil for a field that has none.
  static func text(ofFieldAt start: TerminalScreen.Position, on screen: TerminalScreen) -> String? {
    let rows = screen.rows
    let columns = screen.area(around: start).columns
    let before = rows[start.row].spokenText(in: columns.prefix { $0 < start.column })
    guard before.isEmpty else { return DialogText.asks(before) ? before : nil }
    guard let box = screen.layout.box(at: start), box.inside.rows.count == 1, box != screen.layout.dialog else {
      let above = start.row > 0 ? rows[start.row - 1].spokenText(in: columns) : ""
      return DialogText.asks(above) ? above : nil
    }
    // Over a framed field, any plain line is its label. A bar or another frame is not.
    let row = box.frame.rows.lowerBound - 1
    guard row >= 0, !box.frame.columns.contains(where: { rows[row][$0].isDrawing }) else { return nil }
    let isBar = Highlight.all(in: screen.area, on: screen).contains { $0.row == row }
    let above = rows[row].spokenText(in: box.frame.columns)
    return isBar || above.isEmpty ? nil : above
  }
}
