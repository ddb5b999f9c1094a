import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// A program's terminal: sends keys to the program, and says what the program shows.
package struct LiveTerminal: Sendable {
  /// Seconds that the opening hint waits for the program to say something first.
  private static let hintDelay = 0.7

  package let inputView: InputView
  /// False in review.
  package var hasKeys: Bool = true
  package private(set) var hasEnded: Bool = false
  private(set) var watcher: ScreenWatcher
  /// The ids of the lines in which a command was entered.
  private(set) var entered: [Int] = []
  private var isControlHeld = false
  /// Another Speakboard inside the terminal has answered the last key, and speaks for itself.
  private var hasInnerSpeakboard = false
  private var innerHoldsSecret = false
  private var frameWait = FrameWait()
  private var hintTime: Double?
  /// The last completion or other text that was chosen, for Undo. Nil once another key is sent.
  private var lastChoice: Rewrite?

  package var canUndo: Bool { lastChoice != nil }
  package var holdsSecret: Bool { watcher.holdsSecret || innerHoldsSecret }
  /// When `TerminalStep.settle` is due.
  package var deadline: Double? { [watcher.deadline, frameWait.deadline].compactMap(\.self).min() ?? hintTime }
  /// The program has yet to answer the last key.
  package var awaitsAnswer: Bool { hasKeys && watcher.awaitsAnswer }
  package var folder: String? { watcher.screen.folder }

  package init(_ screen: TerminalScreen, keyboard: Keyboard?) {
    inputView = keyboard.map(InputView.keyboard) ?? .standard
    watcher = ScreenWatcher(screen)
  }

  package mutating func start(in environment: Environment) {
    if environment.conditions.isLive { hintTime = environment.time + Self.hintDelay }
  }

  package mutating func forgetLastChoice() { lastChoice = nil }

  /// Nil for an input that stands for no key.
  package mutating func handle(_ input: Input, in environment: Environment) -> [Event]? {
    switch input {
    case .key(let key): return send(key, in: environment)
    case .text(let text, .pasted): return send(Keystroke(paste: text), in: environment)
    case .text(let text, let source):
      return text.flatMap {
        send(Keystroke(character: $0), echo: source == .onScreen ? .onScreen : .typed, in: environment)
      }
    case .retract(let text): return text.flatMap { _ in send(Keystroke(.named(.backspace)), in: environment) }
    case .rewrite(let rewrite):
      let isKey = rewrite.old.isEmpty && rewrite.new.count == 1
      // `isControlHeld` is read first, since sending the keys clears it.
      let isPlainText = !isControlHeld
      defer { lastChoice = isPlainText ? rewrite : nil }
      guard !isKey else { return handle(.text(rewrite.new, .onScreen), in: environment) }
      return send(rewrite, in: environment) + [TextEditor.announce(choice: rewrite.new)].disclosing(.key)
    case .command(.undo, _):
      guard let choice = lastChoice else { return nil }
      let removed = Content.phrase(.removed, ["text": .choice(choice.new)])
      let change = choice.old.isEmpty ? removed : .phrase(.putBack, ["text": .choice(choice.old)])
      let keys = send(Rewrite(old: choice.new, new: choice.old), in: environment)
      return keys + [.say(.phrase(.undone, ["change": change]), isEdit: true)].disclosing(.key)
    case .action(.return), .action(.done): return send(Keystroke(.named(.enter)), in: environment)
    case .route(let routing): return route(routing, in: environment)
    case .action, .clear, .menuEntry: return [.refuse(.notHere)]
    case .command(.control, _):
      isControlHeld.toggle()
      return [.say(.list([.term(Keystroke.Modifier.control), .term(StateLabel(isOn: isControlHeld))]), cue: .entry)]
    case .command(let command, _):
      return Keystroke.Named(rawValue: command.rawValue).map { send(Keystroke(.named($0)), in: environment) }
    }
  }

  /// With `isHeld`, nothing is said, and all that is new is told afterwards.
  package mutating func handle(_ step: TerminalStep, isHeld: Bool, in environment: Environment) -> [Event] {
    switch step {
    case .screen(let screen):
      frameWait = FrameWait()
      return see(screen, isHeld: isHeld, in: environment)
    case .unfinishedFrame(let screen):
      return frameWait.hold(screen, at: environment.time).map { see($0, isHeld: isHeld, in: environment) } ?? []
    case .resized(let screen): watcher.noteResize(to: screen, in: environment)
    case .modesAndFolder(let typing, let folder): watcher.adopt(typing: typing, folder: folder)
    case .working: watcher.waitLonger(at: environment.time)
    case .settle(let isFinal):
      let events = settle(isFinal: isFinal, isHeld: isHeld, in: environment)
      if isHeld { hintTime = nil }
      return events + hint(in: environment)
    case .innerSpoke(let lines, let isAloud, let holdsSecret):
      innerHoldsSecret = holdsSecret
      hasInnerSpeakboard = true
      hintTime = nil
      watcher.acceptSilently()
      let said = lines.map { Event.announce(Announcement(content: .verbatim($0), isPrintedOnly: isAloud)) }
      return isAloud ? [.request(.hush)] + said : said
    case .innerLeft:
      hasInnerSpeakboard = false
      innerHoldsSecret = false
    case .ended(let status):
      hasEnded = true
      hintTime = nil
      let ending: Event = status == 0 ? .say(.programEnded) : .refuse(.programFailed, ["status": .number(status)])
      return settle(isFinal: true, isHeld: false, in: environment) + [ending]
    }
    return []
  }

  private mutating func see(_ screen: TerminalScreen, isHeld: Bool, in environment: Environment) -> [Event] {
    guard isHeld || hasInnerSpeakboard else { return watcher.see(screen, in: environment) }
    watcher.hold(screen, at: environment.time)
    if hasInnerSpeakboard { watcher.acceptSilently() }
    return []
  }

  private mutating func settle(isFinal: Bool, isHeld: Bool, in environment: Environment) -> [Event] {
    let frame = frameWait.giveUp(at: environment.time, isFinal: isFinal)
    let echoes = frame.map { see($0, isHeld: isHeld, in: environment) } ?? []
    guard isHeld else { return echoes + watcher.settle(isFinal: isFinal, in: environment) }
    watcher.postpone()
    return echoes
  }

  /// Routes with arrow keys, which only a program that edits its own line takes as moves.
  /// Others would get them as text.
  private mutating func route(_ routing: Routing, in environment: Environment) -> [Event] {
    let text = screenText
    let target = routing.offset(in: text.buffer)
    let line = text.buffer.line(at: text.caret)
    guard watcher.screen.typing == .raw, watcher.focus == nil || watcher.focus?.row == watcher.screen.cursor.row,
      (line.lowerBound...line.upperBound).contains(target)
    else {
      return [.refuse(.notHere)]
    }
    let arrow = Keystroke(.named(target < text.caret ? .left : .right))
    let crossed = text.buffer.string(in: Selection(anchor: text.caret, caret: target).range)
    isControlHeld = false
    return crossed.flatMap { _ in send(arrow, in: environment) }
  }

  /// Erases only what differs. The rewrite is announced as a whole, so its keys have no echo.
  private mutating func send(_ rewrite: Rewrite, in environment: Environment) -> [Event] {
    let kept = zip(rewrite.old, rewrite.new).prefix { $0 == $1 }.count
    let erasures = rewrite.old.dropFirst(kept).map { _ in Keystroke(.named(.backspace)) }
    let keys = erasures + rewrite.new.dropFirst(kept).map(Keystroke.init(character:))
    isControlHeld = false
    return keys.flatMap { send($0, echo: .none, in: environment) }
  }

  private mutating func send(_ pressed: Keystroke, echo: TerminalTyping.Echo = .typed, in environment: Environment)
    -> [Event]
  {
    lastChoice = nil
    let key =
      exchange(&isControlHeld, with: false) ? Keystroke(pressed.code, pressed.modifiers.union(.control)) : pressed
    hasInnerSpeakboard = false
    hintTime = nil
    if key.isEnter, watcher.hasTypedCommand, entered.last != watcher.screen.cursorLine.id {
      entered = entered.suffix(ShellMarks.capacity) + [watcher.screen.cursorLine.id]
    }
    return [.request(.type(key))] + watcher.note(key, echo: echo, in: environment)
  }

  private mutating func hint(in environment: Environment) -> [Event] {
    guard let due = hintTime, environment.time >= due, watcher.deadline == nil else { return [] }
    guard !watcher.isStreaming(at: environment.time) else {
      hintTime = environment.time + Self.hintDelay
      return []
    }
    hintTime = nil
    return [.say(environment.isScanning ? .terminalHintForSwitches : .terminalHint)]
  }
}
