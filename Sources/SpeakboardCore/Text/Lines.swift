/// Lines and paragraphs.
extension TextBuffer {
  /// Looks back no further than `reach` bytes, for callers that must stay quick in a huge line.
  package func lineStart(at offset: Int, reach: Int = .max) -> Int {
    let limit = scalarStart(offset - min(reach, offset))
    return lastLineBreak(in: limit..<offset).map { $0 + 1 } ?? limit
  }

  /// The position before the line's LF, CRLF or CR.
  package func lineEnd(at offset: Int, reach: Int = .max) -> Int {
    let limit = scalarStart(offset + min(reach, count - offset))
    guard let feed = firstLineBreak(in: offset..<limit) else { return limit }
    return feed > offset && endsWithReturnAndFeed(at: feed) ? feed - 1 : feed
  }

  package func line(at offset: Int) -> Range<Int> { lineStart(at: offset)..<lineEnd(at: offset) }

  package func nextLineStart(after offset: Int) -> Int? {
    firstLineBreak(in: offset..<count).map { $0 + 1 }
  }

  package func previousLineStart(before offset: Int) -> Int? {
    lastLineBreak(in: 0..<offset).map { lineStart(at: $0) }
  }

  /// Counts from 1.
  package func lineNumber(at offset: Int) -> Int { lineBreakCount(in: 0..<offset) + 1 }

  package func start(ofLine number: Int) -> Int? {
    guard number >= 1 else { return nil }
    if number == 1 { return 0 }
    return tree.offset(ofLineBreak: number - 2).map { $0 + 1 }
  }

  /// Stops at the line's end.
  func offset(characters: Int, intoLineAt start: Int) -> Int {
    var remaining = characters
    return skip(from: start, upTo: count) { character in
      remaining -= 1
      return remaining >= 0 && !character.isLineEnd
    }
  }

  /// The line end that Enter should type here: this line's, else the one above's.
  package func newline(at offset: Int) -> String {
    let feed = firstLineBreak(in: offset..<count) ?? lastLineBreak(in: 0..<offset)
    guard let feed, endsWithReturnAndFeed(at: feed) else { return "\n" }
    return "\r\n"
  }

  package func indentation(ofLineAt start: Int) -> String {
    string(in: start..<skip(from: start, upTo: count, while: \.isSpaceOrTab))
  }

  package func isBlankLine(at start: Int) -> Bool {
    character(at: skip(from: start, upTo: count, while: \.isSpaceOrTab))?.isLineEnd ?? true
  }

  package func nextParagraphStart(after offset: Int) -> Int? {
    var start = lineStart(at: offset)
    while let next = nextLineStart(after: start) {
      if isBlankLine(at: start), !isBlankLine(at: next) { return next }
      start = next
    }
    return nil
  }

  package func previousParagraphStart(before offset: Int) -> Int {
    var start = lineStart(at: skip(from: offset, downTo: 0, while: \.isBlank))
    while let previous = previousLineStart(before: start), !isBlankLine(at: previous) { start = previous }
    return start
  }

  package func paragraphEnd(at offset: Int) -> Int {
    var start = offset
    while let next = nextLineStart(after: start), !isBlankLine(at: next) { start = next }
    return lineEnd(at: start)
  }

  private func endsWithReturnAndFeed(at end: Int) -> Bool {
    lineBreak == .lineFeed && end > 0 && self[end - 1] == .carriageReturn
  }
}
