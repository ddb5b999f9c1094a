import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Passes a program's output to the user's terminal, and tells the session what becomes of its screen.
struct ProgramRelay {
  enum State {
    case going, stopped
  }

  private let program: TerminalProgram
  /// A job works on a copy of the surface, which would lose what it was told meanwhile.
  private var waiting: [TerminalStep] = []
  private var haveKeysEnded = false

  init(_ program: TerminalProgram) {
    self.program = program
  }

  /// Piped keys wait until the program has room for them. A user's never do, so that review is always there.
  func takesKeys(from terminal: Terminal) -> Bool { terminal.isLive || !(haveKeysEnded || program.hasUnsentInput) }

  func pollRequests(for terminal: Terminal) -> [pollfd] {
    program.pollRequests(takesOutput: terminal.takesProgramOutput)
  }

  /// Sends on what is no key press, even in review, and with no break in speech. Returns whether it was such a thing.
  func passes(_ key: Keystroke) -> Bool {
    guard key.code == .report || key.isRelease else { return false }
    program.type(key)
    return true
  }

  /// The end of piped keys is the end of the program's input.
  mutating func endKeys() {
    haveKeysEnded = true
    program.type(Keystroke(.character("d"), .control))
  }

  mutating func noteSurroundings(in driver: inout UserDriver) { tell([program.surroundings], to: &driver) }

  mutating func noteResize(in driver: inout UserDriver) { tell([.resized(program.screen)], to: &driver) }

  mutating func serve(_ driver: inout UserDriver) -> State {
    let news = program.takeNews(takesOutput: driver.outputs.terminal.takesProgramOutput)
    tell(news.steps, to: &driver)
    // On a busy machine, a pause in the output may be only the program waiting for its turn.
    let isDue = driver.session.settlingTime.map { $0 <= uptime() } == true
    if isDue, news.steps.isEmpty, program.isWorking { tell([.working], to: &driver) }
    // Speech goes first, since a slow terminal must not delay it.
    driver.outputs.speak(under: driver.session.presentation)
    if !news.output.isEmpty {
      driver.outputs.announcer.tellHost()
      driver.outputs.terminal.pass(news.output)
    }
    return news.isStopped ? .stopped : .going
  }

  private mutating func tell(_ steps: [TerminalStep], to driver: inout UserDriver) {
    for step in steps {
      if driver.isBusy, case .screen = step, case .screen = waiting.last { waiting.removeLast() }
      waiting.append(step)
    }
    catchUp(&driver)
  }

  mutating func catchUp(_ driver: inout UserDriver) {
    guard !driver.isBusy else { return }
    for step in exchange(&waiting, with: []) { driver.feed { $0.watch(step, at: uptime()) } }
  }
}
