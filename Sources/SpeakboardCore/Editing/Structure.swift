/// Markdown headings and matching brackets.
enum Structure {
  private static let longestCodeLine = 400

  static func goToHeading(isBackward: Bool, in document: inout Document) -> [Event] {
    let line = document.buffer.lineStart(at: document.caret)
    var found: (start: Int, level: Int, title: String)?
    visitHeadings(in: document.buffer) { heading in
      if isBackward ? heading.start < line : heading.start > line { found = heading }
      return isBackward ? heading.start < line : found == nil
    }
    guard let found else { return [.edge(.noHeading)] }
    document.move(to: found.start)
    return [.say(.headingLevel, ["title": .text(found.title), "level": .number(found.level)])]
  }

  /// Goes from the bracket at or before the caret, or else the next one on the line, to its partner.
  static func goToMatchingBracket(in document: inout Document) -> [Event] {
    let (buffer, caret) = (document.buffer, document.caret)
    let brackets = Array("()[]{}".utf8)
    let places = [caret, caret - 1] + Array(caret..<buffer.lineEnd(at: caret, reach: Document.longLine))
    guard let origin = places.first(where: { buffer.whole.contains($0) && brackets.contains(buffer[$0]) }),
      let index = brackets.firstIndex(of: buffer[origin])
    else { return [.refuse(.noBracket)] }
    let startsQuoted = isQuoted(origin, in: buffer)
    var (depth, offset) = (0, origin)
    while buffer.whole.contains(offset) {
      let byte = buffer[offset]
      if byte == brackets[index] || byte == brackets[index ^ 1], isQuoted(offset, in: buffer) == startsQuoted {
        depth += byte == brackets[index] ? 1 : -1
      }
      if depth == 0 {
        document.move(to: offset)
        let isOtherLine =
          buffer.firstIndex(of: buffer.lineBreak, in: Selection(anchor: origin, caret: offset).range) != nil
        let line: Event = .say(
          .atLine, ["line": .number(buffer.lineNumber(at: offset)), "text": document.lineContent(at: offset)])
        return [.say(document.contentAtCaret)] + (isOtherLine ? [line] : [])
      }
      offset += index.isMultiple(of: 2) ? 1 : -1
    }
    return [.refuse(.unmatchedBracket)]
  }

  /// Whether it stands in a string that opens and closes on its line, or alone in single quotes.
  private static func isQuoted(_ offset: Int, in buffer: TextBuffer) -> Bool {
    if buffer.character(before: offset) == "'", buffer.character(at: offset + 1) == "'" { return true }
    let (start, end) = (
      buffer.lineStart(at: offset, reach: longestCodeLine), buffer.lineEnd(at: offset, reach: longestCodeLine)
    )
    guard end - start < longestCodeLine, buffer.firstIndex(of: 0x22, in: offset..<end) != nil else { return false }
    let quotes = (start..<offset).count { buffer[$0] == 0x22 && ($0 == 0 || buffer[$0 - 1] != 0x5C) }
    return !quotes.isMultiple(of: 2)
  }

  /// Walks from the top, since only that tells a heading from a comment inside a code fence.
  private static func visitHeadings(
    in buffer: TextBuffer, until goesOn: ((start: Int, level: Int, title: String)) -> Bool
  ) {
    var fence: Character?
    var previous: Int?
    var next: Int? = 0
    while let start = next, start < buffer.count {
      next = buffer.nextLineStart(after: start)
      let paragraphLine = previous
      previous = buffer.isBlankLine(at: start) ? nil : start
      guard " #`~=-".utf8.contains(buffer[start]) else { continue }
      let whole = buffer.string(in: start..<buffer.lineEnd(at: start, reach: Document.longLine))
      let line = whole.drop { $0 == " " }
      guard whole.count - line.count < 4, let mark = line.first, "#`~=-".contains(mark) else { continue }
      let rest = line.drop { $0 == mark }
      let length = line.count - rest.count
      previous = nil
      if "`~".contains(mark), length >= 3, fence == nil || fence == mark {
        fence = fence == nil ? mark : nil
      } else if fence == nil, mark == "#", length <= 6, rest.first?.isSpaceOrTab == true {
        let title = String(rest.reversed().drop(while: \.isSpaceOrTab).reversed())
        if !goesOn((start, length, title.hasSuffix(" " + line.prefix(length)) ? String(title.dropLast(length)) : title))
        {
          return
        }
      } else if fence == nil, "=-".contains(mark), length >= 2, rest.allSatisfy(\.isSpaceOrTab), let paragraphLine {
        if !goesOn((paragraphLine, mark == "=" ? 1 : 2, buffer.string(in: buffer.line(at: paragraphLine)))) { return }
      }
    }
  }
}
