import SpeakboardText

/// The evidence of colour and weight.
extension FocusFinder {
  /// The chosen one of the buttons in a row, before any key has moved between them.
  func button(inRow row: Int) -> FocusedItem? {
    let lit = Highlight.all(in: screen.area, on: screen).filter { $0.row == row }
    let areApart = zip(lit, lit.dropFirst()).allSatisfy { $0.columns.upperBound < $1.columns.lowerBound }
    return lit.count > 1 && areApart ? Highlight.strongest(of: lit)?.item(on: screen) : nil
  }

  /// Around a caret, colours change with the text's syntax, a search or a matching bracket.
  func mayBeFocus(_ emphasis: Emphasis) -> Bool {
    let item = emphasis.item
    guard screen.layout.isReachable(item.position), !screen.rows[item.row].hasSpinner else { return false }
    // A frame's title and count take the colour of the frame, which lights up as a whole.
    guard emphasis.isOfGround || !screen.layout.isOnFrame(item.position) else { return false }
    if !screen.isCursorVisible { return true }
    guard agreesWithCursor(row: item.row, columns: item.columns) else { return false }
    if screen.isEditing(row: item.row), screen.isCaretDrawn || !screen.layout.isPage { return false }
    guard emphasis.isOfGround else { return screen.isCaretDrawn && screen.cursor == old.cursor }
    let isInBox = screen.layout.box(at: item.position) != nil
    // A menu of completions puts its focused item into the line.
    let line = screen.cursorLine
    if !isInBox, line.id == old.cursorLine.id, line.text != old.cursorLine.text {
      return item.label.split(separator: " ").first.map(line.text.contains) == true
    }
    return isInBox || screen.cursor == old.cursor || hasLostLight(item.sign) || !screen.layout.isPage
  }

  /// Whether a highlight with this sign has gone out.
  private func hasLostLight(_ sign: FocusedItem.Sign) -> Bool {
    let now = Highlight.all(in: screen.area, on: screen)
    return Highlight.all(in: old.area, on: old).contains { .ground($0.ground) == sign && !now.contains($0) }
  }

  func choose(among all: [Emphasis]) -> FocusedItem? {
    var rivals = all.sorted { ($0.item.row, $0.item.position.column) < ($1.item.row, $1.item.position.column) }
    let hasCursorMoved = screen.isCursorVisible && screen.cursor != old.cursor
    let preferences: [(Emphasis) -> Bool] = [
      { hasCursorMoved && $0.item.row == screen.cursor.row }, \.isOfGround,
      { !screen.layout.isOnFrame($0.item.position) },
      { $0.item.sign == last?.sign },
    ]
    for isPreferred in preferences where rivals.contains(where: isPreferred) { rivals = rivals.filter(isPreferred) }
    let best = rivals.map(\.gain).max() ?? 0
    rivals = rivals.filter { best - $0.gain < Highlight.clearLead }
    // An item may have a second line that describes it.
    let isOneItem = rivals.count == 2 && rivals[0].item.row + 1 == rivals[1].item.row
    return rivals.count == 1 || isOneItem ? rivals[0].item : nil
  }

  /// The text in a box of one row whose frame has lit up, as that of a closed drop-down list does.
  var inLitFrame: FocusedItem? {
    guard !screen.isCursorVisible else { return nil }
    let box = screen.layout.boxes.only { box in
      box.inside.rows.count == 1 && old.layout.boxes.contains(box)
        && screen.framePen(of: box).inkStrength - old.framePen(of: box).inkStrength > Highlight.clearLead
    }
    guard let box,
      screen.layout.isReachable(.init(row: box.frame.rows.lowerBound, column: box.frame.columns.lowerBound))
    else { return nil }
    return FocusedItem(
      row: box.inside.rows.lowerBound, columns: box.inside.columns, sign: .frame(screen.framePen(of: box)), on: screen)
  }

  /// The highlight of a list that has scrolled, or whose items have been replaced.
  /// Unless `isMove`, only the highlight that had the focus is looked for.
  func movedWithItsList(isMove: Bool) -> FocusedItem? {
    guard screen.layout.isPage || !screen.isCursorVisible else { return nil }
    let before = Highlight.all(in: old.area, on: old)
    let now = Highlight.all(in: screen.area, on: screen)
    let gone = before.filter { !now.contains($0) && !$0.isInBar(among: before, on: old) }
    let arrived = now.filter { new in
      let isField = screen.isEditing(row: new.row) && (screen.isCaretDrawn || new.row == old.cursor.row)
      guard !before.contains(new), !isField, agreesWithCursor(row: new.row, columns: new.columns) else { return false }
      guard screen.layout.isReachable(new.start), !screen.layout.isOnFrame(new.start) else { return false }
      if last?.sign == .ground(new.ground), last?.columns.lowerBound == new.start.column { return true }
      // A heading that changes its width stays in its row, whereas the focus may go to a list of another width.
      let earlier = gone.filter {
        $0.ground == new.ground && $0.start.column == new.start.column && $0.text != new.text
      }
      return isMove && !new.isInBar(among: now, on: screen)
        && earlier.contains { $0.columns == new.columns || $0.row != new.row }
    }
    return arrived.only { _ in true }?.item(on: screen)
  }
}
