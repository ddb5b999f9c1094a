import SpeakboardCore

/// Tells the line ends that only wrap a paragraph from those that are meant, as in an address or a poem.
///
/// Each answer has a flag for every line but the last, which is true if the next line goes on with it.
enum LineEnds {
  /// In characters. Text is wrapped at some width in this range.
  private static let widths = 60...100
  /// Someone who wraps by hand may end a line this many characters early.
  private static let slack = 12

  /// Lines are joined only in a paragraph in which some sentence plainly runs over a line's end.
  static func wraps(inPlainText lines: [String]) -> [Bool] {
    let pairs = Array(zip(lines, lines.dropFirst()))
    let width = lines.map(\.count).max() ?? 0
    let least = max(widths.lowerBound, width - slack)
    let wraps = pairs.map { line, next in
      reach(of: line, before: next) >= least && !line.trimmed.hasSuffix("-") && !startsAfresh(next, after: line)
    }
    let isWrapped = zip(wraps, pairs).contains { $0 && startsWithSmallWord($1.1) }
    return isWrapped && width <= widths.upperBound ? wraps : pairs.map { _ in false }
  }

  /// Markdown joins all lines, so only those that are plainly short are kept apart.
  static func wraps(inMarkdown lines: [String]) -> [Bool] {
    zip(lines, lines.dropFirst()).map { line, next in
      reach(of: line, before: next) >= widths.lowerBound - (startsWithSmallWord(next) ? slack : 0)
    }
  }

  /// Whether the line starts with a bullet, a quoting mark, or a label such as `2.` or `(b)`.
  static func startsItem(_ line: String) -> Bool {
    let word = firstWord(of: line)
    if word.count == 1, "-*+•–>".contains(word) { return true }
    let label = word.trimmingPrefix("(").dropLast()
    let isLabel = label.count == 1 || (!label.isEmpty && label.allSatisfy { $0.isNumber || ".ivx".contains($0) })
    return isLabel && (word.hasSuffix(".") || word.hasSuffix(")"))
  }

  /// How long the line would have been with the next word on it.
  private static func reach(of line: String, before next: String) -> Int { line.count + 1 + firstWord(of: next).count }

  private static func startsAfresh(_ line: String, after previous: String) -> Bool {
    let isIndented = line.prefix(while: \.isWhitespace).count > previous.prefix(while: \.isWhitespace).count
    return startsItem(line) || (isIndented && !startsItem(previous) && !startsWithSmallWord(line))
  }

  /// A mail address or a web address is no such word.
  private static func startsWithSmallWord(_ line: String) -> Bool {
    let word = firstWord(of: line)
    return word.first?.isLowercase == true && !word.dropLast().contains { "@./".contains($0) }
  }

  private static func firstWord(of line: String) -> Substring {
    line.drop(while: \.isWhitespace).prefix { !$0.isWhitespace }
  }
}
