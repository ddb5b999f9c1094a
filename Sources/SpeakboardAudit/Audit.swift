import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Checks the labels and traits of every layer of a keyboard.
public struct Audit: Sendable {
  package static let rules: [any Rule] = [
    MissingLabel(), GlyphLabel(), PlaceholderLabel(), DuplicateLabel(), UnreachableKey(), RoleInLabel(),
    MissingKeyTrait(), StateNotSpoken(), HardCodedSeparator(), UntranslatedLabel(), SmallTarget(), SoundsAlike(),
    UnreadKeys(),
  ]

  /// Every kind of finding that a report can hold.
  static let findingKinds: [any FindingKind] = rules + TerminalRule.allCases + [UnreadSource(), UnknownRule()]

  /// The id of every rule.
  public static let ruleIDs: [String] = findingKinds.map(\.id).filter { $0 != UnknownRule().id }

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

  /// The keyboard's findings, sorted by file and line. A disabled rule that does not exist is an error among them.
  public func findings(in keyboard: Keyboard) -> [Finding] {
    let mistakes = UnknownRule().findings(among: disabledRules.sorted(), file: keyboard.file(of: nil), line: 1)
    return mistakes + allFindings(in: keyboard, comments: IgnoreComments()).filter { !$0.isSilenced }.oneForEachLine
  }

  /// A finding for each fault, even a silenced one.
  func allFindings(in keyboard: Keyboard, comments: IgnoreComments) -> [Finding] {
    let subject = AuditedKeyboard(
      keyboard: keyboard, narrator: Narrator(Vocabulary(locale: locale)), pronouncer: pronouncer)
    var findings: [Finding] = []
    for rule in Self.rules where !disabledRules.contains(rule.id) && Self.applies(rule, to: keyboard) {
      for fault in rule.faults(in: subject) {
        var finding = finding(of: fault, by: rule, in: keyboard)
        finding.isSilenced = keyboard.origin.isImported && comments.silence(rule, on: fault.key, in: finding.file)
        findings.append(finding)
      }
    }
    return findings.withoutRepeats
  }

  private static func applies(_ rule: any Rule, to keyboard: Keyboard) -> Bool {
    // iOS's keyboard is checked only for errors, which point to the app's own keyboard extension.
    // Warnings would blame Apple's keys.
    if keyboard.origin.isSystemKeyboard { return rule.severity == .error }
    switch keyboard.origin.kind {
    case .keyboard: return true
    case .screen: return rule.appliesToScreens
    case .unread: return rule.appliesToScreens || rule is UnreadKeys
    }
  }

  /// A finding that rests on a guess is only a warning.
  private func finding(of fault: Fault, by rule: any Rule, in keyboard: Keyboard) -> Finding {
    let origin = fault.key.origin
    let isGuess = origin.certainty != .certain && rule.severity == .error
    let label = SuggestedLabel.text(for: fault.key, isOnKeyboard: keyboard.origin.kind != .screen, in: locale.language)
    let remedy = fault.hasRemedy ? rule.remedy : nil
    let fix = remedy?.line(for: fault.key, label: label)
    var sentences = [fault.message]
    if fault.key.mayGetNameWhenShown { sentences.append("It may start hidden.") }
    if isGuess { sentences.append("The running app may name it otherwise.") }
    if let fix {
      sentences.append("Add: \(fix)")
    } else if remedy == .label, let property = origin.dialect.flatMap(Remedy.labelProperty) {
      sentences.append("Set its \(property).")
    } else if let label, rule is MissingLabel, origin.dialect == nil {
      sentences.append("\"\(label)\" may suit.")
    }
    let isUnsure = fault.isOnlyWarning || isGuess || fault.key.mayGetNameWhenShown
    return Finding(
      rule: rule.id, severity: isUnsure ? .warning : rule.severity, file: keyboard.file(of: origin.file),
      line: origin.line, key: fault.key.id, message: sentences.joined(separator: " "), fix: fix,
      lastingName: Self.lastingName(of: fault.key), isInSource: keyboard.origin.sourceName != nil)
  }

  static func lastingName(of key: Key) -> String {
    guard key.origin.isNamedByPlace else { return key.id }
    if let image = key.image { return image }
    return key.title.isEmpty ? key.label : key.title
  }
}
