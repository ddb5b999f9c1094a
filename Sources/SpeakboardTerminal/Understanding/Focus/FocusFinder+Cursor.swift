import SpeakboardText

/// The evidence of the cursor.
extension FocusFinder {
  /// A shell's prompt under a list shows that the list's program has ended.
  var isCaretAsItWas: Bool { old.isCursorVisible && screen.cursor.row == old.cursor.row }

  /// Drawing leaves the cursor after its text, so one at the start of a highlight has been put there for screen readers.
  var underHiddenCursor: FocusedItem? {
    guard !screen.isCursorVisible, screen.layout.isPage else { return nil }
    let lit = Highlight.all(in: screen.area(around: screen.cursor), on: screen)
    // The first and the last row have bars, and a cursor is often just left there.
    let isAtStart = { (own: Highlight) in (0...1).contains(own.start.column - screen.cursor.column) }
    let found = lit.only { $0.row == screen.cursor.row && $0.row > 0 && isAtStart($0) && screen.isReachable($0.start) }
    return screen.isCursorOnLastRow ? nil : found?.item(on: screen)
  }

  var atMovedCursor: FocusedItem? {
    guard screen.isCursorVisible, !screen.isCaretDrawn, screen.layout.dialog?.inside.contains(screen.cursor) == true
    else { return nil }
    let isOnMark = atCursor?.isOn != nil
    return screen.cursor.row != old.cursor.row || isOnMark ? atCursor : nil
  }

  var atCursor: FocusedItem? {
    let cursor = screen.cursor
    let cells = screen.rows[cursor.row]
    let area = screen.area(around: cursor)
    if let mark = StateMark.all(in: area.columns, of: cells).first(where: { $0.columns.contains(cursor.column) }) {
      return FocusedItem(row: cursor.row, columns: mark.columns, sign: .cursor, on: screen)
    }
    let lit = Highlight.all(in: area, on: screen).first { $0.row == cursor.row && $0.columns.contains(cursor.column) }
    if let lit { return lit.item(on: screen) }
    let open = (area.columns.lowerBound..<cursor.column + 1).last { "[<".contains(cells[$0].character) }
    let close = (cursor.column..<max(area.columns.upperBound, cursor.column)).first {
      "]>".contains(cells[$0].character)
    }
    if let open, let close { return FocusedItem(row: cursor.row, columns: open..<close + 1, sign: .cursor, on: screen) }
    return FocusedItem(row: cursor.row, columns: area.columns, sign: .cursor, on: screen)
  }
}
