import SpeakboardNarration
import SpeakboardText

/// Finds the focused item from a pointer, a change of colour or weight, or the cursor. It never guesses between two.
struct FocusFinder {
  private let screen: TerminalScreen
  private let old: TerminalScreen
  /// The item that had the focus on `old`.
  private let last: FocusedItem?

  init(on screen: TerminalScreen, since old: TerminalScreen, last: FocusedItem?) {
    self.screen = screen
    self.old = old
    self.last = last
  }

  /// A pointer's item, or the one highlight of a page's boxes that is clearly the strongest.
  var onNewPage: FocusedItem? {
    if let item = pointed ?? underHiddenCursor { return item }
    guard !screen.isCaretDrawn, !screen.isCursorVisible || screen.layout.box(at: screen.cursor) == nil else {
      return nil
    }
    let lit = Highlight.all(in: screen.area, on: screen)
    let boxed = lit.filter { screen.layout.box(at: $0.start) != nil }
    return Highlight.strongest(of: boxed)?.item(on: screen)
  }

  /// The item that has the focus now. Colours that change with no key are an animation, or a monitor's news.
  func find(after key: Keystroke?) -> FocusedItem? {
    if let pointed { return pointed }
    guard let key else { return movedWithItsList(isMove: false) ?? movedMark ?? stayed }
    if let underHiddenCursor { return underHiddenCursor }
    let emphases = Emphasis.all(on: screen, since: old).filter(mayBeFocus)
    if emphases.contains(where: \.isOfGround) { return choose(among: emphases) }
    if let item = movedWithItsList(isMove: !key.isEnter) { return item }
    if !emphases.isEmpty { return choose(among: emphases) }
    return scrolledUnderPointer(after: key) ?? movedMark ?? atMovedCursor ?? stayed
  }

  /// The focused item of a box that has just appeared.
  func find(in box: ScreenBox) -> FocusedItem? {
    let pointers = Pointer.all(on: screen).filter { box.inside.contains(.init(row: $0.row, column: $0.column)) }
    if let pointer = pointers.only(where: { Marks.pointers.contains($0.glyph) && $0.list.count > 1 }) {
      return pointer.item(on: screen)
    }
    let lit = Highlight.all(in: box.inside, on: screen)
    guard screen.isCursorVisible, box.inside.contains(screen.cursor) else {
      return Highlight.strongest(of: lit)?.item(on: screen)
    }
    // A list in a frame of its own has the arrow keys, though the cursor rests on the default button.
    guard screen.layout.box(at: screen.cursor) == box else { return atCursor }
    let listed = lit.first { screen.layout.box(at: $0.start) != box }
    return listed?.item(on: screen) ?? atCursor
  }

  /// The item that `last` names, or else the one that has its sign now, once a dialog over it has closed.
  var uncovered: FocusedItem? {
    guard let last, case .ground(let ground) = last.sign else { return pointed ?? stayed }
    let lit = Highlight.all(in: screen.area, on: screen)
    return lit.only { $0.ground == ground && $0.columns == last.columns }?.item(on: screen)
  }

  /// The chosen one of the buttons in a row, before any key has moved between them.
  func button(inRow row: Int) -> FocusedItem? {
    let lit = Highlight.all(in: screen.area, on: screen).filter { $0.row == row }
    let areApart = zip(lit, lit.dropFirst()).allSatisfy { $0.columns.upperBound < $1.columns.lowerBound }
    return lit.count > 1 && areApart ? Highlight.strongest(of: lit)?.item(on: screen) : nil
  }

  private var pointed: FocusedItem? {
    let all = Pointer.all(on: screen).filter { screen.isReachable(.init(row: $0.row, column: $0.column)) }
    guard !all.isEmpty else { return nil }
    let before = Pointer.all(on: old)
    let arrived = all.filter { new in !before.contains { $0.isAt(new) && $0.glyph == new.glyph } }
    let moved = arrived.only { new in
      before.contains { $0.glyph == new.glyph && $0.column == new.column && hasLeft($0, for: new) }
    }
    let followed = all.only { new in
      last?.sign == .pointer(new.glyph, column: new.column) && (!screen.isCursorVisible || isCaretAsItWas)
        && (new.list.count > 1 || screen.isCaretDrawn || new.row == last?.row)
    }
    return (moved ?? followed ?? all.only { $0.isEvident(on: screen) })?.item(on: screen)
  }

  /// A shell's prompt under a list shows that the list's program has ended.
  private var isCaretAsItWas: Bool { old.isCursorVisible && screen.cursor.row == old.cursor.row }

  /// Whether a pointer has gone from one item to another, while both stayed where they were.
  private func hasLeft(_ pointer: Pointer, for new: Pointer) -> Bool {
    guard let left = screen.rows.firstIndex(where: { $0.id == old.rows[pointer.row].id }), left != new.row,
      let was = old.rows.first(where: { $0.id == screen.rows[new.row].id })
    else { return false }
    let label = screen.itemColumns(row: new.row, from: new.start)
    return screen.rows[left][pointer.column].character != pointer.glyph && was[new.column].isSpace
      && screen.rows[left].text(in: label) == old.rows[pointer.row].text(in: label)
      && screen.rows[new.row].text(in: label) == was.text(in: label)
  }

  /// Around a caret, colours change with the text's syntax, a search or a matching bracket.
  private func mayBeFocus(_ emphasis: Emphasis) -> Bool {
    let item = emphasis.item
    guard screen.isReachable(item.position), !screen.rows[item.row].hasSpinner else { return false }
    // A frame's title and count take the colour of the frame, which lights up as a whole.
    guard emphasis.isOfGround || !screen.isOnFrame(item.position) else { return false }
    if !screen.isCursorVisible { return true }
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

  private func choose(among all: [Emphasis]) -> FocusedItem? {
    var rivals = all.sorted { ($0.item.row, $0.item.position.column) < ($1.item.row, $1.item.position.column) }
    let hasCursorMoved = screen.isCursorVisible && screen.cursor != old.cursor
    let preferences: [(Emphasis) -> Bool] = [
      { hasCursorMoved && $0.item.row == screen.cursor.row }, \.isOfGround, { !screen.isOnFrame($0.item.position) },
      { $0.item.sign == last?.sign },
    ]
    for isPreferred in preferences where rivals.contains(where: isPreferred) { rivals = rivals.filter(isPreferred) }
    let best = rivals.map(\.gain).max() ?? 0
    rivals = rivals.filter { best - $0.gain < Highlight.clearLead }
    // An item may have a second line that describes it.
    let isOneItem = rivals.count == 2 && rivals[0].item.row + 1 == rivals[1].item.row
    return rivals.count == 1 || isOneItem ? rivals[0].item : nil
  }

  /// The highlight of a list that has scrolled, or whose items have been replaced.
  private func movedWithItsList(isMove: Bool) -> FocusedItem? {
    guard screen.layout.isPage || !screen.isCursorVisible else { return nil }
    let before = Highlight.all(in: old.area, on: old)
    let now = Highlight.all(in: screen.area, on: screen)
    let isBar = { (lit: Highlight) in lit.row == 0 || lit.row >= screen.rows.count - 2 }
    let gone = before.filter { !now.contains($0) && !isBar($0) }
    let arrived = now.filter { new in
      guard !before.contains(new), !screen.isEditing(row: new.row) || new.row != old.cursor.row else { return false }
      guard screen.isReachable(new.start), !screen.isOnFrame(new.start) else { return false }
      if last?.sign == .ground(new.ground), last?.columns.lowerBound == new.start.column { return true }
      return isMove && !isBar(new)
        && gone.contains { $0.ground == new.ground && $0.columns == new.columns && $0.text != new.text }
    }
    return arrived.only { _ in true }?.item(on: screen)
  }

  /// Drawing leaves the cursor after its text, so one at the start of a highlight has been put there for screen readers.
  private var underHiddenCursor: FocusedItem? {
    guard !screen.isCursorVisible, screen.layout.isPage else { return nil }
    let lit = Highlight.all(in: screen.area(around: screen.cursor), on: screen)
    // The first and the last row have bars, and a cursor is often just left there.
    let isAtStart = { (own: Highlight) in (0...1).contains(own.start.column - screen.cursor.column) }
    let found = lit.only { $0.row == screen.cursor.row && $0.row > 0 && isAtStart($0) && screen.isReachable($0.start) }
    return screen.isCursorOnLastRow ? nil : found?.item(on: screen)
  }

  /// A list with room for one item moves under a pointer that stays still.
  private func scrolledUnderPointer(after key: Keystroke) -> FocusedItem? {
    guard key.isVertical, !screen.isCursorVisible else { return nil }
    let before = Pointer.all(on: old)
    let changed = Pointer.all(on: screen).only { pointer in
      Marks.pointers.contains(pointer.glyph) && before.contains(pointer)
        && screen.rows[pointer.row] != old.rows[pointer.row]
    }
    return changed?.item(on: screen)
  }

  /// A filled radio mark that goes with the arrow keys.
  private var movedMark: FocusedItem? {
    guard !screen.isCursorVisible else { return nil }
    let turned = zip(screen.rows.indices, old.rows).filter { screen.rows[$0].id == $1.id }.flatMap { row, was in
      StateMark.all(in: screen.rows[row].cells.indices, of: screen.rows[row]).filter { mark in
        StateMark(at: mark.columns.lowerBound, in: was).map { $0.isOn != mark.isOn } == true
      }.map { (row: row, mark: $0) }
    }
    guard turned.count == 2, let (row, mark) = turned.only(where: \.mark.isOn) else { return nil }
    let isFollowed = last.map { if case .cursor = $0.sign { true } else { false } } ?? true
    return isFollowed ? FocusedItem(row: row, columns: mark.columns, sign: .cursor, on: screen) : nil
  }

  private var atMovedCursor: FocusedItem? {
    guard screen.isCursorVisible, !screen.isCaretDrawn, screen.layout.dialog?.inside.contains(screen.cursor) == true
    else { return nil }
    let isOnMark = atCursor?.isOn != nil
    return screen.cursor.row != old.cursor.row || isOnMark ? atCursor : nil
  }

  private var atCursor: FocusedItem? {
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

  /// What is now in the place of the last item, if that place still has the sign.
  private var stayed: FocusedItem? {
    guard let last, last.row < screen.rows.count, screen.isReachable(last.position) else { return nil }
    guard !screen.isCursorVisible || isCaretAsItWas else { return nil }
    let cells = screen.rows[last.row]
    let pen = cells[last.position.column].pen
    switch last.sign {
    case .ground(let ground) where cells[last.columns.lowerBound].pen.ground == ground,
      .ground(let ground) where pen.ground == ground:
      return FocusedItem(row: last.row, columns: last.columns, sign: .ground(ground), on: screen)
    case .ink(pen):
      let end = cells.cells.indices.dropFirst(last.position.column).prefix { cells[$0].pen == pen || cells[$0].isSpace }
      return FocusedItem(row: last.row, columns: end, sign: last.sign, on: screen)
    case .cursor where screen.isCursorVisible || last.isOn != nil:
      return FocusedItem(row: last.row, columns: last.columns, sign: .cursor, on: screen)
    default: return nil
    }
  }
}

extension TerminalScreen {
  /// Whether the row has a caret, and so is a prompt or a field.
  func isEditing(row: Int) -> Bool { isCursorVisible && cursor.row == row }

  /// While a dialog is open, what is behind it cannot have the focus.
  fileprivate func isReachable(_ position: Position) -> Bool { layout.dialog?.frame.contains(position) ?? true }

  fileprivate func isOnFrame(_ position: Position) -> Bool {
    layout.boxes.contains { $0.frame.contains(position) && !$0.inside.rows.contains(position.row) }
      && layout.dialog?.inside.contains(position) != true
  }
}

extension Array {
  /// Nil unless exactly one element matches.
  func only(where matches: (Element) -> Bool) -> Element? {
    let found = filter(matches)
    return found.count == 1 ? found[0] : nil
  }
}
