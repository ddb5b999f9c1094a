/// Carries out on-screen keys, holding the dead keys and braille cells that are not text yet.
struct Typist: Sendable {
  private var deadKeys: [String] = []
  var cells: BrailleInput = BrailleInput()

  mutating func press(_ key: Key, on state: inout KeyboardState, source: Input.Source, in environment: Environment)
    -> Reaction
  {
    guard !key.accessibilityTraits.contains(.notEnabled) else { return Reaction(events: [.refuse(.dimmed)]) }
    if state.keyboard.isBraille, let reaction = cells.press(key.action, in: environment) { return reaction }
    switch key.action {
    case .insert(let text):
      state.releaseShift()
      return insert(text, source: source, in: environment)
    case .deadKey(let name):
      state.releaseShift()
      return pressDeadKey(name, label: key.label, source: source, in: environment)
    case .shift:
      state.toggleShift()
      return Self.announce(key, isOn: state.isShifted)
    case .capsLock:
      state.toggleCapsLock()
      return Self.announce(key, isOn: state.isCapsLocked)
    case .layer(let name):
      guard state.showLayer(named: name) else { return Self.refuseForLackOfAction(key) }
      return Reaction(events: [.say(.layerShown, ["name": .label(key.label)], cue: .shown)])
    case .deleteBackward: return pass(.command(.backspace), in: environment)
    case .dismiss: return pass(.command(.hideKeyboard), in: environment)
    case .nextKeyboard: return pass(.command(.nextKeyboard), in: environment)
    case .return, .cancel, .done, .previousField, .nextField: return pass(.action(key.action), in: environment)
    case .command(let name):
      guard let command = Command(rawValue: name) else { return Self.refuseForLackOfAction(key) }
      return pass(.command(command), in: environment)
    case .brailleDot, .none: return Self.refuseForLackOfAction(key)
    }
  }

  /// Physical keys as dots. Nil for an input that has nothing to do with braille.
  mutating func braille(_ input: Input, in environment: Environment) -> Reaction? {
    switch input {
    case .text(let text, .typed): cells.type(text, in: environment)
    case .command(.backspace, _): cells.press(.deleteBackward, in: environment)
    case .command(.enter, _): pass(.action(.return), in: environment)
    default: nil
    }
  }

  /// Lets an input through, after whatever was pending, so that nothing typed is lost.
  mutating func pass(_ input: Input, in environment: Environment) -> Reaction {
    let hadDeadKeys = !deadKeys.isEmpty
    if hadDeadKeys {
      if case .text(let text, .typed) = input { return insert(text, source: .typed, in: environment) }
      deadKeys = []
      if input == .command(.backspace) || input == .command(.escape) { return Reaction(events: [.say(.cancelled)]) }
    }
    guard input != .command(.escape) else { return Reaction(inputs: [input]) }
    var reaction = cells.endWord(followedBy: "", in: environment)
    if hadDeadKeys { reaction.events.append(.refuse(.noCombination)) }
    reaction.inputs.append(input)
    return reaction
  }

  private static func announce(_ key: Key, isOn: Bool) -> Reaction {
    let state = Content.term(StateLabel(isOn: isOn))
    return Reaction(events: [.say(.list([.label(key.label), state]), cue: .entry)])
  }

  private static func refuseForLackOfAction(_ key: Key) -> Reaction {
    Reaction(events: [.refuse(.noAction, ["name": .label(key.label)])])
  }

  /// Two dead keys may make a character by themselves. Otherwise it waits for what comes next.
  private mutating func pressDeadKey(_ name: String, label: String, source: Input.Source, in environment: Environment)
    -> Reaction
  {
    deadKeys.append(name)
    if deadKeys.count > 1, let text = environment.services.composer?.compose(deadKeys: deadKeys, then: nil) {
      deadKeys = []
      return Reaction(inputs: [.text(text, source)])
    }
    return Reaction(events: [.say(.pending, ["name": .label(label)], cue: .entry)])
  }

  private mutating func insert(_ text: String, source: Input.Source, in environment: Environment) -> Reaction {
    guard !deadKeys.isEmpty else { return Reaction(inputs: [.text(text, source)]) }
    defer { deadKeys = [] }
    guard let composed = environment.services.composer?.compose(deadKeys: deadKeys, then: text) else {
      return Reaction(events: [.refuse(.noCombination)], inputs: [.text(text, source)])
    }
    return Reaction(inputs: [.text(composed, source)])
  }
}
