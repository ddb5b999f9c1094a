import SpeakboardCore

struct HardCodedSeparator: Rule {
  let id: String = "hard-coded-separator"
  let severity: Finding.Severity = .warning
  let summary: String = "A number pad's decimal separator does not follow the locale."

  func faults(in subject: Subject) -> [Fault] {
    subject.layers.compactMap { keys in
      let typed = keys.compactMap { key in
        if case .insert(let text) = key.action { text.only.map { (key, $0) } } else { nil }
      }
      let separators = typed.filter { ".,".contains($0.1) }
      // A keyboard for text has both marks, or many letters.
      guard separators.count == 1, let (key, mark) = separators.first, !key.origin.isLocaleSeparator,
        typed.contains(where: \.1.isDecimalDigit), typed.count(where: \.1.isLetter) <= 8
      else { return nil }
      let other = mark == "." ? "a comma" : "a point"
      return (
        key,
        "The user hears \(subject.heard(key)) even where decimals are written with \(other). Take the separator from the locale, as the decimalSeparator action does."
      )
    }
  }
}
