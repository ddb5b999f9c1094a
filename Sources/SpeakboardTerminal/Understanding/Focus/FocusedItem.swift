import SpeakboardNarration
import SpeakboardText

/// The control or list item that a program's keys would act on.
struct FocusedItem: Equatable, Sendable {
  /// What shows that the item has the focus.
  enum Sign: Equatable {
    case pointer(Character, column: Int)
    case ground(Pen.Ground)
    case ink(Pen)
    /// The pen of the box around the item.
    case frame(Pen)
    case cursor
  }

  /// How far to the left of a highlight its item's mark may start.
  private static let markReach = 5

  let row: Int
  /// All that the sign covers.
  let columns: Range<Int>
  let sign: Sign
  let label: String
  /// Nil for an item that is no check box or radio button.
  let isOn: Bool?
  /// Where the label starts.
  let position: TerminalScreen.Position

  var isPointedAt: Bool { if case .pointer = sign { true } else { false } }
  var content: Content { isOn.map { .list([.text(label), .term(StateLabel(isOn: $0))]) } ?? .text(label) }

  /// Nil where the columns hold no text.
  init?(row: Int, columns: Range<Int>, sign: Sign, on screen: TerminalScreen) {
    let cells = screen.rows[row]
    guard let first = columns.first(where: { !cells[$0].isSpace && !cells[$0].isDrawing }) ?? columns.first else {
      return nil
    }
    let reach = if case .pointer = sign { first } else { max(first - Self.markReach, 0) }
    let mark = StateMark.all(in: reach..<first + 1, of: cells).last { mark in
      (min(mark.columns.upperBound, first)..<first).allSatisfy { cells[$0].isSpace }
    }
    var words = max(first, mark?.columns.upperBound ?? 0)..<max(columns.upperBound, mark?.columns.upperBound ?? 0)
    // Where only the mark stands out, its label is what follows it.
    if mark != nil, words.allSatisfy({ cells[$0].isSpace }) {
      words = screen.itemColumns(row: row, from: words.lowerBound)
    }
    label = Self.label(in: cells.text(in: words))
    guard !label.isEmpty else { return nil }
    self.row = row
    self.columns = columns
    self.sign = sign
    isOn = mark?.isOn
    position = TerminalScreen.Position(row: row, column: words.first { !cells[$0].isSpace } ?? first)
  }

  /// Whether the user would take the two for the same item in the same state.
  func isSame(as other: FocusedItem?) -> Bool {
    label == other?.label && isOn == other?.isOn && position == other?.position
  }

  /// The text without a button's brackets or a pointer.
  private static func label(in text: String) -> String {
    var words = Borders.removed(from: text).trimmed[...]
    while words.count > 2, ["[]", "<>"].contains(words.prefix(1) + words.suffix(1)),
      !words.dropFirst().dropLast().contains(words[words.startIndex])
    {
      words = words.dropFirst().dropLast().trimmed[...]
    }
    // An arrow at the far end shows that a list drops from the item.
    if words.last.map(Marks.dropArrows.contains) == true { words = words.dropLast().trimmed[...] }
    let isPointed = words.first.map(Marks.pointers.contains) == true && words.dropFirst().first == " "
    return words.dropFirst(isPointed ? 2 : 0).split(separator: " ").joined(separator: " ")
  }
}

extension TerminalScreen {
  /// The rest of a list's item: up to its region's edge, the next check box, or a scroll bar's arrow.
  func itemColumns(row: Int, from start: Int) -> Range<Int> {
    let cells = rows[row]
    let edge = max(textColumns(around: Position(row: row, column: start)).upperBound, start)
    let next = StateMark.all(in: start..<edge, of: cells).first { mark in
      mark.columns.lowerBound > start + 1 && cells[mark.columns.lowerBound - 1].isSpace
        && cells[mark.columns.lowerBound - 2].isSpace
    }
    let columns = start..<(next?.columns.lowerBound ?? edge)
    guard let last = columns.last(where: { !cells[$0].isSpace }), last >= edge - 2 else { return columns }
    let isArrow = cells[last].isOne(of: Marks.scrollArrows) && cells[last - 1].isSpace && cells[last - 2].isSpace
    return isArrow ? start..<last : columns
  }
}
