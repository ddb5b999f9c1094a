import SpeakboardCore

/// The fields between two lines of dashes at the top of Markdown.
///
/// Pandoc is not given them, since it fails on a colon in a title, and obeys fields that name other files.
struct FrontMatter {
  private static let usedNames: Set<String> = ["title", "subtitle", "author", "date", "lang"]

  private(set) var fields: [String: String] = [:]
  private(set) var unusedNames: [String] = []
  /// The lines of the text after it.
  private(set) var body: [String]

  init(of lines: [String]) {
    body = lines
    guard lines.first?.trimmed == "---",
      let end = lines.dropFirst().firstIndex(where: { $0.trimmed == "---" || $0.trimmed == "..." }),
      let entries = Self.entries(in: lines[1..<end])
    else { return }
    body = Array(lines[(end + 1)...])
    for (name, lines) in entries {
      let value = Self.value(of: lines)
      guard !value.isEmpty else { continue }
      let key = name.lowercased()
      if Self.usedNames.contains(key), fields[key] == nil { fields[key] = value } else { unusedNames.append(name) }
    }
  }

  /// Nil unless the lines are fields, since the dashes may also be two rules with text between them.
  private static func entries(in lines: ArraySlice<String>) -> [(name: String, lines: [String])]? {
    var entries: [(name: String, lines: [String])] = []
    for line in lines where !entries.isEmpty || !line.hasPrefix("#") {
      if let field = line.wholeMatch(of: /([\w.-]+):(\s.*)?/) {
        entries.append((String(field.1), [String(field.2 ?? "")]))
      } else if !entries.isEmpty, line.first.map(" \t-#".contains) ?? true {
        if !line.hasPrefix("#") { entries[entries.count - 1].lines.append(line) }
      } else {
        return nil
      }
    }
    return entries.isEmpty ? nil : entries
  }

  /// The items of a list are joined with commas.
  private static func value(of lines: [String]) -> String {
    let parts = lines.map(\.trimmed).filter { !["", ">", ">-", "|", "|-"].contains($0) }
    if parts.allSatisfy({ $0.hasPrefix("- ") }) {
      return parts.map { unquoted($0.dropFirst().trimmed) }.joined(separator: ", ")
    }
    let value = parts.joined(separator: " ")
    guard let list = value.wholeMatch(of: /\[([^\]]*)\]/) else { return unquoted(value) }
    return list.1.split(separator: ",").map { unquoted($0.trimmed) }.joined(separator: ", ")
  }

  private static func unquoted(_ value: String) -> String {
    if let quoted = value.wholeMatch(of: /"((?:[^"\\]|\\.)*)"/) {
      return String(quoted.1).replacing("\\\"", with: "\"")
    }
    if let quoted = value.wholeMatch(of: /'((?:[^']|'')*)'/) { return String(quoted.1).replacing("''", with: "'") }
    return value
  }
}
