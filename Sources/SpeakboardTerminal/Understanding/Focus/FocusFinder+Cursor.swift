import SpeakboardText

/// The evidence of the cursor.
extension FocusFinder {
  /// A shell's prompt under a list shows that the list's program has ended.
  var isCaretAsItWas: Bool { old.isCursorVisible && screen.cursor.row == old.cursor.row }

  /// Drawing leaves the cursor after its text, so one at the start of a highlight has been put there for screen readers.
  var underHiddenCursor: FocusedItem? {
    // An editor hides its cursor only for a moment, and its selection may start there.
    guard !screen.isCursorVisible, screen.layout.isPage, !(old.layout.isPage && old.isCursorVisible) else { return nil }
    let lit = Highlight.all(in: screen.area(around: screen.cursor), on: screen)
    // The first and the last row have bars, and a cursor is often just left there.
    let isAtStart = { (own: Highlight) in (0...1).contains(own.start.column - screen.cursor.column) }
    let found = lit.only {
      $0.row == screen.cursor.row && $0.row > 0 && isAtStart($0) && screen.layout.isReachable($0.start)
    }
    return screen.isCursorOnLastRow ? nil : found?.item(on: screen)
  }

  /// On a page, a highlight that a moving cursor is not in is an editor's selection or a search's match.
  func agreesWithCursor(row: Int, columns: Range<Int>) -> Bool {
    guard screen.layout.isPage, !screen.isRedrawn, screen.layout.dialog == nil else { return true }
    guard row == screen.cursor.row else { return screen.cursor.row == old.cursor.row }
    let cells = screen.rows[row]
    let cutsWord = [columns.lowerBound, columns.upperBound].contains { cells[$0 - 1].isText && cells[$0].isText }
    return columns.contains(screen.cursor.column) && !cutsWord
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
