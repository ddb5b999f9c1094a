import SpeakboardCore
import SpeakboardFormats

struct StateNotSpoken: Rule {
  let id: String = "state-not-spoken"
  let severity: Finding.Severity = .warning
  let summary: String = "A key with a state does not say it, or always says the same one."

  func faults(in subject: Subject) -> [Fault] {
    let states = StateLabel.allCases.flatMap { [$0.rawValue, subject.locale.language.text($0).lowercased()] }
    return subject.keys.filter { key in
      let isModifier = [key.action, KeyMeaning.action(spelled: key.label)].contains { $0 == .shift || $0 == .capsLock }
      guard isModifier || key.accessibilityTraits.contains(.toggle) else { return false }
      let hasState = key.accessibilityValue != nil || key.accessibilityTraits.contains(.selected)
      return !hasState || key.labelWords.dropFirst().contains(where: states.contains)
    }.map {
      (
        $0,
        "The user hears \(subject.heard($0)) whether the key is on or off. Put its state in the accessibility value, and not in the label."
      )
    }
  }
}
