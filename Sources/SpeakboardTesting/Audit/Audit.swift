import SpeakboardCore
import SpeakboardFormats

/// A fault in a key's label or traits.
public struct Finding: Equatable, Sendable, CustomStringConvertible {
  /// An error stops someone from using the key. A warning makes it harder.
  public enum Severity: String, Sendable {
    case error, warning
  }

  /// The rule's id, such as `missing-label`.
  public var rule: String
  /// How bad it is.
  public var severity: Severity
  /// The keyboard's path, or its name if it has no file.
  public var file: String
  /// Counts from 1.
  public var line: Int
  /// The key's id.
  public var key: String
  /// What the user would hear, and how to fix it.
  public var message: String

  /// What a baseline knows the key by: its own id, or else its looks, since its place can change.
  var lastingName: String

  /// As a compiler would print it.
  public var description: String {
    Narrator.english.printable("\(file):\(line): \(severity.rawValue): \(message) [\(rule), key \(key)]")
  }
}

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
    return Self.rules.filter { !disabledRules.contains($0.id) }.flatMap { rule in
      rule.faults(in: subject).map { key, message in
        Finding(
          rule: rule.id, severity: rule.severity, file: keyboard.file ?? keyboard.name, line: key.origin.line,
          key: key.id, message: message,
          lastingName: key.origin.isNamedByPlace ? key.image ?? (key.title.isEmpty ? key.label : key.title) : key.id)
      }
    }.sorted { $0.line < $1.line }
  }
}
