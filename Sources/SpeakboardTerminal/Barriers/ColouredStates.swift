import SpeakboardText

/// Finds a state that only its colour tells, on a screen as the program drew it.
enum ColouredStates {
  private static let stateWords = Set(Table.sharedWords("state-words.txt"))

  /// The line of the first check box that is off and still has its mark, or else that of a red item beside a green one.
  static func first(on screen: TerminalScreen) -> String? {
    for row in screen.rows {
      guard let column = ShadedMarks.all(in: row).first(where: { !$0.isOn })?.column else { continue }
      let mark = column..<column + 3
      let label = row.cells.indices.dropFirst(mark.upperBound).prefix { !row[$0].isDrawing }
      return row.text(in: mark) + " " + row.text(in: label)
    }
    let items = screen.rows.map(Item.init)
    for case (let upper?, let lower?) in zip(items, items.dropFirst()) where upper.isRed != lower.isRed {
      let (red, green) = upper.isRed ? (upper, lower) : (lower, upper)
      // Any word after a name may tell a state, in some language, unless the other item has it too.
      let isOnlyName = red.words.count == 1 || red.words.dropFirst() == green.words.dropFirst()
      if isOnlyName, red.symbol == green.symbol { return red.text }
    }
    return nil
  }

  /// A row that is red or green, as a whole or in one symbol, and does not start with a word for a state.
  private struct Item {
    let text: String
    let words: [String]
    let isRed: Bool
    /// The coloured symbol, or the one that starts a coloured row, such as the plus of an added line.
    let symbol: Character?

    init?(_ row: ScreenRow) {
      let isRedCell = { (cell: ScreenCell) in cell.pen.ink.isRed || cell.pen.ground.shade.isRed }
      let written = row.cells.filter { $0.isText && !$0.isRightHalf }
      let coloured = written.filter { isRedCell($0) || $0.pen.ink.isGreen || $0.pen.ground.shade.isGreen }
      guard let first = coloured.first, coloured.allSatisfy({ isRedCell($0) == isRedCell(first) }) else { return nil }
      symbol = first.character.isWordPart ? nil : first.character
      isRed = isRedCell(first)
      text = row.spokenText(in: row.cells.indices)
      words = text.split(separator: /[ =:,(\[]|\.\./).map { $0.lowercased().filter(\.isWordPart) }.filter {
        !$0.isEmpty
      }
      guard coloured.count == written.count || (coloured.count == 1 && symbol != nil), let name = words.first,
        name.contains(where: \.isLetter), !ColouredStates.stateWords.contains(name)
      else { return nil }
    }
  }
}
