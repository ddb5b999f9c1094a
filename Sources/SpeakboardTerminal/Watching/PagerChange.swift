import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// What a pager has brought onto the screen. All of it is said, since the user has asked for just that much.
struct PagerChange {
  private let screen: TerminalScreen
  private let heard: HeardScreen
  private let lines: [FreshLines.Line]
  private let prompt: String

  /// Nil unless the cursor waits at a pager's prompt, and the text above it has moved.
  init?(to screen: TerminalScreen, from heard: HeardScreen, fresh: [FreshLines.Line]) {
    guard screen.isAtPagerPrompt, fresh.count <= screen.rows.count else { return nil }
    let cursorLine = screen.cursorLineNumber
    let pane = screen.layout.pane(at: screen.cursor)
    lines = fresh.filter { $0.number < cursorLine && screen.pane(ofLine: $0.id) == pane }
    let hasScrolled = screen.rows[0].id != heard.screen.rows[0].id
    // An editor's prompt may look like a pager's, so the text above the prompt must have changed or scrolled.
    guard !lines.isEmpty || (hasScrolled && heard.screen.isAtPagerPrompt) else { return nil }
    self.screen = screen
    self.heard = heard
    prompt = screen.cursorLine.text
  }

  func events(after key: Keystroke?) -> [Event] {
    var texts = lines.map(\.whole)
    // A pager puts a search's match in the top row, which may have been on the screen before.
    let top = Borders.removed(from: screen.rows[0].text)
    var match: [Event] = []
    if isSearch(key), texts.first != top {
      let hasGap = lines.first.map { first in
        screen.lines.dropFirst().prefix { $0.id != first.id }.contains { !$0.text.isEmpty }
      }
      match = [.say(.text(top))] + (hasGap == true ? [.say(.linesSkipped)] : [])
    }
    if texts.isEmpty, match.isEmpty { texts = [""] }
    let known = Set(heard.caret.text.split { !$0.isLetter })
    if !prompt.split(whereSeparator: { !$0.isLetter }).allSatisfy(known.contains) { texts.append(prompt) }
    return match + texts.map { .say(.text($0)) }
  }

  private func isSearch(_ key: Keystroke?) -> Bool {
    guard let key, screen.rows[0].cells.contains(where: \.pen.isReversed) else { return false }
    return key.typed?.lowercased() == "n" || (key.isEnter && heard.caret.text.first.map("/?".contains) == true)
  }
}

extension TerminalScreen {
  /// Whether the cursor's row is a colon or a reversed message, at the foot or just above tmux's status line.
  fileprivate var isAtPagerPrompt: Bool {
    let row = rows[cursor.row]
    let isMessage = isCursorOnLastRow && row.cells.allSatisfy { $0.isSpace || $0.pen.isReversed }
    return cursor.row >= rows.count - 2 && !row.text.isEmpty && (cursorLine.text == ":" || isMessage)
  }
}
