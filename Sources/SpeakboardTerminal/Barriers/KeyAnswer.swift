import SpeakboardNarration
import SpeakboardText

/// A screen once its program has stopped drawing.
struct ScreenAtRest: Sendable {
  /// With the real cursor, which a screen reader follows even while it is hidden.
  let drawn: TerminalScreen
  let understood: TerminalScreen
  let focus: FocusedItem?
}

/// What a key has done to the screen that neither the text nor the cursor tells.
struct KeyAnswer {
  /// A cursor may rest on a button's bracket, or in the blank beside it.
  private static let reach = 2

  private let key: Keystroke
  private let old: ScreenAtRest
  private let new: ScreenAtRest

  init(to key: Keystroke, from old: ScreenAtRest, ending new: ScreenAtRest) {
    self.key = key
    self.old = old
    self.new = new
  }

  /// The item or line that the focus has moved to, where the cursor has not gone with it.
  var focusWithoutCursor: String? {
    if let item = arrivedItem, key.isMove || hasSameWords {
      return isCursor(on: item) || isInCursorLine(item) ? nil : item.label
    }
    guard key.isMove else { return nil }
    let screen = new.understood
    if screen.isCaretDrawn, screen.cursor != old.understood.cursor {
      return screen.cursor == new.drawn.cursor ? nil : screen.cursorLine.text
    }
    // The focus cannot always be named. A move that changes only the look of the screen has moved it all the same.
    let hasCursorStayed = !hasCursorMoved && !hasCursorLineChanged
    return (hasCursorStayed || isCursorOneRowOff) && hasSameWords ? restyledLine : nil
  }

  /// The item whose state the key has changed, where only its colour shows that.
  var recolouredItem: String? {
    guard !key.isMove else { return nil }
    if let item = old.focus, hasBeenTagged(item) { return item.label }
    guard arrivedItem == nil, !hasCursorMoved, old.understood.cursor == new.understood.cursor else { return nil }
    return old.understood.spokenLines == new.understood.spokenLines ? restyledLine : nil
  }

  private var hasCursorMoved: Bool { new.drawn.cursor != old.drawn.cursor }

  /// A monitor changes the figures of its focused row by itself, which is no move.
  private var arrivedItem: FocusedItem? {
    guard let item = new.focus, let last = old.focus, item.position == last.position else { return new.focus }
    return item.label == last.label || Counter.isSame(last.label, as: item.label) ? nil : item
  }

  private var restyledRows: [Int] {
    zip(new.understood.rows, old.understood.rows).enumerated().filter { !$1.0.looksLike($1.1) }.map(\.offset)
  }

  /// Whether an arrow has passed a look from one row to the next, and the cursor is a row behind that or ahead of it.
  private var isCursorOneRowOff: Bool {
    let rows = restyledRows
    guard [.named(.down), .named(.up)].contains(key.code), rows.count == 2, rows[1] == rows[0] + 1 else { return false }
    let isDown = key.code == .named(.down)
    let row = new.drawn.cursor.row
    // A cursor that goes against the arrow has followed the focus round the end of its list.
    let hasWrapped = isDown ? row < old.drawn.cursor.row : row > old.drawn.cursor.row
    return abs(row - rows[isDown ? 1 : 0]) == 1 && !hasWrapped && !haveChangedAlike(rows)
  }

  /// An editor marks both of a pair of brackets at once, which moves no focus.
  private func haveChangedAlike(_ rows: [Int]) -> Bool {
    let changes = rows.map { row in
      let pens = [old, new].map { Set($0.understood.rows[row].cells.filter(\.isText).map(\.pen)) }
      return (lost: pens[0].subtracting(pens[1]), gained: pens[1].subtracting(pens[0]))
    }
    return !changes[0].lost.isDisjoint(with: changes[1].lost) || !changes[0].gained.isDisjoint(with: changes[1].gained)
  }

  /// The first two rows that look otherwise than they did, since either may have the focus. For a change with no words,
  /// such as a sliding switch, it is the nearest row that has some.
  private var restyledLine: String? {
    let rows = new.understood.rows
    let restyled = restyledRows
    guard let first = restyled.first else { return nil }
    let worded = rows.indices.filter { rows[$0].cells.contains(where: \.isText) }
    let own = restyled.filter(worded.contains).prefix(2)
    let quoted = own.isEmpty ? worded.sorted { abs($0 - first) < abs($1 - first) }.prefix(1) : own
    return quoted.map { rows[$0].spokenText(in: rows[$0].cells.indices) }.joined(separator: " / ")
  }

  /// In any order and case, since capitals or a word such as "current" may be what marks the focus.
  private var hasSameWords: Bool {
    let words = [old, new].map { $0.understood.rows.flatMap { $0.text.lowercased().split { !$0.isWordPart } }.sorted() }
    return words[0] == words[1]
  }

  /// A reader says the whole line after a move to another, so the column counts only among the items of one row.
  private func isCursor(on item: FocusedItem) -> Bool {
    let cursor = new.drawn.cursor
    guard cursor.row == item.row, hasCursorMoved || hasCursorLineChanged else { return false }
    let near = item.columns.lowerBound - Self.reach..<item.columns.upperBound + Self.reach
    return near.contains(cursor.column) || (hasCursorMoved && old.drawn.cursor.row != cursor.row)
      || hasCursorLineChanged
  }

  private var hasCursorLineChanged: Bool { new.drawn.cursorLine.text != old.drawn.cursorLine.text }

  /// A menu of completions puts its focused item into the line that is being edited.
  private func isInCursorLine(_ item: FocusedItem) -> Bool {
    let line = new.drawn.cursorLine
    return line.id == old.drawn.cursorLine.id && hasCursorLineChanged
      && item.label.split(separator: " ").first.map(line.text.contains) == true
  }

  /// Whether an item has kept its text, and got an ink that neither it nor the items next to it had.
  /// A list that tags an item keeps the focus there, or moves it to the next.
  private func hasBeenTagged(_ item: FocusedItem) -> Bool {
    guard let focus = new.focus, focus.columns.overlaps(item.columns), (0...1).contains(focus.row - item.row) else {
      return false
    }
    let column = item.position.column
    let before = old.understood.rows[item.row]
    guard let now = new.understood.rows.first(where: { $0.id == before.id }),
      Counter.isSame(before.text, as: now.text) || before.text == now.text
    else { return false }
    let near = old.understood.rows[max(item.row - 1, 0)...].prefix(3).map { $0[column] }
    return !near.contains { $0.isText && $0.pen.foreground == now[column].pen.foreground }
  }
}
