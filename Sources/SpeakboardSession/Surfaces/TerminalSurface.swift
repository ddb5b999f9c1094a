import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardTerminal
import SpeakboardText

/// A program in a terminal, while it has the keys. `ReviewSurface` takes its place in review.
struct TerminalSurface: Surface {
  static let scanLabels: [ScanLabel] = [
    .backspace, .enter, .control, .tab, .escape, .up, .down, .left, .right, .review, .lastOutput, .palette,
  ]
  static let helpFocus: Help.Focus = Help.Focus(introduction: .terminalHelp, topics: [.terminal, .reading])

  let style: Style = Style(syntax: .terminal)
  private var live: LiveTerminal
  /// The files that were opened from review stay open behind the program.
  private var files: DocumentSurface

  /// The cursor's line, which only the program can change.
  var text: Document {
    get { live.cursorLine }
    set {}
  }

  var inputView: InputView { live.inputView }

  var documents: DocumentSurface? {
    get { files }
    set { files = newValue ?? files }
  }

  var terminal: LiveTerminal? {
    get { live }
    set { live = newValue ?? live }
  }

  init(_ terminal: LiveTerminal, documents: DocumentSurface? = nil) {
    live = terminal
    live.hasKeys = true
    files = documents ?? DocumentSurface(ReviewSurface.opening(Document()), others: [], isForReading: false)
  }

  func offers(_ command: Command) -> Bool {
    switch command {
    case .review, .lastOutput, .readScreen, .readStatus, .control, .help, .palette, .hideKeyboard, .complete: true
    case .undo: live.canUndo
    case .repeatLast, .earlier, .later: true
    case _ where [.keyboards, .settings, .words].contains(command.group): true
    default: Keystroke.Named(rawValue: command.rawValue) != nil
    }
  }

  func helpFocus(in environment: Environment) -> Help.Focus { Self.helpFocus }

  func page(in environment: Environment) -> Page {
    .document(ShownText(label: "", document: live.screenText, isMultiLine: true))
  }

  func activity(for input: Input) -> Activity? { nil }

  mutating func start(with tools: inout EditingTools, in environment: Environment) -> [Event] {
    live.start(in: environment)
    let editing = tools.panel.beginEditingText(with: inputView, in: environment)
    let takesKeys = tools.panel.visible != nil && !environment.isScanning && environment.settings.typeThrough == .off
    return editing + (takesKeys ? [.run(.keyboard)] : [])
  }

  /// What a program has put on its screen is no secret, even while the program asks for a password.
  mutating func handle(_ input: Input, with tools: inout EditingTools, in environment: Environment) -> [Event] {
    let events: [Event] =
      switch input.command {
      case .review: [.then(.enterReview)]
      case .lastOutput: live.startOfLastOutput
      case .readScreen: live.wholeScreen
      case .readStatus: live.status
      case .hideKeyboard: tools.panel.dismiss(from: text, in: environment)
      default: live.handle(input, in: environment) ?? [.refuse(.notHere)]
      }
    return events.disclosing(.nothing)
  }
}
