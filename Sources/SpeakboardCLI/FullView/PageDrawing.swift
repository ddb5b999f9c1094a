import SpeakboardCore

/// Draws a document or a form, and any prompt, as rows around the caret.
struct PageDrawing {
  let presentation: Presentation
  let screen: Size

  private var narrator: Narrator { presentation.narrator }

  /// As `rows`, with no dialog.
  var pageRows: [[Cell]] { rows(of: presentation.page) }

  /// Enough rows to fill the screen on each side of the caret. A dialog opens under the text's own caret.
  var rows: [[Cell]] {
    let page = pageRows
    guard let prompt = presentation.prompt else { return page }
    let end = (page.lastIndex { $0.contains(where: \.isCaret) } ?? page.count - 1) + 1
    var dialog = presentation.asksAboutText ? reversedRows(prompt.label) : lines(of: prompt)
    if let choice = presentation.choice { dialog += reversedRows(choice) }
    return page[..<end] + dialog + page[end...]
  }

  private func rows(of page: Page) -> [[Cell]] {
    switch page {
    case .document(let text): return lines(of: text)
    case .form(let title, let fields, let current):
      return wrapped(cells(title)) + fields.indices.flatMap { rows(of: fields[$0], isCurrent: $0 == current) }
    }
  }

  private func rows(of field: ShownText, isCurrent: Bool) -> [[Cell]] {
    if isCurrent, field.isMultiLine {
      var body = field
      body.label = ""
      return wrapped(cells("> \(field.label):")) + lines(of: body)
    }
    var line = cells(isCurrent ? "> " : "  ") + EditedLine(field, narrator: narrator).cells
    for place in line.indices where !isCurrent { line[place].isCaret = false }
    return wrapped(line)
  }

  private func lines(of text: ShownText) -> [[Cell]] {
    let layout = RowLayout(presentation, width: screen.width)
    let stretches = layout.stretches(of: text.document.buffer)
    let spokenWord = presentation.spokenWord
    func rows(of stretch: Range<Int>) -> [[Cell]] {
      layout.wrapped(EditedLine(text, in: stretch, marking: spokenWord, narrator: narrator).cells)
    }
    let current = stretches.stretch(at: text.document.caret)
    var above: [[Cell]] = []
    var first = current
    while above.count < screen.height, let previous = stretches.stretch(before: first) {
      above = rows(of: previous) + above
      first = previous
    }
    var below: [[Cell]] = []
    var last = current
    while below.count < screen.height, let next = stretches.stretch(after: last) {
      below += rows(of: next)
      last = next
    }
    return above + rows(of: current) + below
  }

  private func reversedRows(_ text: String) -> [[Cell]] {
    var cells = cells(text)
    for index in cells.indices { cells[index].isSelected = true }
    return wrapped(cells)
  }

  private func wrapped(_ cells: [Cell]) -> [[Cell]] { cells.wrapped(width: screen.width) }

  private func cells(_ text: String) -> [Cell] { [Cell](text, narrator: narrator) }
}
