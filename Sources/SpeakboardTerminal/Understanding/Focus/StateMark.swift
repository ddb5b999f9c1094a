import SpeakboardText

/// The mark of a check box or a radio button.
struct StateMark {
  let columns: Range<Int>
  let isOn: Bool

  /// Nil unless a mark starts in this column.
  init?(at column: Int, in row: ScreenRow) {
    let first = row[column].character
    let middle = row[column + 1]
    if ["[]", "()"].contains(String([first, row[column + 2].character])) {
      guard middle.isSpace || middle.isOne(of: Marks.onInBrackets) || middle.isOne(of: Marks.on) else { return nil }
      columns = column..<column + 3
      isOn = !middle.isSpace
    } else {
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
