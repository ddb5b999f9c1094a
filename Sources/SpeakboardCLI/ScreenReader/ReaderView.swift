import SpeakboardCore

/// Shows a session so that a screen reader says each key's result once: the caret's row with the cursor at the caret,
/// and a message for what that row does not tell.
struct ReaderView {
  /// Rows that are kept free under a new row, for the messages to come.
  private static let spareRows = 4

  /// The session has ended, so its text is no longer worth hearing.
  var isEnding: Bool = false
  /// What has to be printed once the full view is gone, since it goes too soon for that to be read there.
  private(set) var lastWords: String = ""
  private(set) var hasUnansweredKey: Bool = false
  private var habits: ReaderHabits
  private var canvas: any ReaderCanvas
  private var queue = FrameQueue()
  private var row: CaretRow?
  private var message: [[Cell]] = []
  /// Every other message has a blank at each end. Orca says only what differs from the last, which is then all of it.
  private var isPadded = false
  private var cursor = ReaderScene.Cursor.caret
  private var isVisiting = false

  /// When `show` is due.
  var deadline: Double? { queue.deadline ?? (isVisiting ? queue.lastWriteTime + habits.visitTime : nil) }
  var leaving: String { canvas.leaving }

  /// `clearing` takes away what was on the screen.
  init(habits: ReaderHabits, canvas: any ReaderCanvas, clearing: String = "") {
    self.habits = habits
    self.canvas = canvas
    queue.add(FrameQueue.Frame(text: clearing, standsAlone: true), at: 0)
  }

  mutating func note(_ key: Keystroke) {
    habits.key = key
    hasUnansweredKey = true
  }

  /// All that is still to be written, at once.
  mutating func takeRest() -> String { queue.takeAll() }

  /// Returns what is to be written now.
  mutating func show(_ utterances: [Utterance], of presentation: Presentation, size: Size, at time: Double) -> String {
    let text = presentation.focusedText
    let isKeyNew = exchange(&hasUnansweredKey, with: false)
    let before = row
    var change = row?.follow(text, mayBeEdit: !habits.isMoving) ?? .elsewhere
    if case .caret = change, isKeyNew, habits.rowStep != 0 { change = .elsewhere }
    // A new row would be heard as a part of what was selected. The cursor is at the message until the next key.
    if case .elsewhere = change, habits.isSelecting, habits.reader == .orca, canvas.scrolls {
      row = before
      change = .none
    }
    var hearing = habits
    // The Enter that closes a dialog is no typing, and a page that stands still would not tell of its edit.
    if !canvas.scrolls, before?.label != text.label { hearing.key = Keystroke(.unknown) }
    let news = ReaderNews(utterances, change: change, habits: hearing, narrator: presentation.styledNarrator)
    let turn = Turn(presentation: presentation, size: size, time: time)
    switch change {
    case _ where isEnding && !canvas.scrolls: lastWords += turn.rows(of: news.after).map { $0.text + "\r\n" }.joined()
    case .none where !isKeyNew && news.after.isEmpty:
      if isVisiting, let deadline, queue.deadline == nil, time >= deadline { returnToCaret(in: turn) }
    case .none, .caret: if !tell(news.after, in: turn) { returnToCaret(in: turn) }
    case .edit(let edit):
      show(edit, to: before, in: turn)
      tell(news.after, in: turn)
    case .elsewhere where isEnding:
      let rows = turn.rows(of: news.after)
      add(makeRoom(for: rows.count + 1, in: turn) + canvas.startRow(after: rows, step: 0), standsAlone: true, in: turn)
    case .elsewhere: startRow(with: news, in: turn)
    }
    return queue.takeDue(at: time)
  }

  private struct Turn {
    let presentation: Presentation
    let size: Size
    let time: Double

    /// The last column is kept for the cursor.
    var layout: RowLayout { RowLayout(presentation, width: size.width - 1) }

    /// Room is left for the blanks that pad a message.
    func rows(of lines: [String]) -> [[Cell]] {
      lines.flatMap { [Cell]($0, narrator: presentation.narrator).wrapped(width: max(size.width - 3, 1)) }
    }
  }

  private mutating func show(_ edit: CaretRow.Edit, to before: CaretRow?, in turn: Turn) {
    var before = before
    before?.isEdited = true
    uncoverPage(in: turn)
    // Fenrir takes a letter for typing only if the cursor was on its row already.
    if exchange(&cursor, with: .caret) == .end, habits.isConsole {
      add(painting(before, in: turn), standsAlone: true, in: turn)
    }
    isVisiting = false
    if let trimmed = edit.trimmed { add(painting(trimmed, in: turn), standsAlone: true, in: turn) }
    if edit.overflows {
      add(makeRoom(for: 1 + Self.spareRows, in: turn), in: turn)
      add(canvas.continueRow(), standsAlone: true, in: turn)
      if canvas.scrolls { message = [] }
    }
    add(painting(row, in: turn), in: turn)
  }

  private mutating func startRow(with news: ReaderNews, in turn: Turn) {
    let lines = news.after
    var news = news
    let text = turn.presentation.focusedText
    // A row of a page that stands still is not written, and so is not heard in place of a message.
    let isWritten = canvas.scrolls || turn.presentation.prompt != nil
    let new =
      isWritten
      ? news.takeRow(of: text, layout: turn.layout, allowsPassage: canvas.scrolls) : CaretRow(text, layout: turn.layout)
    row = new
    guard canvas.scrolls else { return startRowOfPage(saying: news.before + news.after, in: turn) }
    var above = turn.rows(of: news.before)
    var below = turn.rows(of: news.after)
    // Orca needs the cursor at the end of the new text, which a blank row after it would not be.
    if new.text.isEmpty { below = exchange(&above, with: []) + below }
    if below.count >= turn.size.height - 1 { above += exchange(&below, with: []) }
    let room = makeRoom(for: above.count + new.heading.count + 1 + below.count + Self.spareRows, in: turn)
    // Orca misses a row that comes as the screen scrolls, and may say only the character at the cursor.
    if !room.isEmpty, habits.isJumpToEdge {
      message = []
      cursor = .caret
      let start = room + canvas.startRow(after: new.heading, step: 0)
      add(start + painting(row, in: turn), standsAlone: true, in: turn)
      tell(lines, in: turn)
      return
    }
    let start = room + canvas.startRow(after: above + new.heading, step: habits.rowStep)
    showAsOne(below, after: start, rowsAbove: above.count + new.heading.count, in: turn)
  }

  private mutating func startRowOfPage(saying lines: [String], in turn: Turn) {
    _ = canvas.startRow(after: [], step: habits.rowStep)
    // Orca would read an old message that shifts, and pass over a new one that ends before the old one did.
    if !habits.isConsole, !habits.isMoving, !habits.isErasing {
      add(canvas.clearMessage(), standsAlone: true, in: turn)
      message = []
    }
    if turn.presentation.prompt != nil { return showAsOne(turn.rows(of: lines), after: "", rowsAbove: 1, in: turn) }
    // The cursor's stop at the caret would be heard as well as the message that tells of the move.
    if lines.isEmpty || habits.tellsMove || !habits.speaksAtCursor { returnToCaret(in: turn) }
    tell(lines, in: turn)
  }

  /// Writes a new row together with what is said before and after it.
  private mutating func showAsOne(_ below: [[Cell]], after start: String, rowsAbove: Int, in turn: Turn) {
    message = below
    isPadded = false
    let count = rowsAbove + 1 + below.count
    let isToldByMove = count == 1 && habits.tellsMove
    placeCursor(isAtEnd: !isToldByMove && habits.needsCursorAtEnd(ofRows: count), in: turn)
    add(start + painting(row, in: turn), standsAlone: count > 1, delay: count > 1 ? habits.messageDelay : 0, in: turn)
  }

  /// Puts a message in the place of the last. Returns false if there is nothing to tell.
  @discardableResult
  private mutating func tell(_ lines: [String], in turn: Turn) -> Bool {
    var rows = turn.rows(of: lines)
    guard !rows.isEmpty else { return false }
    if canvas.scrolls, rows.count >= turn.size.height - 1 {
      showAsOne([], after: canvas.startRow(after: rows, step: 0), rowsAbove: rows.count, in: turn)
      return true
    }
    isPadded.toggle()
    let blank = [Cell](isPadded ? " " : "", narrator: turn.presentation.narrator)
    rows = rows.map { blank + $0 + blank }
    // After Backspace or Delete, Orca would say the old message as text that the key has removed.
    if habits.isErasing, message.count + rows.count < turn.size.height / 3 { rows = message + rows }
    // The new message ends where the old one did, so that nothing changes after the cursor.
    let room = makeRoom(for: rows.count - message.count, in: turn)
    message = [[Cell]](repeating: [], count: max(message.count - rows.count, 0)) + rows
    let isFocus = habits.isConsole && habits.isVertical && hasFocusInMessage(in: turn) && rows.count == 1
    placeCursor(isAtEnd: isFocus || habits.needsCursorAtEnd(ofRows: message.count), in: turn)
    add(room + painting(row, in: turn), standsAlone: true, delay: isFocus ? 0 : habits.messageDelay, in: turn)
    return true
  }

  /// Orca misreads text that comes as the screen scrolls, so the screen is scrolled first, by itself. After a key for
  /// moving that would be heard as a move, so then it is returned, to be written with the text.
  private mutating func makeRoom(for rows: Int, in turn: Turn) -> String {
    let scrolling = habits.isConsole ? "" : canvas.makeRoom(for: rows, height: turn.size.height)
    guard !habits.speaksAtCursor else { return scrolling }
    add(scrolling, standsAlone: true, in: turn)
    return ""
  }

  /// After a key for moving, the cursor's return would be heard as another move. So it waits for the next key.
  private mutating func placeCursor(isAtEnd: Bool, in turn: Turn) {
    cursor = isAtEnd ? .end : .caret
    // Orca takes Control Down for Down if Control is let go first.
    let waitsForKey = habits.reader == .orca ? habits.isMoving : habits.speaksAtCursor && hasFocusInMessage(in: turn)
    isVisiting = isAtEnd && !waitsForKey
  }

  private func hasFocusInMessage(in turn: Turn) -> Bool {
    turn.presentation.choice != nil || turn.presentation.hasKeyboardFocus
  }

  private mutating func returnToCaret(in turn: Turn) {
    cursor = .caret
    isVisiting = false
    uncoverPage(in: turn)
    add(painting(row, in: turn), in: turn)
  }

  /// A message that covers part of the page goes, since the caret may be under it.
  private mutating func uncoverPage(in turn: Turn) {
    if !canvas.scrolls, message.count > turn.size.height / 3, turn.presentation.prompt == nil { message = [] }
  }

  private mutating func painting(_ row: CaretRow?, in turn: Turn) -> String {
    guard let row else { return "" }
    let scene = ReaderScene(
      presentation: turn.presentation, size: turn.size, row: row, message: message, cursor: cursor)
    return canvas.paint(scene, habits: habits)
  }

  private mutating func add(_ text: String, standsAlone: Bool = false, delay: Double = 0, in turn: Turn) {
    queue.add(FrameQueue.Frame(text: text, standsAlone: standsAlone, delay: delay), at: turn.time)
  }
}
