import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Passes a program's output to the user's terminal, and tells the session what becomes of its screen.
struct ProgramRelay {
  enum State {
    case going, stopped
  }

  private let program: TerminalProgram
  private var haveKeysEnded = false

  init(_ program: TerminalProgram) {
    self.program = program
  }

  /// Piped keys wait until the program has room for them.
  /// A user's keys never wait, so that review can always be reached.
  func takesKeys(from terminal: Terminal) -> Bool { terminal.isLive || !(haveKeysEnded || program.hasUnsentInput) }

  func pollRequests(for terminal: Terminal) -> [pollfd] {
    program.pollRequests(takesOutput: terminal.takesProgramOutput)
  }

  /// Takes what is no press of a key, with no break in speech. Returns false for a press, which is not sent.
  ///
  /// The program gets a terminal's answers even in review, but no news of keys there.
  func passes(_ key: Keystroke, hasKeys: Bool) -> Bool {
    if key.gainsFocus != nil {
      if program.modes.reportsFocus { program.type(key) }
      return true
    }
    guard key.code == .report || key.isRelease else { return false }
    if hasKeys || !key.isRelease { program.type(key) }
    return true
  }

  /// The end of piped keys is the end of the program's input.
  mutating func endKeys() {
    haveKeysEnded = true
    program.type(Keystroke(.character("d"), .control))
  }

  func noteModesAndFolder(in driver: inout UserDriver) { tell([program.modesAndFolder], to: &driver) }

  func noteResize(in driver: inout UserDriver) { tell([.resized(program.screen)], to: &driver) }

  func serve(_ driver: inout UserDriver) -> State {
    let news = program.takeNews(takesOutput: driver.outputs.terminal.takesProgramOutput)
    tell(news.steps, to: &driver)
    // A program that is still working gets longer, since a pause in its output may be only a wait for the processor.
    let isDue = driver.session.settlingTime.map { $0 <= uptime() } == true
    if isDue, news.steps.isEmpty, program.isWorking { tell([.working], to: &driver) }
    // Speech goes first, since a slow terminal must not delay it.
    driver.outputs.speak(under: driver.session.presentation)
    if !news.output.isEmpty {
      driver.outputs.announcer.tellOuterSpeakboard()
      driver.outputs.terminal.pass(news.output)
    }
    return news.isStopped ? .stopped : .going
  }

  private func tell(_ steps: [TerminalStep], to driver: inout UserDriver) {
    for step in steps { driver.watch(step, clock: uptime) }
  }
}
