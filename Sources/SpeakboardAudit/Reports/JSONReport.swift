import SpeakboardFormats

extension AuditReport {
  /// The findings as a JSON array.
  package var json: String { JSONValue.array(findings.map(Self.object), layout: .lineEach).text }

  private static func object(for finding: Finding) -> JSONValue {
    [
      "rule": .string(finding.rule),
      "severity": .string(finding.severity.rawValue),
      "file": .string(finding.file),
      "line": .integer(finding.line),
      "key": .string(finding.key),
      "message": .string(finding.message),
      "fix": finding.fix.map(JSONValue.string),
      "count": finding.count > 1 ? .integer(finding.count) : nil,
      "locales": finding.locales.isEmpty ? nil : .strings(finding.locales),
    ]
  }
}
