/// A text with a name, which can be searched and saved.
struct DocumentSurface: Surface {
  /// What library users and scripts call it.
  private static let id = "document"

  let holdsSecret: Bool = false
  let isJournalled: Bool = true
  let introduction: Phrase = .editorHelp
  let scanLabels: [ScanLabel] = [
    .backspace, .save, .quit, .enter, .readLine, .left, .right, .up, .down, .undo, .escape,
  ]
  private let notes: [Content]
  private let asksToRecover: Bool
  private var body: PlainText
  private var inputView: InputView = .standard
  private var saving: Saving
  private var finder = Finder()

  var text: Document {
    get { body.document }
    set { body.document = newValue }
  }

  var form: Form { Form(fields: [focusedField], accessoryBar: .none) }

  var focusedField: Field {
    var field = Field(id: Self.id, label: "", kind: .multiLine, inputView: inputView)
    field.document = body.document
    return field
  }

  init(_ opening: DocumentOpening) {
    body = PlainText(document: opening.document, isMultiLine: true)
    saving = Saving(name: opening.name)
    notes = opening.notes
    asksToRecover = opening.asksToRecover
    if let keyboard = opening.keyboard { inputView = .keyboard(keyboard) }
  }

  func offers(_ command: Command) -> Bool { true }

  func page(in environment: Environment) -> Page { .document(ShownText(label: "", document: text, isMultiLine: true)) }

  func screenItems(isEditing: Bool) -> [ScreenItem] { [] }

  func activity(for message: Message) -> Activity? { Workload.activity(for: message, in: text) }

  func beginEditing(with tools: inout Tools, in environment: Environment) -> [Event] {
    guard !tools.panel.isEditing else { return [] }
    return tools.panel.beginEditing(Self.id, with: inputView, bar: .none, in: environment)
  }

  mutating func handle(_ message: Message, with tools: inout Tools, in environment: Environment) -> [Event] {
    switch message {
    case .start: return start(with: &tools, in: environment)
    case .input(.action(let action)): return [.run(action.fallback)]
    case .input(let input):
      if let command = message.command, let events = run(command, with: &tools, in: environment) { return events }
      return beginEditing(with: &tools, in: environment)
        + tools.editor.handle(input, in: &body, speller: tools.speller, environment)
    case .document(let step): return take(step, with: &tools, in: environment)
    case .correct(let range, let word): return TextEditor.announce(body.replace(range, with: word), in: body)
    case .attach(let keyboard, let filtersNumbers):
      inputView = .keyboard(keyboard)
      body.numberFilter = filtersNumbers ? NumberFilter(keyboard) : nil
      return [.send(.show(keyboard))]
    case .backgroundJobEnded:
      guard let position = finder.position else { return [] }
      return [.announce(Announcement(content: position, isPassing: true))]
    default: return []
    }
  }

  private func start(with tools: inout Tools, in environment: Environment) -> [Event] {
    let heading: [Event] = [.say(saving.title)] + notes.map { .say($0) }
    let editing = beginEditing(with: &tools, in: environment)
    guard asksToRecover else {
      return heading + tools.editor.describeLine(of: text, in: environment) + editing + [Help.hint(in: environment)]
    }
    // Escape counts as no. Either way the edits are kept, in a file of their own.
    let no = [Event.send(.document(.answerRecovery(isWanted: false)))]
    var question = Question(.phrase(.recoverQuestion), yes: [.send(.document(.answerRecovery(isWanted: true)))], no: no)
    question.cancellation = no
    return heading + editing + [.open(question)]
  }

  /// Nil for a command that works the same in any text.
  private mutating func run(_ command: Command, with tools: inout Tools, in environment: Environment) -> [Event]? {
    switch command {
    case .save: return [saving.save(SaveRequest(), of: text)]
    case .saveAs: return [saving.askForName(thenQuits: false)]
    case .quit: return saving.quit(text)
    case .hideKeyboard: return tools.panel.dismiss(from: focusedField.element(isEditing: false), in: environment)
    case .goToLine: return [.open(Prompt(.phrase(.linePrompt)) { .document(.goToLine($0)) })]
    case .nextHeading, .previousHeading:
      return Headings.go(isBackward: command == .previousHeading, in: &body.document, progress: environment.progress)
    case .matchingBracket: return Brackets.goToPartner(in: &body.document, progress: environment.progress)
    case .readLine where Reading.isLongLine(text): return [.send(.reading(.startLine))]
    case _ where command.group == .spelling: return tools.speller.run(command, on: &body.document, in: environment)
    case _ where command.group == .finding: return finder.run(command)
    default:
      let subject = Review.Subject.document(title: saving.title)
      return tools.review.answer(command, about: text, subject: subject, progress: environment.progress).map { [$0] }
    }
  }

  private mutating func take(_ step: DocumentStep, with tools: inout Tools, in environment: Environment) -> [Event] {
    switch step {
    case .save(let request): return [saving.save(request, of: text)]
    case .saveEnded(let request, let outcome): return saving.finish(request, outcome, of: &body.document)
    case .search(let step): return finder.take(step, in: &body.document, environment)
    case .goToLine(let typed): return goToLine(typed, in: environment)
    case .answerRecovery(let isWanted): return [.request(.answerRecovery(isWanted: isWanted, text.buffer))]
    case .restore(let recovered):
      body.document.restore(recovered)
      return [.say(.restored)] + tools.editor.describeLine(of: text, in: environment)
    }
  }

  private mutating func goToLine(_ typed: String, in environment: Environment) -> [Event] {
    let buffer = text.buffer
    guard let start = Place(typed.filter { !$0.isBlank })?.offset(in: buffer) else {
      return [.refuse(.noSuchLine, ["last": .number(buffer.lineNumber(at: buffer.count))])]
    }
    body.document.move(to: start)
    // After a jump, the last line's indentation is nothing to compare with.
    var speech = CaretSpeech()
    return speech.line(of: text, in: environment)
  }
}
