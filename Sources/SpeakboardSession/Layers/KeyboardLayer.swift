import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Turns physical and on-screen keys into `ResolvedKey`s, and handles the keys that work the on-screen keyboard.
struct KeyboardLayer: Layer {
  /// Seconds on a letter before its spelling word is said.
  private static let spellingPause = 1.0

  private var typeAhead = TypeAhead()

  func pause(on state: SessionState) -> Double? {
    let panel = state.tools.panel
    return panel.hasFocus && panel.isOnLetter && !state.environment.isScanning ? Self.spellingPause : nil
  }

  func endPause(on state: inout SessionState) -> [Event] {
    state.tools.panel.isOnLetter = false
    guard let letter = state.tools.panel.visible?.focusedKey?.label.only else { return [] }
    return [.say(.spellingWord(letter))].inText.disclosing(.key)
  }

  func conclude(after events: [Event], on state: inout SessionState) -> [Event] {
    state.doubts.editingKey = nil
    state.adaptKeyboard()
    return []
  }

  mutating func handle(_ message: Message, on state: inout SessionState) -> [Event]? {
    let environment = state.typingEnvironment
    switch message {
    case .key(let key): return handle(key, on: &state)
    case .press(let key):
      guard state.tools.panel.isEditing else { return [.refuse(.noKeyboard)] }
      return press(key, on: &state)
    case .release(let character):
      guard state.tools.panel.wantsKeyReleases else { return [] }
      return [.send(.resolvedKey(.release(character)))]
    case .input(.command(.keyboard, _)) where state.tools.panel.hasFocus:
      state.tools.panel.hasFocus = false
      return [.say(.backInText)]
    case .input(.command(.keyboard, _)):
      let events = state.whileEditing { $0.takeFocus(in: environment) }
      // The keyboard is for typing, which a terminal's review cannot take, so the keys go back to the program.
      return state.dialog == nil && state.surface.showsReview ? events + [.then(.leaveReview)] : events
    case .input(.command(.nextKeyboard, _)): return state.whileEditing { $0.showNext(in: environment) }
    default: return nil
    }
  }

  private mutating func handle(_ key: Keystroke, on state: inout SessionState) -> [Event] {
    if case .dots(let dots) = key.code { return [.send(.resolvedKey(.cell(dots: dots)))] }
    guard let input = state.input(for: key) else { return [.refuse(.unboundKey, ["key": .keystroke(key)])] }
    if case .text(let text, .pasted) = input, text.hasStrayBytes, state.takesAnyText { return [.refuse(.pasteNotText)] }
    // Answers and the names of commands are not typed through another alphabet's layout.
    if state.dialog?.dialog.takesText == false, !state.tools.panel.hasFocus { return [.send(.input(input))] }
    state.tools.panel.isOnLetter = false
    let passed = [Event.send(.resolvedKey(.input(input)))]
    guard let keyboard = state.tools.panel.visible, state.composition?.takesFromKeyboard(input) != true else {
      return passed
    }
    if input == .command(.escape), state.tools.panel.hasFocus, state.composition?.uses(.escape) != true {
      return [.send(.resolvedKey(.input(.command(.keyboard))))]
    }
    if state.tools.panel.hasFocus { return work(keyboard, by: input, on: &state) ?? passed }
    let environment = state.typingEnvironment
    return typeThrough(keyboard, input, on: &state.tools.panel, in: environment) ?? passed
  }

  /// Nil for an input that does nothing to the keyboard.
  private mutating func work(_ keyboard: KeyboardState, by input: Input, on state: inout SessionState) -> [Event]? {
    let environment = state.typingEnvironment
    if keyboard.keyboard.isBraille, let events = OnScreenKeys.braille(input) { return events }
    switch input {
    case .command(.enter, _):
      guard let key = keyboard.focusedKey else { return [] }
      return press(key, on: &state)
    case .command(.alternates, _):
      guard let alternates = keyboard.focusedKey?.alternates, !alternates.isEmpty else { return nil }
      let items = alternates.map { Menu.Item(.label($0), .send(.input(.text($0, .onScreen)))) }
      return [.open(Menu(.phrase(.alternates), items: items, disclosesKey: true))]
    case .command(let command, false):
      guard let motion = command.motion else { return nil }
      return state.tools.panel.moveFocus(motion, in: environment)
    case .text(let text, .typed):
      guard let found = findKey(typing: text, on: keyboard, in: environment) else {
        return [.refuse(.noSuchKey)].disclosing(.key)
      }
      return state.tools.panel.takeFocus(on: found, in: environment)
    default: return nil
    }
  }

  /// Nil unless the user has asked for physical keys to type what the layout has in their place.
  private func typeThrough(
    _ keyboard: KeyboardState, _ input: Input, on panel: inout InputPanel, in environment: Environment
  ) -> [Event]? {
    guard environment.settings.typeThrough == .on, case .text(let text, .typed) = input else { return nil }
    guard let character = text.only, let key = keyboard.key(underPhysical: character) else { return nil }
    return panel.press(key, source: .typed, in: environment)
  }

  private mutating func findKey(typing text: String, on keyboard: KeyboardState, in environment: Environment)
    -> KeyboardState.Position?
  {
    typeAhead.match(text, at: environment.time) { typed in
      if typed == " " { return keyboard.positions.first { keyboard.key(at: $0)?.action == .insert(" ") } }
      return keyboard.position(startingWith: typed) { environment.narrator.text(.label($0.label)) }
    }
  }

  private mutating func press(_ key: Key, on state: inout SessionState) -> [Event] {
    let environment = state.typingEnvironment
    typeAhead = TypeAhead()
    state.tools.panel.isOnLetter = false
    state.noteDoubt(about: key)
    return [.pressed(key)] + state.tools.panel.press(key, source: .onScreen, in: environment)
  }
}
