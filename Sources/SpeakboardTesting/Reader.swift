import SpeakboardCore
import SpeakboardFormats

/// A screen reader for tests. Each verb returns the phrases that a user would hear.
///
/// It needs no speech engine, sound or global state, so tests can run in parallel.
public struct Reader {
  /// Seconds between verbs: long enough that the letters typed by one verb do not join those of the next.
  private static let stepTime = 10.0

  /// Every phrase so far.
  public var phrases: [String] { utterances.map(\.text) }
  /// What has happened to the form so far.
  public var events: [InputEvent] { driver.outputs.events }
  var driver: Driver<Transcript, MemoryFiles>
  private var time = 0.0
  var liveView: LiveView?

  /// The text that has the focus. After a key whose effect is unknown, it is a sentence in parentheses that says so.
  public var text: String {
    guard let liveView else { return shown(session.focusedField?.text ?? session.focusedText.text, ofField: nil) }
    return MainActor.assumeIsolated { liveView.text }
  }

  /// Each field's text, by the field's id. An unknown text is a sentence in parentheses, as for `text`.
  public var values: [String: String] {
    Dictionary(uniqueKeysWithValues: session.form.values.map { id, text in (id, shown(text, ofField: id)) })
  }

  /// What the audit finds in the keyboards of the fields, and in the one that is showing.
  public var findings: [Finding] { findings(by: Audit(locale: environment.vocabulary.locale)) }

  package var utterances: [Utterance] { driver.outputs.utterances }
  package var session: Session { driver.session }
  var environment: Environment { session.presentation.environment }
  /// The form was submitted or cancelled, or the editor was quit.
  var hasEnded: Bool { driver.ending != nil }
  var isInForm: Bool { session.shownForm != nil }

  /// Starts on an empty text with the keyboard showing.
  public init(_ keyboard: Keyboard, locale: UserLocale = .english) {
    self.init(editing: "", name: nil, in: Environment(Vocabulary(locale: locale)))
    attach(keyboard)
    driver.outputs.forgetSpeech()
  }

  /// Starts on the form's first field. `phrases` holds what is said on arriving there.
  public init(_ form: Form, locale: UserLocale = .english) {
    self.init(Session(form: form, locale: locale))
  }

  init(_ session: Session, files: MemoryFiles = MemoryFiles()) {
    driver = Driver(session, outputs: Transcript(), files: files)
    driver.session.distrustGuesses()
    feed { $0.start() }
  }

  init(editing text: String, name: String?, in environment: Environment, folder: String = "") {
    let document = Document(TextBuffer(bytes: ArraySlice(text.utf8)))
    self.init(DocumentOpening(document, name: name), in: environment, folder: folder)
  }

  /// Other files are opened from `folder`.
  init(_ opening: DocumentOpening, in environment: Environment, folder: String = "") {
    let files = MemoryFiles(opening: opening.document.buffer, at: opening.name, in: folder)
    self.init(Session(editing: opening, environment: environment), files: files)
  }

  /// Goes to the next field. After the last field it goes to the keyboard, and on the keyboard to the next key.
  @discardableResult
  public mutating func next() -> [String] {
    showLiveView()
    if session.focusedKey != nil { return feed { $0.handle(Keystroke(.named(.right))) } }
    guard case .form(_, let fields, let current) = session.presentation.page, current + 1 < fields.count else {
      return feed { $0.run(.keyboard) }
    }
    return feed { $0.run(.tab) }
  }

  /// Goes to the previous key or field.
  @discardableResult
  public mutating func previous() -> [String] {
    showLiveView()
    if session.focusedKey != nil { return feed { $0.handle(Keystroke(.named(.left))) } }
    let command: Command = isInForm ? .backTab : .keyboard
    return feed { $0.run(command) }
  }

  /// Goes to the field or key with this label, title or id.
  @discardableResult
  public mutating func focus(_ name: String) throws(InputError) -> [String] {
    showLiveView()
    if isInForm, let response = driver.session.focus(field: name) { return feed { _ in response } }
    guard let response = driver.session.focus(keyNamed: name) else { throw noKey(name) }
    return feed { _ in response }
  }

  /// Presses the key that has the focus, or Return in a field.
  @discardableResult
  public mutating func activate() -> [String] {
    showLiveView()
    guard let liveView else { return feed { $0.handle(Keystroke(.named(.enter))) } }
    return session.focusedKey.map { activate($0, on: liveView) } ?? say([.phrase(.notHere)])
  }

  /// Presses the on-screen key with this label, title or id. The focus stays where it is.
  @discardableResult
  public mutating func tap(_ name: String) throws(InputError) -> [String] {
    showLiveView()
    guard let key = session.key(named: name) else { throw noKey(name) }
    if let liveView { return activate(key, on: liveView) }
    return feed { $0.press(key) }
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
    showLiveView()
    return say(session.presentation.screenItems.flatMap(\.contents))
  }

  static func keystroke(named name: String) throws(InputError) -> Keystroke {
    guard let key = Keystroke(named: name) else {
      throw .unknown("key", name, known: Keystroke.Named.allCases.map(\.rawValue) + ["space"])
    }
    return key
  }

  @discardableResult
  mutating func handle(_ keys: [Keystroke]) -> [String] {
    guard liveView == nil else { return say([.phrase(.notHere)]) }
    time += Self.stepTime
    return listen { [time] driver in
      for key in keys { driver.handle(key, at: time) }
      driver.feed { $0.endTyping() }
    }
  }

  /// Lets time pass, as if speech took none.
  mutating func wait(seconds: Double) {
    let end = time + seconds
    if session.deadline == nil { driver.session.speechDidFinish(at: time) }
    while let deadline = session.deadline, deadline <= end + 1e-6 {
      driver.advance(to: deadline)
      driver.session.speechDidFinish(at: deadline)
    }
    time = end
  }

  mutating func watch(_ step: TerminalStep) { feed { [time] in $0.watch(step, at: time) } }

  mutating func takeTypedKeys() -> [Keystroke] { exchange(&driver.outputs.typedKeys, with: []) }

  mutating func attach(_ keyboard: Keyboard) { feed { $0.attach(keyboard) } }

  /// Why a field's text is unknown, and the way out. Nil if it is known. A nil `id` means the text that has the focus.
  package func doubt(aboutField id: String?) -> String? {
    let field = session.form.fields.first { $0.id == id }
    guard let key = id == nil ? session.doubtedKey : field?.doubtedKey else { return nil }
    return """
      The text is unknown, since the effect of the key "\(key.label.isEmpty ? key.id : key.label)" is unknown. \
      Give that key an "action" or a "text" in an overrides file.
      """
  }

  func findings(by audit: Audit) -> [Finding] {
    if let liveView { return audit.findings(in: MainActor.assumeIsolated { liveView.now.keyboard }) }
    var keyboards = session.ownKeyboards
    if let showing = session.keyboard, !keyboards.contains(showing) { keyboards.append(showing) }
    return keyboards.flatMap(audit.findings)
  }

  @discardableResult
  mutating func feed(_ input: @escaping (inout Session) -> Response) -> [String] { listen { $0.feed(input) } }

  mutating func say(_ contents: [Content]) -> [String] {
    let said = contents.map(session.presentation.narrator.utterance)
    return listen { $0.outputs.say(said) }
  }

  private mutating func listen(to act: (inout Driver<Transcript, MemoryFiles>) -> Void) -> [String] {
    let start = utterances.count
    act(&driver)
    return utterances[start...].map(\.text)
  }

  private func shown(_ text: String, ofField id: String?) -> String { doubt(aboutField: id).map { "(\($0))" } ?? text }

  private func noKey(_ name: String) -> InputError {
    let keys = session.presentation.keyRows.joined().compactMap(\.self)
    return .unknown("key", name, known: keys.filter { $0.isAccessibilityElement && !$0.label.isEmpty }.map(\.label))
  }
}
