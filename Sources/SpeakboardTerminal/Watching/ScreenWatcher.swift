import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Follows a program's screen and the keys that it is sent, and tells what is new once the screen has settled.
struct ScreenWatcher: Sendable {
  /// Seconds with no output before the screen counts as settled: after a key that moves or erases, after anything
  /// else, in a flood, and after a change that tells nothing, which may be only the first part of an answer.
  private static let keyQuiet = 0.012
  private static let outputQuiet = 0.04
  private static let floodQuiet = 0.3
  private static let unclearQuiet = 0.25
  /// Seconds. Output that never pauses is looked at this often, and more often while it is a stream of words.
  private static let longestWait = 0.25
  private static let longestStreamWait = 0.08
  /// Seconds that a program gets to draw its page for a new size.
  private static let redrawing = 0.5
  /// With more unheard lines than this, a flood is reported at once, before the scrollback can drop its start.
  private static let mostUnheardLines = 1000

  private(set) var screen: TerminalScreen
  /// When `settle` is due.
  private(set) var deadline: Double?
  /// A key has been sent, and the screen has not settled since.
  private(set) var awaitsAnswer: Bool = false
  private var heard: HeardScreen
  /// The main screen as it was heard, while the alternate screen shows.
  private var heardBehind: HeardScreen
  /// The page as it was heard, while a dialog is open over it.
  private var heardUnderDialog: HeardScreen?
  private var interpreter = ScreenInterpreter()
  private var typing = TerminalTyping()
  private var teller = OutputTeller()
  /// What stood before the cursor when the program last wrote lines.
  private var prompt = ""
  private var asksForSecret = false
  /// When a word or a counter that has been kept back is due.
  private var keptBackUntil: Double?
  private var firstChange: Double?
  private var lastChange = 0.0
  /// When the screen last got to look otherwise, which the turn of a spinner does not make it.
  private var lastDifference = 0.0
  private var lastNewLine = 0.0
  private var redrawingTime = -Double.infinity

  var focus: FocusedItem? { heard.focus.flatMap { screen.rows.indices.contains($0.row) ? $0 : nil } }
  var statusLines: [String] { screen.statusLines(counters: teller.counters) }
  var holdsSecret: Bool { screen.typing == .hidden || (screen.typing == .raw && asksForSecret) }
  /// Whether Enter would now give a shell something to do.
  var hasTypedCommand: Bool {
    guard !heard.isPage, !holdsSecret else { return false }
    return typing.hasUnechoedText || screen.cursorLine.text != prompt.withoutTrailingSpaces
  }

  func isStreaming(at time: Double) -> Bool { teller.stream.isGrowing(at: time) }

  init(_ screen: TerminalScreen) {
    self.screen = screen
    heard = HeardScreen(screen)
    heardBehind = heard
  }

  /// A key is on its way to the program.
  mutating func note(_ key: Keystroke, echo: TerminalTyping.Echo, in environment: Environment) -> [Event] {
    teller.note(key, at: environment.time)
    awaitsAnswer = true
    deadline = min(deadline ?? .infinity, environment.time + Self.longestWait)
    guard holdsSecret, key.writesOrErases else {
      typing.note(key, echo: echo, at: environment.time)
      return []
    }
    typing.noteSecret(at: environment.time)
    return [.say(.phrase(.hidden), cue: key.code == .named(.backspace) ? .deletion : nil, isEdit: true)]
  }

  /// Takes a new screen. Only the echo of typing is said at once, and the rest waits for `settle`.
  mutating func see(_ drawn: TerminalScreen, in environment: Environment) -> [Event] {
    let new = understand(drawn, at: environment.time)
    if new.isAlternate || new.rows.last?.id != screen.rows.last?.id || new.cursor.row != screen.cursor.row {
      lastNewLine = environment.time
    }
    if new.rows != screen.rows { lastDifference = environment.time }
    screen = new
    lastChange = environment.time
    let since = firstChange ?? lastChange
    firstChange = since
    heard.followField(on: new)
    let echoes = typing.echoes(on: new, after: &heard, in: environment)
    let quiet = typing.expectsBriefAnswer ? Self.keyQuiet : Self.outputQuiet
    let isStream = teller.stream.isFlowing(at: lastChange) || new.rows.contains(where: \.hasSpinner)
    let longest = isStream ? Self.longestStreamWait : Self.longestWait
    deadline = min(lastChange + quiet, since + longest, keptBackUntil ?? .infinity)
    let isRushing = new.scrollback.total - heard.screen.scrollback.total > Self.mostUnheardLines
    return isRushing && !teller.pace.isFlooding ? echoes + settle(in: environment) : echoes
  }

  mutating func waitLonger(at time: Double) {
    guard let firstChange else { return }
    deadline = min(time + Self.keyQuiet, firstChange + Self.longestWait)
  }

  /// Takes a resized screen. The program will draw its page again for the new size, and that is not announced.
  mutating func noteResize(to new: TerminalScreen, in environment: Environment) {
    screen = understand(new, at: environment.time)
    redrawingTime = environment.time + Self.redrawing
  }

  /// Takes a new screen silently. Its changes are told when `settle` is next called.
  mutating func hold(_ new: TerminalScreen, at time: Double) {
    screen = understand(new, at: time)
    postpone()
  }

  mutating func postpone() { deadline = nil }

  /// Takes a change of modes or folder, which leaves the screen's text as it is.
  mutating func adopt(typing: TerminalScreen.Typing, folder: String?) {
    screen.typing = typing
    screen.folder = folder
  }

  /// Takes the screen as heard, with nothing said.
  mutating func acceptSilently() {
    markAsHeard(HeardScreen(screen))
    typing = TerminalTyping()
    teller = OutputTeller()
    asksForSecret = false
    awaitsAnswer = false
    firstChange = nil
    deadline = nil
  }

  /// Tells what is new on the screen. With `isFinal`, nothing is held back to wait for more output.
  mutating func settle(isFinal: Bool = false, in environment: Environment) -> [Event] {
    let time = environment.time
    deadline = nil
    keptBackUntil = nil
    let changes = min(firstChange.take() ?? lastChange, lastChange)...lastChange
    awaitsAnswer = false
    if !environment.conditions.isSpeaking { teller.pace.noteSilence(at: time) }
    // A page that opens or closes ends any flood, so that the new screen is announced.
    if screen.isAlternate != heard.screen.isAlternate { teller.pace = OutputPace() }
    if teller.pace.isFlooding { return watchFlood(isFinal: isFinal, in: environment) }
    let isPage = screen.layout.isPage
    if isPage, heard.isPage, time < redrawingTime, !typing.awaitsAnswer(at: time) {
      catchUp(to: HeardScreen(screen))
      return []
    }
    // A new page that is still blank is not announced, since a program often clears it a while before drawing.
    if isPage, !heard.isPage, screen.spokenLines.isEmpty { return [] }
    return tell(change(at: time), during: changes, isFinal: isFinal, in: environment)
  }

  private mutating func understand(_ drawn: TerminalScreen, at time: Double) -> TerminalScreen {
    interpreter.understand(drawn, after: screen, heard: heard.screen, isTyping: typing.isEditing(at: time))
  }

  private func change(at time: Double) -> ScreenChange {
    let underDialog = screen.layout.isPage && screen.layout.dialog == nil ? heardUnderDialog : nil
    let earlier = heard.screen.isAlternate && !screen.isAlternate ? heardBehind : underDialog ?? heard
    let isStreaming = isStreaming(at: time)
    let asked = isStreaming ? nil : typing.unansweredKey(at: time)
    var memory = ChangedLines.Memory.words(teller.stream.isFlowing(at: time) && asked == nil ? .letters : .exact)
    if asked != nil, !screen.layout.isPage, !(screen.isRedrawn && earlier.screen.isRedrawn) { memory = .cursorLine }
    if let asked, screen.layout.isPage { memory = asked.isEnter ? .entered : .lines }
    return ScreenChange(
      to: screen, from: earlier, after: typing.recentKey(at: time), memory: memory, isUncovered: underDialog != nil,
      isStreaming: isStreaming)
  }

  private mutating func tell(
    _ change: ScreenChange, during changes: ClosedRange<Double>, isFinal: Bool, in environment: Environment
  ) -> [Event] {
    let time = environment.time
    var news = typing.news(of: change, prompt: prompt, in: environment)
    let isHalfDrawn = news.isUnclear || (change.fresh.hasOnlyShrunk && news.answer.isEmpty && news.output.isEmpty)
    if isHalfDrawn, !isFinal, signals.isEmpty, time < lastDifference + Self.unclearQuiet {
      deadline = lastDifference + Self.unclearQuiet
      return []
    }
    if news.isUnclear { news.answer = [.say(.screenChanged)] }
    teller.noteCounters(among: change.fresh.all)
    // An echoed key is no longer waited for, but what comes with its answer must not put that answer off.
    let key = typing.unansweredKey(at: time) ?? (news.answer.isEmpty ? nil : typing.recentKey(at: time))
    let telling = teller.tell(
      news.output, on: screen, since: heard, during: changes, answering: key,
      isFinal: isFinal, in: environment)
    keptBackUntil = telling.due
    deadline = telling.due
    if telling.isPostponed { return [] }
    if !news.output.isEmpty { prompt = screen.cursorLine.before }
    let events = news.answer.changingAnnouncements { markIfShown(&$0, with: change.focus.item) } + telling.events
    if teller.pace.isFlooding { return events + watchFlood(isFinal: isFinal, in: environment) }
    let all = signals + events
    if !all.isEmpty || !telling.partly.isEmpty { typing.noteAnswer() }
    if change.focus.newItem != nil { typing.noteMove() }
    catchUp(to: HeardScreen(screen, focus: change.focus.item, partly: telling.partly))
    return all
  }

  /// The bell, and a command that has failed.
  private var signals: [Event] {
    var events: [Event] = []
    if screen.bellCount != heard.screen.bellCount { events.append(.sound(.edge, meaning: .phrase(.bell))) }
    if screen.marks.failureCount != heard.screen.marks.failureCount {
      events.append(.sound(.refusal, meaning: .phrase(.commandFailed, ["status": .number(screen.marks.lastFailure)])))
    }
    return events
  }

  /// A braille display already shows the line of the focus or the cursor.
  private func markIfShown(_ announcement: inout Announcement, with focus: FocusedItem?) {
    guard case .name(let said) = announcement.content.written else { return }
    if focus.map({ $0.label == said }) ?? screen.cursorLine.text.contains(said) { announcement.isInText = true }
  }

  private mutating func watchFlood(isFinal: Bool, in environment: Environment) -> [Event] {
    let time = environment.time
    let isQuiet = time >= lastNewLine + Self.floodQuiet
    let hasPrompt = !screen.cursorLine.text.isEmpty
    guard isFinal || (isQuiet && (hasPrompt || !teller.pace.isBehind)) else {
      deadline = (isQuiet ? time : lastNewLine) + Self.floodQuiet
      let isDue = time >= teller.pace.nextReport && !environment.conditions.isSpeaking
      return isDue ? teller.pace.report(on: screen, at: time) : []
    }
    let hush: [Event] = teller.pace.isBehind ? [.request(.hush)] : []
    let events = hush + signals + teller.pace.endFlood(on: screen, at: time)
    prompt = screen.cursorLine.before
    typing = TerminalTyping()
    catchUp(to: HeardScreen(screen))
    return events
  }

  private mutating func markAsHeard(_ new: HeardScreen) {
    if screen.isAlternate, !heard.screen.isAlternate { heardBehind = heard }
    if heard.screen.layout.dialog == nil { heardUnderDialog = heard.isPage ? heard : nil }
    if screen.layout.dialog == nil { heardUnderDialog = nil }
    heard = new
  }

  private mutating func catchUp(to new: HeardScreen) {
    let isOnNewLine = screen.cursorLine.id != heard.caret.id
    markAsHeard(new)
    if isOnNewLine, !heard.isPage { prompt = heard.caret.before }
    asksForSecret = PasswordPrompt.isShown(on: screen, prompt: prompt)
  }
}

extension Keystroke {
  fileprivate var writesOrErases: Bool {
    switch code {
    case .paste, .named(.backspace): true
    default: typed != nil
    }
  }
}
