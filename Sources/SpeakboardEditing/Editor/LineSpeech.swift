import SpeakboardNarration
import SpeakboardText

/// What a line says in each kind of text: a row its cells, a diff its sign, and Markdown its words.
struct LineSpeech {
  let buffer: TextBuffer
  let style: Style
  /// The depth of quotation that the listener is in, which is not said again.
  private var knownDepth = 0

  private var mail: QuotedMail? { style.hasQuotedLines && buffer.marks == nil ? QuotedMail(buffer: buffer) : nil }

  /// `origin` is the place that was heard before.
  init(buffer: TextBuffer, style: Style, after origin: Int? = nil) {
    self.buffer = buffer
    self.style = style
    if let origin { knownDepth = mail?.depth(at: origin) ?? 0 }
  }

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
    if style.kind == .diff { return DiffLine(start..<end, in: buffer).content }
    if style.isDocument, let part = Conflict.part(markedBy: start..<end, in: buffer) { return Conflicts.name(of: part) }
    if let row = row(at: offset) { return row.content }
    // For reading, `text` looks for fences itself.
    if !style.isForReading, let code = fencedCode(start..<end) { return code }
    guard style.isForReading, let level = headingLevel(of: start..<end) else { return stop(start..<end) }
    return .phrase(.headingLevel, ["title": stop(start..<end), "level": .number(level)])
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
    return style.kind == .diff || (style.isForReading && isOneLine) ? content(at: range.lowerBound) : stop(range)
  }

  /// What to say for text that the caret has moved to the start of. A link there is told, since Enter would follow it.
  func stop(_ range: Range<Int>) -> Content {
    let isOnLink = buffer.marks?.marks(at: range.lowerBound).contains { $0.target != nil && !$0.isNote } == true
    return isOnLink ? .list([.phrase(.link), text(range)]) : text(range)
  }

  func text(_ range: Range<Int>) -> Content {
    if buffer.marks != nil { return prose(range) ?? .phrase(.blank) }
    if let quoted = mail?.content(of: range, after: knownDepth) { return quoted }
    guard style.isForReading else { return .text(buffer.string(in: range)) }
    if let prose = prose(range) { return prose }
    return style.kind == .terminal ? .phrase(.blank) : .text(buffer.string(in: range))
  }

  /// The text without a document's signs, Markdown's marks or a terminal's borders. Nil if it holds nothing but those.
  func prose(_ range: Range<Int>) -> Content? {
    if buffer.marks != nil { return MarkedSpeech.content(of: range, in: buffer) }
    if mail?.isBlank(range) == true { return nil }
    if let quoted = mail?.content(of: range, after: knownDepth) { return quoted }
    let text = buffer.string(in: range)
    if style.kind == .terminal { return Self.prose(text, without: Borders.offsets(in: text)) }
    guard style.kind == .markdown else { return .text(text) }
    if let code = fencedCode(range) { return code }
    let markdown = Markup.marked(range, of: buffer)
    return MarkedSpeech.content(of: markdown.whole, in: markdown) ?? (text.allSatisfy(\.isBlank) ? .text(text) : nil)
  }

  private static func prose(_ text: String, without hidden: Set<Int>) -> Content? {
    guard !hidden.isEmpty else { return .text(text) }
    let hasWords = text.utf8.enumerated().contains { !$1.isBlank && !hidden.contains($0) }
    return hasWords ? .prose(text, hidden: hidden) : nil
  }

  /// Whether a line is a heading, code or a part of a table, which no sentence runs on from.
  func standsAlone(_ line: Range<Int>) -> Bool {
    if mail?.depth(at: line.lowerBound) ?? 0 > 0 { return true }
    if let marks = buffer.marks {
      return headingLevel(of: line) != nil || marks.marks(at: line.lowerBound).contains { $0.kind == .code }
    }
    switch markdownRole(at: line.lowerBound) {
    case .heading, .fence, .fencedCode: return true
    // The rule under a table's header has to leave the next row to be read as one.
    default: return style.kind == .markdown && style.syntax.grid(at: line.lowerBound, in: buffer) != nil
    }
  }

  /// In Markdown, a code fence ends a sentence too. In a converted document, no sentence ends inside a formula.
  func sentenceEnd(from start: Int) -> Int {
    let end = buffer.nextSentenceStart(after: start)
    if let cut = buffer.marks?.marks(at: end).first(where: { $0.isIndivisible && $0.range.lowerBound < end }) {
      return cut.range.upperBound
    }
    guard style.kind == .markdown else { return end }
    let later = sequence(first: start, next: buffer.nextLineStart).dropFirst().prefix { $0 < end }
    return later.first { Fence(buffer.bytes(in: $0..<end).drop(while: \.isBlank).prefix { $0 != .lineFeed }) != nil }
      ?? end
  }

  func row(at offset: Int) -> (content: Content, end: Int)? {
    // A terminal's line is read as it is printed, unless that would hide a blank cell.
    if style.kind == .terminal {
      let line = buffer.line(at: offset)
      return RuledRow.valuesWithBlanks(in: buffer.string(in: line)).map {
        (.list($0.map(Content.cell)), line.upperBound)
      }
    }
    guard style.kind != .prose || buffer.marks != nil, let grid = style.syntax.grid(at: offset, in: buffer),
      let row = grid.row(at: offset), row.range.count < Document.longLine
    else { return nil }
    // A cell that is merged across columns is said once.
    let columns = row.cells.indices.filter { $0 == 0 || row.text(at: $0) != row.text(at: $0 - 1) }
    return (.list(columns.map { grid.content(at: $0, of: row) }), row.range.upperBound)
  }

  func headingLevel(of line: Range<Int>) -> Int? {
    for mark in buffer.marks?.marks(in: line) ?? [] {
      if case .heading(let level) = mark.kind { return level }
    }
    // Finding a line's role means reading the lines above it, which most lines can be spared.
    guard buffer.bytes(in: line).contains(UInt8(ascii: "#")),
      case .heading(let level) = markdownRole(at: line.lowerBound)
    else { return nil }
    return level
  }

  /// Nil unless `range` is code between Markdown's fences.
  private func fencedCode(_ range: Range<Int>) -> Content? {
    guard markdownRole(at: range.lowerBound) == .fencedCode else { return nil }
    return buffer.bytes(in: range).allSatisfy(\.isBlank) ? nil : .exactly(buffer.string(in: range))
  }

  private func markdownRole(at offset: Int) -> MarkdownBlocks.Role? {
    style.kind == .markdown ? MarkdownBlocks.role(ofLineAt: offset, in: buffer) : nil
  }
}
