import SpeakboardCore

/// What a screen reader's view has to show.
struct ReaderScene {
  enum Cursor {
    case caret
    /// At the end of the message or, with none, of the caret's row.
    case end
  }

  var presentation: Presentation
  var size: Size
  var row: CaretRow
  var message: [[Cell]]
  var cursor: Cursor
}

/// Where on the screen the caret's row and the message go.
protocol ReaderCanvas {
  /// Each new row is written under the last, and so is heard. Otherwise it may be on the screen already.
  var scrolls: Bool { get }
  /// What takes the cursor past all that is drawn.
  var leaving: String { get }

  /// What scrolls the screen, if it has fewer than `rows` free under all that is drawn.
  mutating func makeRoom(for rows: Int, height: Int) -> String
  /// Makes a place for a row that shows another part of the text, with `rows` before it.
  /// `step` is 1 for the next row of the text, -1 for the previous one, and otherwise 0.
  mutating func startRow(after rows: [[Cell]], step: Int) -> String
  /// Makes a place for typing that has filled its row. Returns what has to be written by itself first.
  mutating func continueRow() -> String
  /// Takes the last message off the screen, unless it scrolls away.
  mutating func clearMessage() -> String
  mutating func paint(_ scene: ReaderScene, habits: ReaderHabits) -> String
}

/// The line view: the caret's row, with the message under it, and what went before scrolling away above.
struct LineCanvas: ReaderCanvas {
  let scrolls: Bool = true
  private var painter = Painter(fillsScreen: false)
  private var unwritten = ""
  /// How many rows the screen is known to have, from the caret's row down.
  private var room = 1

  var leaving: String { painter.leaving }

  mutating func makeRoom(for rows: Int, height: Int) -> String {
    let wanted = min(painter.shown.rows.count + rows, height)
    guard room < wanted else { return "" }
    room = max(wanted, height * 2 / 3)
    return painter.visit(row: room - 1)
  }

  mutating func startRow(after rows: [[Cell]], step: Int) -> String {
    room -= painter.shown.rows.count + rows.count
    return painter.leave() + rows.map { $0.text + "\r\n" }.joined()
  }

  mutating func continueRow() -> String {
    unwritten = startRow(after: [], step: 0)
    return ""
  }

  func clearMessage() -> String { "" }

  mutating func paint(_ scene: ReaderScene, habits: ReaderHabits) -> String {
    let rows = [scene.row.cells] + scene.message
    var picture = Picture(rows: rows.map { Picture.Row(cells: $0) })
    picture.cursor.column = scene.row.caretColumn
    if scene.cursor == .end {
      picture.cursor = Picture.Point(row: rows.count - 1, column: rows[rows.count - 1].columns)
    }
    return exchange(&unwritten, with: "") + painter.paint(picture)
  }
}
