import CLinux
import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The user's terminal, or the plain pipe that stands in for it.
struct Terminal {
  private enum Style {
    case plain, line, full
    /// A program sets the modes, and draws.
    case relay
  }

  /// Terminals drop a longer clipboard sequence, and some print it.
  private static let clipboardLimit = 700_000
  /// Turns on bracketed paste, and Escape before a key pressed with Alt. Without the latter, xterm sends Alt F as æ.
  private static let keyModesOn = "\u{1B}[?2004h\u{1B}[?1036s\u{1B}[?1036h"
  private static let keyModesOff = "\u{1B}[?1036r\u{1B}[?2004l"
  private static let focusReports = "\u{1B}[?1004"
  private static let clearLine = "\r\u{1B}[K"
  private static let clearScreen = "\u{1B}[m\u{1B}[H\u{1B}[2J"
  private static let thinCursor = "\u{1B}[4 q"
  private static let usualCursor = "\u{1B}[0 q"

  let input: Descriptor = .standardInput
  /// Whether someone is typing, and not a pipe or a file.
  let isLive: Bool = Descriptor.standardInput.isTerminal
  private(set) var isClosed: Bool = false
  private let output: Descriptor
  private let style: Style
  private let habits: ReaderHabits
  /// With speech off, a screen reader may be listening. Inside a Speakboard that speaks for us, none is.
  private let mayHaveReader: Bool
  /// The terminal that mode sequences are written to.
  /// If the output is redirected, it is the one that the keys come from.
  private let controls: Descriptor?
  private let program: TerminalProgram?
  private var display: ProgramDisplay
  private var isTaken = false
  private var reportsReleases = false
  private var hasThinCursor = false
  private var reportsFocus = false
  private var banner = Banner()
  private var painter = Painter(fillsScreen: true)
  /// Nil while the screen is drawn for someone who hears our own speech.
  private var readerView: ReaderView?
  private var lastKey = Keystroke(.unknown)
  /// Set where Up and Down go by row. A screen reader says only the cursor's row, so beside one they always do.
  private(set) var screenRows: RowLayout?

  /// Whether the terminal's Backspace sends the byte for delete. Piped keys have no terminal to ask.
  static var erasesWithDelete: Bool {
    var modes = termios()
    guard tcgetattr(STDIN_FILENO, &modes) == 0 else { return false }
    return withUnsafeBytes(of: modes.c_cc) { $0[Int(VERASE)] } == 0x7F
  }

  /// When `show` is due.
  var deadline: Double? { readerView?.deadline }
  var hasUnansweredKey: Bool { readerView?.hasUnansweredKey == true }

  var size: Size { Self.size(of: output) }
  /// The full view is on the screen.
  var showsPage: Bool { style == .full || display.isCovered }
  var takesProgramOutput: Bool { display.takesOutput }

  static func size(of output: Descriptor) -> Size {
    var window = winsize()
    guard ioctl(output.number, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0, window.ws_row > 0 else {
      return Size(width: 80, height: 24)
    }
    return Size(width: Int(window.ws_col), height: Int(window.ws_row))
  }

  private var farewell: String {
    let releasesOff = reportsReleases ? "\u{1B}[<u" : ""
    let cursor = (hasThinCursor ? Self.usualCursor : "") + (reportsFocus ? Self.focusReports + "l" : "")
    switch style {
    case .plain: return Self.keyModesOff
    case .relay: return cursor + display.farewell(for: program?.modes ?? TerminalModes())
    case .line: return cursor + releasesOff + Self.keyModesOff + (readerView?.leaving ?? Self.clearLine)
    case .full: return cursor + releasesOff + Self.keyModesOff + ProgramDisplay.leavingSecondScreen
    }
  }

  init(output: Descriptor, program: TerminalProgram?, context: Context) {
    self.output = output
    self.program = program
    display = ProgramDisplay(terminalType: context.variables["TERM"])
    let takesSequences = isLive && context.variables["TERM"] != "dumb"
    let canDraw = takesSequences && output.isTerminal
    if program != nil {
      controls = canDraw ? output : nil
      style = .relay
    } else if canDraw {
      controls = output
      style = context.arguments[.view]?.lowercased() == "full" ? .full : .line
    } else {
      controls = takesSequences ? input : nil
      style = .plain
    }
    habits = ReaderHabits(reader: context.vocabulary.settings.screenReader, terminalType: context.variables["TERM"])
    mayHaveReader = context.outerSpeakboard.map { $0.mode == .plain } ?? true
  }

  /// Takes the terminal until `restore` or a crash.
  mutating func claim() {
    guard isLive else { return }
    reportsReleases = false
    reportsFocus = false
    painter = Painter(fillsScreen: true)
    speakboard_set_farewell(farewell)
    speakboard_take_terminal(input.number, controls?.number ?? -1, style == .relay)
    if let program {
      if !exchange(&isTaken, with: true) { try? controls?.write(program.modes.redoing) }
      return
    }
    // `keyModesOn` saves the terminal's modes, so on a second claim they are restored first, or ours would be saved.
    if exchange(&isTaken, with: true) { try? controls?.write(Self.keyModesOff) }
    try? controls?.write(Self.keyModesOn + (style == .full ? "\u{1B}[?1049h" : ""))
  }

  /// What has arrived, up to a line feed and no further.
  func readLine() -> [UInt8] {
    var bytes = input.read(atMost: 1)
    while bytes.last != 0x0A, bytes.count < 65_536, input.isReadable(), let byte = input.read(atMost: 1).first {
      bytes.append(byte)
    }
    return bytes
  }

  /// Shows a program's output as it is.
  mutating func pass(_ bytes: [UInt8]) {
    write(display.pass(bytes))
    if bytes.firstRange(of: (Self.focusReports + "l").utf8) != nil { reportsFocus = false }
    speakboard_set_farewell(farewell)
  }

  mutating func restore() {
    if style == .relay { uncover() }
    write(readerView?.takeRest() ?? "")
    speakboard_restore_terminal()
    write(readerView.take()?.lastWords ?? "")
    isTaken = false
    hasThinCursor = false
  }

  mutating func note(_ key: Keystroke) {
    lastKey = key
    readerView?.note(key)
  }

  mutating func noteEnding() { readerView?.isEnding = true }

  mutating func noteResize() {
    painter = Painter(fillsScreen: true)
    endReaderView()
  }

  /// Prints the announcements, and shows the session as it now is.
  mutating func show(_ utterances: [Utterance], of presentation: Presentation) {
    let printed = utterances.recordable.map { $0.text + "\n" }.joined()
    guard style != .plain else { return write(printed) }
    askForFocusReports(presentation.environment.settings.brailleDisplay == .on)
    if style == .relay {
      guard let program, controls != nil, !presentation.showsProgram else {
        return leaveReview(utterances, of: presentation)
      }
      write(display.cover(program))
    }
    let settings = presentation.environment.settings
    let isSilent = settings.speech == .off && mayHaveReader
    screenRows = showsPage && settings.upDown == .rows ? RowLayout(presentation, width: size.width) : nil
    if isSilent, style == .line || habits.reader != nil {
      drawForReader(utterances, of: presentation)
    } else if style == .line {
      endReaderView()
      let line = EditedLine(presentation.focusedText, narrator: presentation.narrator)
      write(Self.clearLine + printed + line.text(width: size.width))
    } else {
      endReaderView()
      drawFullView(utterances.recordable, of: presentation, isSilent: isSilent)
    }
    speakboard_set_farewell(farewell)
    guard style != .relay else { return }
    guard reportsReleases != presentation.wantsKeyReleases else { return }
    reportsReleases.toggle()
    speakboard_set_farewell(farewell)
    // This turns the kitty protocol's reports of key releases on or off. Other terminals ignore it.
    write(reportsReleases ? "\u{1B}[>15u" : "\u{1B}[<u")
  }

  /// Offers text for the clipboard, through OSC 52. Many terminals ignore it, and none answers.
  mutating func copy(_ text: String) {
    guard style != .plain, controls != nil, text.utf8.count <= Self.clipboardLimit else { return }
    write("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}")
  }

  private mutating func drawForReader(_ utterances: [Utterance], of presentation: Presentation) {
    if readerView == nil {
      setCursor(isThin: false)
      if style == .line { write(Self.clearLine) }
      let canvas: any ReaderCanvas = style == .full ? PageCanvas() : LineCanvas()
      readerView = ReaderView(habits: habits, canvas: canvas, clearing: style == .relay ? Self.clearScreen : "")
      readerView?.note(lastKey)
      painter = Painter(fillsScreen: true)
    }
    let size = size
    screenRows = RowLayout(presentation, width: size.width - 1)
    write(readerView?.show(utterances, of: presentation, size: size, at: uptime()) ?? "")
  }

  /// A screen reader would say nothing of the program's screen coming back, so it is first given time to hear of that.
  private mutating func leaveReview(_ utterances: [Utterance], of presentation: Presentation) {
    let farewell = utterances.filter { $0.content == .phrase(.backInProgram) }
    let isStillTelling = readerView?.deadline != nil && readerView?.hasUnansweredKey == false
    guard readerView != nil, !farewell.isEmpty || isStillTelling else { return uncover() }
    drawForReader(farewell, of: presentation)
    if readerView?.deadline == nil { uncover() }
  }

  private mutating func endReaderView() {
    guard var view = readerView.take() else { return }
    write(view.takeRest() + view.leaving)
  }

  /// With `isSilent`, a screen reader that was not found may be listening, so only what has changed is written.
  private mutating func drawFullView(_ utterances: [Utterance], of presentation: Presentation, isSilent: Bool) {
    let told = utterances.filter { !(isSilent && $0.isInText && !$0.content.holdsRunningText) }
    banner.handle(told, of: presentation, inSight: FullView(presentation: presentation, size: size).textsInSight)
    let theme = Theme(presentation.environment.settings.theme)
    setCursor(isThin: theme.caret != nil)
    if !isSilent { painter = Painter(fillsScreen: true) }
    let view = FullView(presentation: presentation, size: size, banner: banner)
    write(painter.paint(view.picture(in: theme, fillsRows: !isSilent)))
  }

  /// A program under `run` may turn the reports off, and they are then asked for again.
  private mutating func askForFocusReports(_ isWanted: Bool) {
    guard controls != nil, exchange(&reportsFocus, with: isWanted) != isWanted else { return }
    speakboard_set_farewell(farewell)
    if program?.modes.reportsFocus != true { write(Self.focusReports + (isWanted ? "h" : "l")) }
  }

  private mutating func setCursor(isThin: Bool) {
    guard exchange(&hasThinCursor, with: isThin) != isThin else { return }
    speakboard_set_farewell(farewell)
    write(isThin ? Self.thinCursor : Self.usualCursor)
  }

  private mutating func uncover() {
    guard display.isCovered else { return }
    setCursor(isThin: false)
    readerView = nil
    painter = Painter(fillsScreen: true)
    write(display.uncover())
    speakboard_set_farewell(farewell)
  }

  private mutating func write(_ text: String) { write(Array(text.utf8)) }

  private mutating func write(_ bytes: [UInt8]) {
    if (try? output.write(bytes[...])) == nil { isClosed = true }
  }
}
