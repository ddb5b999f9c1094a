import SpeakboardCore

struct MissingLabel: Rule {
  let id: String = "missing-label"
  let severity: Finding.Severity = .error
  let summary: String = "A key has neither a label nor a title."

  func faults(in subject: Subject) -> [Fault] {
    let unlabelled = subject.keys.filter { $0.label.allSatisfy(\.isWhitespace) && !$0.typesItsLabel }
    return unlabelled.map { key in
      let message = "The user hears only \(subject.heard(key)) on \(key.appearance). \(Self.fix(for: key))"
      return Fault(key: key, message: message)
    }
  }

  private static func fix(for key: Key) -> String {
    let showsNothing = key.image == nil && key.title.isEmpty
    if showsNothing { return "Give it a label or, if it is a spacer, hide it from accessibility." }
    return "Give it a label that says what it does."
  }
}
