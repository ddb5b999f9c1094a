import SpeakboardCore

/// The cells that libvterm draws on.
///
/// libvterm's own store copies the whole screen for each line that scrolls, and forgets which rows were one line.
struct ScreenCanvas {
  typealias Position = TerminalScreen.Position

  var screen: TerminalScreen
  var pen: Pen = Pen()
  private var rowsMade = 0
  private var cursorRowBehind = 0
  /// The row and the end of a character that was put at the right edge, until the cursor leaves.
  private var edge: (rowID: Int, end: Int)?

  /// The screen, with its cursor after any character just put at the right edge. libvterm leaves the cursor on that
  /// character until the next one wraps.
  var snapshot: TerminalScreen {
    var snapshot = screen
    if let edge, edge.rowID == screen.rows[screen.cursor.row].id { snapshot.cursor.column = edge.end }
    return snapshot
  }

  init(size: Size) {
    screen = TerminalScreen(rows: [], columns: size.width)
    screen.rows = newRows(size.height)
  }

  mutating func put(_ scalars: ScreenCell.Scalars, width: Int, at position: Position) {
    let end = position.column + width
    guard screen.rows.indices.contains(position.row), position.column >= 0, width > 0, end <= screen.columns else {
      return
    }
    if position.column == 0, position.row > 0, screen.rows[position.row - 1].id == edge?.rowID {
      screen.rows[position.row - 1].wraps = true
    }
    screen.rows[position.row].set(ScreenCell(scalars, pen: pen), at: position.column)
    for column in position.column + 1..<end { screen.rows[position.row].set(ScreenCell(.zero, pen: pen), at: column) }
    // The last column but one counts as the edge too, since a wide character does not fit in the one column left.
    edge = end >= screen.columns - 1 ? (screen.rows[position.row].id, end) : nil
  }

  mutating func moveCursor(to position: Position) {
    screen.cursor.row = min(max(position.row, 0), screen.rows.count - 1)
    screen.cursor.column = min(max(position.column, 0), screen.columns - 1)
    if position.column < screen.columns - 2 { edge = nil }
  }

  mutating func erase(rows: Range<Int>, columns: Range<Int>) {
    var blank = ScreenCell.blank
    blank.pen.background = pen.background
    let columns = columns.clamped(to: 0..<screen.columns)
    for row in rows.clamped(to: screen.rows.indices) {
      if columns.upperBound == screen.columns {
        screen.rows[row].wraps = false
        screen.rows[row].cut(at: columns.lowerBound)
        if blank == .blank { continue }
      }
      for column in columns { screen.rows[row].set(blank, at: column) }
    }
  }

  /// Moves cells up by `count`, or down if that is negative. Between side margins, as in a pane, the rows stay.
  mutating func scroll(rows: Range<Int>, columns: Range<Int>, by count: Int) {
    guard columns.count < screen.columns else { return scroll(rows: rows, by: count) }
    let rows = rows.clamped(to: screen.rows.indices)
    let old = screen.rows
    for row in rows {
      for column in columns.clamped(to: 0..<screen.columns) {
        screen.rows[row].set(rows.contains(row + count) ? old[row + count][column] : .blank, at: column)
      }
    }
  }

  private mutating func scroll(rows: Range<Int>, by count: Int) {
    let rows = rows.clamped(to: screen.rows.indices)
    let keeps = !screen.isAlternate && rows == screen.rows.indices
    for _ in 0..<min(abs(count), rows.count) {
      let gone = screen.rows.remove(at: count > 0 ? rows.lowerBound : rows.upperBound - 1)
      if keeps, count > 0 { screen.scrollback.append(gone) }
      let place = count > 0 ? rows.upperBound - 1 : rows.lowerBound
      screen.rows.insert(newRow(), at: place)
      if pen.background != .standard { erase(rows: place..<place + 1, columns: 0..<screen.columns) }
    }
  }

  /// Moves cells left by `count`, or right if that is negative.
  mutating func shift(rows: Range<Int>, columns: Range<Int>, by count: Int) {
    let columns = columns.clamped(to: 0..<screen.columns)
    for row in rows.clamped(to: screen.rows.indices) {
      let old = screen.rows[row]
      for column in columns {
        screen.rows[row].set(columns.contains(column + count) ? old[column + count] : .blank, at: column)
      }
    }
  }

  /// Moves the main screen into the scrollback, so that what a program clears can still be reviewed.
  mutating func keepScreen() {
    guard !screen.isAlternate else { return }
    let last = screen.rows.lastIndex { !$0.text.isEmpty } ?? -1
    for row in screen.rows[..<(last + 1)] { screen.scrollback.append(row) }
    screen.rows = newRows(screen.rows.count)
  }

  mutating func showAlternate(_ isAlternate: Bool) {
    guard exchange(&screen.isAlternate, with: isAlternate) != isAlternate else { return }
    cursorRowBehind = screen.cursor.row
    let shown = isAlternate ? newRows(screen.rows.count) : screen.rowsBehind
    screen.rowsBehind = exchange(&screen.rows, with: shown)
  }

  /// Drops as many rows from the top as it takes to keep the cursor's row. Returns the cursor's new position.
  mutating func resize(to size: Size) -> Position {
    let excess = max(screen.cursor.row + 1 - size.height, 0)
    scroll(rows: screen.rows.indices, by: excess)
    if screen.isAlternate {
      while cursorRowBehind >= size.height {
        cursorRowBehind -= 1
        let gone = screen.rowsBehind.removeFirst()
        screen.scrollback.append(gone)
      }
      screen.rowsBehind = fitted(screen.rowsBehind, to: size)
    }
    screen.rows = fitted(screen.rows, to: size)
    screen.columns = size.width
    edge = nil
    moveCursor(to: Position(row: screen.cursor.row - excess, column: screen.cursor.column))
    return screen.cursor
  }

  /// A row that is too wide keeps its text, until a program erases it.
  private mutating func fitted(_ rows: [ScreenRow], to size: Size) -> [ScreenRow] {
    rows.prefix(size.height) + newRows(max(size.height - rows.count, 0))
  }

  private mutating func newRows(_ count: Int) -> [ScreenRow] { (0..<count).map { _ in newRow() } }

  private mutating func newRow() -> ScreenRow {
    rowsMade += 1
    return ScreenRow(id: rowsMade)
  }
}
