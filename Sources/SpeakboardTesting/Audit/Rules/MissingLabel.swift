import SpeakboardCore

struct MissingLabel: Rule {
  let id: String = "missing-label"
  let severity: Finding.Severity = .error
  let summary: String = "A key has neither a label nor a title."

  func faults(in subject: Subject) -> [Fault] {
    subject.keys.filter { $0.label.allSatisfy(\.isWhitespace) && !$0.typesItsLabel }.map { key in
      let fix =
        key.image == nil && key.title.isEmpty
        ? "Give it a label or, if it is a spacer, hide it from accessibility."
        : "Give it a label that says what it does."
      return (key, "The user hears only \(subject.heard(key)) on \(key.appearance). \(fix)")
    }
  }
}
