import SpeakboardNarration
import SpeakboardText

/// The evidence of marks that move.
extension FocusFinder {
  var pointed: FocusedItem? {
    let all = Pointer.all(on: screen).filter { screen.layout.isReachable(.init(row: $0.row, column: $0.column)) }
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

  /// A list with room for one item moves under a pointer that stays still.
  func scrolledUnderPointer(after key: Keystroke) -> FocusedItem? {
    guard key.isVertical, !screen.isCursorVisible else { return nil }
    let before = Pointer.all(on: old)
    let changed = Pointer.all(on: screen).only { pointer in
      Marks.pointers.contains(pointer.glyph) && before.contains(pointer)
        && screen.rows[pointer.row] != old.rows[pointer.row]
    }
    return changed?.item(on: screen)
  }

  /// A filled radio mark that goes with the arrow keys.
  var movedMark: FocusedItem? {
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
}
