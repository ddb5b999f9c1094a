import SpeakboardText

/// A program's terminal at one moment.
package struct TerminalScreen: Sendable {
  package struct Position: Equatable, Sendable {
    package var row: Int
    package var column: Int

    package init(row: Int, column: Int) {
      self.row = row
      self.column = column
    }
  }

  /// What the terminal itself does with a typed character.
  package enum Typing: Sendable {
    case echoed
    /// The terminal collects a line and shows none of it, as for a password.
    case hidden
    /// The program gets each key, and shows what it likes.
    case raw
  }

  /// Never empty.
  package var rows: [ScreenRow]
  package var columns: Int
  /// After a character is written in the last column, the cursor is past the edge.
  package var cursor: Position = Position(row: 0, column: 0)
  package var isCursorVisible: Bool = true
  /// The program has hidden the real cursor, and `cursor` is where it has drawn a caret.
  var isCaretDrawn: Bool = false
  var layout: ScreenLayout = ScreenLayout()
  /// The alternate screen is showing, as full-screen programs ask. It has no scrollback.
  package var isAlternate: Bool = false
  /// The rows of the main screen, while the alternate screen shows.
  package var rowsBehind: [ScreenRow] = []
  package var scrollback: Scrollback = Scrollback()
  package var marks: ShellMarks = ShellMarks()
  package var bellCount: Int = 0
  private(set) var clearCount: Int = 0
  /// How many of those erased the whole screen, and not just all that follows a cursor at its top.
  private(set) var wipeCount: Int = 0
  /// How many lines the scrollback had been given when the screen was last cleared.
  private(set) var clearedAt: Int = 0
  package var typing: Typing = .echoed
  /// Where the program in the foreground is working.
  package var folder: String?

  package init(rows: [ScreenRow], columns: Int) {
    self.rows = rows
    self.columns = columns
  }

  var area: ScreenArea { ScreenArea(rows: rows.indices, columns: 0..<columns) }

  /// Whether the program draws its lines in place, and does not just print them as a shell does.
  var isRedrawn: Bool { !isCursorVisible || isCaretDrawn }

  /// The lines on the screen, one region after another.
  var lines: [ScreenLine] { isDivided ? linesByRegion : wholeLines }

  /// On the alternate screen a program places each row itself, so no rows are joined there.
  private var wholeLines: [ScreenLine] {
    var lines: [ScreenLine] = []
    var open = isAlternate ? nil : scrollback.unfinished
    for index in rows.indices {
      var line = open.take() ?? ScreenLine(id: rows[index].id, text: "")
      line.text += rows[index].text
      if runsOn(index) { open = line } else { lines.append(line) }
    }
    return lines
  }

  /// The lines without borders, leaving out blank lines and the tildes that an editor shows past the end of its text.
  package var spokenLines: [String] { lines.map { Borders.removed(from: $0.text) }.filter { !$0.isEmpty && $0 != "~" } }

  package var isBlank: Bool { scrollback.total == 0 && rows.allSatisfy(\.text.isEmpty) }

  /// The lines of the main screen, while the alternate screen shows.
  var linesBehind: [ScreenLine] {
    guard isAlternate else { return [] }
    var first = TerminalScreen(rows: rowsBehind, columns: columns)
    first.scrollback = scrollback
    let lines = first.lines
    return Array(lines.prefix((lines.lastIndex { !$0.text.isEmpty } ?? -1) + 1))
  }

  /// Inside a frame or a pane, only the text between its sides.
  var cursorLine: CursorLine {
    let sides = textColumns(around: cursor)
    guard sides != 0..<columns || isDivided else { return wholeCursorLine }
    let split = min(max(cursor.column, sides.lowerBound), sides.upperBound)
    let row = rows[cursor.row]
    return CursorLine(
      id: lineID(at: cursor), before: row.text(in: sides.lowerBound..<split),
      after: row.text(in: split..<sides.upperBound).withoutTrailingSpaces)
  }

  private var wholeCursorLine: CursorLine {
    var first = cursor.row
    while first > 0, runsOn(first - 1) { first -= 1 }
    var last = cursor.row
    while runsOn(last) { last += 1 }
    let start = first == 0 && !isAlternate ? scrollback.unfinished : nil
    let row = rows[cursor.row]
    let earlier = (start?.text ?? "") + rows[first..<cursor.row].map(\.text).joined()
    let rest = row.text(in: min(cursor.column, row.cells.count)..<row.cells.count)
    let later = rows[(cursor.row + 1)..<(last + 1)].map(\.text).joined()
    return CursorLine(
      id: start?.id ?? rows[first].id, before: earlier + row.text(in: 0..<cursor.column),
      after: (rest + later).withoutTrailingSpaces)
  }

  var isCursorOnLastRow: Bool { cursor.row == rows.count - 1 }

  var cursorLineNumber: Int { number(ofLine: cursorLine.id) }
  var spinningRowIDs: Set<Int> { Set(rows.filter(\.hasSpinner).map(\.id)) }

  /// Counted from the first line that the terminal ever showed.
  func number(ofLine id: Int) -> Int { scrollback.total + (lines.firstIndex { $0.id == id } ?? 0) }

  /// Whether the row has a caret, and so is a prompt or a field.
  func isEditing(row: Int) -> Bool { isCursorVisible && cursor.row == row }

  /// The lines on the screen, after any that have left it since `earlier`.
  func lines(since earlier: TerminalScreen) -> [ScreenLine] {
    isAlternate ? lines : scrollback.last(scrollback.total - earlier.scrollback.total) + lines
  }

  /// The line that a cell is in, and the text of that line before the cell.
  func place(of position: Position) -> (id: Int, before: String) {
    guard isDivided else {
      var moved = self
      moved.cursor = position
      return (moved.wholeCursorLine.id, moved.wholeCursorLine.before)
    }
    let start = min(region(at: position)?.columns.lowerBound ?? 0, position.column)
    return (lineID(at: position), rows[position.row].text(in: start..<position.column))
  }

  package mutating func noteClear(isWipe: Bool) {
    clearCount += 1
    if isWipe { wipeCount += 1 }
    if !isAlternate { clearedAt = scrollback.total }
  }

  private func runsOn(_ index: Int) -> Bool { !isAlternate && rows[index].wraps && index + 1 < rows.count }
}

/// The line that the cursor is in, parted at the cursor.
struct CursorLine: Equatable, Sendable {
  var id: Int
  var before: String
  var after: String

  var text: String { (before + after).withoutTrailingSpaces }
}

extension String {
  var withoutTrailingSpaces: String {
    var text = self[...]
    while text.last == " " { text.removeLast() }
    return String(text)
  }
}
