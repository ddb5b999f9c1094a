import SpeakboardText

/// A lone mark before one item of a list, where the other items have a blank.
struct Pointer: Equatable {
  /// A list that waits for a choice has at most so many lines under it, such as a hint and a frame.
  private static let mostLinesBelow = 4

  /// A program that wraps text may keep so many columns free at the edge.
  private static let mostPadding = 4

  let row: Int
  let column: Int
  let glyph: Character
  /// The column of the items' text.
  let start: Int
  /// The rows of the whole list.
  let list: Range<Int>

  /// Every mark that is placed as a pointer would be, whatever its glyph. The row of a visible caret has a prompt.
  static func all(on screen: TerminalScreen) -> [Pointer] {
    let regions = screen.layout.regions + screen.layout.boxes.map(\.inside) + [screen.area]
    var found: [Pointer] = []
    for region in regions {
      for row in region.rows.clamped(to: screen.rows.indices) where !screen.isEditing(row: row) {
        guard let pointer = Pointer(row: row, in: region, on: screen), !found.contains(where: pointer.isAt) else {
          continue
        }
        found.append(pointer)
      }
    }
    return found
  }

  private init?(row: Int, in region: ScreenArea, on screen: TerminalScreen) {
    let cells = screen.rows[row]
    let isMark = { (cell: ScreenCell) in cell.isText || cell.isOne(of: Marks.pointers) }
    guard let column = region.columns.first(where: { isMark(cells[$0]) }), !cells[column].character.isWordPart,
      let start = (column + 1..<column + 4).first(where: { !cells[$0].isSpace && !cells[$0].isRightHalf }),
      start > column + 1 || StateMark(at: start, in: cells) != nil
    else { return nil }
    let isSibling = { (other: Int) in
      let sibling = screen.rows[other]
      return sibling[start].isText && (region.columns.lowerBound..<start).allSatisfy { !sibling[$0].isText }
        && sibling[column].character != cells[column].character
    }
    let rows = region.rows.clamped(to: screen.rows.indices)
    let first = (rows.lowerBound..<row).last { !isSibling($0) }.map { $0 + 1 } ?? rows.lowerBound
    self.row = row
    self.column = column
    self.start = start
    glyph = cells[column].character
    list = first..<((row + 1..<rows.upperBound).first { !isSibling($0) } ?? rows.upperBound)
  }

  func isAt(_ other: Pointer) -> Bool { row == other.row && column == other.column }

  func item(on screen: TerminalScreen) -> FocusedItem? {
    let columns = screen.itemColumns(row: row, from: start)
    return FocusedItem(row: row, columns: columns, sign: .pointer(glyph, column: column), on: screen)
  }

  /// Whether it is surely a pointer before it has been seen to move. A quotation or a wrapped line can look the same.
  func isEvident(on screen: TerminalScreen) -> Bool {
    let isLit = screen.rows[row][start].pen.ground != screen.usualGround(in: screen.area)
    if Marks.pointers.contains(glyph), isLit { return true }
    guard list.count > 1, screen.typing == .raw, !screen.isCursorVisible || screen.isCaretDrawn else { return false }
    let isUnderField = screen.isCaretDrawn && screen.cursor.row == list.lowerBound - 1
    guard isUnderField || (Marks.pointers.contains(glyph) && !screen.isCaretDrawn) else { return false }
    let below = screen.rows.dropFirst(list.upperBound).count { $0.cells.contains(where: \.isText) }
    return (screen.layout.isPage || below <= Self.mostLinesBelow) && !isWrapped(on: screen)
  }

  /// Whether each line's first word would not have fitted on the line before.
  private func isWrapped(on screen: TerminalScreen) -> Bool {
    let edge = screen.area(around: TerminalScreen.Position(row: row, column: start)).columns.upperBound
    return list.dropFirst().allSatisfy { next in
      let word = screen.rows[next].words(around: start..<start + 1).count
      let end = (start..<max(edge, start)).last { screen.rows[next - 1][$0].isText } ?? start
      return end + word + Self.mostPadding >= edge
    }
  }
}
