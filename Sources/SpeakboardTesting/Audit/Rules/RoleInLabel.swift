import SpeakboardCore

struct RoleInLabel: Rule {
  let id: String = "role-in-label"
  let severity: Finding.Severity = .warning
  let summary: String = "A label repeats what the traits already say."

  func faults(in subject: Subject) -> [Fault] {
    let roles = ["button", subject.narrator.text(.phrase(.button)).lowercased()]
    return subject.keys.compactMap { key in
      guard key.label.utf8.count > 4, key.accessibilityLabel != nil || !key.typesItsLabel || key.origin.size != nil,
        !PlaceholderLabel.isPlaceholder(key), case let words = key.labelWords, words.count > 1,
        let role = words.first(where: roles.contains) ?? (words.last == "key" ? "key" : nil)
      else { return nil }
      return (
        key, "The user hears \(subject.heard(key)). Take \"\(role)\" out of the label, since the traits say what it is."
      )
    }
  }
}
