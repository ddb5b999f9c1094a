import SpeakboardNarration
import SpeakboardText

/// Finds the focused item from a pointer, a change of colour or weight, or the cursor. It never guesses between two.
struct FocusFinder {
  let screen: TerminalScreen
  let old: TerminalScreen
  /// The item that had the focus on `old`.
  let last: FocusedItem?

  /// A pointer's item, or the one highlight of a page's boxes that is clearly the strongest.
  var onNewPage: FocusedItem? {
    if let item = pointed ?? underHiddenCursor { return item }
    guard !screen.isCaretDrawn, !screen.isCursorVisible || screen.layout.box(at: screen.cursor) == nil else {
      return nil
    }
    let lit = Highlight.all(in: screen.area, on: screen)
    let boxed = Highlight.strongest(of: lit.filter { screen.layout.box(at: $0.start) != nil })
    // A list that lacks the focus still marks its item, more weakly than what has it.
    let isOutshone = lit.contains {
      $0.strength - (boxed?.strength ?? 0) > Highlight.clearLead && !screen.layout.isOnFrame($0.start)
    }
    return isOutshone ? nil : boxed?.item(on: screen)
  }

  /// The item that has the focus now. Colours that change with no key are an animation, or a monitor's news.
  func find(after key: Keystroke?) -> FocusedItem? {
    if let pointed { return pointed }
    guard let key else { return movedWithItsList(isMove: false) ?? movedMark ?? stayed }
    if let item = underHiddenCursor ?? (screen.cursor.row == old.cursor.row ? nil : atMovedCursor) { return item }
    // The highlight that had the focus is followed first, since a monitor moves others by itself.
    if let item = movedWithItsList(isMove: false) { return item }
    let emphases = Emphasis.all(on: screen, since: old).filter(mayBeFocus)
    if emphases.contains(where: \.isOfGround) { return choose(among: emphases) }
    if !key.isEnter, let item = movedWithItsList(isMove: true) { return item }
    if !emphases.isEmpty { return choose(among: emphases) }
    return scrolledUnderPointer(after: key) ?? movedMark ?? atMovedCursor ?? inLitFrame ?? stayed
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

  /// What is now in the place of the last item, if that place still has the sign.
  private var stayed: FocusedItem? {
    guard let last, last.row < screen.rows.count, screen.layout.isReachable(last.position) else { return nil }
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
    case .frame(let ink) where screen.layout.box(at: last.position).map(screen.framePen) == ink:
      return FocusedItem(row: last.row, columns: last.columns, sign: last.sign, on: screen)
    case .cursor where screen.isCursorVisible || last.isOn != nil:
      return FocusedItem(row: last.row, columns: last.columns, sign: .cursor, on: screen)
    default: return nil
    }
  }
}
