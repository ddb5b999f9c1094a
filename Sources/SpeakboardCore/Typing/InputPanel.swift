/// What a key comes to once the on-screen keyboard has seen it: things to say, then inputs for the text.
struct Reaction: Sendable {
  var events: [Event] = []
  var inputs: [Input] = []
}

/// The on-screen keyboard: which one is showing, and whether it has the focus.
package struct InputPanel: Sendable {
  /// Seconds on a letter before its spelling word is said.
  private static let spellingPause = 1.0

  package internal(set) var hasFocus: Bool = false
  var isForDocument: Bool = false
  private var isShown = false
  private var current: KeyboardState?
  private var own: InputView = .standard
  private var bar = AccessoryBar.none
  private var typist = Typist()
  private var typeAhead = TypeAhead()
  private var lingersOnLetter = false
  private let extraKeyboards: [Keyboard]

  package var visible: KeyboardState? { isShown ? current : nil }
  package var wantsKeyReleases: Bool { hasFocus && visible?.keyboard.isBraille == true }
  var pause: Double? { hasFocus && lingersOnLetter ? Self.spellingPause : nil }

  init(extraKeyboards: [Keyboard]) {
    self.extraKeyboards = extraKeyboards
  }

  /// The keyboard that is showing, or the one that would be. The standard one is built only when it is wanted.
  package func state(in environment: Environment) -> KeyboardState {
    current ?? makeState(.qwerty(locale: environment.vocabulary.locale), in: environment)
  }

  /// Follows the focus to another field. A keyboard that both fields share just stays.
  mutating func attach(to field: Field, bar: AccessoryBar, in environment: Environment) -> [Event] {
    let previous = visible?.keyboard
    (own, self.bar, hasFocus, typist) = (field.inputView, bar, false, Typist())
    let keyboard: Keyboard
    switch own {
    case .standard where environment.settings.scanning == .off:
      defer { current = nil }
      return hide(in: environment)
    case .standard: keyboard = .qwerty(locale: environment.vocabulary.locale)
    case .keyboard(let chosen): keyboard = chosen
    case .picker: keyboard = Keyboard(name: "", rows: [])
    }
    current = makeState(keyboard, in: environment)
    isShown = previous == keyboard
    return show(in: environment)
  }

  mutating func show(in environment: Environment) -> [Event] {
    guard !isShown else { return [] }
    let state = state(in: environment)
    (current, isShown) = (state, true)
    let name: [Event] = state.keyboard.name.isEmpty ? [] : [.say(.label(state.keyboard.name), cue: .shown)]
    return [.input(.keyboardDidShow(size(in: environment)))] + name
  }

  mutating func hide(in environment: Environment) -> [Event] {
    defer { (isShown, hasFocus) = (false, false) }
    return isShown ? [.input(.keyboardDidHide(size(in: environment)))] : []
  }

  package func size(in environment: Environment) -> Size {
    guard let current else { return Size(width: 0, height: 0) }
    let asked = current.keyboard.size
    let wheels = if case .picker = own { 1 } else { 0 }
    let extraRows = current.rows.count - current.keyboard.rows.count
    let height = max(current.rows.count + wheels, (asked?.height ?? 0) + extraRows)
    return Size(width: min(asked?.width ?? .max, environment.screenWidth), height: height)
  }

  mutating func takeFocus(on position: KeyboardState.Position? = nil, for field: Field, in environment: Environment)
    -> [Event]
  {
    let events = show(in: environment)
    guard current?.positions.isEmpty == false else { return events + [.refuse(.noKeys)] }
    hasFocus = true
    if let position { current?.focus(on: position) } else { current?.focusFirstKey() }
    if position == nil, wantsKeyReleases {
      return events + [BrailleInput.refusal(in: environment).map(Event.refuse) ?? .say(.brailleHint)]
    }
    return events + announceFocus(for: field, in: environment)
  }

  /// Marks the key that switch scanning has reached.
  mutating func highlight(_ position: KeyboardState.Position?) {
    hasFocus = position != nil
    if let position { current?.focus(on: position) }
  }

  mutating func switchTo(_ keyboard: Keyboard, for field: Field, in environment: Environment) -> [Event] {
    guard field.picker == nil else { return [.refuse(.notHere)] }
    (current, isShown, typist) = (makeState(keyboard, in: environment), false, Typist())
    return hasFocus ? takeFocus(for: field, in: environment) : show(in: environment)
  }

  /// Goes round the field's own keyboard, the ones that the app supplied, and the standard ones.
  mutating func showNext(for field: Field, in environment: Environment) -> [Event] {
    let locale = environment.vocabulary.locale
    let standard: [Keyboard] = [
      .qwerty(locale: locale), .phrases(environment.settings.phrases, locale: locale), .emoji(locale: locale),
    ]
    var ring: [Keyboard] = if case .keyboard(let keyboard) = own { [keyboard] } else { [standard[0]] }
    for keyboard in extraKeyboards + standard where !ring.contains(keyboard) { ring.append(keyboard) }
    let index = current.flatMap { ring.firstIndex(of: $0.keyboard) } ?? 0
    return switchTo(ring[(index + 1) % ring.count], for: field, in: environment)
  }

  /// Keeps the physical keys that work the keyboard, and passes the rest on.
  mutating func filter(_ input: Input, for field: Field, in environment: Environment) -> Reaction {
    lingersOnLetter = false
    guard var state = current, isShown else { return Reaction(inputs: [input]) }
    if hasFocus, state.keyboard.isBraille, let reaction = typist.braille(input, in: environment) {
      return guarded(reaction, for: field)
    }
    guard hasFocus else {
      guard case .text(let text, .typed) = input, environment.settings.typeThrough == .on,
        let key = text.only.flatMap(state.key(underPhysical:))
      else { return typist.pass(input, in: environment) }
      defer { current = state }
      return guarded(typist.press(key, on: &state, source: .typed, in: environment), for: field)
    }
    switch input {
    case .command(.enter, _): return state.focusedKey.map { press($0, for: field, in: environment) } ?? Reaction()
    case .command(.alternates, _) where state.focusedKey?.alternates.isEmpty == false:
      let items = (state.focusedKey?.alternates ?? []).map { Menu.Item(.label($0), .input(.text($0, .onScreen))) }
      return Reaction(events: [.open(Menu(.phrase(.alternates), items: items, isPrivate: field.kind == .secure))])
    case .command(let command, false):
      guard let motion = command.motion else { break }
      guard current?.move(motion) == true else {
        return guarded(Reaction(events: [.edge(motion.isBackward ? .top : .bottom)]), for: field)
      }
      return Reaction(events: announceFocus(for: field, in: environment))
    case .text(let text, .typed):
      let spoken = { (key: Key) in environment.narrator.text(.label(key.label)) }
      let found = typeAhead.match(text, at: environment.time) { typed in
        typed == " "
          ? state.positions.first { state.key(at: $0)?.action == .insert(" ") }
          : state.position(startingWith: typed, spoken: spoken)
      }
      guard let found else { return guarded(Reaction(events: [.refuse(.noSuchKey)]), for: field) }
      current?.focus(on: found)
      return Reaction(events: announceFocus(for: field, in: environment))
    default: break
    }
    return typist.pass(input, in: environment)
  }

  mutating func press(_ key: Key, for field: Field, in environment: Environment) -> Reaction {
    var state = state(in: environment)
    (typeAhead, lingersOnLetter) = (TypeAhead(), false)
    var reaction = guarded(typist.press(key, on: &state, source: .onScreen, in: environment), for: field)
    reaction.events.insert(.pressed(key), at: 0)
    current = state
    return reaction
  }

  mutating func noteSurroundings(in document: Document) {
    if current?.keyboard.isBraille == true { typist.cells.surroundings = Surroundings(of: document) }
  }

  /// The text of an unfinished braille word.
  func draft(in environment: Environment) -> String? { typist.cells.draft(in: environment) }

  mutating func release(_ key: Keystroke, for field: Field, in environment: Environment) -> Reaction {
    wantsKeyReleases ? guarded(typist.release(key), for: field) : Reaction()
  }

  /// The spelling word of the letter that the focus has stayed on.
  mutating func endPause(for field: Field) -> [Event] {
    lingersOnLetter = false
    guard let letter = current?.focusedKey?.label.only else { return [] }
    return guarded(Reaction(events: [.say(.spellingWord(letter))]), for: field).events
  }

  private mutating func announceFocus(for field: Field, in environment: Environment) -> [Event] {
    guard let state = current, let key = state.focusedKey else { return [] }
    let verbosity = environment.settings.verbosity
    var element = key.element
    if verbosity == .high {
      let column = state.positions.count { $0.row == state.focus.row && $0.column <= state.focus.column }
      element.position = .phrase(.keyPosition, ["row": .number(state.focus.row + 1), "key": .number(column)])
    }
    var events: [Event] = [.say(.element(element))]
    if verbosity != .low, let hint = key.accessibilityHint { events.append(.say(.label(hint))) }
    if verbosity == .high, !key.alternates.isEmpty { events.append(.say(.alternatesHint)) }
    lingersOnLetter =
      verbosity != .low && key.label.only.flatMap(CharacterNames(environment.vocabulary).spellingWord) != nil
    return guarded(Reaction(events: events), for: field).events
  }

  /// In a secure field, even an edge or a layer would tell a reader of the transcript which key was meant.
  private func guarded(_ reaction: Reaction, for field: Field) -> Reaction {
    field.kind == .secure ? Reaction(events: reaction.events.spokenOnly, inputs: reaction.inputs) : reaction
  }

  private func makeState(_ keyboard: Keyboard, in environment: Environment) -> KeyboardState {
    let below = environment.settings.scanning == .off ? [] : SwitchScanner.commandKeys(isForDocument, in: environment)
    return KeyboardState(
      keyboard, above: bar.keys(in: environment.language), below: below, language: environment.language)
  }
}
