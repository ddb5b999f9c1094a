import SpeakboardCore

/// One line of a prompt, a field or a document, after its label.
struct EditedLine {
  /// They end with a blank, for the caret to stand on.
  private(set) var cells: [Cell] = []

  /// The line at `offset`, or else at the caret.
  ///
  /// Only `reach` bytes are shown on each side of it, so that a huge line costs no more than a short one.
  init(_ text: ShownText, at offset: Int? = nil, narrator: Narrator, reach: Int = 400) {
    let document = text.document
    let middle = offset ?? document.caret
    var position = document.buffer.lineStart(at: middle, reach: reach)
    let line = document.buffer.string(in: position..<document.buffer.lineEnd(at: middle, reach: reach))
    if let last = text.label.last { cells = [Cell](text.label + (last.isPunctuation ? " " : ": "), narrator: narrator) }
    for character in Array(line) + [" "] {
      var cell = Cell(character, narrator: narrator)
      let end = position + character.utf8.count
      cell.isCaret = (position..<end).contains(document.caret)
      cell.isSelected = document.selection.range.contains(position)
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
