import Foundation
import SpeakboardFormats

/// Findings for other programs to read.
package enum FindingReport {
  package static func json(_ findings: [Finding]) -> String {
    JSONText.lines(
      findings.map { finding in
        JSONText.object([
          ("rule", JSONText.string(finding.rule)), ("severity", JSONText.string(finding.severity.rawValue)),
          ("file", JSONText.string(finding.file)), ("line", String(finding.line)),
          ("key", JSONText.string(finding.key)),
          ("message", JSONText.string(finding.message)),
        ])
      })
  }

  /// SARIF 2.1.0, which code-review sites show beside the line.
  package static func sarif(_ findings: [Finding], version: String) -> String {
    let rules = Audit.rules.map { rule in
      """
      {"id": "\(rule.id)", "shortDescription": {"text": \(JSONText.string(rule.summary))}, \
      "defaultConfiguration": {"level": "\(rule.severity.rawValue)"}}
      """
    }
    let results = findings.map { finding in
      let path = finding.file.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? ""
      return """
        {"ruleId": "\(finding.rule)", "level": "\(finding.severity.rawValue)", \
        "message": {"text": \(JSONText.string(finding.message))}, "locations": [{"physicalLocation": \
        {"artifactLocation": {"uri": \(JSONText.string(path.hasPrefix("/") ? "file://" + path : path))}, \
        "region": {"startLine": \(finding.line)}}, "logicalLocations": [{"name": \(JSONText.string(finding.key))}]}]}
        """
    }
    return """
      {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [{
      "tool": {"driver": {"name": "Speakboard", "version": "\(version)", "rules": \(JSONText.lines(rules))}},
      "results": \(JSONText.lines(results))}]}
      """
  }
}
