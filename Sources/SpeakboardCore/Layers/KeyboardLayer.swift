/// Turns physical and on-screen keys into strokes, and keeps those that work the on-screen keyboard.
struct KeyboardLayer: Layer {
  /// Seconds on a letter before its spelling word is said.
  private static let spellingPause = 1.0

  private var typeAhead = TypeAhead()

  func pause(on stage: Stage) -> Double? {
    let panel = stage.tools.panel
    return panel.hasFocus && panel.isOnLetter && !stage.environment.isScanning ? Self.spellingPause : nil
  }

  func conclude(after events: [Event], on stage: inout Stage) -> [Event] {
    stage.adaptKeyboard()
    return []
  }

  mutating func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    let environment = stage.typingEnvironment
    switch message {
    case .key(let key): return take(key, on: &stage)
    case .press(let key):
      guard stage.tools.panel.isEditing else { return [.refuse(.noKeyboard)] }
      return press(key, on: &stage.tools.panel, in: environment)
    case .release(let character):
      guard stage.tools.panel.wantsKeyReleases else { return [] }
      return [.send(.stroke(.release(character)))]
    case .pauseEnded where pause(on: stage) != nil:
      stage.tools.panel.isOnLetter = false
      guard let letter = stage.tools.panel.visible?.focusedKey?.label.only else { return [] }
      return [.say(.spellingWord(letter))].inText.disclosing(.key)
    case .show(let keyboard):
      guard stage.tools.panel.isEditing else { return [.refuse(.noKeyboard)] }
      return stage.tools.panel.switchTo(keyboard, in: environment)
    case .input(.command(.keyboard, _)) where stage.tools.panel.hasFocus:
      stage.tools.panel.hasFocus = false
      return [.say(.backInText)]
    case .input(.command(.keyboard, _)):
      let events = whileEditing(on: &stage) { $0.takeFocus(in: environment) }
      return stage.dialog == nil ? events + [.send(.terminal(.keyboardWanted))] : events
    case .input(.command(.nextKeyboard, _)): return whileEditing(on: &stage) { $0.showNext(in: environment) }
    case .focusKey(let position): return whileEditing(on: &stage) { $0.takeFocus(on: position, in: environment) }
    default: return nil
    }
  }

  private mutating func take(_ key: Keystroke, on stage: inout Stage) -> [Event] {
    if case .dots(let dots) = key.code { return [.send(.stroke(.cell(dots: dots)))] }
    guard let input = stage.input(for: key) else { return [.refuse(.unboundKey, ["key": .keystroke(key)])] }
    // Answers and the names of commands are not typed through another alphabet's layout.
    if stage.dialog?.dialog.takesText == false, !stage.tools.panel.hasFocus { return [.send(.input(input))] }
    stage.tools.panel.isOnLetter = false
    let passed = [Event.send(.stroke(.input(input)))]
    guard let state = stage.tools.panel.visible, stage.composition?.takesFromKeyboard(input) != true else {
      return passed
    }
    let environment = stage.typingEnvironment
    let taken =
      stage.tools.panel.hasFocus
      ? work(state, by: input, on: &stage.tools.panel, in: environment)
      : typeThrough(state, input, on: &stage.tools.panel, in: environment)
    return taken ?? passed
  }

  /// Nil for an input that does nothing to the keyboard.
  private mutating func work(
    _ state: KeyboardState, by input: Input, on panel: inout InputPanel, in environment: Environment
  ) -> [Event]? {
    if state.keyboard.isBraille, let events = Typist.braille(input) { return events }
    switch input {
    case .command(.enter, _):
      guard let key = state.focusedKey else { return [] }
      return press(key, on: &panel, in: environment)
    case .command(.alternates, _):
      guard let alternates = state.focusedKey?.alternates, !alternates.isEmpty else { return nil }
      let items = alternates.map { Menu.Item(.label($0), .input(.text($0, .onScreen))) }
      return [.open(Menu(.phrase(.alternates), items: items, disclosesKey: true))]
    case .command(let command, false):
      guard let motion = command.motion else { return nil }
      return panel.moveFocus(motion, in: environment)
    case .text(let text, .typed):
      guard let found = findKey(typing: text, on: state, in: environment) else {
        return [.refuse(.noSuchKey)].disclosing(.key)
      }
      return panel.takeFocus(on: found, in: environment)
    default: return nil
    }
  }

  /// Nil unless the user has asked for physical keys to type what the layout has in their place.
  private func typeThrough(
    _ state: KeyboardState, _ input: Input, on panel: inout InputPanel, in environment: Environment
  ) -> [Event]? {
    guard environment.settings.typeThrough == .on, case .text(let text, .typed) = input else { return nil }
    guard let character = text.only, let key = state.key(underPhysical: character) else { return nil }
    return panel.press(key, source: .typed, in: environment)
  }

  private mutating func findKey(typing text: String, on state: KeyboardState, in environment: Environment)
    -> KeyboardState.Position?
  {
    typeAhead.match(text, at: environment.time) { typed in
      if typed == " " { return state.positions.first { state.key(at: $0)?.action == .insert(" ") } }
      return state.position(startingWith: typed) { environment.narrator.text(.label($0.label)) }
    }
  }

  private mutating func press(_ key: Key, on panel: inout InputPanel, in environment: Environment) -> [Event] {
    typeAhead = TypeAhead()
    panel.isOnLetter = false
    return [.pressed(key)] + panel.press(key, source: .onScreen, in: environment)
  }

  private func whileEditing(on stage: inout Stage, _ act: (inout InputPanel) -> [Event]) -> [Event] {
    let began = stage.beginEditing()
    return stage.tools.panel.isEditing ? began + act(&stage.tools.panel) : began
  }
}
