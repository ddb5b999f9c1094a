/// The Markdown headings of a text. It walks from the top, since only that tells a heading from a comment in a fence.
struct Headings: Sequence, IteratorProtocol {
  struct Heading {
    var start: Int
    var level: Int
    var title: String
  }

  private static let marks = "#`~=-"

  private let buffer: TextBuffer
  private let progress: JobProgress
  private var nextStart: Int? = 0
  /// The mark that opened the code fence that we are in.
  private var fence: Character?
  /// The start of the line before, if it was plain text, which an underline would make a heading.
  private var textAbove: Int?

  static func go(isBackward: Bool, in document: inout Document, progress: JobProgress) -> [Event] {
    let line = document.buffer.lineStart(at: document.caret)
    let headings = Headings(buffer: document.buffer, progress: progress)
    let found = isBackward ? headings.prefix { $0.start < line }.last : headings.first { $0.start > line }
    guard let found else { return [.edge(.noHeading)] }
    document.move(to: found.start)
    return [.say(.headingLevel, ["title": .text(found.title), "level": .number(found.level)])]
  }

  mutating func next() -> Heading? {
    while let start = nextStart, start < buffer.count, progress.goesOn(at: start, of: buffer.count) {
      nextStart = buffer.nextLineStart(after: start)
      let above = textAbove.take()
      if let line = markedLine(at: start) {
        if let heading = heading(in: line, at: start, textAbove: above) { return heading }
      } else if !buffer.isBlankLine(at: start) {
        textAbove = start
      }
    }
    return nil
  }

  /// The line without its indentation, if it starts with a mark.
  private func markedLine(at start: Int) -> Substring? {
    guard buffer[start] == UInt8(ascii: " ") || Self.marks.utf8.contains(buffer[start]) else { return nil }
    let whole = buffer.string(in: start..<buffer.lineEnd(at: start, reach: Document.longLine))
    let line = whole.drop { $0 == " " }
    guard whole.count - line.count < 4, let mark = line.first, Self.marks.contains(mark) else { return nil }
    return line
  }

  private mutating func heading(in line: Substring, at start: Int, textAbove: Int?) -> Heading? {
    let marks = line.prefix { $0 == line.first }
    let rest = line[marks.endIndex...]
    switch marks.first {
    case "`", "~":
      if marks.count >= 3, fence == nil || fence == marks.first { fence = fence == nil ? marks.first : nil }
      return nil
    case _ where fence != nil: return nil
    case "#":
      guard marks.count <= 6, rest.first?.isSpaceOrTab == true else { return nil }
      var title = String(rest.reversed().drop(while: \.isSpaceOrTab).reversed())
      if title.hasSuffix(" " + marks) { title.removeLast(marks.count) }
      return Heading(start: start, level: marks.count, title: title)
    default:
      guard marks.count >= 2, rest.allSatisfy(\.isSpaceOrTab), let textAbove else { return nil }
      let title = buffer.string(in: buffer.line(at: textAbove))
      return Heading(start: textAbove, level: marks.first == "=" ? 1 : 2, title: title)
    }
  }
}
