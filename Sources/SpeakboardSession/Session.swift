import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardTerminal
import SpeakboardText

/// A form or a document being edited by ear. Keys go in, and what to say comes out.
///
/// It writes nothing and speaks nothing itself, and time is passed in, so the same keys always give the same words.
public struct Session {
  /// Called for each on-screen key that is pressed.
  public var onKeyPress: ((Key) -> Void)?
  /// When the pause after the last announcement ends. Nil if no layer is waiting for a pause.
  package private(set) var deadline: Double?
  private var stack: LayerStack
  private var changeLog = ChangeLog()
  private var hasHintedAtReadings = false

  /// The form, with its fields as they are now.
  public var form: Form { shownForm ?? Form(fields: []) }

  /// The field that is being edited, if any.
  public var editingField: Field? { panel.isEditing ? focusedField : nil }

  /// The keyboard that is showing, if any.
  public var keyboard: Keyboard? { panel.visible?.keyboard }

  /// The on-screen key that has the focus, if any.
  public var focusedKey: Key? { panel.hasFocus ? panel.visible?.focusedKey : nil }

  package var presentation: Presentation { Presentation(stack.state) }
  /// When a terminal's screen counts as settled.
  package var settlingTime: Double? { stack.state.surface.terminal?.deadline }
  /// Nil in a document or a terminal, as `focusedField` is.
  package var shownForm: Form? { stack.state.surface.form?.form }
  package var focusedField: Field? { stack.state.surface.form?.field }
  package var focusedText: Document { stack.state.surface.text }
  /// After `distrustGuesses`, the first key whose effect on the focused text is unknown.
  package var doubtedKey: Key? { stack.state.doubtedKey }
  /// The keyboards that the surface asks for, whether or not they are showing.
  package var ownKeyboards: [Keyboard] {
    if let shownForm { return shownForm.keyboards }
    guard case .keyboard(let keyboard) = stack.state.surface.inputView else { return [] }
    return [keyboard]
  }

  /// The document that has the keys. Nil in a form.
  package var documentID: DocumentID? { stack.state.surface.documentID }
  package var documents: [DocumentID: Document] { stack.state.surface.documents?.texts ?? [:] }
  private var panel: InputPanel { stack.state.tools.panel }
  private var environment: Environment { stack.state.environment }

  /// Starts on the form's first field. The next-keyboard key offers `keyboards` before the built-in ones.
  public init(form: Form, locale: UserLocale = .english, keyboards: [Keyboard] = []) {
    self.init(form: form, environment: Environment(Vocabulary(locale: locale)), keyboards: keyboards)
  }

  package init(form: Form, environment: Environment, keyboards: [Keyboard] = []) {
    self.init(FormSurface(form), scanLabels: FormSurface.scanLabels, environment: environment, keyboards: keyboards)
  }

  package init(editing opening: DocumentOpening, others: [DocumentOpening] = [], environment: Environment) {
    let surface = DocumentSurface(opening, others: others, isForReading: opening.isForReading)
    self.init(surface, scanLabels: DocumentSurface.scanLabels, environment: environment, keyboards: [])
  }

  package init(watching screen: TerminalScreen, keyboard: Keyboard?, environment: Environment, at time: Double) {
    var environment = environment
    environment.settings.keyMap = environment.settings.keyMap.forTerminal
    environment.time = time
    let surface = TerminalSurface(LiveTerminal(screen, keyboard: keyboard))
    self.init(surface, scanLabels: TerminalSurface.scanLabels, environment: environment, keyboards: [])
  }

  private init(_ surface: some Surface, scanLabels: [ScanLabel], environment: Environment, keyboards: [Keyboard]) {
    let panel = InputPanel(
      extraKeyboards: keyboards, scanLabels: scanLabels, alwaysShowsCommands: surface.relaysKeys)
    stack = LayerStack(SessionState(surface: surface, tools: EditingTools(panel: panel), environment: environment))
  }

  /// Focuses the first field, and says where the user is. Call it once, first.
  @discardableResult
  public mutating func start() -> Response {
    respond { $0.state.onSurface { surface, tools, environment in surface.start(with: &tools, in: environment) } }
  }

  /// Takes a physical key. `time` is in seconds from any fixed point.
  @discardableResult
  public mutating func handle(_ keystroke: Keystroke, at time: Double = 0) -> Response {
    stack.state.environment.time = time
    if case .release(let character) = keystroke.code {
      return character.map { respond(to: .send(.release($0))) } ?? Response()
    }
    return respond(to: .send(.key(keystroke)))
  }

  /// Presses an on-screen key. The key is refused if no field is being edited.
  @discardableResult
  public mutating func press(_ key: Key) -> Response { respond(to: .send(.press(key))) }

  /// Moves the focus to the field with this id or label. Nil if there is none.
  @discardableResult
  public mutating func focus(field name: String) -> Response? {
    guard let index = form.fields.firstIndex(where: { $0.id == name || $0.label == name }) else { return nil }
    return respond { stack in
      let composed = stack.resolve(stack.state.finishComposing())
      return composed
        + stack.state.onSurface { surface, tools, environment in
          surface.form?.move(to: index, on: &tools.panel, in: environment)
        }
    }
  }

  /// Shows another keyboard for the field being edited. Its text, caret and selection stay.
  @discardableResult
  public mutating func show(_ keyboard: Keyboard) -> Response { respond { $0.state.show(keyboard) } }

  /// The on-screen key with this label, title or id, on the layer that is showing.
  public func key(named name: String) -> Key? {
    guard let position = position(ofKeyNamed: name) else { return nil }
    return panel.state(in: environment).key(at: position)
  }

  package mutating func focus(keyNamed name: String) -> Response? {
    guard let position = position(ofKeyNamed: name) else { return nil }
    let environment = stack.state.typingEnvironment
    return respond { $0.state.whileEditing { $0.takeFocus(on: position, in: environment) } }
  }

  /// Shows a keyboard, and makes it a document's own.
  package mutating func attach(_ keyboard: Keyboard) -> Response {
    if stack.state.surface.terminal == nil { stack.state.surface.documents?.inputView = .keyboard(keyboard) }
    return show(keyboard)
  }

  package mutating func run(_ command: Command) -> Response {
    respond(to: .send(.resolvedKey(.input(.command(command)))))
  }

  package mutating func change(_ setting: Setting, to value: String) -> Response {
    respond(to: .then(.changeSetting(setting, value)))
  }

  package mutating func announce(_ content: Content, cue: Cue? = nil) -> Response {
    respond(to: .say(content, cue: cue))
  }

  /// Tells the session how far reading on has got, or asks for the next sentence.
  package mutating func reading(_ progress: ReadingProgress) -> Response {
    respond { ReadingLayer.note(progress, on: &$0.state) }
  }

  package mutating func read(_ step: PipeStep) -> Response {
    // Text that streams in must not hold up a pause that is under way.
    let due = deadline
    defer { deadline = due }
    return respond { $0.state.onSurface { surface, _, _ in surface.documents?.receive(step) } }
  }

  /// Gives the session a terminal's output. A pause that is under way goes on, unless something is said.
  package mutating func watch(_ step: TerminalStep, at time: Double) -> Response {
    stack.state.environment.time = time
    let due = deadline
    let response = respond { $0.state.watch(step) }
    if response.utterances.isEmpty { deadline = due }
    return response
  }

  package func hasUnsavedText(in id: DocumentID) -> Bool {
    documents[id]?.isModified == true || changeLog.documentWithDraft == id
  }

  /// Makes a text unknown once a key whose action is only a guess is pressed in it, as a test needs.
  package mutating func distrustGuesses() { stack.state.doubts.areKept = true }

  package mutating func adapt(to conditions: Conditions) { stack.state.environment.conditions = conditions }

  /// Restores the personal words and recent characters that earlier runs stored.
  package mutating func recall(words: Set<String>, characters: [String]) {
    stack.state.tools.speller.personalWords = words
    stack.state.tools.characters.recent = characters
  }

  /// Starts the pause that switch scanning and spelling words wait for.
  package mutating func speechDidFinish(at time: Double) { deadline = stack.pause.map { time + $0 } }

  package mutating func advance(to time: Double) -> Response {
    if let settlingTime, time >= settlingTime { return watch(.settle(isFinal: false), at: time) }
    guard let deadline, time >= deadline else { return Response() }
    return respond { $0.endPause() }
  }

  /// Tells the session that no further key is coming for now, so a dialog need not wait before taking its answer.
  package mutating func endTyping() -> Response {
    stack.state.dialog?.dialog.pause == nil ? Response() : respond(to: .run(.enter))
  }

  mutating func finishJob() -> Response { respond { $0.jobs.finish(on: &$0.state) } }

  mutating func cancelJob() -> Response { respond { $0.jobs.cancel(on: &$0.state) } }

  /// Announces the number of the last match. Counting the matches of Find is the only background job.
  mutating func finishBackgroundJob() -> Response {
    guard let position = stack.state.surface.documents?.matchPosition else { return Response() }
    return respond(to: .announce(Announcement(content: position, isPassing: true)))
  }

  mutating func respond(to event: Event) -> Response { respond { _ in [event] } }

  private mutating func respond(to start: (inout LayerStack) -> [Event]) -> Response {
    deadline = nil
    var response = Response()
    let events = stack.complete(start(&stack))
    let narrator = stack.state.styledEnvironment.narrator
    for event in events {
      switch event {
      case .announce(let announcement):
        var utterance = narrator.utterance(announcement)
        utterance.isInText = CaretLine(state: stack.state).shows(announcement)
        response.utterances.append(utterance)
      case .request(let request): response.requests.append(request)
      case .input(let event): response.events.append(event)
      case .pressed(let key): onKeyPress?(key)
      case .send, .then: break
      }
    }
    if !hasHintedAtReadings, response.utterances.contains(where: \.lacksReadings) {
      hasHintedAtReadings = true
      response.utterances.append(narrator.utterance(.phrase(.readingsHint)))
    }
    response.edits = changeLog.takeChanges(from: &stack.state)
    return response
  }

  private func position(ofKeyNamed name: String) -> KeyboardState.Position? {
    let narrator = environment.narrator
    return panel.state(in: environment).position(ofKeyNamed: name) { narrator.text(.label($0.label)) }
  }
}
