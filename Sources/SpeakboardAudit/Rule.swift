import SpeakboardKeyboards

/// One kind of finding.
package protocol FindingKind: Sendable {
  var id: String { get }
  var severity: Finding.Severity { get }
  var summary: String { get }
}

/// One thing that the audit looks for in the keys of a keyboard.
package protocol Rule: FindingKind {
  /// The checks of Android's lint whose `tools:ignore` silences this rule too.
  var lintChecks: [String] { get }
  var remedy: Remedy? { get }
  /// Whether the rule also checks ordinary screens. If not, it checks only keyboards.
  var appliesToScreens: Bool { get }
  func faults(in subject: AuditedKeyboard) -> [Fault]
}

extension Rule {
  var lintChecks: [String] { [] }
  var remedy: Remedy? { nil }
  var appliesToScreens: Bool { false }
}

/// What a rule has found wrong with a key.
package struct Fault {
  let key: Key
  /// What the user would hear, and how to fix it.
  let message: String
  /// Makes the finding a warning, whatever the rule's own severity.
  var isOnlyWarning: Bool = false
  /// Whether the rule's remedy would mend this fault.
  var hasRemedy: Bool = true
}
