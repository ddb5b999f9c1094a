import SpeakboardText

/// A screen's text as its layout divides it.
extension TerminalScreen {
  var isDivided: Bool { !layout.regions.isEmpty || layout.dialog != nil }

  /// An open dialog comes last, and is left out of the regions behind it.
  var linesByRegion: [ScreenLine] {
    var behind = self
    guard let dialog = layout.dialog?.frame else { return layout.regions.flatMap(lines(in:)) }
    for row in dialog.rows.clamped(to: rows.indices) {
      for column in dialog.columns { behind.rows[row].set(.blank, at: column) }
    }
    return (layout.regions.isEmpty ? [area] : layout.regions).flatMap(behind.lines(in:)) + lines(in: dialog)
  }

  func lines(in region: ScreenArea) -> [ScreenLine] {
    region.rows.clamped(to: rows.indices).map { row in
      ScreenLine(id: lineID(row: row, in: region), text: rows[row].text(in: region.columns).withoutTrailingSpaces)
    }
  }

  /// Nil on a screen that is not divided, and on a divider.
  func region(at position: Position) -> ScreenArea? {
    layout.pane(at: position) ?? layout.regions.first { $0.contains(position) }
  }

  func lineID(at position: Position) -> Int { lineID(row: position.row, in: region(at: position) ?? area) }

  func pane(ofLine id: Int) -> ScreenArea? {
    layout.panes.last { pane in
      pane.rows.clamped(to: rows.indices).contains {
        lineID(at: Position(row: $0, column: pane.columns.lowerBound)) == id
      }
    }
  }

  /// The open dialog, unless it was open on `old` too.
  func newDialog(since old: TerminalScreen) -> ScreenBox? {
    guard let dialog = layout.dialog else { return nil }
    let top = dialog.frame.rows.lowerBound
    return dialog == old.layout.dialog && rows[top].id == old.rows[top].id ? nil : dialog
  }

  /// The inside of the innermost box that holds a cell, or else its region.
  func area(around position: Position) -> ScreenArea {
    layout.box(at: position)?.inside ?? region(at: position) ?? area
  }

  /// The columns that the text around a cell can take. A frame whose top has scrolled away is known by its sides.
  func textColumns(around position: Position) -> Range<Int> {
    let columns = area(around: position).columns
    guard isRedrawn, layout.box(at: position) == nil else { return columns }
    let isSide = { (column: Int) in rows[position.row][column].isOne(of: Marks.boxSides) }
    let left = columns.last { $0 < position.column && isSide($0) }.map { $0 + 1 } ?? columns.lowerBound
    return left..<(columns.first { $0 >= position.column && isSide($0) } ?? columns.upperBound)
  }

  /// A region's lines keep their ids while its left edge stays, whatever else happens to the layout.
  private func lineID(row: Int, in region: ScreenArea) -> Int {
    ScreenLine.id(row: rows[row].id, region: region == layout.dialog?.frame ? columns : region.columns.lowerBound)
  }
}
