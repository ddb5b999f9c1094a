import Foundation
import SpeakboardCore
import SpeakboardFormats

/// Findings that are known and accepted. It holds no line numbers, so that editing a file does not bring them back.
package struct Baseline {
  private struct Entry: Hashable {
    var file: String
    var rule: String
    var key: String
  }

  private let path: String
  private var entries: [Entry] = []

  package var text: String {
    let lines = entries.map {
      JSONText.object([
        ("file", JSONText.string($0.file)), ("rule", JSONText.string($0.rule)), ("key", JSONText.string($0.key)),
      ])
    }
    return "{\"format\": 1, \"findings\": \(JSONText.lines(lines.sorted()))}\n"
  }

  package init(_ findings: [Finding], at path: String) {
    self.path = path
    entries = findings.map(entry)
  }

  package init(path: String) throws(InputError) {
    self.path = path
    entries = try InputError.inFile(path) {
      let json = try JSON(path: path)
      try json.allow(["format", "findings"], in: "baseline")
      return try (json["findings"]?.list() ?? []).map { item in
        try item.allow(["file", "rule", "key"], in: "finding")
        guard let file = item["file"], let rule = item["rule"], let key = item["key"] else {
          throw item.mistake("a finding needs a \"file\", a \"rule\" and a \"key\"")
        }
        return Entry(file: try file.text(), rule: try rule.text(), key: try key.text())
      }
    }
  }

  /// Each entry excuses one finding.
  package func newFindings(among findings: [Finding]) -> [Finding] {
    var excuses = Dictionary(entries.map { ($0, 1) }, uniquingKeysWith: +)
    return findings.filter { finding in
      let entry = entry(for: finding)
      excuses[entry, default: 0] -= 1
      return excuses[entry, default: 0] < 0
    }
  }

  /// Files are named from the baseline's own folder, so that it works from any checkout and any working directory.
  private func entry(for finding: Finding) -> Entry {
    guard finding.file.fileExists else {
      return Entry(file: finding.file, rule: finding.rule, key: finding.lastingName)
    }
    let folder = URL(filePath: path).absoluteURL.deletingLastPathComponent().resolvingSymlinksInPath().pathComponents
    let file = URL(filePath: finding.file).absoluteURL.resolvingSymlinksInPath().pathComponents
    let shared = zip(folder, file).prefix { $0 == $1 }.count
    let relative = folder[shared...].map { _ in ".." } + file[shared...]
    return Entry(file: relative.joined(separator: "/"), rule: finding.rule, key: finding.lastingName)
  }
}
