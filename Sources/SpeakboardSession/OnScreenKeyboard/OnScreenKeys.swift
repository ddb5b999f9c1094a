import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Carries out on-screen keys. A key that does more than change the keyboard is sent on as a `ResolvedKey`.
enum OnScreenKeys {
  static func press(_ key: Key, on state: inout KeyboardState, source: Input.Source) -> [Event] {
    guard !key.accessibilityTraits.contains(.notEnabled) else { return [.refuse(.dimmed)] }
    if key.origin.effect == .nothing { return refuseForLackOfAction(key) }
    if key.isPrediction { return send(.word(key.title)) }
    if state.keyboard.isBraille, key.action.isForBraille { return send(.braille(key.action)) }
    switch key.action {
    case .insert(let text):
      state.releaseShift()
      return send(.input(.text(text, source)))
    case .deadKey(let name):
      state.releaseShift()
      return send(.deadKey(name: name, label: key.label, source))
    case .shift:
      state.toggleShift()
      return announce(key, isOn: state.isShifted)
    case .capsLock:
      state.toggleCapsLock()
      return announce(key, isOn: state.isCapsLocked)
    case .layer(let name):
      guard state.showLayer(named: name) else { return refuseForLackOfAction(key) }
      return [.say(.layerShown, ["name": .label(key.label)], cue: .shown)]
    case .deleteBackward: return send(.input(.command(.backspace)))
    case .clear: return send(.input(.clear))
    case .dismiss: return send(.input(.command(.hideKeyboard)))
    case .nextKeyboard: return send(.input(.command(.nextKeyboard)))
    case .return, .cancel, .done, .previousField, .nextField: return send(.input(.action(key.action)))
    case .command(let name):
      guard let command = Command(rawValue: name) else { return refuseForLackOfAction(key) }
      return send(.input(.command(command)))
    case .brailleDot, .none: return refuseForLackOfAction(key)
    }
  }

  /// Physical keys as dots. Nil for an input that has nothing to do with braille.
  static func braille(_ input: Input) -> [Event]? {
    switch input {
    case .text(let text, .typed): send(.brailleKey(text))
    case .command(.backspace, _): send(.braille(.deleteBackward))
    case .command(.enter, _): send(.input(.action(.return)))
    default: nil
    }
  }

  private static func send(_ resolvedKey: ResolvedKey) -> [Event] { [.send(.resolvedKey(resolvedKey))] }

  private static func announce(_ key: Key, isOn: Bool) -> [Event] {
    [.say(.list([.label(key.label), .term(StateLabel(isOn: isOn))]), cue: .entry)]
  }

  private static func refuseForLackOfAction(_ key: Key) -> [Event] {
    [.refuse(.noAction, ["name": .label(key.label)])]
  }
}

extension KeyAction {
  fileprivate var isForBraille: Bool {
    switch self {
    case .brailleDot(let dot): BrailleCell.dotNumbers.contains(dot)
    case .insert(" "), .deleteBackward: true
    default: false
    }
  }
}
