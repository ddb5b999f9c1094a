import SpeakboardCore

/// Rows of cells, and where the cursor stands among them.
struct Picture {
  struct Row {
    var cells: [Cell]
    /// The escape sequence for the colours of the rest of the row.
    var background: String = ""
  }

  struct Point: Equatable {
    var row: Int
    var column: Int
  }

  var rows: [Row] = []
  var cursor: Point = Point(row: 0, column: 0)
}

/// Turns one picture into the next, and writes no character that is there already.
///
/// A screen reader says what is written, so this is what keeps a letter from being heard with its whole line.
struct Painter {
  /// Otherwise the picture starts on the row where the cursor stood, and the screen scrolls to make room for it.
  private let fillsScreen: Bool
  private(set) var shown: Picture = Picture()
  private var pen: String?
  private var output = ""

  /// What takes the cursor to a new row under the picture.
  var leaving: String {
    var painter = self
    return painter.leave()
  }

  init(fillsScreen: Bool) {
    self.fillsScreen = fillsScreen
  }

  mutating func paint(_ picture: Picture) -> String {
    for (index, row) in picture.rows.enumerated() {
      guard index < shown.rows.count else {
        replace(rowAt: index, with: row)
        shown.rows.append(row)
        continue
      }
      let old = exchange(&shown.rows[index], with: row)
      if old.background == row.background, index == picture.cursor.row || old.cells.map(\.text) == row.cells.map(\.text)
      {
        splice(old.cells, into: row, at: index, caret: picture.cursor.column)
      } else {
        replace(rowAt: index, with: row)
      }
    }
    move(to: picture.cursor)
    return exchange(&output, with: "")
  }

  /// Takes the cursor down to `row` and back, which scrolls the screen if it has no such row.
  mutating func visit(row: Int) -> String {
    let cursor = shown.cursor
    move(to: Picture.Point(row: row, column: 0))
    move(to: cursor)
    return exchange(&output, with: "")
  }

  /// Leaves the picture as it stands. The next one starts under it.
  mutating func leave() -> String {
    guard !shown.rows.isEmpty else { return "" }
    if shown.cursor.row < shown.rows.count - 1 { move(to: Picture.Point(row: shown.rows.count - 1, column: 0)) }
    shown = Picture()
    return exchange(&output, with: "") + "\r\n"
  }

  private mutating func replace(rowAt index: Int, with row: Picture.Row) {
    move(to: Picture.Point(row: index, column: 0), isForced: true)
    use(row.background)
    output += "\u{1B}[K"
    write(row.cells[...])
  }

  private mutating func splice(_ old: [Cell], into row: Picture.Row, at index: Int, caret: Int) {
    let new = row.cells
    // Among equal letters, the one at the caret is the one that came or went.
    let beforeCaret = new.prefix(columns: min(caret, shown.cursor.column)).count
    var start = zip(old, new).prefix { $0.text == $1.text }.count
    let same = zip(old.reversed(), new.reversed()).prefix { $0.text == $1.text }.count
    if old.count != new.count { start = min(start, max(min(old.count, new.count) - same, beforeCaret)) }
    let end = min(same, min(old.count, new.count) - start)
    let removed = Array(old[start..<old.count - end])
    let inserted = Array(new[start..<new.count - end])
    // Parts of words would be heard, if the little that two different rows share were left out.
    guard removed.count <= 1 || inserted.isEmpty else { return replace(rowAt: index, with: row) }
    if !removed.isEmpty || !inserted.isEmpty {
      let place = Picture.Point(row: index, column: Array(new[..<start]).columns)
      // Speakup says the character that a backspace comes to rest on, which is the one about to go.
      if inserted.isEmpty, removed.count == 1, shown.cursor == Picture.Point(row: index, column: place.column + 1) {
        output += "\u{08}"
        shown.cursor = place
      }
      move(to: place)
      use(row.background)
      if !removed.isEmpty { output += end == 0 ? "\u{1B}[K" : "\u{1B}[\(removed.columns)P" }
      if !inserted.isEmpty, end > 0 { output += "\u{1B}[\(inserted.columns)@" }
      write(inserted[...])
    }
    let moved = old[..<start] + inserted + old.suffix(end)
    for (place, (before, after)) in zip(moved, new).enumerated() where before.look != after.look {
      move(to: Picture.Point(row: index, column: Array(new[..<place]).columns))
      write([after])
    }
  }

  private mutating func write(_ cells: ArraySlice<Cell>) {
    for cell in cells {
      use(cell.look)
      output += cell.text
      shown.cursor.column += cell.columns
    }
  }

  private mutating func use(_ look: String) {
    if exchange(&pen, with: look) != look { output += look }
  }

  private mutating func move(to point: Picture.Point, isForced: Bool = false) {
    let origin = exchange(&shown.cursor, with: point)
    guard origin != point || isForced else { return }
    guard !fillsScreen else {
      output += "\u{1B}[\(point.row + 1);\(point.column + 1)H"
      return
    }
    if point.row < origin.row { output += "\u{1B}[\(origin.row - point.row)A" }
    output += "\r" + String(repeating: "\n", count: max(point.row - origin.row, 0))
    if point.column > 0 { output += "\u{1B}[\(point.column)C" }
  }
}
