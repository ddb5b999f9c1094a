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

  /// A row with at least this many highlights is a bar of shortcuts.
  private static let shortcutCount = 3
  private static let mostLinesUnderSpinner = 3

  private(set) var all: [Line] = []
  /// Text has gone, and none has come.
  private(set) var hasOnlyShrunk: Bool = false
  private let screen: TerminalScreen
  private let heard: HeardScreen

  var body: [Line] { all.filter { !$0.isStatus && !$0.isCounter } }
  /// Titles and messages. A ruler is left out.
  var status: [Line] { all.filter { $0.isStatus && !$0.isCounter } }

  init(on screen: TerminalScreen, since heard: HeardScreen, memory: ChangedLines.Memory) {
    self.screen = screen
    self.heard = heard
    let changed = ChangedLines(on: screen, since: heard, memory: memory)
    let spinning = screen.spinningRowIDs
    let inked = changed.new.map { (source: $0, text: Borders.removed(from: $0.line.text)) }.filter { !$0.text.isEmpty }
    let new = inked.map { source, text in
      LineAlignment.Line(id: source.line.id, text: text, hasSpinner: spinning.contains(source.line.rowID))
    }
    let alignment = LineAlignment(old: changed.old, new: new, words: memory.strictness, pinned: changed.pinned)
    all = zip(inked, alignment.verdicts).compactMap {
      fresh($0.source.line, text: $0.text, number: $0.source.number, as: $1)
    }
    hasOnlyShrunk = all.isEmpty && changed.old.count > new.count
    // The first line's number also covers the lines that the scrollback has dropped, so that a flood's size is true.
    if !all.isEmpty, changed.hasLostStart { all[0].number = heard.screen.cursorLineNumber }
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
      // A shell in a pane scrolls by writing each line again, and its numbers are text.
      if !screen.isRedrawn, !line.isStatus, source.id != screen.cursorLine.id, !screen.rows[row].hasSpinner {
        line.counted = nil
      }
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
