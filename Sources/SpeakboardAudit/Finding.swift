import SpeakboardNarration

/// A fault in a key's label or traits.
public struct Finding: Equatable, Sendable, CustomStringConvertible {
  /// An error stops someone from using the key, or means that something was not checked. A warning makes the key harder
  /// to use, or is not sure.
  public enum Severity: String, Sendable {
    case error, warning
  }

  /// The rule's id, such as `missing-label`.
  public var rule: String
  /// How serious the fault is.
  public var severity: Severity
  /// The keyboard's path, or its name if it has no file.
  public var file: String
  /// The line in the file, counting from 1.
  public var line: Int
  /// The key's id.
  public var key: String
  /// What the user would hear, and how to fix it.
  public var message: String
  /// For a key in source code, the line of code that would fix the fault. The message ends with this line.
  public var fix: String?

  /// The key's name in a baseline: its own id, or else its image or words, since its position can change.
  var lastingName: String
  /// The lasting names of the other keys of the line that this finding stands for.
  var otherNames: [String] = []
  /// How many keys of one line of source have the fault.
  var count: Int = 1
  /// The locales that have the fault, where several were checked and not all of them have it.
  var locales: [String] = []
  /// Whether the key comes from source code, where one line can make many keys in many views.
  var isInSource: Bool = false
  /// Whether a comment or `tools:ignore` silences the finding.
  var isSilenced: Bool = false

  var lastingNames: [String] { [lastingName] + otherNames }

  /// Identifies a fault, so that it is reported once however many views and languages show it.
  var identity: [String] { [file, String(line), rule, lastingName, isInSource ? "" : key] }

  fileprivate var lineIdentity: [String] { [file, String(line), rule] }

  /// The finding as a compiler would print it.
  public var description: String {
    let subject = key.isEmpty ? rule : "\(rule), key \(key)"
    return Narrator.english.printable("\(file):\(line): \(severity.rawValue): \(message) [\(subject)]")
  }

  /// Adds a sentence to the message, before the fix that ends it.
  mutating func add(sentence: String) {
    let ending = fix.map { " Add: " + $0 } ?? ""
    message = message.dropLast(ending.count) + " " + sentence + ending
  }
}

extension [Finding] {
  /// One finding for each fault in source, which is an error if any view is sure of it.
  var withoutRepeats: [Finding] {
    merged(by: \.identity) { kept, other in
      if kept.severity == .warning, other.severity == .error { kept = other }
    }
  }

  /// One finding for each line of source and rule, with a count, in the order of the files.
  var oneForEachLine: [Finding] {
    let lines = merged(by: \.lineIdentity) { kept, other in
      // A fault that differs only by its language is no further key.
      let count = kept.count + (other.locales == kept.locales ? other.count : 0)
      let locales = kept.locales.isEmpty || other.locales.isEmpty ? [] : Set(kept.locales + other.locales).sorted()
      let names = kept.lastingNames + other.lastingNames
      if kept.severity == .warning, other.severity == .error { kept = other }
      kept.otherNames = names.filter { $0 != kept.lastingName }
      kept.count = count
      kept.locales = locales
    }
    let explained = lines.map { finding in
      var finding = finding
      if finding.count > 1 { finding.add(sentence: "This line makes \(finding.count) such controls.") }
      if !finding.locales.isEmpty { finding.add(sentence: "Languages: \(finding.locales.joined(separator: ", ")).") }
      return finding
    }
    return explained.sorted { ($0.file, $0.line) < ($1.file, $1.line) }
  }

  /// Combines the findings in source that have the same `name`, and keeps the order.
  private func merged(by name: (Finding) -> [String], _ combine: (inout Finding, Finding) -> Void) -> [Finding] {
    var result: [Finding] = []
    var indices: [[String]: Int] = [:]
    for finding in self {
      if finding.isInSource, let index = indices[name(finding)] {
        combine(&result[index], finding)
      } else {
        if finding.isInSource { indices[name(finding)] = result.count }
        result.append(finding)
      }
    }
    return result
  }
}
