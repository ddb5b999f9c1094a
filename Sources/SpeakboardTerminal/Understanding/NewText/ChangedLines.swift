import SpeakboardText

/// The lines that a program has drawn since the user last heard its screen, and the heard lines that they replace.
struct ChangedLines {
  /// `number` is counted from the first line that the terminal ever showed.
  typealias Numbered = (number: Int, line: ScreenLine)

  /// How text that was on the screen before is known again.
  enum Memory: Equatable {
    /// A shell has run a command, and what that prints is news even if it was printed before.
    case cursorLine
    /// A key has turned a page.
    case lines
    /// Enter has been pressed on a page, which may be a shell's under tmux.
    case entered
    case words(WordFlow.Strictness)

    var strictness: WordFlow.Strictness? {
      switch self {
      case .cursorLine, .entered: .exact
      case .lines: nil
      case .words(let strictness): strictness
      }
    }
  }

  private static let mostLinesReprinted = 2000

  private(set) var new: [Numbered]
  private(set) var old: [LineAlignment.Line]
  /// The id of the cursor's old line, if text has only been added to it. A new prompt further down is then another.
  private(set) var pinned: Int?
  /// More lines have come than the scrollback holds.
  let hasLostStart: Bool
  private let screen: TerminalScreen
  private let heard: HeardScreen

  /// The heard lines that have left the screen since it was last cleared.
  private var heardAbove: [ScreenLine] {
    heard.screen.scrollback.last(min(heard.screen.scrollback.total - heard.screen.clearedAt, Self.mostLinesReprinted))
  }

  init(on screen: TerminalScreen, since heard: HeardScreen, memory: Memory) {
    self.screen = screen
    self.heard = heard
    let lines = screen.lines(since: heard.screen)
    let first = screen.scrollback.total - (lines.count - screen.lines.count)
    hasLostStart = !screen.isAlternate && first > heard.screen.scrollback.total
    new = zip(first..., lines).filter { $1.text.withoutTrailingSpaces != heard.texts[$1.id] }
    let now = Dictionary(lines.filter { heard.texts[$0.id] != nil }.map { ($0.id, $0.text) }) { first, _ in first }
    let caret = heard.caret.id
    pinned = now[caret]?.hasPrefix(heard.texts[caret] ?? "") == true ? caret : nil
    // A line that has scrolled away has not been replaced, but one whose pane has gone may be drawn again elsewhere.
    let isLaidOutAnew = screen.layout.regions != heard.screen.layout.regions
    old = heard.lines { id, text in now[id].map { $0.withoutTrailingSpaces != text } ?? isLaidOutAnew }
    if memory == .cursorLine {
      old.removeAll { $0.id != caret }
    } else if screen.clearedAt > heard.screen.clearedAt {
      compareWithAllBeforeClearing()
    } else if screen.isRedrawn || heard.screen.isRedrawn {
      dropOverflow()
    } else {
      followScrollingPane(isEntered: memory == .entered, lines: Array(zip(first..., lines)))
    }
  }

  /// A pane beside another scrolls by being written again, so a new line may have the text that its row had before.
  private mutating func followScrollingPane(isEntered: Bool, lines: [Numbered]) {
    guard let pane = screen.layout.pane(at: screen.cursor), pane.columns.count < screen.columns,
      screen.cursor.row == pane.rows.last, pane == heard.screen.layout.pane(at: heard.screen.cursor)
    else { return }
    let now = screen.lines(in: pane)
    let before = heard.screen.lines(in: pane).prefix(heard.screen.cursor.row - pane.rows.lowerBound + 1).map {
      heard.texts[$0.id] ?? ""
    }
    let shift = before.indices.first { shift in
      let kept = before[shift...]
      return zip(kept.dropLast(), now).allSatisfy { $0 == $1.text }
        && now[kept.count - 1].text.hasPrefix(kept.last ?? "")
    }
    // With nothing of the old lines left, only a command is sure to have scrolled them away.
    guard shift.map({ $0 > 0 }) ?? isEntered else { return }
    let own = Set(now.map(\.id))
    let added = Set(now.dropFirst(shift.map { before.count - 1 - $0 } ?? 0).map(\.id))
    let changed = Set(new.map(\.line.id))
    new = lines.filter { (own.contains($0.line.id) ? added : changed).contains($0.line.id) }
    pinned = heard.caret.id
    old = old.filter { !own.contains($0.id) } + heard.lines { id, _ in id == pinned && shift != nil }
  }

  /// A program that clears the screen for each frame may have drawn several since, and only the last one counts.
  private mutating func compareWithAllBeforeClearing() {
    let latest = Set(new.filter { $0.number >= screen.clearedAt }.map(\.line.text))
    new = new.filter { $0.number >= screen.clearedAt || !(screen.isRedrawn || latest.contains($0.line.text)) }
    let above = heardAbove.map {
      LineAlignment.Line(id: $0.id, text: Borders.removed(from: $0.text), hasSpinner: false)
    }
    old = above.filter { !$0.text.isEmpty } + heard.lines { _, _ in true }
  }

  /// A frame that is taller than the screen cannot erase its own top, and so pushes a copy of that off each time.
  private mutating func dropOverflow() {
    let gone = screen.scrollback.total
    guard !screen.isAlternate, let first = new.first, first.number <= gone, heard.texts[first.line.id] != nil else {
      return
    }
    var known = Set(heardAbove.map(\.text))
    let above = new.prefix { $0.number < gone }.filter { known.insert($0.line.text).inserted }
    new = above + new.drop { $0.number < gone || known.contains($0.line.text) }
  }
}
