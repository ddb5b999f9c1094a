import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// The on-screen keyboard: which field it is editing, which keyboard is showing, and whether it has the focus.
struct InputPanel: Sendable {
  /// The field id in an `InputEvent` for a document or a terminal.
  private static let textID = "document"

  var hasFocus: Bool = false
  /// The text that the keyboard's predictions and capitals were last worked out for.
  private(set) var context: PredictionContext?
  /// The focus has just come to a letter that has a spelling word.
  var isOnLetter: Bool = false
  /// The id of what is being edited.
  private var owner: String?
  private var isShown = false
  private var current: KeyboardState?
  private var own: InputView = .standard
  private var bar = AccessoryBar.none
  private let extraKeyboards: [Keyboard]
  private let scanLabels: [ScanLabel]
  private let alwaysShowsCommands: Bool

  var isEditing: Bool { owner != nil }
  var visible: KeyboardState? { isShown ? current : nil }
  var isBraille: Bool { current?.keyboard.isBraille == true }
  var isForSwitches: Bool { isShown && current?.keyboard.isForSwitches == true }
  var typesKana: Bool { current?.keyboard.typesKana == true }
  var wantsKeyReleases: Bool { hasFocus && isShown && isBraille }
  var showsPicker: Bool { if case .picker = own { true } else { false } }

  /// `scanLabels` are the command keys under every keyboard while scanning.
  /// With `alwaysShowsCommands`, as in a terminal, they are there without scanning too.
  init(extraKeyboards: [Keyboard], scanLabels: [ScanLabel], alwaysShowsCommands: Bool) {
    self.alwaysShowsCommands = alwaysShowsCommands
    self.extraKeyboards = extraKeyboards
    self.scanLabels = scanLabels
  }

  /// The keyboard that is showing, or the one that would be. The standard one is built only when it is wanted.
  func state(in environment: Environment) -> KeyboardState {
    current ?? makeState(Self.standardKeyboard(in: environment), in: environment)
  }

  /// Whether the command works the keyboard just now, and so must not go to a terminal's program.
  func isWorked(by command: Command) -> Bool {
    guard hasFocus else { return false }
    let own: [Command] = isBraille ? [.backspace] : [.alternates, .left, .right, .up, .down]
    return (own + [.keyboard, .nextKeyboard, .enter, .control]).contains(command)
  }

  /// If the previous owner had the same keyboard, it stays on show and is not announced again.
  mutating func beginEditing(_ id: String, with view: InputView, bar: AccessoryBar, in environment: Environment)
    -> [Event]
  {
    owner = id
    own = view
    self.bar = bar
    hasFocus = false
    context = nil
    let began = Event.input(.didBeginEditing(field: id))
    guard let keyboard = ownKeyboard(in: environment) else {
      defer { current = nil }
      return [began] + hide(in: environment)
    }
    isShown = visible?.keyboard == keyboard
    current = makeState(keyboard, in: environment)
    return [began] + show(in: environment)
  }

  /// For a document or a terminal, which is no field of a form.
  mutating func beginEditingText(with view: InputView, in environment: Environment) -> [Event] {
    isEditing ? [] : beginEditing(Self.textID, with: view, bar: .none, in: environment)
  }

  mutating func endEditing() -> [Event] {
    guard let id = owner.take() else { return [] }
    return [.input(.didEndEditing(field: id))]
  }

  /// Ends editing and hides the keyboard. With no keyboard to hide, says `element`.
  mutating func dismiss(from element: @autoclosure () -> Element, in environment: Environment) -> [Event] {
    guard isEditing else { return [.refuse(.noKeyboard)] }
    let content: Content = isShown ? .phrase(.keyboardHidden) : .element(element())
    return endEditing() + hide(in: environment) + [.say(content, cue: .hidden)]
  }

  mutating func dismiss(from text: Document, in environment: Environment) -> [Event] {
    var value: Content { text.buffer.count > 0 ? .excerpt(text.text) : .phrase(.blank) }
    return dismiss(from: Element(label: "", value: value, traits: .textView), in: environment)
  }

  mutating func show(in environment: Environment) -> [Event] {
    guard !isShown else { return [] }
    let state = state(in: environment)
    current = state
    isShown = true
    let name: [Event] = state.keyboard.name.isEmpty ? [] : [.say(.label(state.keyboard.name), cue: .shown)]
    return [.input(.keyboardDidShow(size(in: environment)))] + name
  }

  mutating func hide(in environment: Environment) -> [Event] {
    hasFocus = false
    guard exchange(&isShown, with: false) else { return [] }
    return [.input(.keyboardDidHide(size(in: environment)))]
  }

  func size(in environment: Environment) -> Size {
    guard let current else { return Size(width: 0, height: 0) }
    let asked = current.keyboard.size
    let extraRows = current.rows.count - current.keyboard.rows.count
    let height = max(current.rows.count + (showsPicker ? 1 : 0), (asked?.height ?? 0) + extraRows)
    return Size(width: min(asked?.width ?? .max, environment.conditions.screenWidth), height: height)
  }

  mutating func takeFocus(on position: KeyboardState.Position? = nil, in environment: Environment) -> [Event] {
    let events = show(in: environment)
    guard current?.positions.isEmpty == false else { return events + [.refuse(.noKeys)] }
    hasFocus = true
    if let position { current?.focus(on: position) } else { current?.focusFirstKey() }
    guard position == nil, wantsKeyReleases else { return events + announceFocus(in: environment) }
    if let failure = BrailleInput.failure(in: environment) { return events + [.refuse(failure)] }
    return events + [.say(.brailleHint)]
  }

  mutating func moveFocus(_ motion: Motion, in environment: Environment) -> [Event] {
    if current?.move(motion) == true { return announceFocus(in: environment) }
    // Even meeting an edge gives away which key has the focus.
    return [.edge(motion.isBackward ? .top : .bottom)].disclosing(.key)
  }

  /// Marks the key that switch scanning has reached.
  mutating func highlight(_ position: KeyboardState.Position?) {
    hasFocus = position != nil
    if let position { current?.focus(on: position) }
  }

  mutating func switchTo(_ keyboard: Keyboard, in environment: Environment) -> [Event] {
    guard !showsPicker else { return [.refuse(.notHere)] }
    current = makeState(keyboard, in: environment)
    isShown = false
    context = nil
    return hasFocus ? takeFocus(in: environment) : show(in: environment)
  }

  /// Goes round the owner's keyboard, the ones that the app supplied, and the standard ones.
  mutating func showNext(in environment: Environment) -> [Event] {
    let locale = environment.vocabulary.locale
    let standard: [Keyboard] = [
      .qwerty(locale: locale), .phrases(environment.settings.phrases, locale: locale), .emoji(locale: locale),
    ]
    var ring: [Keyboard] =
      if case .keyboard(let keyboard) = own { [keyboard] } else { [Self.standardKeyboard(in: environment)] }
    for keyboard in extraKeyboards + standard where !ring.contains(keyboard) { ring.append(keyboard) }
    let index = ring.firstIndex { $0 == current?.keyboard } ?? 0
    return switchTo(ring[(index + 1) % ring.count], in: environment)
  }

  mutating func adapt(to context: PredictionContext, words: [String], isShifted: Bool) {
    self.context = context
    current?.adapt(words: words, isShifted: isShifted)
  }

  mutating func press(_ key: Key, source: Input.Source, in environment: Environment) -> [Event] {
    var state = state(in: environment)
    defer { current = state }
    // Space releases Shift, and may leave the text as it is, so a sentence's capital has to be worked out again.
    if key.action == .insert(" ") { context = nil }
    return OnScreenKeys.press(key, on: &state, source: source).disclosing(.key)
  }

  private mutating func announceFocus(in environment: Environment) -> [Event] {
    guard let state = current, let key = state.focusedKey else { return [] }
    let verbosity = environment.settings.verbosity
    var element = key.element
    if verbosity == .high {
      let column = state.positions.count { $0.row == state.focus.row && $0.column <= state.focus.column }
      element.position = .phrase(.keyPosition, ["row": .number(state.focus.row + 1), "key": .number(column)])
    }
    var events: [Event] = [.say(state.briefContent(of: key) ?? .element(element))]
    if verbosity != .low, let hint = key.accessibilityHint { events.append(.say(.label(hint))) }
    if verbosity == .high, !key.alternates.isEmpty { events.append(.say(.alternatesHint)) }
    isOnLetter = false
    if verbosity != .low, let letter = key.label.only {
      isOnLetter = CharacterNames(environment.vocabulary).spellingWord(letter) != nil
    }
    return events.disclosing(.key)
  }

  /// The keyboard that the owner asks for. Nil if no keyboard shows until the user asks.
  private func ownKeyboard(in environment: Environment) -> Keyboard? {
    switch own {
    case .standard: environment.isScanning ? Self.standardKeyboard(in: environment) : nil
    case .keyboard(let keyboard): keyboard
    case .picker: Keyboard(name: "", rows: [])
    }
  }

  private static func standardKeyboard(in environment: Environment) -> Keyboard {
    let vocabulary = environment.vocabulary
    guard environment.isScanning, vocabulary.settings.scanKeyboard == .switches else {
      return .qwerty(locale: vocabulary.locale)
    }
    return SwitchKeyboard(locale: vocabulary.locale, letters: vocabulary.textLocale.language).keyboard
  }

  private func makeState(_ keyboard: Keyboard, in environment: Environment) -> KeyboardState {
    let language = environment.language
    let commandKeys: [Key?] = (environment.isScanning || alwaysShowsCommands ? scanLabels : []).map { label in
      StandardKeys(environment.vocabulary.locale).command(label, id: label.rawValue)
    }
    return KeyboardState(keyboard, above: bar.keys(in: language), below: commandKeys, language: language)
  }
}
