import SpeakboardNarration
import SpeakboardText

/// What a dialog asks: the text above its list, its field or its buttons.
struct DialogText {
  let box: ScreenBox
  let screen: TerminalScreen

  /// A menu that drops from a bar is named by its highlight there.
  var title: String {
    let top = box.frame.rows.lowerBound
    guard box.title.isEmpty, top > 0 else { return box.title }
    let bar = Highlight.all(in: ScreenArea(rows: top - 1..<top, columns: screen.area.columns), on: screen)
    return bar.only { $0.columns.overlaps(box.frame.columns) }?.item(on: screen)?.label ?? ""
  }

  /// Each paragraph is one string. With no focused item, all of the box is its question.
  func question(above focus: FocusedItem?) -> [String] {
    let rows = box.inside.rows.clamped(to: screen.rows.indices)
    var end = focus?.row ?? rows.upperBound
    if let focus, let inner = screen.layout.box(at: focus.position), inner != box {
      end = inner.frame.rows.lowerBound
    } else if let focus {
      while end > rows.lowerBound, isEarlierItem(row: end - 1, before: focus) { end -= 1 }
    } else if screen.isCursorVisible, box.inside.contains(screen.cursor) {
      end = screen.cursor.row + 1
    }
    // A field's label and a check box each stand alone, though no blank line parts them.
    var texts = (rows.lowerBound..<max(end, rows.lowerBound)).flatMap { row in
      let text = screen.rows[row].spokenText(in: box.inside.columns)
      let hasMark = !StateMark.all(in: box.inside.columns, of: screen.rows[row]).isEmpty
      return hasMark ? ["", text, ""] : text.hasSuffix(":") ? [text, ""] : [text]
    }
    if let focus { texts += ["", labelBefore(focus)] }
    return texts.split(separator: "").map { $0.joined(separator: " ") }
  }

  /// A label on the item's own row, unless it is another button.
  private func labelBefore(_ focus: FocusedItem) -> String {
    let text = screen.rows[focus.row].spokenText(in: box.inside.columns.prefix { $0 < focus.columns.lowerBound })
    return Self.asks(text) ? text : ""
  }

  /// The rows that line up with the focused item are its list's earlier items, and not part of the question.
  private func isEarlierItem(row: Int, before focus: FocusedItem) -> Bool {
    let start = { (row: Int) in box.inside.columns.first { screen.rows[row][$0].isText } }
    if case .pointer = focus.sign { return start(row) == focus.position.column }
    let isField = screen.isEditing(row: focus.row) && screen.cursor.column > focus.position.column + 1
    let isFirst = row == box.inside.rows.lowerBound && !box.title.isEmpty
    return start(row) == start(focus.row) && !isField && !isFirst
      && !Self.asks(screen.rows[row].spokenText(in: box.inside.columns))
  }

  static func asks(_ text: String) -> Bool { text.last.map(":?：？".contains) == true }
}
