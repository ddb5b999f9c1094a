import SpeakboardFormats

/// A rule's id that does not exist, which would otherwise turn nothing off in silence.
struct UnknownRule: FindingKind {
  let id: String = "unknown-rule"
  let severity: Finding.Severity = .error
  let summary: String = "A rule that is turned off or silenced does not exist."

  static func check(_ ids: [String], line: Int? = nil) throws(InputError) {
    guard let unknown = ids.first(where: { !Audit.ruleIDs.contains($0) }) else { return }
    throw .unknown("rule", unknown, known: Audit.ruleIDs, line: line)
  }

  func findings(among ids: [String], file: String, line: Int) -> [Finding] {
    ids.filter { !Audit.ruleIDs.contains($0) }.map { unknown in
      let message = "There is an " + InputError.unknown("rule", unknown, known: Audit.ruleIDs).message
      return Finding(
        rule: id, severity: severity, file: file, line: line, key: "", message: message, lastingName: unknown)
    }
  }
}
