/// A line in three parts: the marks of its quotation or comment, the marker of its list item, and its words.
package struct PrefixedLine {
  /// In bytes. No prefix is longer.
  private static let longestPrefix = 400

  /// Without the line end.
  package let range: Range<Int>
  /// The indentation, and the marks of a quotation or a comment with the blanks after them.
  let lead: String
  /// The bullet or the number of a list's item, with the blanks after it. Empty on any other line.
  let marker: String
  /// Whether the lead holds the mark of a comment.
  let isComment: Bool

  package var body: Range<Int> { range.dropFirst(lead.utf8.count + marker.utf8.count) }
  /// The lead without its blanks, which is the same on each line of one quotation or comment.
  var marks: String { lead.filter { !$0.isSpaceOrTab } }

  package init(at offset: Int, in buffer: TextBuffer, syntax: Syntax) {
    range = buffer.line(at: offset)
    let end = buffer.scalarStart(min(range.upperBound, range.lowerBound + Self.longestPrefix))
    let text = buffer.string(in: range.lowerBound..<end)
    var rest = text.drop(while: \.isSpaceOrTab)
    let comment = Self.commentMark(starting: rest, in: syntax)
    isComment = !comment.isEmpty
    rest = rest.dropFirst(comment.count).drop(while: \.isSpaceOrTab)
    if !syntax.kind.isReadByLine || isComment { rest = rest.dropFirst(Quotation(starting: rest).length) }
    rest = rest.drop(while: \.isSpaceOrTab)
    lead = String(text[..<rest.startIndex])
    marker = !syntax.kind.isReadByLine || isComment ? String(Self.marker(starting: rest)) : ""
  }

  /// Whether the word would be taken for the marker of a list's item, if it started a line.
  static func isMarker(_ word: Substring) -> Bool {
    guard let only = word.only else { return ListMarker(String(word)) != nil }
    return "-*+".contains(only) || Marks.bullets.contains(only)
  }

  private static func marker(starting text: Substring) -> Substring {
    let word = text.prefix { !$0.isSpaceOrTab }
    let gap = text[word.endIndex...].prefix(while: \.isSpaceOrTab)
    return !gap.isEmpty && isMarker(word) ? text[..<gap.endIndex] : ""
  }

  /// A mark may be longer than the syntax lists it, as the three slashes of documentation are.
  private static func commentMark(starting text: Substring, in syntax: Syntax) -> Substring {
    if syntax.blockComment?.opening == "/*", text == "*" || text.hasPrefix("* ") { return text.prefix(1) }
    guard let mark = syntax.lineComment, text.hasPrefix(mark) else { return "" }
    return text.prefix { mark.contains($0) || $0 == "!" }
  }
}
