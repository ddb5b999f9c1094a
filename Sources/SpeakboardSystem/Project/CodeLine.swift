import SpeakboardCore

/// A line of a program, taken apart at a name.
struct CodeLine {
  /// So many bytes on either side of the name are looked at.
  private static let reach = 400
  private static let modifiers = Keywords.listed("modifiers")

  let start: Int
  let indentation: Int
  /// What stands before and after the name, without the blanks at either end.
  let before: String
  let after: String
  private let text: SearchableBytes

  var next: Character? { after.first }
  var wordsBefore: [String] { Self.words(in: before) }
  var isAssignment: Bool { after.hasPrefix("=") && !after.hasPrefix("==") }

  /// Whether the name is one of an enum's cases, as `b` is in `case a(Int), b`. The list may go on over several lines.
  var isEnumCase: Bool {
    let words = wordsBefore.drop { $0 == "indirect" }
    guard words.last.map({ $0 == "case" || $0.hasSuffix(",") }) ?? true else { return false }
    guard !words.contains(where: { $0.hasPrefix("//") || $0.utf8.contains(UInt8(ascii: "(")) }) else { return false }
    guard let opener else { return false }
    if words.first == "case" { return opener.opensEnum }
    return opener.opensCases && !opener.after.hasSuffix("(") && opener.opener?.opensEnum == true
  }

  /// Whether the line is outside any function.
  var isAtTopOrMember: Bool { opener?.opensContainer ?? true }
  var opensEnum: Bool { container == "enum" }
  var opensContainer: Bool { container != nil }
  var opensCases: Bool { Self.words(in: after).first == "case" }

  /// The nearest line above that is less indented, and so opens this one's block.
  var opener: CodeLine? {
    var end = start
    while end > 0, indentation > 0 {
      let line = text.line(at: end - 1)
      end = line.lowerBound
      let content = text.bytes[line].drop(while: \.isBlank)
      // A line that starts with a sign is a comment, a directive, or the end of a long opening.
      guard let first = content.first, first.isNamePart || first == UInt8(ascii: "@") else { continue }
      if content.startIndex - end < indentation { return CodeLine(around: content.startIndex, length: 0, in: text) }
    }
    return nil
  }

  /// The keyword of the type or module that this line opens.
  private var container: String? {
    let words = Self.words(in: after)
    guard let first = words.firstIndex(where: { Keywords.containers.contains($0) || !Self.isModifier($0) }) else {
      return nil
    }
    // In Swift, `class` is also a modifier.
    let isMember = words[first...].prefix(3).contains { $0 == "func" || $0 == "var" }
    return !isMember && Keywords.containers.contains(words[first]) ? words[first] : nil
  }

  init(around offset: Int, length: Int, in text: SearchableBytes) {
    let line = text.line(at: offset, reach: Self.reach + length)
    let head = text.bytes[line.lowerBound..<offset].drop(while: \.isBlank)
    self.text = text
    start = line.lowerBound
    indentation = head.startIndex - start
    before = Self.trimmed(head)
    after = Self.trimmed(text.bytes[offset..<line.upperBound].dropFirst(length))
  }

  /// An attribute counts as one.
  static func isModifier(_ word: String) -> Bool { word.hasPrefix("@") || modifiers.contains(word) }

  /// Closed brackets are left out with what they hold, so `private(set)` is one plain word.
  private static func words(in part: String) -> [String] {
    var kept: [UInt8] = []
    for byte in part.utf8 {
      if byte == UInt8(ascii: ")"), let opening = kept.lastIndex(of: UInt8(ascii: "(")) {
        kept.removeSubrange(opening...)
      } else {
        kept.append(byte)
      }
    }
    return kept.split(whereSeparator: \.isBlank).map { String(decoding: $0, as: UTF8.self) }
  }

  private static func trimmed(_ bytes: ArraySlice<UInt8>) -> String {
    var rest = bytes.drop(while: \.isBlank)
    while rest.last?.isBlank == true { rest.removeLast() }
    return String(decoding: rest, as: UTF8.self)
  }
}
