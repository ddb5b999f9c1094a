import CLinux
import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Waits for keys, signals, speech, a braille display, jobs, a program and time, and hands them to the driver.
struct EventLoop {
  enum Ending: Equatable {
    case quit, aborted, submitted, cancelled, hungUp
    case signal(Int32)
  }

  private let context: Context
  private let signals = Descriptor(owning: speakboard_watch_signals())
  private var driver: UserDriver
  private var decoder: KeyDecoder
  private var pipe: PipeSource?
  private var relay: ProgramRelay?
  /// What ended the loop from outside the session, such as a signal.
  private var interruption: Ending?
  private var hasPreloadedSpeller = false

  private var announcer: Announcer { driver.outputs.announcer }
  private var presentation: Presentation { driver.session.presentation }

  private var ending: Ending? {
    switch driver.ending {
    case .quit: .quit
    case .aborted: .aborted
    case .submitted: .submitted
    case .cancelled: .cancelled
    case nil: interruption
    }
  }

  /// Seconds. Nil when nothing is due, so that an idle editor never wakes.
  private var timeout: Double? {
    if ReadingPace.isPrintingLongLine(in: driver) { return 0 }
    let outputs = [
      driver.outputs.clipboard.deadline, driver.outputs.braille.deadline, driver.outputs.terminal.deadline,
    ]
    let deadlines = [decoder.deadline, driver.deadline, pipe?.deadline] + outputs
    return deadlines.compactMap(\.self).min().map { $0 - uptime() }
  }

  init(_ session: Session, files: UserFiles? = nil, pipe: PipeSource? = nil, context: Context) throws {
    self.init(session, running: nil, announcer: try Announcer(context), files: files, context: context)
    self.pipe = pipe
  }

  init(
    _ session: Session, running program: TerminalProgram?, announcer: Announcer, files: UserFiles? = nil,
    context: Context
  ) {
    self.context = context
    relay = program.map(ProgramRelay.init)
    decoder = KeyDecoder(isRelaying: program != nil, erasesWithDelete: Terminal.erasesWithDelete)
    let terminal = Terminal(output: context.behaviour.screen, program: program, context: context)
    let outputs = UserOutputs(terminal: terminal, announcer: announcer, program: program, context: context)
    driver = Driver(session, outputs: outputs, files: files ?? context.makeFiles())
  }

  /// `conclude` runs once the terminal is restored, and before the last words have been said.
  mutating func run(conclude: (Ending, Session) throws -> ExitStatus) rethrows -> ExitStatus {
    driver.outputs.terminal.claim()
    announcer.problems += context.settingsMistakes.prefix(3)
    driver.feed { $0.start() }
    if context.isMutedBySettings, driver.outputs.terminal.isLive { driver.announce(.phrase(.speechIsOff)) }
    tellOfOwnVoice()
    // Piped text with no terminal is read out, since no key can ask for it.
    if pipe != nil, !driver.outputs.terminal.isLive { driver.feed { $0.run(.readOn) } }
    flush()
    driver.session.recall(words: context.folders.personalWords, characters: context.folders.recentCharacters)
    let housekeeping = Housekeeping(in: context.folders).start()
    while ending == nil { turn() }
    driver.settle()
    driver.outputs.braille.handBack()
    // A program's last words may be long, and any key stops them. The key is left for the shell.
    let terminal = driver.outputs.terminal
    if relay != nil, ending == .quit, terminal.isLive { announcer.drain(unless: [signals, terminal.input]) }
    driver.outputs.terminal.restore()
    // While a program had the screen, there was nowhere to print that the sound was lost.
    if relay != nil, terminal.isLive, announcer.hasLostAudio { Console.warn(context.narrator.text(.phrase(.noAudio))) }
    driver.outputs.clipboard.finish()
    // Housekeeping gets only a second to finish, since a folder on a lost network may never answer.
    _ = housekeeping.wait(timeout: .now() + 1)
    closeDocuments()
    defer { end() }
    // If the input ends while an unsaved text could not be set aside, the run counts as aborted, and not as a success.
    let isCutShort = ending == .hungUp && driver.files?.unkept.isEmpty == false
    return try conclude(isCutShort ? .aborted : ending ?? .hungUp, driver.session)
  }

  /// The first time that the talking is left to a screen reader, says how to have Speakboard's voice.
  private mutating func tellOfOwnVoice() {
    let settings = context.vocabulary.settings
    guard let reader = settings.screenReader, settings.speechChoice == .auto,
      context.folders.isFirstTime(for: "screen-reader")
    else { return }
    let keys = Content.list((relay == nil ? [] : [.keys(.review)]) + [.keys(.speech)])
    let hint = Content.phrase(.readerSpeaks, ["name": .name(reader.rawValue), "keys": keys])
    guard relay != nil else { return driver.announce(hint) }
    driver.outputs.terminal.pass(Array((presentation.narrator.text(hint) + "\r\n").utf8))
  }

  private mutating func closeDocuments() {
    let session = driver.session
    let isChosen = ending == .quit || ending == .aborted
    let notes = (driver.files?.closeAll(of: session, isChosen: isChosen) ?? []).map(context.narrator.utterance)
    announcer.speak(notes)
    for line in announcer.record(notes) { Console.warn(line) }
    // The paths of the kept texts are only printed, since saying them would keep the shell waiting for many seconds.
    for path in driver.files?.keptPaths ?? [] { Console.warn(context.narrator.text(.name(path))) }
  }

  private func end() {
    if case .signal = ending { announcer.stop() }
    announcer.finish(unless: [signals])
    guard case .signal(let number) = ending else { return }
    signal(number, SIG_DFL)
    raise(number)
  }

  /// Serves every source that is ready, so that none can starve another.
  private mutating func turn() {
    let keys = relay?.takesKeys(from: driver.outputs.terminal) == false ? nil : driver.outputs.terminal.input
    let jobs = driver.outputs.jobs.ended
    let speech = announcer.noticesWaiting
    let outerSpeakboard = context.outerSpeakboard?.socket
    let display = driver.outputs.braille.newsWaiting
    let alarm = driver.files?.alarm.descriptor
    let sources = [keys, display, signals, jobs.descriptor, speech, pipe?.descriptor, outerSpeakboard, alarm]
      .compactMap(\.self)
    let requests = sources.map(\.pollRequest) + (relay?.pollRequests(for: driver.outputs.terminal) ?? [])
    let ready = zip(sources, Descriptor.wait(on: requests, seconds: timeout)).filter(\.1).map(\.0)
    func isReady(_ source: Descriptor?) -> Bool { ready.contains { $0 === source } }

    if isReady(outerSpeakboard), context.outerSpeakboard?.takeHush() == true { fallSilent() }
    // Keys are read before signals, since a signal may suspend Speakboard, and a shell would then take the keys.
    if isReady(keys) { readKeys() }
    if let due = decoder.deadline, due <= uptime() { handle(decoder.flush()) }
    if isReady(display) { readDisplay() }
    // The answer to a key starts to sound before the rest of the turn is served.
    if driver.outputs.hasUnspoken { driver.outputs.speak(under: presentation) }
    if isReady(signals), ending == nil {
      for number in signals.read() { handle(signal: Int32(number)) }
    }
    if isReady(speech) { ReadingPace.hearSpeaker(in: &driver) }
    readPipe(hasMore: isReady(pipe?.descriptor))
    if isReady(jobs.descriptor) { jobs.clear() }
    ReadingPace.printMoreOfLine(in: &driver)
    if relay?.serve(&driver) == .stopped { suspendWithProgram() }
    if ending == nil { driver.advance(to: uptime()) }
    if isReady(alarm) { driver.files?.answerAlarm() }
    flush()
    // The disk is looked at only once a key has been answered, so that a slow disk delays no speech.
    guard isReady(keys) || isReady(display) || isReady(jobs.descriptor) || isReady(signals) else { return }
    driver.lookAtDisk()
    if driver.outputs.hasUnspoken { flush() }
  }

  private mutating func readKeys() {
    let terminal = driver.outputs.terminal
    // A prompt reads piped input a line at a time, since a script may feed several prompts from one pipe.
    let bytes = !context.behaviour.isPrompt || terminal.isLive ? terminal.input.read() : terminal.readLine()
    relay?.noteModesAndFolder(in: &driver)
    handle(bytes.isEmpty ? decoder.flush() : decoder.decode(bytes, at: uptime()))
    // A lone Escape is not a key until no more follows it, but speech must not wait to find that out.
    if decoder.deadline != nil { driver.interrupt() }
    guard bytes.isEmpty else { return }
    if !terminal.isLive { driver.feed { $0.endTyping() } }
    if relay == nil || terminal.isLive { interruption = .hungUp } else { relay?.endKeys() }
  }

  private mutating func handle(_ keys: [Keystroke]) {
    for key in keys where ending == nil {
      if let hasFocus = key.gainsFocus { driver.outputs.braille.hasFocus = hasFocus }
      if relay?.passes(key, hasKeys: presentation.showsProgram) == true || key.gainsFocus != nil { continue }
      if !key.isRelease { driver.outputs.braille.noteKey() }
      press(key)
    }
  }

  private mutating func readDisplay() {
    relay?.noteModesAndFolder(in: &driver)
    for key in driver.outputs.braille.takeKeys() where ending == nil {
      switch driver.outputs.braille.answer(key, over: presentation) {
      case .key(let keystroke): press(keystroke)
      case .edge(let phrase):
        fallSilent()
        driver.announce(.phrase(phrase), cue: .edge)
      case .nothing: break
      }
    }
  }

  private mutating func press(_ key: Keystroke) {
    if key.isLetter { preloadSpeller() }
    if !key.isRelease { driver.outputs.willHandle(key, over: presentation) }
    driver.handle(key, at: uptime())
  }

  private mutating func readPipe(hasMore: Bool) {
    guard ending == nil else { return }
    var steps = hasMore ? pipe?.read() ?? [] : []
    if let due = pipe?.deadline, due <= uptime() { steps += pipe?.takeRest() ?? [] }
    for step in steps { driver.feed { $0.read(step) } }
  }

  /// Loads the dictionary in the background from the first letter on, so that it is ready by the end of the first word.
  private mutating func preloadSpeller() {
    guard context.behaviour.preloadsSpeller, !hasPreloadedSpeller, presentation.environment.settings.spellingCue == .on
    else { return }
    hasPreloadedSpeller = true
    Thread.detachNewThread { [environment = presentation.environment] in _ = environment.speller }
  }

  private mutating func handle(signal number: Int32) {
    switch number {
    case SIGWINCH: noteResize()
    case SIGCONT: driver.outputs.terminal.claim()
    case SIGTSTP:
      suspend(by: SIGSTOP)
      if !presentation.showsProgram { driver.feed { $0.run(.whereAmI) } }
    default: interruption = .signal(number)
    }
  }

  private mutating func noteResize() {
    driver.outputs.noteResize()
    driver.session.adapt(to: driver.outputs.conditions)
    relay?.noteResize(in: &driver)
  }

  private mutating func fallSilent() {
    driver.interrupt()
    driver.feed { $0.reading(.abandon) }
  }

  /// Suspends Speakboard when its program has stopped.
  /// Where no shell could resume Speakboard, the kernel ignores SIGTSTP, and the program goes on at once.
  private mutating func suspendWithProgram() {
    let handler = signal(SIGTSTP, SIG_DFL)
    suspend(by: SIGTSTP)
    signal(SIGTSTP, handler)
    noteResize()
    driver.outputs.program?.resume()
  }

  private mutating func suspend(by number: Int32) {
    fallSilent()
    driver.outputs.braille.handBack()
    driver.outputs.terminal.restore()
    context.outerSpeakboard?.leave()
    // The speech thread needs a moment to flush the stream before it is frozen too.
    Thread.sleep(forTimeInterval: 0.02)
    raise(number)
    driver.outputs.terminal.claim()
  }

  private mutating func flush() {
    if let warning = driver.outputs.clipboard.takeWarning() { driver.announce(warning) }
    for problem in exchange(&announcer.problems, with: []) { driver.announce(problem, cue: .refusal) }
    for notice in exchange(&driver.outputs.braille.notices, with: []) { driver.announce(notice) }
    context.outerSpeakboard?.holdsSecret = presentation.holdsSecret
    if ending != nil { driver.outputs.terminal.noteEnding() }
    driver.outputs.flush(showing: presentation)
    // Showing braille may have found that a library or a table is missing, which takes another flush to announce.
    if !driver.outputs.braille.notices.isEmpty { return flush() }
    driver.files?.syncJournalsSoon()
    if !announcer.isSpeaking, driver.session.deadline == nil { driver.session.speechDidFinish(at: uptime()) }
    if driver.outputs.terminal.isClosed, interruption == nil { interruption = .hungUp }
  }
}
