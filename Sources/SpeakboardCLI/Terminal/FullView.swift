import SpeakboardCore

/// The low-vision display: the last announcement, the text or form, and the keyboard at the bottom.
///
/// The edited line keeps one place on the screen, so that a magnifier does not have to hunt for it.
struct FullView {
  let session: Session
  let size: Size
  let usesColour: Bool

  private var narrator: Narrator { session.router.environment.narrator }
  private var reach: Int { size.width * size.height }
  /// Bright white on black, or just bold.
  private var plain: String { usesColour ? "\u{1B}[0;1;97;40m" : "\u{1B}[0;1m" }

  func text(announcement: String) -> String {
    let rows = rows(announcement: announcement)
    var (text, cursor) = (plain, "")
    for (index, row) in rows.enumerated() {
      text +=
        "\u{1B}[\(index + 1);1H\u{1B}[K"
        + row.map { $0.isSelected ? "\u{1B}[7m\($0.text)\u{1B}[27m" : $0.text }.joined()
      if let caret = row.firstIndex(where: \.isCaret) {
        cursor = "\u{1B}[\(index + 1);\(Array(row[..<caret]).columns + 1)H"
      }
    }
    return text + cursor
  }

  /// One for each row of the screen.
  func rows(announcement: String) -> [[Cell]] {
    let top =
      size.height > 3
      ? [[Cell](String(announcement.prefix(size.width)), narrator: narrator).prefix(columns: size.width)] : []
    let keyboard = KeyboardDrawing(session: session, screen: size).rows(atMost: size.height - top.count - 1)
    let height = size.height - top.count - keyboard.count
    let content = contentRows(height: height)
    let caret = content.lastIndex { $0.contains(where: \.isCaret) } ?? 0
    let isForm = session.router.editor == nil && session.router.dialog == nil
    // A form shows its later fields too, as long as the edited one stays in sight.
    let below = isForm ? max(min(content.count - 1, height - 1) - caret, 0) : keyboard.isEmpty ? height / 2 : 0
    let shown = (caret + below - height + 1...caret + below).map { content.indices.contains($0) ? content[$0] : [] }
    return top + shown + keyboard
  }

  private func contentRows(height: Int) -> [[Cell]] {
    let workspace = session.router.workspace
    let prompt = session.router.dialog == nil ? [] : wrapped(EditedLine(session, reach: reach).cells)
    guard session.router.editor == nil else {
      return lines(of: workspace.field, height: height, endsAtCaret: !prompt.isEmpty) + prompt
    }
    let title = workspace.form.title.isEmpty ? [] : wrapped([Cell](workspace.form.title, narrator: narrator))
    return title
      + workspace.form.fields.enumerated().flatMap { index, field in
        let isCurrent = index == workspace.current
        var cells =
          [Cell](isCurrent ? "> " : "  ", narrator: narrator)
          + EditedLine(field, narrator: narrator, reach: reach).cells
        if !isCurrent { for place in cells.indices { cells[place].isCaret = false } }
        guard isCurrent, field.kind == .multiLine else { return wrapped(cells) }
        var body = field
        body.label = ""
        return wrapped([Cell]("> \(field.label):", narrator: narrator))
          + lines(of: body, height: height, endsAtCaret: false)
      } + prompt
  }

  private func lines(of field: Field, height: Int, endsAtCaret: Bool) -> [[Cell]] {
    let (buffer, caret) = (field.document.buffer, field.document.caret)
    func rows(at offset: Int) -> [[Cell]] {
      wrapped(EditedLine(field, at: offset, narrator: narrator, reach: reach).cells)
    }
    var (above, below): ([[Cell]], [[Cell]]) = ([], [])
    var (start, end) = (buffer.lineStart(at: caret, reach: reach), buffer.lineEnd(at: caret, reach: reach))
    while above.count < height, buffer.character(before: start)?.isLineEnd == true {
      let previous = buffer.offset(before: start)
      (above, start) = (rows(at: previous) + above, buffer.lineStart(at: previous, reach: reach))
    }
    while !endsAtCaret, below.count < height, buffer.character(at: end)?.isLineEnd == true {
      let next = buffer.offset(after: end)
      (below, end) = (below + rows(at: next), buffer.lineEnd(at: next, reach: reach))
    }
    return above + rows(at: caret) + below
  }

  /// Breaks after a space where it can.
  private func wrapped(_ cells: [Cell]) -> [[Cell]] {
    var (rows, rest): ([[Cell]], ArraySlice<Cell>) = ([], cells[...])
    while !rest.isEmpty {
      var row = Array(rest.prefix(size.width)).prefix(columns: size.width)
      if row.count < rest.count, let space = row.lastIndex(where: { $0.text == " " }) { row = Array(row[...space]) }
      rows.append(row)
      rest = rest.dropFirst(max(row.count, 1))
    }
    return rows
  }
}
