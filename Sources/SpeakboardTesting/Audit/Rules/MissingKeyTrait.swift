import SpeakboardCore

struct MissingKeyTrait: Rule {
  let id: String = "missing-key-trait"
  let severity: Finding.Severity = .warning
  let summary: String = "Keys lack the keyboardKey trait."

  /// Once for a keyboard, since the app may set the trait in code.
  func faults(in subject: Subject) -> [Fault] {
    let lacking = subject.keys.filter { $0.origin.canHaveKeyTrait && !$0.accessibilityTraits.contains(.keyboardKey) }
    // Done and the like are rightly buttons.
    let typing = lacking.filter { if case .insert = $0.action { true } else { $0.action == .deleteBackward } }
    guard
      let key = typing.first(where: { $0.title.count == 1 || $0.label.count == 1 })
        ?? typing.first(where: { $0.action == .deleteBackward })
    else { return [] }
    let count = typing.count == 1 ? "1 key lacks" : "\(typing.count) keys lack"
    return [
      (
        key,
        "\(count) the keyboardKey trait. The user hears \(subject.heard(key)) and cannot touch-type. Set the trait or, if code sets it, say so in an overrides file."
      )
    ]
  }
}
