/// Tells the writer's own prose from code, tables, comments, signatures and quoted mail, a line at a time.
struct ProseBlocks {
  enum Role {
    case prose, heading, blank
    /// Someone else's text, which the writer answers.
    case quoted
    /// Code, tables and the like, which may stand inside a sentence.
    case skipped
  }

  struct Block {
    var role: Role
    var range: Range<Int>
  }

  /// How many bytes back to look for the start of a block of code.
  private static let reach = 1 << 18
  private static let longestFrontMatter = 4000

  private let isMarkdown: Bool
  private let commentMark: String?
  private var markdown = MarkdownBlocks()
  private var fence: Fence?
  private var previous = Role.blank
  private var isInSignature = false
  /// Git puts the changes below a line with scissors.
  private var isBelowScissors = false

  /// The paragraphs, headings and skipped parts of `window`, cut off at its ends.
  static func all(in window: Range<Int>, of buffer: TextBuffer, syntax: Syntax) -> [Block] {
    let isMarkdown = syntax.kind == .markdown
    var reader = ProseBlocks(isMarkdown: isMarkdown, commentMark: isMarkdown ? nil : syntax.commentMarks.first)
    let looksBack = isMarkdown || reader.commentMark != nil
    var start = buffer.lineStart(at: window.lowerBound, reach: TextBuffer.longestUnit)
    if looksBack { start = buffer.scalarStart(window.lowerBound - reach) }
    if isMarkdown { start = min(max(start, endOfFrontMatter(in: buffer)), window.upperBound) }
    var blocks: [Block] = []
    var rest = buffer.bytes(in: start..<window.upperBound)
    while !rest.isEmpty {
      let line = rest.prefix(rest.firstOffset(of: buffer.lineBreak) ?? rest.count)
      let text = line.last == .carriageReturn ? line.dropLast() : line
      let range = (start..<start + text.count).clamped(to: window)
      let role = reader.role(of: text)
      if role == .prose, reader.previous == .prose, let last = blocks.popLast() {
        blocks.append(Block(role: role, range: last.range.lowerBound..<range.upperBound))
      } else if role != .blank, !range.isEmpty {
        blocks.append(Block(role: role, range: range))
      }
      reader.previous = role
      start += line.count + 1
      rest = rest.dropFirst(line.count + 1)
    }
    return blocks
  }

  private init(isMarkdown: Bool, commentMark: String?) {
    self.isMarkdown = isMarkdown
    self.commentMark = commentMark
  }

  private static func endOfFrontMatter(in buffer: TextBuffer) -> Int {
    let top = TextBuffer(bytes: buffer.bytes(in: 0..<buffer.scalarStart(longestFrontMatter)))
    let lines = Array(TextLines(top, progress: JobProgress()))
    guard lines.count > 2, lines[0].text == "---", lines[1].text.contains(":") else { return 0 }
    return lines.dropFirst().first { $0.text == "---" }?.end ?? 0
  }

  private mutating func role(of line: ArraySlice<UInt8>) -> Role {
    let text = line.drop(while: \.isBlank)
    let role = isMarkdown ? markdownRole(of: line) : plainRole(of: line)
    isInSignature = !text.isEmpty && (isInSignature || line.elementsEqual("-- ".utf8) || line.elementsEqual("--".utf8))
    if text.isEmpty { return .blank }
    guard role != .skipped, !isInSignature else { return .skipped }
    if text.first == UInt8(ascii: ">") { return .quoted }
    return Self.isTableRow(text) || Self.isHeader(line) ? .skipped : role
  }

  private mutating func markdownRole(of line: ArraySlice<UInt8>) -> Role {
    switch markdown.pass(line) {
    case .text: .prose
    case .heading: .heading
    default: .skipped
    }
  }

  private mutating func plainRole(of line: ArraySlice<UInt8>) -> Role {
    let text = line.drop(while: \.isBlank)
    if let commentMark, line.starts(with: commentMark.utf8) {
      isBelowScissors = isBelowScissors || !line.offsets(of: Array("-- >8 --".utf8)).isEmpty
      return .skipped
    }
    if let open = fence {
      if open.isClosed(by: text) { fence = nil }
      return .skipped
    }
    // In plain text, a row of tildes is more often an underline.
    if text.first == UInt8(ascii: "`") { fence = Fence(text) }
    return isBelowScissors || fence != nil || looksLikeCode(line) ? .skipped : .prose
  }

  private func looksLikeCode(_ line: ArraySlice<UInt8>) -> Bool {
    let text = line.drop(while: \.isBlank)
    guard let first = text.first, let last = text.last else { return false }
    if text.starts(with: "$ ".utf8) || "{}".utf8.contains(last) { return true }
    // An indented paragraph starts as a sentence does, or as an item of a list.
    let isCapital = first.isASCIILetter && first < UInt8(ascii: "a")
    let startsProse = isCapital || first.isASCIIDigit || !UTF8.isASCII(first) || "\"'(-*_".utf8.contains(first)
    return previous != .prose && MarkdownLine(line).isIndented && !startsProse
  }

  private static func isTableRow(_ text: ArraySlice<UInt8>) -> Bool {
    text.first == UInt8(ascii: "|") || !text.prefix(TextBuffer.longestUnit).offsets(of: Array(" | ".utf8)).isEmpty
  }

  /// A mail's header, or a commit's trailer.
  private static func isHeader(_ line: ArraySlice<UInt8>) -> Bool {
    let name = line.prefix { $0.isASCIILetter || $0 == UInt8(ascii: "-") }
    guard line.dropFirst(name.count).first == UInt8(ascii: ":") else { return false }
    let text = String(decoding: name, as: UTF8.self).lowercased()
    return text.hasSuffix("-by") || ProofreadingRules.shared.headers.contains(text)
  }
}
