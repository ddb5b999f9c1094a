import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Decides what matters in a change of the screen: a dialog, the focus, the cursor's line, or else the new text.
struct ScreenChange {
  struct News {
    /// A short answer to a key, which is said as it is.
    var answer: [Event] = []
    /// New lines, which may be too many to say.
    var output: [FreshLines.Line] = []
    /// A key has changed the screen in a way that tells nothing.
    var isUnclear: Bool = false
  }

  let fresh: FreshLines
  let focus: FocusChange
  private let screen: TerminalScreen
  private let heard: HeardScreen
  /// A dialog has closed, and `heard` is the screen from before it opened.
  private let isUncovered: Bool
  private let caret: CursorLine
  private let caretNumber: Int
  /// The new lines that come by themselves, whatever the key did: those of another pane, or of a streamed answer.
  private let elsewhere: [FreshLines.Line]
  /// The other new lines, without titles, messages and counters.
  private let body: [FreshLines.Line]

  private var isPage: Bool { screen.layout.isPage }

  /// `key` is the last key, if it was pressed so lately that the change may answer it.
  init(
    to screen: TerminalScreen, from heard: HeardScreen, after key: Keystroke?, memory: ChangedLines.Memory,
    isUncovered: Bool, isStreaming: Bool
  ) {
    self.screen = screen
    self.heard = heard
    self.isUncovered = isUncovered
    fresh = FreshLines(on: screen, since: heard, memory: memory)
    focus = FocusChange(to: screen, from: heard, after: key, isUncovered: isUncovered, fresh: fresh)
    let caret = screen.cursorLine
    self.caret = caret
    caretNumber = screen.cursorLineNumber
    let own = screen.isRedrawn || focus.item != nil ? nil : screen.layout.pane(at: screen.cursor)
    let isElsewhere = { (line: FreshLines.Line) in
      guard !isStreaming, let own, let pane = screen.pane(ofLine: line.id) else {
        return isStreaming && line.id != caret.id
      }
      return pane != own
    }
    elsewhere = fresh.body.filter(isElsewhere)
    body = fresh.body.filter { !isElsewhere($0) }
  }

  /// `key` is the key that the change answers, if any. `prompt` is what stood in the cursor's line before typing.
  func news(after key: Keystroke?, prompt: String) -> News {
    if let opening = dialogOpening { return News(answer: opening) }
    if isUncovered, let arrival = focus.item.map({ .say($0.content) }) ?? (body.isEmpty ? caretLineIfSeen : nil) {
      return News(answer: [arrival])
    }
    if focus.item == nil, let pager = PagerChange(to: screen, from: heard, fresh: fresh.all) {
      return News(answer: pager.events(after: key))
    }
    if isPage, !heard.isPage { return News(answer: pageOpening) }
    if let key, let answer = answer(to: key, prompt: prompt) { return News(answer: answer, output: elsewhere) }
    if let item = focus.newItem, key != nil || isNewsUnasked(item) {
      return News(output: focus.introducing(item, among: fresh.body))
    }
    // One screen is never a flood, whose end would be taken for the focus.
    if key != nil, isPage, !screen.isCursorVisible, OutputPace.overflows(fresh.all) {
      return News(answer: OutputPace.start(of: fresh.all))
    }
    return News(
      output: focus.withoutListsCounters(fresh.all), isUnclear: key != nil && fresh.all.isEmpty && hasChangedUnseen)
  }

  /// The news once a typed character has been said. Changes to the rest of its line or to a status line are left out.
  var newsAfterEcho: News {
    if let opening = dialogOpening { return News(answer: opening) }
    if let item = listItem { return News(answer: [.say(item.content)], output: elsewhere) }
    if heard.focus?.isPointedAt == true, focus.item == nil, screen.isCursorVisible, caret.id == heard.caret.id {
      return News(answer: [.say(.noMatch)], output: elsewhere)
    }
    guard !isPage, screen.layout.box(at: screen.cursor) == nil, focus.item == nil else {
      return News(output: elsewhere)
    }
    let isAsTyped = caret.id == heard.caret.id && caret.before.words == heard.caret.before.words
    return News(output: fresh.all.filter { $0.id == caret.id ? !isAsTyped : !$0.isCounter })
  }

  /// The program has put a typed character somewhere else than at the cursor, as when its line scrolls.
  func showsElsewhere(_ typed: Character) -> Bool {
    let hasChanged = fresh.all.contains { $0.id == caret.id }
    return ((isPage && heard.isPage) || screen.isCaretDrawn) && hasChanged && typed != " " && caret.before.last == typed
  }

  /// Nil where the key has brought only output.
  private func answer(to key: Keystroke, prompt: String) -> [Event]? {
    let line = LineAnswer(key: key, old: heard.caret, new: caret)
    let hasCaret = screen.isCaretDrawn == heard.screen.isCaretDrawn && (screen.isCursorVisible || !isPage)
    let editsLine = hasCaret && !key.isEnter && body.allSatisfy { $0.id == caret.id }
    if editsLine, let events = line.search { return events }
    let togglesMark = focus.newItem?.isOn != nil
    if editsLine, !togglesMark, let edit = line.removal ?? line.addition { return [edit] }
    // Erasing in a field that narrows a list changes the list too.
    if hasCaret, key.code == .named(.backspace), screen.isCaretDrawn || focus.item != nil, let removal = line.removal {
      return [removal] + (listItem.map { [.say($0.content)] } ?? [])
    }
    if let item = focus.newItem { return focus.answer(with: item, to: key, among: body) }
    if editsLine, let events = line.replacement(after: prompt) { return events }
    if screen.isCaretDrawn, !heard.screen.isCursorVisible, body.isEmpty { return fieldLabel + [caretLine] }
    let closing = key.code == .named(.escape) ? vanishedStatus : []
    guard followsCursor(after: key), let arrival = line.arrival else { return closing.isEmpty ? nil : closing }
    return closing + focus.paneArrival + (caret.id == heard.caret.id ? [] : fieldLabel) + [arrival] + said(fresh.status)
  }

  /// A monitor changes the text of its focused row by itself, and moves that row as it sorts.
  private func isNewsUnasked(_ item: FocusedItem) -> Bool {
    guard !item.isPointedAt, let last = heard.focus else { return true }
    return item.position != last.position && fresh.all.isEmpty
  }

  /// The item that typing has brought to the focus of a list.
  private var listItem: FocusedItem? {
    focus.newItem.flatMap { screen.isEditing(row: $0.row) || $0.label == heard.focus?.label ? nil : $0 }
  }

  private var dialogOpening: [Event]? {
    guard let box = screen.newDialog(since: heard.screen) else { return nil }
    let dialog = DialogText(box: box, screen: screen)
    let texts = ([dialog.title] + dialog.question(above: focus.item)).filter { !$0.isEmpty }
    return (texts.map(Content.text) + [focus.item?.content].compactMap(\.self)).map { .say($0) }
  }

  /// An editor is read from its cursor. A pager keeps its cursor under the text, and a monitor hides it.
  private var pageOpening: [Event] {
    guard let item = focus.item else {
      let startsAtCursor = screen.isCursorVisible && !screen.isCursorOnLastRow
      let label = FieldLabel.textOverCaret(on: screen)
      return startsAtCursor
        ? fieldLabel + [caretLine] + said(fresh.status.filter { $0.text != label }) : OutputPace.start(of: fresh.all)
    }
    if screen.isCursorVisible { return focus.paneArrival + [.say(item.content)] }
    if item.isPointedAt { return OutputPace.start(of: focus.introducing(item, among: fresh.all)) }
    let own = screen.lineID(at: item.position)
    let isOnlyItem = { (line: FreshLines.Line) in
      line.id == own && (line.text == item.label || line.content == item.content)
    }
    return [.say(item.content)] + OutputPace.start(of: fresh.all.filter { !isOnlyItem($0) })
  }

  private var fieldLabel: [Event] { FieldLabel.textOverCaret(on: screen).map { [.say(.text($0))] } ?? [] }
  private var caretLine: Event { .say(.text(Borders.removed(from: caret.text))) }
  /// A drawn caret may have blinked off just as a dialog over it closed.
  private var caretLineIfSeen: Event? {
    if screen.isCursorVisible { return caretLine }
    return heard.screen.isCaretDrawn ? .say(.text(Borders.removed(from: heard.caret.text))) : nil
  }

  /// Whether something has been drawn otherwise, with no cursor to tell where the user is.
  private var hasChangedUnseen: Bool {
    let isParked = isPage && screen.cursor == heard.screen.cursor && heard.focus != nil
    guard !screen.isCursorVisible || isParked else { return false }
    return zip(screen.rows, heard.screen.rows).contains { !$0.looksLike($1) }
  }

  /// Announces that the status at the foot has gone, which is an editor's only sign of having left a mode.
  private var vanishedStatus: [Event] {
    let old = heard.screen.statusText
    guard isPage, !old.isEmpty, screen.statusText.isEmpty, !heard.screen.isCursorOnLastRow else { return [] }
    return [.sound(.hidden, meaning: .phrase(.removed, ["text": .text(old)]))]
  }

  private func followsCursor(after key: Keystroke) -> Bool {
    guard screen.isCursorVisible || !(isPage || heard.screen.isCaretDrawn) else { return false }
    let isQuiet = body.isEmpty && fresh.status.isEmpty
    guard isPage else {
      return isQuiet && (screen.isCaretDrawn || (!key.isEnter && (caret.id == heard.caret.id || key.isVertical)))
    }
    if screen.isCursorOnLastRow { return isQuiet && caret.id == heard.caret.id }
    // New lines above the cursor after Enter are output, as from a shell under tmux, and not a move of the cursor.
    let printed = fresh.all.filter { line in !line.isStatus && !elsewhere.contains { $0.id == line.id } }
    let isAbove = !printed.isEmpty && printed.allSatisfy { $0.number <= caretNumber }
    return !(isAbove && key.isEnter)
  }

  private func said(_ lines: [FreshLines.Line]) -> [Event] { lines.map { .say(.text($0.text)) } }
}

extension TerminalScreen {
  /// The left half of the last row.
  fileprivate var statusText: String { rows[rows.count - 1].text(in: 0..<columns / 2).trimmed }
}

extension String {
  /// Only the letters and digits.
  fileprivate var words: String { filter(\.isWordPart) }
}
