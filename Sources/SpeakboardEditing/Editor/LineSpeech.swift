import SpeakboardNarration
import SpeakboardText

/// What a line says in each kind of text: a row its cells, a diff its sign, and Markdown its words.
struct LineSpeech {
  let buffer: TextBuffer
  let style: Style

  /// What to say for the line at `offset`. Markup is left out in a text that is only for reading.
  func content(at offset: Int) -> Content {
    var start = buffer.lineStart(at: offset, reach: Document.longLine)
    if start > 0, buffer[start - 1] != buffer.lineBreak { start = buffer.word(at: offset).lowerBound }
    let end = buffer.lineEnd(at: start, reach: Document.longLine)
    guard ShortLine(start..<end, in: buffer).isWhole else {
      // A huge line is cut at a word, and says so.
      let part = start..<max(start, buffer.previousWordStop(before: end))
      let isChange = style.kind == .diff && (start == 0 || buffer[start - 1] == buffer.lineBreak)
      return .list([isChange ? DiffLine(part, in: buffer).content : text(part), .phrase(.lineContinues)])
    }
    if let row = row(at: offset) { return row.content }
    if style.kind == .diff { return DiffLine(start..<end, in: buffer).content }
    // For reading, `text` looks for fences itself.
    if !style.isForReading, let code = fencedCode(start..<end) { return code }
    guard style.isForReading, style.kind == .markdown,
      let level = Headings.level(ofMarked: buffer.string(in: start..<end)), !isFenced(start)
    else { return text(start..<end) }
    return .phrase(.headingLevel, ["title": text(start..<end), "level": .number(level)])
  }

  /// The blanks that start the line at `offset` or, in a diff, follow its sign. Nil for a line that has no text.
  func indentation(at offset: Int) -> String? {
    if style.kind == .diff { return DiffLine(at: offset, in: buffer).indentation }
    let start = buffer.lineStart(at: offset, reach: Document.longLine)
    return buffer.isBlankLine(at: start) ? nil : buffer.indentation(ofLineAt: start)
  }

  /// What to say for a paragraph. For a table that is its first row, and for a diff its first line.
  func paragraph(_ range: Range<Int>) -> Content {
    if let row = row(at: range.lowerBound) { return .phrase(.tableStart, ["text": row.content]) }
    let isOneLine = range.upperBound == buffer.lineEnd(at: range.lowerBound, reach: Document.longLine)
    return style.kind == .diff || (style.isForReading && isOneLine) ? content(at: range.lowerBound) : text(range)
  }

  func text(_ range: Range<Int>) -> Content {
    guard style.isForReading else { return .text(buffer.string(in: range)) }
    if let prose = prose(range) { return prose }
    return style.kind == .terminal ? .phrase(.blank) : .text(buffer.string(in: range))
  }

  /// The text without Markdown's marks or a terminal's borders. Nil if it holds nothing but those.
  func prose(_ range: Range<Int>) -> Content? {
    let text = buffer.string(in: range)
    if style.kind == .terminal { return Self.prose(text, without: Borders.offsets(in: text)) }
    guard style.kind == .markdown else { return .text(text) }
    if let code = fencedCode(range) { return code }
    let hiddenOffsets = style.syntax.isConverted ? Markup.marginOffsets : Markup.hiddenOffsets
    return Self.prose(text, without: hiddenOffsets(range, buffer))
  }

  private static func prose(_ text: String, without hidden: Set<Int>) -> Content? {
    guard !hidden.isEmpty else { return .text(text) }
    let hasWords = text.utf8.enumerated().contains { !$1.isBlank && !hidden.contains($0) }
    return hasWords ? .prose(text, hidden: hidden) : nil
  }

  /// Whether a line of Markdown is a heading or code, which no sentence runs on from.
  func standsAlone(_ line: Range<Int>) -> Bool {
    guard style.kind == .markdown else { return false }
    if Headings.level(ofMarked: buffer.string(in: line)) != nil || Fence.isMark(buffer.bytes(in: line)) { return true }
    return isFenced(line.lowerBound)
  }

  /// In Markdown, a code fence ends a sentence too.
  func sentenceEnd(from start: Int) -> Int {
    let end = buffer.nextSentenceStart(after: start)
    guard style.kind == .markdown else { return end }
    let later = sequence(first: start, next: buffer.nextLineStart).dropFirst().prefix { $0 < end }
    return later.first { Fence.isMark(buffer.bytes(in: $0..<end).drop(while: \.isBlank).prefix { $0 != .lineFeed }) }
      ?? end
  }

  func row(at offset: Int) -> (content: Content, end: Int)? {
    guard style.kind != .prose, let grid = style.syntax.grid(at: offset, in: buffer) else { return nil }
    guard let row = grid.row(at: offset), row.range.count < Document.longLine else { return nil }
    return (.list(row.cells.indices.map { .cell(grid.value(at: $0, of: row)) }), row.range.upperBound)
  }

  /// Nil unless `range` is code between Markdown's fences.
  private func fencedCode(_ range: Range<Int>) -> Content? {
    guard style.kind == .markdown else { return nil }
    let code = buffer.bytes(in: range).drop(while: \.isBlank)
    guard !code.isEmpty, !Fence.isMark(code), isFenced(range.lowerBound) else { return nil }
    return .exactly(buffer.string(in: range))
  }

  private func isFenced(_ offset: Int) -> Bool { !style.syntax.isConverted && Fence(before: offset, in: buffer).isOpen }
}
