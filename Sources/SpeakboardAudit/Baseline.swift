import SpeakboardFormats
import SpeakboardText

/// Findings that are known and accepted. It holds no line numbers, so that editing a file does not bring them back.
package struct Baseline {
  private struct Entry: Hashable {
    var file: String
    var rule: String
    var key: String

    /// The entry to compare. A missing-key-trait finding covers a whole keyboard, so the key that it names is ignored.
    /// An unread-source finding that covers a whole language has its file ignored.
    var matched: Entry {
      let isOfLanguage = rule == UnreadSource().id && key != file.fileName
      return Entry(file: isOfLanguage ? "" : file, rule: rule, key: rule == MissingKeyTrait().id ? "" : key)
    }
    var json: JSONValue { ["file": .string(file), "rule": .string(rule), "key": .string(key)] }
  }

  private let path: String
  private var entries: [Entry] = []

  package var text: String {
    // Entries are sorted by their text, so that an update changes as few lines as possible.
    let lines = entries.map(\.json).map { (json: $0, text: $0.text) }
    let findings = lines.sorted { $0.text < $1.text }.map(\.json)
    let file: JSONValue = ["format": .integer(1), "findings": .array(findings, layout: .lineEach)]
    return file.text + "\n"
  }

  init(_ findings: [Finding], at path: String) {
    self.path = path
    entries = findings.map(entry(for:))
  }

  package init(path: String) throws(InputError) {
    self.path = path
    entries = try InputError.inFile(path) {
      let json = try JSON(path: path)
      try json.allow(["format", "findings"], in: "baseline")
      guard let findings = json["findings"] else { return [] }
      return try findings.list().map(Self.entry(from:))
    }
  }

  /// Fails unless the file is missing, empty or a baseline, so that a slip cannot overwrite some other file.
  package static func checkReplaceable(at path: String) throws(InputError) {
    guard let stored = try? TextFile.data(path), !stored.isEmpty else { return }
    _ = try Baseline(path: path)
  }

  /// Each entry excuses one finding.
  func newFindings(among findings: [Finding]) -> [Finding] {
    var excuses: [Entry: Int] = [:]
    for entry in entries { excuses[entry.matched, default: 0] += 1 }
    var unexcused: [Finding] = []
    for finding in findings {
      let entry = entry(for: finding).matched
      if let count = excuses[entry], count > 0 {
        excuses[entry] = count - 1
      } else {
        unexcused.append(finding)
      }
    }
    return unexcused
  }

  private static func entry(from json: JSON) throws(InputError) -> Entry {
    try json.allow(["file", "rule", "key"], in: "finding")
    guard let file = json["file"], let rule = json["rule"], let key = json["key"] else {
      throw json.mistake("a finding needs a \"file\", a \"rule\" and a \"key\"")
    }
    return Entry(file: try file.text(), rule: try rule.text(), key: try key.text())
  }

  private func entry(for finding: Finding) -> Entry {
    let file = finding.file.fileExists ? relativePath(to: finding.file) : finding.file
    return Entry(file: file, rule: finding.rule, key: finding.lastingName)
  }

  /// Files are named from the baseline's own folder, so that it works from any checkout and any working directory.
  private func relativePath(to file: String) -> String {
    file.resolvedPath.relativePath(from: path.resolvedPath.parentFolder)
  }
}
