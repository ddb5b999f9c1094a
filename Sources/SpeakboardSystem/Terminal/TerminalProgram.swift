import CLinux
import Foundation
import SpeakboardCore

/// A program in a pseudo-terminal of ours, with a model of its screen.
package final class TerminalProgram: ScriptedProgram {
  /// What has happened since the last look.
  package struct News {
    package var output: [UInt8] = []
    package var steps: [TerminalStep] = []
    /// The program has been suspended, and waits for `resume`.
    package var isStopped: Bool = false
  }

  /// The most output to take at once, in bytes. This much cannot hold more lines than the scrollback does.
  private static let portion = 16_384
  /// More portions than a terminal holds. Only a process that the program has left running could write more.
  private static let mostPortionsLeft = 16

  package private(set) var status: Int?
  private var model: ScreenModel
  private let master: Descriptor
  private let terminal: Descriptor
  private var guests = InnerSpeakboards()
  /// In a script, there is no real terminal to answer the program.
  private let answersQueries: Bool
  private let leader: SessionLeader
  /// Input that the program has had no room for yet. A blocking write could leave each side waiting for the other.
  private var unsent: ArraySlice<UInt8> = []
  private var family: ProcessFamily?

  package var modes: TerminalModes { model.modes }
  package var hasUnsentInput: Bool { !unsent.isEmpty }
  package var modesAndFolder: TerminalStep { .modesAndFolder(typing, folder: folder) }

  /// Whether the job in the foreground is using a processor, or waiting for one.
  package var isWorking: Bool { ProcessFamily.fields(of: String(tcgetpgrp(master.number))).first == "R" }

  package var screen: TerminalScreen {
    var screen = model.screen
    screen.typing = typing
    return screen
  }

  private var typing: TerminalScreen.Typing {
    var modes = termios()
    tcgetattr(master.number, &modes)
    if modes.c_lflag & tcflag_t(ECHO) != 0 { return .echoed }
    return modes.c_lflag & tcflag_t(ICANON) != 0 ? .hidden : .raw
  }

  private var folder: String? {
    var path = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
    let length = readlink("/proc/\(tcgetpgrp(master.number))/cwd", &path, path.count - 1)
    return length > 0 ? String(systemText: path) : nil
  }

  /// The new terminal takes its erase key and the like from `original`, if that is a terminal.
  package init(
    _ arguments: [String], variables: [String: String], folder: String? = nil, size: Size,
    like original: Descriptor? = nil, mode: Nesting.Mode
  ) throws(IOError) {
    model = try ScreenModel(size: size)
    answersQueries = mode == .script
    let (master, path) = try Descriptor.pseudoTerminal()
    self.master = master
    terminal = try Descriptor(path: path, flags: O_RDWR)
    _ = fcntl(master.number, F_SETFL, O_NONBLOCK)
    var modes = termios()
    if tcgetattr(original?.number ?? -1, &modes) != 0 {
      tcgetattr(terminal.number, &modes)
      modes.c_iflag |= tcflag_t(IUTF8)
    }
    tcsetattr(terminal.number, TCSANOW, &modes)
    master.setWindow(size)
    leader = try SessionLeader(
      arguments, environment: variables.merging(guests.variables(on: mode)) { $1 }, folder: folder,
      terminal: terminal, endsAll: mode == .script)
  }

  /// With `takesOutput` false, the program has to wait once the terminal is full.
  package func pollRequests(takesOutput: Bool) -> [pollfd] {
    guard status == nil else { return [] }
    let events = (takesOutput ? POLLIN : 0) | (unsent.isEmpty ? 0 : POLLOUT)
    let own = pollfd(fd: master.number, events: Int16(events), revents: 0)
    return [own, leader.line.pollRequest] + guests.descriptors.map(\.pollRequest)
  }

  package func type(_ key: Keystroke) {
    guard status == nil else { return }
    unsent += key.spelling.bytes.isEmpty ? model.bytes(for: key) : key.spelling.bytes
    sendInput()
  }

  package func resize(to size: Size) {
    model.resize(to: size)
    master.setWindow(size)
  }

  package func resume() { leader.resumeProgram() }

  package func hushInnerSpeakboards() { guests.hush() }

  /// Never blocks.
  package func takeNews(takesOutput: Bool = true) -> News {
    var news = News()
    guard status == nil else { return news }
    sendInput()
    let report = leader.takeReport()
    if takesOutput { readPortion(into: &news) }
    // A guest sends its announcements before it draws, so all that it has drawn by now has been announced.
    news.steps = guests.hear() + news.steps
    if report != nil || guests.isOneLeaving {
      for _ in 0..<Self.mostPortionsLeft where master.isReadable() { readPortion(into: &news) }
    }
    if guests.isOneLeaving { news.steps.append(.innerLeft) }
    guests.letGo()
    news.isStopped = report == .stopped
    if case .ended(let code) = report {
      status = Int(code)
      news.steps.append(.ended(status: Int(code)))
    }
    return news
  }

  package func steps(within seconds: Double) -> [TerminalStep] {
    Descriptor.wait(on: pollRequests(takesOutput: true), seconds: seconds)
    let news = takeNews()
    // A suspended program is resumed at once, since a script has no shell to go back to.
    if news.isStopped { resume() }
    return news.steps
  }

  package func lookAtProcesses() -> ProgramActivity {
    // Polling makes the kernel hand over any key that it still holds, and so wake the program.
    _ = terminal.isReadable()
    let now = ProcessFamily(of: leader.id)
    let isStill = exchange(&family, with: now) == now && !now.isRunning
    let hasNews = Descriptor.wait(on: pollRequests(takesOutput: true), seconds: 0).contains(true)
    guard isStill, !hasNews else { return .working }
    return now.isOnTimer ? .sleeping : .waiting
  }

  private func readPortion(into news: inout News) {
    var portion: [UInt8] = []
    while portion.count < Self.portion, case let bytes = master.read(atMost: Self.portion - portion.count),
      !bytes.isEmpty
    {
      portion += bytes
    }
    guard !portion.isEmpty else { return }
    model.handle(portion)
    news.output += portion
    news.steps += model.takeSteps(typing: typing)
    guard answersQueries, unsent.count < Self.portion else { return }
    unsent += model.lastAnswers
    sendInput()
  }

  private func sendInput() {
    guard !unsent.isEmpty else { return }
    unsent = unsent.dropFirst(max(master.writeSome(of: unsent, at: nil), 0))
    if unsent.isEmpty { unsent = [] }
  }
}
