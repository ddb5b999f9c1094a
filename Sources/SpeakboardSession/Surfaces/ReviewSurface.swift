import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardTerminal
import SpeakboardText

/// A terminal in review. The keys go to a copy of its text, or to a file that the text names.
struct ReviewSurface: Surface {
  /// Quits by way of the documents, since a file that was opened from review may have edits to ask about.
  static let quitting: Event = .documents(.leave(Departure(kind: .quit, isQuiet: true)))

  private var live: LiveTerminal
  /// The files opened from review, and the copy of the terminal's text.
  private var files: DocumentSurface
  private var reviewed = ReviewText()
  /// The on-screen keyboard had the focus, and gets it back afterwards.
  private let interruptedKeyboard: Bool

  var text: Document {
    get { files.text }
    set { files.text = newValue }
  }

  var style: Style { files.style }
  var inputView: InputView { live.inputView }

  var documents: DocumentSurface? {
    get { files }
    set { files = newValue ?? files }
  }

  var terminal: LiveTerminal? {
    get { live }
    set { live = newValue ?? live }
  }

  private var isInFile: Bool { files.currentID != .terminal }

  init(_ terminal: LiveTerminal, documents: DocumentSurface, interruptedKeyboard: Bool) {
    live = terminal
    live.hasKeys = false
    files = documents
    self.interruptedKeyboard = interruptedKeyboard
  }

  static func opening(_ document: Document) -> DocumentOpening {
    var opening = DocumentOpening(document, name: nil)
    opening.id = .terminal
    opening.title = .phrase(.reviewTitle)
    opening.syntax = .terminal
    opening.isForReading = true
    return opening
  }

  func offers(_ command: Command) -> Bool {
    switch command {
    case .review, .lastOutput, .readScreen, .readStatus, .help, .palette, .hideKeyboard, .complete: true
    case .nextCommand, .previousCommand, .nextPane, .previousPane, .openPlace: !isInFile
    case .control, .abort: false
    // On an on-screen keyboard, Enter and Tab are the keys that move through the text.
    case .enter, .tab: true
    // A shell command would start in Speakboard's folder, and not in that of the terminal's shell.
    case _ where command.group == .programs: false
    default: files.offers(command)
    }
  }

  func helpFocus(in environment: Environment) -> Help.Focus {
    isInFile ? files.helpFocus(in: environment) : TerminalSurface.helpFocus
  }

  func page(in environment: Environment) -> Page { files.page(in: environment) }

  func activity(for input: Input) -> Activity? { files.activity(for: input) }

  /// Takes a new copy of the terminal's text, with the caret at the cursor.
  mutating func start(with tools: inout EditingTools, in environment: Environment) -> [Event] {
    reviewed = live.reviewText
    return files.show(Self.opening(reviewed.document))
  }

  mutating func handle(_ input: Input, with tools: inout EditingTools, in environment: Environment) -> [Event] {
    guard let command = input.command, let events = run(command, with: &tools, in: environment) else {
      return files.handle(input, with: &tools, in: environment)
    }
    return events
  }

  /// Nil for a command that works as in any document.
  private mutating func run(_ command: Command, with tools: inout EditingTools, in environment: Environment) -> [Event]?
  {
    switch command {
    case .review where tools.review.isRepeated && !live.hasEnded:
      // The review key twice in a row is meant for the program.
      let key = environment.settings.keyMap.keys(for: .review).prefix(1)
      return [leave(with: &tools)] + key.map { .send(.input(.key($0))) }
    case .review: return returnToProgram(with: &tools)
    case .lastOutput: return readLastOutput(with: &tools, in: environment)
    case .readScreen: return live.wholeScreen
    case .readStatus: return live.status
    case .escape where isInFile: return []
    case .quit where isInFile: return live.hasEnded ? [Self.quitting] : [.run(.close)]
    case _ where isInFile: return nil
    case .escape, .quit, .close: return returnToProgram(with: &tools)
    case .nextHeading: return [.run(.nextCommand)]
    case .previousHeading: return [.run(.previousCommand)]
    case .nextCommand, .previousCommand:
      return reviewed.goToCommand(isBackward: command == .previousCommand, in: &files.text)
    case .nextPane, .previousPane: return reviewed.goToPane(isBackward: command == .previousPane, in: &files.text)
    case .openPlace: return [openFileAtCaret(in: environment)]
    case .enter: return [.run(.down)]
    case .tab: return [.run(.wordRight)]
    default: return nil
    }
  }

  private func leave(with tools: inout EditingTools) -> Event {
    tools.panel.hasFocus = interruptedKeyboard && tools.panel.visible != nil
    return .then(.leaveReview)
  }

  private func returnToProgram(with tools: inout EditingTools) -> [Event] {
    live.hasEnded ? [Self.quitting] : [leave(with: &tools), .say(.backInProgram), .then(.catchUpWithTerminal)]
  }

  private mutating func readLastOutput(with tools: inout EditingTools, in environment: Environment) -> [Event] {
    guard let output = live.lastOutput, !output.lines.isEmpty else { return live.startOfLastOutput }
    _ = start(with: &tools, in: environment)
    files.text.move(to: output.range.lowerBound)
    return [.then(.read(.range(output.range)))]
  }

  private func openFileAtCaret(in environment: Environment) -> Event {
    guard let browser = environment.services.browser,
      let named = FileReference(at: files.text, from: live.folder, browser: browser)
    else { return .refuse(.noPlaceHere) }
    return .request(.files(.open(named.path, named.place.map(OpeningGoal.place) ?? .editing)))
  }
}
