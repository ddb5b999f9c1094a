/// A rectangle of a screen's cells.
struct ScreenArea: Hashable, Sendable {
  var rows: Range<Int>
  var columns: Range<Int>

  var isEmpty: Bool { rows.isEmpty || columns.isEmpty }

  func contains(_ position: TerminalScreen.Position) -> Bool {
    rows.contains(position.row) && columns.contains(position.column)
  }

  func contains(_ other: ScreenArea) -> Bool {
    other.rows.clamped(to: rows) == other.rows && other.columns.clamped(to: columns) == other.columns
  }
}
