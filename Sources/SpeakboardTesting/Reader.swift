import SpeakboardCore
import SpeakboardFormats

/// A screen reader for tests. Each verb returns the phrases that a user would hear.
///
/// It needs no speech engine, sound or global state, so tests can run in parallel.
public struct Reader {
  /// Seconds between verbs: long enough that letters typed in one do not run on into the next.
  private static let stepTime = 10.0

  /// Every phrase so far.
  public var phrases: [String] { utterances.map(\.text) }
  /// What has happened to the form so far.
  public private(set) var events: [InputEvent] = []
  package private(set) var utterances: [Utterance] = []
  package var session: Session
  /// The form was submitted or cancelled, or the editor was quit.
  private(set) var hasEnded: Bool = false
  private var time = 0.0

  /// The text of the field that has the focus.
  public var text: String { session.router.workspace.field.text }

  /// Each field's text, by its id.
  public var values: [String: String] { session.form.values }

  /// What the audit finds in the keyboards of the fields, and in the one that is showing.
  public var findings: [Finding] { findings(by: Audit(locale: session.router.environment.vocabulary.locale)) }

  /// Starts on an empty text with the keyboard showing, as the editor would.
  public init(_ keyboard: Keyboard, locale: UserLocale = .english) {
    self.init(editing: "", name: nil, in: Environment(Vocabulary(locale: locale)))
    attach(keyboard)
    utterances = []
  }

  /// Starts on the form's first field. `phrases` holds what is said on arriving there.
  public init(_ form: Form, locale: UserLocale = .english) {
    self.init(Session(form: form, locale: locale))
  }

  init(_ session: Session) {
    self.session = session
    take { $0.start() }
  }

  init(editing text: String, name: String?, in environment: Environment) {
    self.init(
      Session(
        editing: Document(TextBuffer(bytes: ArraySlice(text.utf8))), name: name, keyboard: nil, environment: environment
      ))
  }

  /// Goes to the next field, after the last one to the keyboard, and there to the next key.
  @discardableResult
  public mutating func next() -> [String] {
    if session.focusedKey != nil { return take { $0.handle(Keystroke(.named(.right))) } }
    let workspace = session.router.workspace
    return take { $0.run(workspace.current + 1 < workspace.form.fields.count ? .tab : .keyboard) }
  }

  /// Goes to the previous key or field.
  @discardableResult
  public mutating func previous() -> [String] {
    if session.focusedKey != nil { return take { $0.handle(Keystroke(.named(.left))) } }
    return take { $0.run($0.router.editor == nil ? .backTab : .keyboard) }
  }

  /// Goes to the field or key with this label, title or id.
  @discardableResult
  public mutating func focus(_ name: String) throws(InputError) -> [String] {
    guard let response = session.focus(field: name) ?? session.focus(keyNamed: name) else { throw noKey(name) }
    return take { _ in response }
  }

  /// Presses the key that has the focus, or Return in a field.
  @discardableResult
  public mutating func activate() -> [String] { take { $0.handle(Keystroke(.named(.enter))) } }

  /// Presses the on-screen key with this label, title or id. The focus stays where it is.
  @discardableResult
  public mutating func tap(_ name: String) throws(InputError) -> [String] {
    guard let key = session.key(named: name) else { throw noKey(name) }
    return take { $0.press(key) }
  }

  /// Types each character on the physical keyboard.
  @discardableResult
  public mutating func type(_ text: String) -> [String] { handle(text.map(Keystroke.init(character:))) }

  /// Presses a physical key, such as `backspace` or `ctrl+k`.
  @discardableResult
  public mutating func press(_ name: String) throws(InputError) -> [String] {
    handle([try Self.keystroke(named: name)])
  }

  /// Pastes text as one edit.
  @discardableResult
  public mutating func paste(_ text: String) -> [String] { handle([Keystroke(paste: text)]) }

  /// Reads every element in order: the fields, the accessory bar, then the keyboard.
  @discardableResult
  public mutating func speakScreen() -> [String] {
    let narrator = session.router.environment.narrator
    return take { session in
      var response = Response()
      response.utterances = ScreenItem.items(in: session).flatMap(\.contents).map(narrator.utterance)
      return response
    }
  }

  static func keystroke(named name: String) throws(InputError) -> Keystroke {
    guard let key = Keystroke(named: name) else {
      throw .unknown("key", name, known: Keystroke.Named.allCases.map(\.rawValue) + ["space"])
    }
    return key
  }

  @discardableResult
  mutating func handle(_ keys: [Keystroke]) -> [String] {
    time += Self.stepTime
    return keys.flatMap { key in take { [time] in $0.handle(key, at: time) } }
  }

  /// Lets time pass, as if speech took none.
  mutating func wait(seconds: Double) {
    let end = time + seconds
    if session.deadline == nil { session.speechDidFinish(at: time) }
    while let deadline = session.deadline, deadline <= end + 1e-6 {
      take { $0.advance(to: deadline) }
      session.speechDidFinish(at: deadline)
    }
    time = end
  }

  /// Outside a form, it also becomes the text's own keyboard, so that a number pad takes only numbers.
  mutating func attach(_ keyboard: Keyboard) {
    if session.router.editor != nil {
      session.router.workspace.field.inputView = .keyboard(keyboard)
      session.router.workspace.field.filtersNumbers = true
    }
    take { $0.show(keyboard) }
  }

  func findings(by audit: Audit) -> [Finding] {
    var keyboards = session.form.keyboards
    if let showing = session.keyboard, !keyboards.contains(showing) { keyboards.append(showing) }
    return keyboards.flatMap(audit.findings)
  }

  /// Saving is reported as done, and no file is written.
  @discardableResult
  mutating func take(_ act: (inout Session) -> Response) -> [String] {
    let response = act(&session)
    var said = response.utterances
    for case .save(let request) in response.requests {
      said += session.finishSave(request, .saved(name: request.name ?? session.router.editor?.name ?? "")).utterances
      if request.thenQuits { hasEnded = true }
    }
    if response.requests.contains(.quit) || response.events.contains(.didSubmit) || response.events.contains(.didCancel)
    {
      hasEnded = true
    }
    if session.router.reading != nil { said += session.finishReading() }
    said.removeAll(where: \.isPrivate)
    utterances += said
    events += response.events
    return said.map(\.text)
  }

  private func noKey(_ name: String) -> InputError {
    let keys = session.router.workspace.panel.state(in: session.router.environment).rows.joined()
    return .unknown(
      "key", name, known: keys.compactMap { $0 }.filter { $0.isAccessibilityElement && !$0.label.isEmpty }.map(\.label))
  }
}
