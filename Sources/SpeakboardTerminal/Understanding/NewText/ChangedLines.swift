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
    case words(WordFlow.Strictness)

    var strictness: WordFlow.Strictness? {
      switch self {
      case .cursorLine: .exact
      case .lines: nil
      case .words(let strictness): strictness
      }
    }
  }

  private static let mostLinesReprinted = 2000

  private(set) var new: [Numbered]
  private(set) var old: [LineAlignment.Line]
  /// The id of the cursor's old line, if text has only been added to it. A new prompt further down is then another.
  let pinned: Int?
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
    }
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
