/// Turns each screen, as a program has drawn it, into the one that everything else reads: with its caret found, its
/// spinners gone and its layout known.
struct ScreenInterpreter: Sendable {
  private var spinners = Spinners()

  /// `latest` is the last result, and `heard` the last that the user was told of.
  mutating func understand(_ drawn: TerminalScreen, after latest: TerminalScreen, heard: TerminalScreen, isTyping: Bool)
    -> TerminalScreen
  {
    var screen = drawn
    ShadedMarks.redraw(on: &screen)
    DrawnCaret.adopt(on: &screen, after: latest)
    spinners.remove(from: &screen, isTyping: isTyping)
    screen.layout = ScreenLayout(of: screen, isPage: Self.isPage(drawn, after: heard), after: heard)
    return screen
  }

  /// The Linux console has no alternate screen, so there a page starts with a screen that is cleared or painted,
  /// and lasts until it scrolls.
  private static func isPage(_ new: TerminalScreen, after old: TerminalScreen) -> Bool {
    if new.isAlternate || old.isAlternate { return new.isAlternate }
    if old.layout.isPage, new.scrollback.total == old.scrollback.total { return true }
    let corners = [new.rows[0][0], new.rows[new.rows.count - 1][0], new.rows[new.rows.count - 1][new.columns - 2]]
    if !new.isCursorOnLastRow, corners.allSatisfy({ $0.isSpace && $0.pen.ground != Pen().ground }) { return true }
    guard new.clearCount != old.clearCount else { return false }
    let foot = new.rows.indices.suffix(2).filter { $0 > new.cursor.row }
    return foot.contains { !new.rows[$0].text.isEmpty }
      || (new.isCursorVisible && ScreenBox.all(on: new).contains { $0.inside.contains(new.cursor) })
  }
}
