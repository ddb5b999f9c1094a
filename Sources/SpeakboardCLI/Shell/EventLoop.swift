import CLinux
import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Feeds keys, signals and time to a session, and carries out what it asks for.
struct EventLoop {
  enum Ending: Equatable {
    case quit, submitted, cancelled, hungUp
    case signal(Int32)
  }

  var session: Session
  private let context: Context
  private let announcer: Announcer
  private let document: OpenDocument?
  private let signals = Descriptor(owning: speakboard_watch_signals())
  private var terminal: Terminal
  private var clipboard: SystemClipboard
  private var decoder = KeyDecoder()
  private var ending: Ending?
  /// What this turn of the loop has to say and to print. Of a burst of keys, only the last is spoken.
  private var unspoken: [Utterance] = []
  private var unprinted: [Utterance] = []
  private var wasSpeechOn: Bool

  private var isReadingAloud: Bool { session.router.reading != nil && !session.router.environment.readsInPieces }

  init(_ session: Session, document: OpenDocument?, context: Context) throws {
    (self.session, self.document, self.context) = (session, document, context)
    announcer = try Announcer(context)
    terminal = Terminal(output: document == nil ? .standardError : .standardOutput, context: context)
    clipboard = SystemClipboard(variables: context.variables)
    wasSpeechOn = context.vocabulary.settings.speech == .on
    self.session.router.environment.screenWidth = terminal.size.width
    self.session.router.environment.isAtTerminal = terminal.isLive
  }

  /// `conclude` runs once the terminal is restored, and before the last words have been said.
  mutating func run(conclude: (Ending, Session) throws -> ExitStatus) rethrows -> ExitStatus {
    terminal.take()
    announcer.problems += context.settingsMistakes.prefix(3)
    deliver(document?.start(&session) ?? session.start())
    flush()
    session.router.speller.personalWords = context.folders.personalWords
    session.router.characterSearch.recent = context.folders.recentCharacters
    while ending == nil { turn() }
    terminal.restore()
    clipboard.finish()
    defer { end() }
    return try conclude(ending ?? .hungUp, session)
  }

  private func end() {
    if case .signal = ending { announcer.stop() }
    announcer.finish(unless: signals)
    guard case .signal(let number) = ending else { return }
    signal(number, SIG_DFL)
    raise(number)
  }

  private mutating func turn() {
    // One long line is printed whole. Reading on waits for a key after each piece.
    let readsInPrint = session.router.reading?.movesCaret == false && !announcer.isAudible
    let deadline = readsInPrint ? 0 : [decoder.deadline, session.deadline, clipboard.deadline].compactMap { $0 }.min()
    let ready = Descriptor.wait(
      for: [terminal.input, signals] + (announcer.noticesWaiting.map { [$0] } ?? []),
      seconds: deadline.map { $0 - uptime() })
    let now = uptime()
    if ready[0] {
      // A script may feed several prompts from one pipe, a line each.
      let bytes = document == nil && !terminal.isLive ? terminal.readLine() : terminal.input.read()
      handle(bytes.isEmpty ? decoder.flush() : decoder.decode(bytes, at: now), at: now)
      // A lone Escape is not a key until no more follows it, but speech must not wait to find that out.
      if decoder.deadline != nil { interrupt() }
      if bytes.isEmpty { ending = ending ?? .hungUp }
    } else if ready[1] {
      for number in signals.read() { handle(signal: Int32(number)) }
    } else if ready.count > 2, ready[2] {
      hearFromSpeaker()
    } else if let due = decoder.deadline, due <= now {
      handle(decoder.flush(), at: now)
    } else if readsInPrint {
      readOnInPrint()
    } else {
      deliver(session.advance(to: now))
    }
    flush()
  }

  private mutating func handle(_ keys: [Keystroke], at time: Double) {
    for key in keys where ending == nil {
      if case .release = key.code {} else { interrupt() }
      // By the end of the first word, the dictionary is there.
      if key.typed?.isLetter == true { document?.preloadSpeller(of: session) }
      session.router.environment.readsInPieces = terminal.isLive && !announcer.isAudible
      deliver(session.handle(key, at: time))
      if !terminal.isLive, session.router.reading != nil { queue(session.finishReading()) }
    }
  }

  private mutating func interrupt() {
    let heard = announcer.isSpeaking ? announcer.stop() : nil
    if let heard { session.router.noteHeard(heard) }
    unspoken = []
  }

  private mutating func handle(signal number: Int32) {
    switch number {
    case SIGWINCH: session.router.environment.screenWidth = terminal.size.width
    case SIGCONT: terminal.take()
    case SIGTSTP:
      interrupt()
      session.router.reading = nil
      terminal.restore()
      // The speech thread needs a moment to flush the stream before it is frozen too.
      Thread.sleep(forTimeInterval: 0.02)
      raise(SIGSTOP)
      terminal.take()
      deliver(session.run(.whereAmI))
    default: ending = .signal(number)
    }
    terminal.show([], of: session)
  }

  private mutating func hearFromSpeaker() {
    for notice in announcer.takeNotices() {
      switch notice {
      case .runningLow where isReadingAloud: deliver(session.continueReading())
      case .finished where unspoken.isEmpty && isReadingAloud:
        session.router.noteHeard(nil)
        terminal.show([], of: session)
      case .noAudio:
        session.router.reading = nil
        let notice = context.narrator.utterance(.phrase(.noAudio))
        terminal.isLive ? unprinted.append(notice) : Program.warn(notice.text)
      default: break
      }
    }
  }

  private mutating func readOnInPrint() {
    let response = session.continueReading()
    session.router.noteHeard(response.utterances.first?.origin)
    deliver(response)
  }

  private mutating func deliver(_ response: Response) {
    // An edit is on disk before the user hears that it was made.
    if let problem = document?.journal(response.changes) { announcer.problems.append(problem) }
    queue(response.utterances)
    if response.events.contains(.didSubmit) { ending = .submitted }
    if response.events.contains(.didCancel) { ending = .cancelled }
    for request in response.requests {
      do {
        try carryOut(request)
      } catch {
        announcer.problems.append(error.content)
      }
    }
  }

  private mutating func carryOut(_ request: Request) throws(Refusal) {
    switch request {
    case .quit: ending = .quit
    case .copy(let text):
      terminal.copy(text)
      if terminal.isLive { clipboard.copy(text) }
    case .save(let save):
      if let outcome = document?.save(save, session.router.workspace.field.document.buffer) {
        deliver(session.finishSave(save, outcome))
      }
    case .recover(let isWanted):
      if let response = try document?.answerRecovery(isWanted, in: &session) { deliver(response) }
    case .storeSetting(let name, let value):
      announcer.adopt(session.router.environment.vocabulary)
      try SettingsFile.store(name, value: value, at: context.folders.settingsPath)
    case .storeWord(let word): try context.folders.addPersonalWord(word)
    case .storeRecentCharacters(let characters): try context.folders.storeRecentCharacters(characters)
    }
  }

  private mutating func queue(_ utterances: [Utterance]) {
    unspoken += utterances
    unprinted += utterances
  }

  /// Speech goes first, since a slow terminal must not delay it.
  private mutating func flush() {
    if let warning = clipboard.takeWarning() { queue(session.announce(warning).utterances) }
    for problem in exchange(&announcer.problems, with: []) + (document?.takeNotes() ?? []) {
      queue(session.announce(problem, cue: .refusal).utterances)
    }
    // Turning speech off is the last thing that it says.
    let isSpeechOn = session.router.environment.settings.speech == .on
    announcer.speak(exchange(&unspoken, with: []), evenIfMuted: exchange(&wasSpeechOn, with: isSpeechOn))
    terminal.show(announcer.record(exchange(&unprinted, with: [])), of: session)
    document?.syncJournalSoon()
    if !announcer.isSpeaking, session.deadline == nil { session.speechDidFinish(at: uptime()) }
    if terminal.isClosed { ending = ending ?? .hungUp }
  }
}
