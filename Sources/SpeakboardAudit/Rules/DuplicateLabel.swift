import SpeakboardKeyboards

struct DuplicateLabel: Rule {
  let id: String = "duplicate-label"
  let severity: Finding.Severity = .error
  let summary: String = "Keys that do different things have the same label."
  let appliesToScreens: Bool = true
  let lintChecks: [String] = ["DuplicateSpeakableTextCheck"]

  func faults(in subject: AuditedKeyboard) -> [Fault] { sharedLabels(in: subject) + sharedStrings(in: subject) }

  /// Two pictures of one row that take the same string from a library have one label, whatever its words are.
  private func sharedStrings(in subject: AuditedKeyboard) -> [Fault] {
    subject.keyboard.rows.flatMap { row -> [Fault] in
      let keys: [Key] = row.compactMap(\.self)
      let pictures = keys.filter { $0.origin.unknownString != nil && $0.image != nil && $0.isPressable }
      return pictures.enumerated().compactMap { index, key -> Fault? in
        let other = pictures[..<index].first { $0.origin.unknownString == key.origin.unknownString }
        guard let other, other.image != key.image, let string = key.origin.unknownString else { return nil }
        let message = """
          The user hears the string \(string) on \(subject.appearance(of: key)), and also on \
          \(subject.appearance(of: other)) (\(other.id)). Give each its own label.
          """
        var known = key
        known.origin.certainty = .certain
        return Fault(key: known, message: message, isOnlyWarning: subject.isScreen)
      }
    }
  }

  private func sharedLabels(in subject: AuditedKeyboard) -> [Fault] {
    subject.clashes(by: Self.sound).map { later, earlier in
      // If only the later key's label matches its title, the earlier key is the one at fault.
      if later.label == later.title, earlier.label != earlier.title {
        return Self.fault(in: earlier, clashingWith: later, subject: subject)
      }
      return Self.fault(in: later, clashingWith: earlier, subject: subject)
    }
  }

  private static func sound(of key: Key) -> String {
    // A single letter keeps its case, since a capital is told from a small letter by pitch.
    let label = key.label.count > 1 ? key.label.lowercased() : key.label
    let value = key.accessibilityValue ?? ""
    return label + "\n" + value
  }

  private static func fault(in key: Key, clashingWith other: Key, subject: AuditedKeyboard) -> Fault {
    let otherPlace = subject.isScreen ? "line \(other.origin.line)" : other.id
    let message = """
      The user hears \(subject.heard(key)) on \(subject.appearance(of: key)), and also on \
      \(subject.appearance(of: other)) (\(otherPlace)), which does something else. Give each its own label.
      """
    // A screen's code may show only one of the two at a time.
    return Fault(key: key, message: message, isOnlyWarning: subject.isScreen)
  }
}
