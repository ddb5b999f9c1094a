import SpeakboardNarration
import SpeakboardText

/// The text on a screen that the user has yet to hear, in order and with no borders.
struct FreshLines {
  struct Line {
    var id: Int
    /// What is new of the line.
    var text: String
    /// All of the line.
    var whole: String
    /// Counted from the first line that the terminal ever showed.
    var number: Int
    /// The line has replaced other text, which is now gone.
    var isRewritten: Bool = false
    /// Other text stood in the line's place, though that may only have moved.
    var isInUsedRow: Bool = false
    /// The line's start has been heard.
    var isContinued: Bool = false
    /// In a full-screen program, the line is a title or a message, and no part of the text.
    var isStatus: Bool = false
    /// For a counter or a spinner's caption, the text that the user last heard of it, which may be empty.
    var counted: String?
    /// What is said in place of the text, for a focused item or a table's row.
    var content: Content?

    var isCounter: Bool { counted != nil }
  }

  /// How text that was on the screen before is known again.
  enum Memory {
    /// A shell has run a command, and what that prints is news even if it was printed before.
    case none
    /// A key has turned a page.
    case lines
    case words(WordFlow.Strictness)
  }

  /// A row with at least this many highlights is a bar of shortcuts.
  private static let shortcutCount = 3
  private static let mostLinesUnderSpinner = 3
  private static let mostLinesReprinted = 2000

  private(set) var all: [Line] = []
  /// Text has gone, and none has come.
  private(set) var hasOnlyShrunk: Bool = false
  private let screen: TerminalScreen
  private let heard: HeardScreen

  var body: [Line] { all.filter { !$0.isStatus && !$0.isCounter } }
  /// Titles and messages. A ruler is left out.
  var status: [Line] { all.filter { $0.isStatus && !$0.isCounter } }

  init(on screen: TerminalScreen, since heard: HeardScreen, memory: Memory) {
    self.screen = screen
    self.heard = heard
    let lines = screen.lines(since: heard.screen)
    let first = screen.scrollback.total - (lines.count - screen.lines.count)
    var changed = zip(first..., lines).filter { $1.text.withoutTrailingSpaces != heard.texts[$1.id] }
    var old = replacedLines(among: lines)
    var words: WordFlow.Strictness?
    switch memory {
    case .none: old.removeAll { $0.id != heard.caret.id }
    case .lines: break
    case .words(let strictness): words = strictness
    }
    if case .none = memory {
      words = .exact
    } else if screen.clearedAt > heard.screen.clearedAt {
      changed = withoutEarlierCopies(changed)
      old = clearedLines
    }
    if screen.isRedrawn || heard.screen.isRedrawn, screen.clearedAt == heard.screen.clearedAt {
      changed = withoutOverflow(changed)
    }
    let spinning = screen.spinningRowIDs
    let inked = changed.map { (number: $0, line: $1, text: Borders.removed(from: $1.text)) }.filter { !$0.text.isEmpty }
    let new = inked.map {
      LineAlignment.Line(id: $0.line.id, text: $0.text, hasSpinner: spinning.contains($0.line.rowID))
    }
    let alignment = LineAlignment(old: old, new: new, words: words, pinned: pinnedLine(among: lines))
    all = zip(inked, alignment.verdicts).compactMap { fresh($0.line, text: $0.text, number: $0.number, as: $1) }
    hasOnlyShrunk = all.isEmpty && old.count > new.count
    // The first line's number also covers the lines that the scrollback has dropped, so that a flood's size is true.
    if !all.isEmpty, !screen.isAlternate, first > heard.screen.scrollback.total {
      all[0].number = heard.screen.cursorLineNumber
    }
  }

  /// The heard lines that now have other text. One that has scrolled away has not been replaced.
  private func replacedLines(among lines: [ScreenLine]) -> [LineAlignment.Line] {
    let now = Dictionary(lines.filter { heard.texts[$0.id] != nil }.map { ($0.id, $0.text) }) { first, _ in first }
    let isLaidOutAnew = screen.layout.regions != heard.screen.layout.regions
    return heard.lines { id, text in now[id].map { $0.withoutTrailingSpaces != text } ?? isLaidOutAnew }
  }

  /// All that was heard between the last two times that the screen was cleared.
  private var clearedLines: [LineAlignment.Line] {
    let scrollback = heard.screen.scrollback
    let above = scrollback.last(min(scrollback.total - heard.screen.clearedAt, Self.mostLinesReprinted))
    let lines = above.map { LineAlignment.Line(id: $0.id, text: Borders.removed(from: $0.text), hasSpinner: false) }
    return lines.filter { !$0.text.isEmpty } + heard.lines { _, _ in true }
  }

  /// A program that clears the screen for each frame may have drawn several since the user last heard one.
  private func withoutEarlierCopies(_ lines: [(Int, ScreenLine)]) -> [(Int, ScreenLine)] {
    let latest = Set(lines.filter { $0.0 >= screen.clearedAt }.map(\.1.text))
    return lines.filter { number, line in
      number >= screen.clearedAt || !(screen.isRedrawn || latest.contains(line.text))
    }
  }

  /// A frame that is taller than the screen cannot erase its own top, and so pushes a copy of that off each time.
  private func withoutOverflow(_ lines: [(Int, ScreenLine)]) -> [(Int, ScreenLine)] {
    let gone = screen.scrollback.total
    guard !screen.isAlternate, let first = lines.first, first.0 <= gone else { return lines }
    var known = Set(heard.screen.scrollback.last(Self.mostLinesReprinted).map(\.text))
    let above = lines.prefix { $0.0 < gone }.filter { known.insert($0.1.text).inserted }
    return above + lines.drop { $0.0 < gone || known.contains($0.1.text) }
  }

  /// A prompt that has had text added is not the same line as a new prompt further down.
  private func pinnedLine(among lines: [ScreenLine]) -> Int? {
    let id = heard.caret.id
    return lines.first { $0.id == id }?.text.hasPrefix(heard.texts[id] ?? "") == true ? id : nil
  }

  private func fresh(_ source: ScreenLine, text: String, number: Int, as verdict: LineAlignment.Verdict) -> Line? {
    var line = Line(id: source.id, text: text, whole: text, number: number)
    let old = heard.texts[source.id] ?? ""
    line.isInUsedRow = !old.isEmpty
    switch verdict {
    case .heard: return nil
    case .new(let isRewritten):
      // A shell takes back its suggestion as the line is entered, and a frame may be cut off as it is drawn again.
      let isCutShort = source.id == heard.caret.id ? source.id != screen.cursorLine.id : isBeingDrawn(source)
      if isCutShort, old.hasPrefix(source.text) { return nil }
      line.isRewritten = isRewritten
      if isUnderSpinner(source), text.contains(where: \.isNumber), !text.hasSuffix("?") { line.counted = "" }
      line.content =
        RuledRow.valuesWithBlanks(in: source.text).map { .list($0.map(Content.cell)) } ?? choice(in: source)
    case .continued(let heardCount):
      line.text = text.dropFirst(heardCount).trimmed
      line.isContinued = true
      // Dots that are added to a line only show progress.
      if !line.text.contains(where: \.isWordPart), source.id == screen.cursorLine.id { line.isRewritten = true }
    case .counted(let heardText):
      line.counted = heardText
      line.isRewritten = !heardText.isEmpty
    }
    if screen.layout.isPage, let row = screen.rows.firstIndex(where: { $0.id == source.rowID }) {
      fit(&line, toRow: row, replacing: old)
    }
    return line.text.isEmpty ? nil : line
  }

  /// A check box or a radio button in a list that waits for keys. One that is off shows that the marks are states.
  private func choice(in line: ScreenLine) -> Content? {
    guard screen.isRedrawn, screen.typing == .raw, !screen.isDivided,
      let row = screen.rows.firstIndex(where: { $0.id == line.id }),
      let column = screen.rows[row].cells.firstIndex(where: \.isText),
      let mark = StateMark(at: column, in: screen.rows[row]),
      StateMark.all(in: screen.rows[row].cells.indices, of: screen.rows[row]).count == 1
    else { return nil }
    let list = screen.rows.split { StateMark(at: column, in: $0) == nil }.first { $0.indices.contains(row) } ?? []
    let hasOneOff = list.contains {
      StateMark(at: column, in: $0)?.isOn == false && !$0[column].isOne(of: Marks.onInBrackets)
    }
    return hasOneOff ? FocusedItem(row: row, columns: mark.columns, sign: .cursor, on: screen)?.content : nil
  }

  /// Whether the line is in the short foot that a program keeps under its spinner.
  private func isUnderSpinner(_ line: ScreenLine) -> Bool {
    guard let spinner = screen.rows.lastIndex(where: \.hasSpinner) else { return false }
    let foot = screen.rows[(spinner + 1)...].filter { $0.cells.contains(where: \.isText) }
    return foot.count <= Self.mostLinesUnderSpinner && foot.contains { $0.id == line.rowID }
  }

  private func isBeingDrawn(_ line: ScreenLine) -> Bool { !screen.isCursorVisible && line.id == screen.cursorLine.id }

  private func fit(_ line: inout Line, toRow row: Int, replacing old: String) {
    let grounds = screen.rows[row].cells.map(\.pen.ground)
    let highlights = grounds.split(separator: Pen().ground).count
    let isAtFoot = row >= screen.rows.count - 3
    let isLast = row == screen.rows.count - 1
    // The tilde is what an editor or a pager shows past the end of the text.
    if line.text == "~" || (isAtFoot && highlights >= Self.shortcutCount) { line.text = "" }
    let isInPane = screen.layout.panes.contains { $0.rows.contains(row) && $0.columns.count < screen.columns }
    let isBar = isLast || (highlights > 0 && (row == 0 || isAtFoot))
    line.isStatus = row != screen.cursor.row && isBar && !isInPane && !line.isContinued
    guard line.isStatus, !line.text.isEmpty else { return }
    // Only the left half of a plain status line is said. The right half holds a ruler, which changes with every key.
    let leftCount = screen.rows[row].text(in: 0..<screen.columns / 2).trimmed.split(separator: "  ").count
    let parts = screen.rows[row].text.trimmed.split(separator: "  ").prefix(highlights == 0 ? leftCount : .max).map(
      \.trimmed)
    let known = Set(old.split(separator: "  ").map(\.trimmed))
    let news = parts.filter { !known.contains($0) && $0.contains(where: \.isLetter) }.joined(separator: " ")
    line.text = Borders.removed(from: news)
  }
}

extension TerminalScreen {
  var spinningRowIDs: Set<Int> { Set(rows.filter(\.hasSpinner).map(\.id)) }
}
