import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

struct RoleInLabel: Rule {
  let id: String = "role-in-label"
  let severity: Finding.Severity = .warning
  let summary: String = "A label repeats what the traits already say."
  let appliesToScreens: Bool = true
  let lintChecks: [String] = ["RedundantDescriptionCheck"]

  func faults(in subject: AuditedKeyboard) -> [Fault] {
    let roles = ["button", subject.narrator.text(.phrase(.button)).lowercased()]
    return subject.keys.compactMap { key in
      guard let role = Self.role(inLabelOf: key, among: roles) else { return nil }
      if subject.isScreen, !Self.repeatsRole(role, of: key) { return nil }
      let message = """
        The user hears \(subject.heard(key)). Take "\(role)" out of the label, since the traits say what it is.
        """
      return Fault(key: key, message: message)
    }
  }

  /// A screen's words may be about a key or a button, as in "Export signing key" and "Hide the share button".
  private static func repeatsRole(_ role: String, of key: Key) -> Bool {
    let isOnlyHeard = key.accessibilityLabel != nil && !key.title.lowercased().contains(role)
    let isAtEdge = [key.labelWords.first, key.labelWords.last].contains(role)
    return role != "key" && isOnlyHeard && isAtEdge && key.accessibilityTraits.contains(.button)
      && !key.label.contains(",")
  }

  private static func role(inLabelOf key: Key, among roles: [String]) -> String? {
    guard key.label.utf8.count > 4, key.origin.certainty == .certain, key.origin.imageName != .asset else { return nil }
    // A switch may be about a button.
    if key.accessibilityTraits.contains(.toggle) { return nil }
    // A phrase to type may hold any word. A key with a size is imported, and what it types is only a guess.
    let isPhraseToType =
      key.accessibilityLabel == nil && key.typesItsLabel && key.origin.size == nil && key.origin.dialect == nil
    if isPhraseToType || PlaceholderLabel.isPlaceholder(key) { return nil }
    let words = key.labelWords
    guard words.count > 1 else { return nil }
    if let role = words.first(where: roles.contains) { return role }
    return words.last == "key" ? "key" : nil
  }
}
