/// Finds the caret of a program that hides the cursor, and reverses one cell instead.
enum DrawnCaret {
  /// The least difference in brightness between a caret and the cells beside it.
  private static let leastContrast = 0.4

  /// Moves the cursor to the drawn caret, if there is one. The caret's cell is made plain, so a blink is no change.
  static func adopt(on screen: inout TerminalScreen, after old: TerminalScreen) {
    guard !screen.isCursorVisible, let caret = find(on: screen, after: old) ?? blinkedOff(on: screen, after: old) else {
      return
    }
    let beside = screen.rows[caret.row][caret.column + 1].isRightHalf ? caret.column + 2 : caret.column + 1
    var cell = screen.rows[caret.row][caret.column]
    cell.pen = Pen()
    cell.pen.background = screen.rows[caret.row][beside].pen.background
    screen.rows[caret.row].set(cell, at: caret.column)
    screen.cursor = caret
    screen.isCursorVisible = true
    screen.isCaretDrawn = true
  }

  /// Nil unless there is exactly one.
  private static func find(on screen: TerminalScreen, after old: TerminalScreen) -> TerminalScreen.Position? {
    let found = screen.rows.indices.flatMap { row in
      screen.rows[row].cells.indices.filter { isCaret(row: row, column: $0, on: screen) }.map {
        TerminalScreen.Position(row: row, column: $0)
      }
    }
    return found.only { place in
      // A word of one letter that is reversed is a highlight, such as a tab's number, unless a caret has moved onto it.
      let cells = screen.rows[place.row]
      let isWord = !cells[place.column].isSpace && cells[place.column - 1].isSpace && cells[place.column + 1].isSpace
      return !isWord || (old.isCaretDrawn && old.cursor.row == place.row)
    }
  }

  private static func isCaret(row: Int, column: Int, on screen: TerminalScreen) -> Bool {
    let cells = screen.rows[row]
    let cell = cells[column]
    guard cell.pen.ground != cells[column - 1].pen.ground, !cell.isDrawing, !cell.isRightHalf else { return false }
    guard !cells.isInsideMark(column) else { return false }
    let beside = [cells[column - 1], cells[column + (cells[column + 1].isRightHalf ? 2 : 1)]]
    let stacked = [row - 1, row + 1].filter(screen.rows.indices.contains).map { screen.rows[$0][column] }
    let brightness = cell.pen.ground.shade.brightness
    return (beside + stacked).allSatisfy { other in
      other.pen.isReversed != cell.pen.isReversed || abs(other.pen.ground.shade.brightness - brightness) > leastContrast
    } && (cell.pen.isReversed || !beside.contains { $0.pen.isReversed })
  }

  /// A caret that is gone while its row stays as it was has only blinked.
  private static func blinkedOff(on screen: TerminalScreen, after old: TerminalScreen) -> TerminalScreen.Position? {
    guard old.isCaretDrawn, old.cursor.row < screen.rows.count else { return nil }
    let before = old.rows[old.cursor.row]
    let now = screen.rows[old.cursor.row]
    let isSame = (0..<screen.columns).allSatisfy { $0 == old.cursor.column || before[$0] == now[$0] }
    return isSame && before.id == now.id && before.text == now.text ? old.cursor : nil
  }
}
