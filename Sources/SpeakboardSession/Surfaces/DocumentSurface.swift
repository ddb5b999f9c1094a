import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// The open documents, one of which has the keys. They share the search, the clipboard and the last shell command.
struct DocumentSurface: Surface {
  static let scanLabels: [ScanLabel] = [
    .backspace, .save, .quit, .enter, .readLine, .left, .right, .up, .down, .undo, .escape, .readOn, .palette,
  ]

  var inputView: InputView = .standard
  /// Every document is opened for reading only, and shell commands are not offered.
  private let isForReading: Bool
  private var list: DocumentList
  private var finder = Finder()
  private var shell = ShellCommands()
  private var project = ProjectCommands()

  var text: Document {
    get { list.current.body.document }
    set { list.current.body.document = newValue }
  }

  var style: Style { list.current.style }
  var currentID: DocumentID { list.current.id }
  var texts: [DocumentID: Document] { list.documents }

  var documents: DocumentSurface? {
    get { self }
    set { self = newValue ?? self }
  }

  /// The number of the last match, once a large text has been counted.
  var matchPosition: Content? { finder.position }

  init(_ first: DocumentOpening, others: [DocumentOpening], isForReading: Bool) {
    list = DocumentList(DocumentPane(first), others: others.map(DocumentPane.init))
    self.isForReading = isForReading
    if let keyboard = first.keyboard { inputView = .keyboard(keyboard) }
  }

  func offers(_ command: Command) -> Bool {
    if command.group == .terminal { return false }
    if command == .runCommand { return !isForReading }
    return !style.isForReading || !(command.has(.edits) || command.has(.writes))
  }

  func helpFocus(in environment: Environment) -> Help.Focus { list.current.helpFocus(for: environment.style.kind) }

  func page(in environment: Environment) -> Page { .document(ShownText(label: "", document: text, isMultiLine: true)) }

  func activity(for input: Input) -> Activity? {
    if let command = input.command {
      if list.current.mayBeSlowToOutline(for: command) { return .working }
      // A shell command's output may be large even where this text is small.
      if command.group == .programs, let activity = command.activity { return activity }
    }
    return SlowWork.activity(for: input, in: text)
  }

  mutating func setTextLanguage(_ identifier: String) { list.current.style.language = identifier }

  mutating func takeDocumentChanges() -> [DocumentChanges] { list.takeChanges() }

  mutating func receive(_ step: PipeStep) -> [Event] { list.receive(step) }

  /// The document takes the place of any other with its id.
  mutating func show(_ opening: DocumentOpening) -> [Event] {
    finder.forgetText()
    return list.show(list.add(.new(opening)))
  }

  mutating func handle(_ input: Input, with tools: inout EditingTools, in environment: Environment) -> [Event] {
    if case .action(let action) = input { return [.run(action.fallback)] }
    return trackingPosition(isJump: input.command?.has(.jumps) == true, in: environment) { surface in
      if let command = input.command, let events = surface.run(command, with: &tools, in: environment) { return events }
      return surface.edit(by: input, with: &tools, in: environment)
    }
  }

  mutating func carryOut(_ step: DocumentsStep, with tools: inout EditingTools, in environment: Environment) -> [Event]
  {
    trackingPosition(isJump: step.isJump, in: environment) { $0.apply(step, with: &tools, in: environment) }
  }

  mutating func start(with tools: inout EditingTools, in environment: Environment) -> [Event] {
    list.current.body.document.follow(environment.conventions)
    let heading = [Event.say(list.title)] + list.current.takeNotes()
    let editing = tools.panel.beginEditingText(with: inputView, in: environment)
    if let question = list.current.takeOpeningQuestion() { return heading + editing + [question] }
    let hint = isForReading ? .say(.readingHint) : Help.hint(in: environment)
    // The hints name keys, which someone with a switch does not have.
    let hints = environment.isScanning ? [] : [hint]
    return heading + list.current.describePlace(with: &tools, in: environment) + editing + hints
  }

  /// Remembers where a jump started, for Go back.
  private mutating func trackingPosition(isJump: Bool, in environment: Environment, _ work: (inout Self) -> [Event])
    -> [Event]
  {
    let origin = list.position
    list.current.body.document.follow(environment.conventions)
    var events = work(&self)
    if list.position.document != origin.document { finder.forgetText() }
    guard isJump, list.position != origin else { return events }
    list.remember(origin)
    if list.position.document == origin.document, text.isMarking { events.append(.say(text.selectionContent)) }
    return events
  }

  private mutating func edit(by input: Input, with tools: inout EditingTools, in environment: Environment) -> [Event] {
    let oldMessage = style.syntax.isCommitMessage ? text : nil
    let events =
      tools.panel.beginEditingText(with: inputView, in: environment)
      + tools.editor.handle(input, in: &list.current.body, speller: tools.speller, environment)
    guard let oldMessage, let cue = CommitMargin.cue(from: oldMessage, to: text) else { return events }
    return [cue] + events
  }

  /// Nil for a command that works the same in any text.
  private mutating func run(_ command: Command, with tools: inout EditingTools, in environment: Environment) -> [Event]?
  {
    switch command {
    case .quit: return [DepartureSteps.begin(.quit, among: list)]
    case .close: return [DepartureSteps.begin(.close, among: list)]
    case .abort: return [DepartureSteps.begin(.abort, among: list)]
    case .open: return [.open(FilePicker(browser: environment.services.browser) { .documents(.open($0)) })]
    case .nextDocument, .previousDocument: return list.step(by: command == .nextDocument ? 1 : -1)
    case .documents: return [.open(list.menu)]
    case .goBack: return list.goBack()
    case .hideKeyboard: return tools.panel.dismiss(from: text, in: environment)
    case .searchProject: return [project.askWhatToSearch(in: text)]
    case _ where command.group == .finding: return finder.run(command)
    case _ where command.group == .programs:
      return shell.run(command, among: &list, isForReading: isForReading, in: environment)
    default: return list.current.run(command, with: &tools, in: environment)
    }
  }

  private mutating func apply(_ step: DocumentsStep, with tools: inout EditingTools, in environment: Environment)
    -> [Event]
  {
    switch step {
    case .current(let step): return list.current.handle(step, with: &tools, in: environment)
    case .search(let step): return finder.handle(step, in: &list.current.body.document, environment)
    case .shell(let step):
      finder.forgetText()
      return shell.handle(step, among: &list, in: environment)
    case .project(let step):
      if case .search = step { finder.forgetText() }
      return project.handle(step, among: &list, shell: &shell, isExact: finder.matchesCase, in: environment)
    case .open(let path): return [.request(.files(.open(path, isForReading ? .reading : .editing)))]
    case .opened(let opened, .error(let index, _)): return shell.arrive(at: index, in: opened, among: &list)
    case .opened(let opened, .place(let place)):
      let origin = list.current.id
      list.select(list.add(opened))
      text.move(to: place.nearestOffset(in: text.buffer))
      return [.say(.list(list.place(comingFrom: origin))), .document(.describe)]
    case .opened(.already(let id, let place?), _): return [.documents(.opened(.already(id), .place(place)))]
    case .opened(let opened, _): return list.show(list.add(opened))
    case .failed(let failure): return [.refuse(failure)]
    case .show(let id): return list.show(id)
    case .saveEnded(let request, let outcome): return list.finish(request, outcome)
    case .decode(let id, let encoding): return [.request(.files(.decode(id, encoding)))]
    case .notice(let news): return list.handle(news)
    case .leave(let departure): return [.request(.files(.check(departure)))]
    case .checked(let news, let departure):
      // The news is not announced, since the question about each unsaved text tells if it has lost its file.
      for item in news { _ = list.handle(item) }
      return DepartureSteps(departure: departure).goOn(&list)
    case .setAside(let departure, let failure):
      return DepartureSteps(departure: departure).finish(&list, after: failure)
    case .depart(let departure): return DepartureSteps(departure: departure).depart(&list)
    }
  }
}

extension DocumentsStep {
  /// Whether the step moves the caret in a way that Go back can undo.
  fileprivate var isJump: Bool {
    switch self {
    case .current(.goToLine), .current(.jump), .search(.goToMatch), .opened, .show: true
    default: false
    }
  }
}
