import SpeakboardCore

struct DuplicateLabel: Rule {
  let id: String = "duplicate-label"
  let severity: Finding.Severity = .error
  let summary: String = "Keys that do different things have the same label."

  func faults(in subject: Subject) -> [Fault] {
    // A capital letter is told from a small one by pitch.
    let clashes = subject.clashes {
      ($0.label.count > 1 ? $0.label.lowercased() : $0.label) + "\n" + ($0.accessibilityValue ?? "")
    }
    return clashes.map { later, earlier in
      // A key that shows what it says is the one that is right.
      let (key, other) =
        later.label == later.title && earlier.label != earlier.title ? (earlier, later) : (later, earlier)
      return (
        key,
        "The user hears \(subject.heard(key)) on \(key.appearance), and also on \(other.appearance) (\(other.id)), which does something else. Give each its own label."
      )
    }
  }
}
