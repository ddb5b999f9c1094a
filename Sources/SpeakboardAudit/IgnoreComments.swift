import SpeakboardFormats
import SpeakboardKeyboards
import SpeakboardText

/// The `speakboard:ignore` comments of source files. Each file is read once.
struct IgnoreComments: Sendable {
  private struct Comment {
    let line: Int
    /// A comment that is alone on its line silences the next line that is not a comment too.
    var silencedLine: Int
    /// Empty for every rule.
    let rules: [String]
  }

  private static let mark = "speakboard:ignore"
  private static let openings = ["///", "//", "/*", "<!--"]
  /// What ends the list of rules: the comment's end, or a dash before a reason.
  private static let endings: Set<String> = ["-", "--", "–", "—"]

  private let files = ProjectCache<[Comment]>()

  /// Whether a comment at the key's use or definition, or Android's `tools:ignore`, silences a rule.
  func silence(_ rule: any Rule, on key: Key, in path: String) -> Bool {
    if key.origin.ignoredChecks.contains(where: (rule.lintChecks + [rule.id, "all"]).contains) { return true }
    let places = [KeyboardOrigin.SourceLine(file: path, line: key.origin.line), key.origin.definition]
    return places.compactMap { $0 }.contains { place in
      comments(in: place.file ?? path).contains {
        $0.silencedLine == place.line && ($0.rules.isEmpty || $0.rules.contains(rule.id))
      }
    }
  }

  /// A finding for each comment in the file that names a rule which does not exist.
  func mistakes(in path: String) -> [Finding] {
    comments(in: path).compactMap { comment in
      var finding = UnknownRule().findings(among: comment.rules, file: path, line: comment.line).first
      finding?.add(sentence: "A reason goes after a dash.")
      return finding
    }
  }

  private func comments(in path: String) -> [Comment] {
    files.value(for: path) {
      guard let text = try? TextFile.readXML(path), text.containsBytes(of: Self.mark) else { return [] }
      let lines = text.lines
      return lines.indices.compactMap { Self.comment(at: $0, of: lines) }
    }
  }

  private static func comment(at index: Int, of lines: [String]) -> Comment? {
    guard let range = lines[index].firstRange(of: mark) else { return nil }
    let before = lines[index][..<range.lowerBound].trimmed
    let isInString = before.count { $0 == "\"" } % 2 == 1
    guard let opening = openings.first(where: before.hasSuffix), !isInString else { return nil }
    let rest = lines[index][range.upperBound...]
    let end = ["-->", "*/"].compactMap { rest.firstRange(of: $0)?.lowerBound }.min() ?? rest.endIndex
    let words = rest[..<end].lowercased().split { $0.isWhitespace || $0 == "," }.map(String.init)
    var comment = Comment(
      line: index + 1, silencedLine: index + 1, rules: Array(words.prefix { !endings.contains($0) }))
    let isAlone = before == opening && (end == rest.endIndex || rest[end...].trimmed.count <= "-->".count)
    if isAlone, let next = lines[(index + 1)...].firstIndex(where: { !isOnlyComment($0) }) {
      comment.silencedLine = next + 1
    }
    return comment
  }

  private static func isOnlyComment(_ line: String) -> Bool {
    let text = line.trimmed
    return text.hasPrefix("//") || (text.hasPrefix("<!--") && text.hasSuffix("-->"))
  }
}
