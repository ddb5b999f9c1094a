import SpeakboardText

/// The mark of a check box or a radio button.
struct StateMark {
  /// A mark that is drawn with less difference in brightness from its ground than this is not meant to be seen.
  private static let leastContrast = 0.25

  let columns: Range<Int>
  let isOn: Bool

  /// Nil unless a mark starts in this column.
  init?(at column: Int, in row: ScreenRow) {
    let first = row[column].character
    let middle = row[column + 1]
    switch String([first, row[column + 2].character]) {
    case "[]", "()":
      guard middle.isSpace || middle.isOne(of: Marks.onInBrackets) || middle.isOne(of: Marks.on) else { return nil }
      columns = column..<column + 3
      isOn = !middle.isSpace
    case "▐▌":
      columns = column..<column + 3
      isOn = !middle.isSpace && abs(middle.pen.ink.brightness - middle.pen.ground.shade.brightness) > Self.leastContrast
    default:
      guard middle.isSpace, Marks.on.contains(first) || Marks.off.contains(first) else { return nil }
      columns = column..<column + 1
      isOn = Marks.on.contains(first)
    }
  }

  static func all(in columns: Range<Int>, of row: ScreenRow) -> [StateMark] {
    var marks: [StateMark] = []
    for column in columns where column >= marks.last?.columns.upperBound ?? 0 {
      if let mark = StateMark(at: column, in: row) { marks.append(mark) }
    }
    return marks
  }
}

extension ScreenRow {
  /// Whether a cell is between the brackets of a check box. A list may light that cell alone.
  func isInsideMark(_ column: Int) -> Bool {
    "[(".contains(self[column - 1].character) && StateMark(at: column - 1, in: self) != nil
  }
}
