import SpeakboardText

/// A screen as far as the user has been told of it.
struct HeardScreen: Sendable {
  let screen: TerminalScreen
  let focus: FocusedItem?
  /// The cursor's line, kept up with each echoed character, and so ahead of `screen`.
  private(set) var caret: CursorLine
  /// The text of each line, by the line's id.
  private(set) var texts: [Int: String]

  var isPage: Bool { screen.layout.isPage }

  /// `partly` has what the user has heard in place of each line that is not yet told in full.
  init(_ screen: TerminalScreen, focus: FocusedItem? = nil, partly: [Int: String] = [:]) {
    self.screen = screen
    self.focus = focus
    caret = screen.cursorLine
    texts = partly.merging(screen.lines.map { ($0.id, $0.text.withoutTrailingSpaces) }) { first, _ in first }
  }

  /// The lines that are not blank, and whose id and text pass the test.
  func lines(where isWanted: (Int, String) -> Bool) -> [LineAlignment.Line] {
    let spinning = screen.spinningRowIDs
    return screen.lines.compactMap { line in
      guard let heard = texts[line.id], isWanted(line.id, heard) else { return nil }
      let text = Borders.removed(from: heard)
      return text.isEmpty ? nil : LineAlignment.Line(id: line.id, text: text, hasSpinner: spinning.contains(line.rowID))
    }
  }

  /// A drawn field moves down as an answer grows above it, and is still the same line.
  mutating func followField(on new: TerminalScreen) {
    guard screen.isCaretDrawn, new.isCaretDrawn, new.cursorLine.id != caret.id else { return }
    let left = new.lines.first { $0.id == caret.id }?.text ?? ""
    if !left.contains(caret.text), !caret.text.isEmpty { caret.id = new.cursorLine.id }
  }

  /// Whether the screen shows this character where the caret was, and the cursor has gone past it.
  func shows(_ typed: Character, on new: TerminalScreen) -> Bool {
    let start = caret.before + String(typed)
    let now = new.cursorLine
    guard now.id == caret.id else {
      let line = new.lines(since: screen).first { $0.id == caret.id }
      return line?.text != caret.text && (line?.text ?? "").appending(" ").hasPrefix(start)
    }
    guard now.before.hasPrefix(start) else { return false }
    // Stepping over the same letter, as vim's l does, is no echo.
    // A shell that had suggested the letter redraws the row.
    let cursor = screen.cursor
    return now.text != caret.text || caret.after.isEmpty || new.rows[new.cursor.row] != screen.rows[cursor.row]
  }

  mutating func type(_ typed: Character) {
    caret.before.append(typed)
    if caret.id == screen.cursorLine.id { texts[caret.id] = caret.text }
  }
}
