import SpeakboardCore

/// Checks the labels and traits of every layer of a keyboard.
public struct Audit: Sendable {
  package static let rules: [any Rule] = [
    MissingLabel(), GlyphLabel(), PlaceholderLabel(), DuplicateLabel(), UnreachableKey(), RoleInLabel(),
    MissingKeyTrait(), StateNotSpoken(), HardCodedSeparator(), UntranslatedLabel(), SmallTarget(), SoundsAlike(),
  ]

  /// The id of every rule.
  public static let ruleIDs: [String] = rules.map(\.id)

  /// The language in which keys are heard.
  public var locale: UserLocale
  /// The ids of rules to leave out.
  public var disabledRules: Set<String>
  /// Gives an utterance's phonemes. Without it, `sounds-alike` finds nothing.
  public var pronouncer: (@Sendable (Utterance) -> String?)?

  /// Makes an audit.
  public init(locale: UserLocale = .english, disabledRules: Set<String> = []) {
    self.locale = locale
    self.disabledRules = disabledRules
  }

  /// In the order of the file's lines.
  public func findings(in keyboard: Keyboard) -> [Finding] {
    let subject = Subject(keyboard: keyboard, narrator: Narrator(Vocabulary(locale: locale)), pronouncer: pronouncer)
    let file = keyboard.file ?? keyboard.name
    var findings: [Finding] = []
    for rule in Self.rules where !disabledRules.contains(rule.id) {
      for fault in rule.faults(in: subject) {
        findings.append(
          Finding(
            rule: rule.id, severity: rule.severity, file: file, line: fault.key.origin.line, key: fault.key.id,
            message: fault.message, lastingName: Self.lastingName(of: fault.key)))
      }
    }
    return findings.sorted { $0.line < $1.line }
  }

  private static func lastingName(of key: Key) -> String {
    guard key.origin.isNamedByPlace else { return key.id }
    if let image = key.image { return image }
    return key.title.isEmpty ? key.label : key.title
  }
}
