import Foundation
import SpeakboardFormats
import SpeakboardText

extension AuditReport {
  /// SARIF 2.1.0, which code-review sites show beside the line.
  package func sarif(version: String) -> String {
    let driver: JSONValue = [
      "name": .string("Speakboard"),
      "version": .string(version),
      "rules": .array(Audit.findingKinds.map(Self.sarifRule), layout: .lineEach),
    ]
    let hashes = ProjectCache<[String]>()
    let results = findings.map { finding in
      let lines = hashes.value(for: finding.file) { LineHashes.all(in: (try? TextFile.readXML(finding.file)) ?? "") }
      return Self.sarifResult(finding, lineHash: lines.dropFirst(max(finding.line - 1, 0)).first)
    }
    let run: JSONValue = ["tool": ["driver": driver], "results": .array(results, layout: .lineEach)]
    let log: JSONValue = [
      "$schema": .string("https://json.schemastore.org/sarif-2.1.0.json"),
      "version": .string("2.1.0"),
      "runs": .array([run]),
    ]
    return log.text
  }

  private static func sarifRule(_ kind: any FindingKind) -> JSONValue {
    let summary: JSONValue = ["text": .string(kind.summary)]
    return [
      "id": .string(kind.id),
      "shortDescription": summary,
      "fullDescription": summary,
      "help": ["text": .string("\(kind.summary) Each finding says what to change.")],
      "defaultConfiguration": ["level": .string(kind.severity.rawValue)],
    ]
  }

  private static func sarifResult(_ finding: Finding, lineHash: String?) -> JSONValue {
    let placeInFile: JSONValue = [
      "artifactLocation": ["uri": .string(uri(for: finding.repositoryPath))],
      "region": ["startLine": .integer(finding.line)],
    ]
    let key: JSONValue = ["name": .string(finding.key)]
    let location: JSONValue = [
      "physicalLocation": placeInFile, "logicalLocations": finding.key.isEmpty ? nil : .array([key]),
    ]
    return [
      "ruleId": .string(finding.rule),
      "level": .string(finding.severity.rawValue),
      "message": ["text": .string(finding.message)],
      "locations": .array([location]),
      "partialFingerprints": lineHash.map { ["primaryLocationLineHash": .string($0)] },
    ]
  }

  private static func uri(for path: String) -> String {
    // A colon is escaped, since the text before it would be read as a URI scheme.
    let encoded = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? ""
    return encoded.hasPrefix("/") ? "file://" + encoded : encoded
  }
}

/// The hashes by which GitHub follows a line as a file changes. Its upload step warns of any that differs from its own.
enum LineHashes {
  private static let length = 100
  private static let base: UInt64 = 37

  /// Each covers the next hundred UTF-16 units that are not spaces or tabs, and counts the equal hashes so far.
  static func all(in text: String) -> [String] {
    let lines = text.lines.map { $0.utf16.filter { $0 != 0x20 && $0 != 0x09 } }
    // The greatest unit marks the file's end, and zeros follow it.
    let units = lines.joined(separator: [0x0A]) + [UInt16.max] + [UInt16](repeating: 0, count: length)
    var start = 0
    var counts: [UInt64: Int] = [:]
    return lines.map { line in
      let hash = units[start..<start + length].reduce(0) { $0 &* base &+ UInt64($1) }
      start += line.count + 1
      counts[hash, default: 0] += 1
      return "\(String(hash, radix: 16)):\(counts[hash, default: 0])"
    }
  }
}
