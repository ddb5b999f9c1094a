import SpeakboardCore

/// The low-vision display: the last announcement, the text or form, and the keyboard at the bottom.
///
/// The edited line keeps one place on the screen, so that a magnifier does not have to hunt for it.
struct FullView {
  let presentation: Presentation
  let size: Size
  let usesColour: Bool

  private var narrator: Narrator { presentation.narrator }
  private var reach: Int { size.width * size.height }
  /// Bright white on black, or just bold.
  private var plain: String { usesColour ? "\u{1B}[0;1;97;40m" : "\u{1B}[0;1m" }

  func text(announcement: String) -> String {
    var text = plain
    var cursor = ""
    for (index, row) in rows(announcement: announcement).enumerated() {
      text += "\u{1B}[\(index + 1);1H\u{1B}[K"
      text += row.map { $0.isSelected ? "\u{1B}[7m\($0.text)\u{1B}[27m" : $0.text }.joined()
      if let caret = row.firstIndex(where: \.isCaret) {
        cursor = "\u{1B}[\(index + 1);\(Array(row[..<caret]).columns + 1)H"
      }
    }
    return text + cursor
  }

  /// One for each row of the screen.
  func rows(announcement: String) -> [[Cell]] {
    var top: [[Cell]] = []
    if size.height > 3 { top = [cells(String(announcement.prefix(size.width))).prefix(columns: size.width)] }
    let keyboard = KeyboardDrawing(presentation: presentation, screen: size).rows(atMost: size.height - top.count - 1)
    let height = size.height - top.count - keyboard.count
    let page = presentation.page
    let prompt = presentation.prompt
    var content = rows(of: page, height: height, endsAtCaret: prompt != nil)
    if let prompt { content += wrapped(EditedLine(prompt, narrator: narrator, reach: reach).cells) }
    let caret = content.lastIndex { $0.contains(where: \.isCaret) } ?? 0
    var last = keyboard.isEmpty ? caret + height / 2 : caret
    // A form shows its later fields too, as long as the edited one stays in sight.
    if case .form = page, prompt == nil { last = max(min(content.count, height) - 1, caret) }
    let shown = (last - height + 1...last).map { content.indices.contains($0) ? content[$0] : [] }
    return top + shown + keyboard
  }

  private func rows(of page: Page, height: Int, endsAtCaret: Bool) -> [[Cell]] {
    switch page {
    case .document(let text): return lines(of: text, height: height, endsAtCaret: endsAtCaret)
    case .form(let title, let fields, let current):
      return wrapped(cells(title))
        + fields.indices.flatMap { rows(of: fields[$0], isCurrent: $0 == current, height: height) }
    }
  }

  private func rows(of field: ShownText, isCurrent: Bool, height: Int) -> [[Cell]] {
    if isCurrent, field.isMultiLine {
      var body = field
      body.label = ""
      return wrapped(cells("> \(field.label):")) + lines(of: body, height: height, endsAtCaret: false)
    }
    var line = cells(isCurrent ? "> " : "  ") + EditedLine(field, narrator: narrator, reach: reach).cells
    for place in line.indices where !isCurrent { line[place].isCaret = false }
    return wrapped(line)
  }

  private func lines(of text: ShownText, height: Int, endsAtCaret: Bool) -> [[Cell]] {
    let buffer = text.document.buffer
    let caret = text.document.caret
    func rows(at offset: Int) -> [[Cell]] {
      wrapped(EditedLine(text, at: offset, narrator: narrator, reach: reach).cells)
    }
    var above: [[Cell]] = []
    var start = buffer.lineStart(at: caret, reach: reach)
    while above.count < height, buffer.character(before: start)?.isLineEnd == true {
      let previous = buffer.offset(before: start)
      above = rows(at: previous) + above
      start = buffer.lineStart(at: previous, reach: reach)
    }
    var below: [[Cell]] = []
    var end = buffer.lineEnd(at: caret, reach: reach)
    while !endsAtCaret, below.count < height, buffer.character(at: end)?.isLineEnd == true {
      let next = buffer.offset(after: end)
      below += rows(at: next)
      end = buffer.lineEnd(at: next, reach: reach)
    }
    return above + rows(at: caret) + below
  }

  /// Breaks after a space where it can.
  private func wrapped(_ cells: [Cell]) -> [[Cell]] {
    var rows: [[Cell]] = []
    var rest = cells[...]
    while !rest.isEmpty {
      var row = Array(rest.prefix(size.width)).prefix(columns: size.width)
      if row.count < rest.count, let space = row.lastIndex(where: { $0.text == " " }) { row = Array(row[...space]) }
      rows.append(row)
      rest = rest.dropFirst(max(row.count, 1))
    }
    return rows
  }

  private func cells(_ text: String) -> [Cell] { [Cell](text, narrator: narrator) }
}
