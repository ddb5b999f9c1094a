import SpeakboardCore

/// The line that the user is working on: a prompt, a field, or the caret's line of a document.
struct EditedLine {
  /// Bytes shown on each side of the caret, so that a huge line costs no more than a short one.
  private let reach: Int
  private let narrator: Narrator
  /// They end with a blank, for the caret to stand on.
  private(set) var cells: [Cell] = []

  init(_ session: Session, reach: Int = 400) {
    let narrator = session.router.environment.narrator
    var field = session.router.workspace.field
    if let dialog = session.router.dialog {
      field = Field(id: "", label: narrator.text(dialog.title), kind: dialog.isPrivate ? .secure : .singleLine)
      field.document = dialog.typed
    }
    self.init(field, narrator: narrator, reach: reach)
  }

  /// The line at `offset`, or else at the caret.
  init(_ field: Field, at offset: Int? = nil, narrator: Narrator, reach: Int) {
    (self.reach, self.narrator) = (reach, narrator)
    let document =
      field.picker.map { Document(TextBuffer($0.wheels.map { narrator.text($0.content) }.joined(separator: " "))) }
      ?? field.document
    add(label: field.label, document, at: offset ?? document.caret, isSecure: field.kind == .secure)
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

  private mutating func add(label: String, _ document: Document, at offset: Int, isSecure: Bool) {
    let buffer = document.buffer
    var position = buffer.lineStart(at: offset, reach: reach)
    let line = buffer.string(in: position..<buffer.lineEnd(at: offset, reach: reach))
    if !label.isEmpty { cells = [Cell](label + (label.last?.isPunctuation == true ? " " : ": "), narrator: narrator) }
    for character in Array(line) + [nil] {
      var cell = Cell(character.map { isSecure ? "*" : $0 } ?? " ", narrator: narrator)
      let length = character?.utf8.count ?? 1
      cell.isCaret = (position..<position + length).contains(document.caret)
      cell.isSelected = document.selection.range.contains(position)
      cells.append(cell)
      position += length
    }
  }
}
