/// A form or a document being edited by ear. Keys go in, and what to say comes out.
///
/// It does no input or output, and time is passed in, so a test hears exactly what a user hears.
public struct Session {
  /// Called for each on-screen key that is pressed.
  public var onKeyPress: ((Key) -> Void)?
  package var router: Router
  private var history = AnnouncementHistory()
  /// An unfinished braille word that the journal holds, and the document does not.
  private var draft: Change?
  private var hasHintedAtReadings = false
  /// When the pause after the last announcement ends, if anything waits for it.
  package private(set) var deadline: Double?

  /// The form, with its fields as they are now.
  public var form: Form { router.workspace.form }

  /// The field that is being edited, if any.
  public var editingField: Field? { router.workspace.isEditing ? router.workspace.field : nil }

  /// The keyboard that is showing, if any.
  public var keyboard: Keyboard? { router.workspace.panel.visible?.keyboard }

  /// The on-screen key that has the focus, if any.
  public var focusedKey: Key? { router.workspace.panel.hasFocus ? router.workspace.panel.visible?.focusedKey : nil }

  package var hasUnsavedText: Bool { router.workspace.field.document.isModified || draft != nil }

  /// Starts on the form's first field. The next-keyboard key offers `keyboards` before the built-in ones.
  public init(form: Form, locale: UserLocale = .english, keyboards: [Keyboard] = []) {
    self.init(form: form, environment: Environment(Vocabulary(locale: locale)), keyboards: keyboards)
  }

  package init(form: Form, environment: Environment, keyboards: [Keyboard] = []) {
    router = Router(workspace: Workspace(form: form, keyboards: keyboards), editor: nil, environment: environment)
  }

  package init(editing document: Document, name: String?, keyboard: Keyboard?, environment: Environment) {
    var field = Field(
      id: "document", label: "", kind: .multiLine, inputView: keyboard.map { .keyboard($0) } ?? .standard)
    field.document = document
    field.filtersNumbers = false
    let workspace = Workspace(form: Form(fields: [field], accessoryBar: .none), keyboards: [])
    router = Router(workspace: workspace, editor: Editor(name: name), environment: environment)
  }

  /// Focuses the first field, and says where the user is. Call it once, first.
  @discardableResult
  public mutating func start() -> Response { respond { $0.start() } }

  /// Takes a physical key. `time` is in seconds from any fixed point.
  @discardableResult
  public mutating func handle(_ keystroke: Keystroke, at time: Double = 0) -> Response {
    router.environment.time = time
    return respond { $0.handle(keystroke) }
  }

  /// Presses an on-screen key. With no field being edited, it does nothing.
  @discardableResult
  public mutating func press(_ key: Key) -> Response { respond { $0.press(key) } }

  /// Moves the focus to the field with this id or label. Nil if there is none.
  @discardableResult
  public mutating func focus(field name: String) -> Response? {
    guard let index = form.fields.firstIndex(where: { $0.id == name || $0.label == name }) else { return nil }
    return respond { $0.workspace.focus(on: index, in: $0.environment) }
  }

  /// Shows another keyboard for the field being edited. Its text, caret and selection stay.
  @discardableResult
  public mutating func show(_ keyboard: Keyboard) -> Response {
    respond { router in
      guard router.workspace.isEditing else { return [.refuse(.noKeyboard)] }
      return router.workspace.panel.switchTo(keyboard, for: router.workspace.field, in: router.environment)
    }
  }

  /// The on-screen key with this label, title or id, on the layer that is showing.
  public func key(named name: String) -> Key? {
    position(ofKeyNamed: name).flatMap { router.workspace.panel.state(in: router.environment).key(at: $0) }
  }

  package mutating func focus(keyNamed name: String) -> Response? {
    guard let position = position(ofKeyNamed: name) else { return nil }
    return respond { $0.focusKeyboard(on: position) }
  }

  package mutating func run(_ command: Command) -> Response { respond { $0.perform(.command(command)) } }

  package mutating func change(_ setting: Setting, to value: String) -> Response {
    respond { $0.carryOut(.changeSetting(setting, value)) }
  }

  package mutating func announce(_ content: Content, cue: Cue? = nil) -> Response {
    respond { _ in [.say(content, cue: cue)] }
  }

  package mutating func finishSave(_ request: SaveRequest, _ outcome: SaveOutcome) -> Response {
    respond { $0.editor?.finishSave(request, outcome, document: &$0.workspace.field.document) ?? [] }
  }

  package mutating func askToRecover() -> Response { respond { _ in [.open(Question.recover)] } }

  /// Puts recovered edits in as one undo step.
  package mutating func restore(_ change: Change) -> Response {
    respond { router in
      router.workspace.field.document.replace(change.range, with: change.text)
      return [.say(.restored)] + router.text.describeLine(of: router.workspace.field.document, in: router.environment)
    }
  }

  /// The next sentence while reading on.
  package mutating func continueReading() -> Response { respond { $0.continueReading() } }

  /// All that is left to read on, for a listener who has no pace to keep.
  package mutating func finishReading() -> [Utterance] {
    var utterances: [Utterance] = []
    while case let next = continueReading().utterances, !next.isEmpty { utterances += next }
    router.noteHeard(nil)
    return utterances
  }

  /// Starts the pause that switch scanning and spelling words wait for.
  package mutating func speechDidFinish(at time: Double) { deadline = router.pause.map { time + $0 } }

  package mutating func advance(to time: Double) -> Response {
    guard let deadline, time >= deadline else { return Response() }
    return respond { $0.endPause() }
  }

  private func position(ofKeyNamed name: String) -> KeyboardState.Position? {
    let narrator = router.environment.narrator
    return router.workspace.panel.state(in: router.environment).position(ofKeyNamed: name) {
      narrator.text(.label($0.label))
    }
  }

  private mutating func respond(_ act: (inout Router) -> [Event]) -> Response {
    deadline = nil
    var events = act(&router)
    events = router.openDialogs(in: events)
    let replayed = router.takeReplayStep().map { history.replay(step: $0) }
    var response = Response()
    var announcements: [Announcement] = []
    for event in events + (replayed ?? []) {
      switch event {
      case .announce(let announcement): announcements.append(announcement)
      case .request(let request): response.requests.append(request)
      case .input(let event): response.events.append(event)
      case .pressed(let key): onKeyPress?(key)
      case .open: break
      }
    }
    if replayed == nil { history.record(announcements) }
    let narrator = router.environment.narrator
    response.utterances = announcements.map(narrator.utterance)
    if !hasHintedAtReadings, response.utterances.contains(where: \.lacksReadings) {
      hasHintedAtReadings = true
      response.utterances.append(narrator.utterance(.phrase(.readingsHint)))
    }
    let changes = router.workspace.field.document.takeChanges()
    if router.editor != nil { response.changes = withDraft(changes) }
    return response
  }

  /// Takes the old draft out of the journal before any edit, and puts the new one in after.
  private mutating func withDraft(_ changes: [Change]) -> [Change] {
    let old = exchange(&draft, with: router.draft)
    guard old != draft || !changes.isEmpty else { return [] }
    return [old?.retraction].compactMap(\.self) + changes + [draft].compactMap(\.self)
  }
}
