import SpeakboardCore

/// One line of a prompt, a field or a document, after its label.
struct EditedLine {
  /// In bytes, on each side of the caret, so that a huge line costs no more than a short one.
  private static let reach = 400

  /// A line's end has a blank, for the caret to stand on.
  private(set) var cells: [Cell]

  /// The line at the caret.
  init(_ text: ShownText, narrator: Narrator) {
    let buffer = text.document.buffer
    let start = buffer.lineStart(at: text.document.caret, reach: Self.reach)
    self.init(text, in: start..<buffer.lineEnd(at: text.document.caret, reach: Self.reach), narrator: narrator)
  }

  /// What is `marked` looks selected.
  init(_ text: ShownText, in stretch: Range<Int>, marking marked: Range<Int>? = nil, narrator: Narrator) {
    let document = text.document
    let selection = marked ?? document.selection.range
    let blank: [Character] = document.buffer.endsLine(at: stretch.upperBound) ? [" "] : []
    var position = stretch.lowerBound
    cells = [Cell](text.lead, narrator: narrator)
    for character in Array(document.buffer.string(in: stretch)) + blank {
      var cell = Cell(character, narrator: narrator)
      let end = position + character.utf8.count
      if position < stretch.upperBound { cell.source = position..<end }
      cell.isCaret = (position..<end).contains(document.caret)
      cell.isSelected = selection.contains(position)
      cells.append(cell)
      position = end
    }
  }

  /// Line mode's bottom line, which leaves the terminal's cursor at the caret.
  func text(width: Int) -> String {
    let caret = cells.firstIndex(where: \.isCaret) ?? 0
    var before = Array(cells[..<caret])
    if before.columns >= width - 2 { before = Array(before.reversed()).prefix(columns: width * 2 / 3).reversed() }
    let after = Array(cells[caret...].dropLast()).prefix(columns: width - 1 - before.columns)
    // Printing the start again lands on the caret even where the terminal counts an emoji's width differently.
    return before.text + (after.isEmpty ? "" : after.text + "\r" + before.text)
  }
}
