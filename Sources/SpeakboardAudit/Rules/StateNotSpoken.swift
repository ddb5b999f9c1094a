import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

struct StateNotSpoken: Rule {
  let id: String = "state-not-spoken"
  let severity: Finding.Severity = .warning
  let summary: String = "A key with a state does not say it, or always says the same one."
  let remedy: Remedy? = .state

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    let states = StateLabel.allCases.flatMap { [$0.rawValue, subject.locale.language.text($0).lowercased()] }
    let faulty = subject.keys.filter { Self.hasState($0) && !Self.speaksState($0, stateWords: states) }
    return faulty.map { key in
      let message = """
        The user hears \(subject.heard(key)) whether the key is on or off. \
        Put its state in the accessibility value, and not in the label.
        """
      return Fault(key: key, message: message)
    }
  }

  private static func hasState(_ key: Key) -> Bool {
    if key.accessibilityTraits.contains(.toggle) { return true }
    return isModifier(key.action) || isModifier(KeyMeaning.action(spelled: key.label))
  }

  private static func isModifier(_ action: KeyAction?) -> Bool { action == .shift || action == .capsLock }

  private static func speaksState(_ key: Key, stateWords: [String]) -> Bool {
    // Android's `KeyboardView` itself says the state of the keys that it names by their codes.
    if key.origin.isValueUnknown || key.origin.keyCode != nil { return true }
    guard key.accessibilityValue != nil || key.accessibilityTraits.contains(.selected) else { return false }
    let hasStateInLabel = key.labelWords.dropFirst().contains(where: stateWords.contains)
    return !hasStateInLabel
  }
}
