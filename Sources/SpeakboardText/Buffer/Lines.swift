/// Lines.
extension TextBuffer {
  /// Looks back no further than `reach` bytes, for callers that must stay quick in a huge line.
  package func lineStart(at offset: Int, reach: Int = .max) -> Int {
    let limit = scalarStart(offset - min(reach, offset))
    guard let lineBreak = lastLineBreak(in: limit..<offset) else { return limit }
    return lineBreak + 1
  }

  /// The position before the line's LF, CRLF or CR.
  package func lineEnd(at offset: Int, reach: Int = .max) -> Int {
    let limit = scalarStart(offset + min(reach, count - offset))
    guard let feed = firstLineBreak(in: offset..<limit) else { return limit }
    if feed > offset, endsWithReturnAndFeed(at: feed) { return feed - 1 }
    return feed
  }

  package func endsLine(at offset: Int) -> Bool { lineEnd(at: offset, reach: 2) == offset }

  package func isWholeLine(_ range: Range<Int>) -> Bool {
    lineStart(at: range.lowerBound, reach: 1) == range.lowerBound && endsLine(at: range.upperBound)
  }

  package func line(at offset: Int) -> Range<Int> { lineStart(at: offset)..<lineEnd(at: offset) }

  package func nextLineStart(after offset: Int) -> Int? {
    guard let lineBreak = firstLineBreak(in: offset..<count) else { return nil }
    return lineBreak + 1
  }

  package func previousLineStart(before offset: Int) -> Int? {
    guard let lineBreak = lastLineBreak(in: 0..<offset) else { return nil }
    return lineStart(at: lineBreak)
  }

  /// The start of the last line in `range` that begins with `prefix`, which is not empty.
  package func lastLine(startingWith prefix: String, in range: Range<Int>) -> Int? {
    var rest = bytes(in: range)
    while let first = prefix.utf8.first, let distance = rest.lastOffset(of: first) {
      let start = range.lowerBound + distance
      let isLineStart = start == 0 || self[start - 1] == lineBreak
      if isLineStart, bytes(in: (start..<count).prefix(prefix.utf8.count)).elementsEqual(prefix.utf8) { return start }
      rest = rest.prefix(distance)
    }
    return nil
  }

  /// Counts from 1.
  package func lineNumber(at offset: Int) -> Int { lineBreakCount(in: 0..<offset) + 1 }

  package func start(ofLine number: Int) -> Int? {
    guard number >= 1 else { return nil }
    if number == 1 { return 0 }
    // Line breaks count from 0, so break 0 comes before line 2.
    guard let lineBreak = tree.offset(ofLineBreak: number - 2) else { return nil }
    return lineBreak + 1
  }

  /// The offset that is `characters` into the line, or the line's end if the line is shorter.
  package func offset(characters: Int, intoLineAt start: Int) -> Int {
    var remaining = characters
    return skip(from: start, upTo: count) { character in
      remaining -= 1
      return remaining >= 0 && !character.isLineEnd
    }
  }

  /// The line end that Enter should type at `offset`: the one that this line has, or else the one of the line above.
  package func newline(at offset: Int) -> String {
    let feed = firstLineBreak(in: offset..<count) ?? lastLineBreak(in: 0..<offset)
    guard let feed, endsWithReturnAndFeed(at: feed) else { return "\n" }
    return "\r\n"
  }

  package func indentation(ofLineAt start: Int) -> String {
    string(in: start..<indentationEnd(ofLineAt: start))
  }

  package func isBlankLine(at start: Int) -> Bool {
    guard let first = character(at: indentationEnd(ofLineAt: start)) else { return true }
    return first.isLineEnd
  }

  package func indentationEnd(ofLineAt start: Int) -> Int {
    skip(from: start, upTo: count, while: \.isSpaceOrTab)
  }

  private func endsWithReturnAndFeed(at end: Int) -> Bool {
    lineBreak == .lineFeed && end > 0 && self[end - 1] == .carriageReturn
  }
}
