/// Tells, a line at a time from the top down, which lines may be wrapped and which have to stay as they are.
struct ParagraphRules {
  enum Role {
    case words
    case fixed
    /// The line makes a heading of the lines above it.
    case underline
  }

  /// How many bytes above a paragraph are read for the start of a block of code in Markdown.
  private static let reach = 1 << 18

  private let buffer: TextBuffer
  private let syntax: Syntax
  private let commit: CommitMessage?
  private var blocks = MarkdownBlocks()
  private var isInSignature = false

  init(buffer: TextBuffer, syntax: Syntax, from start: Int) {
    self.buffer = buffer
    self.syntax = syntax
    commit = syntax.isCommitMessage ? CommitMessage(buffer) : nil
    guard syntax.kind == .markdown else { return }
    let top = buffer.lineStart(at: max(start - Self.reach, 0))
    for offset in sequence(first: top, next: buffer.nextLineStart).prefix(while: { $0 < start }) {
      _ = blocks.pass(buffer.bytes(in: buffer.line(at: offset)))
    }
  }

  mutating func role(of line: PrefixedLine) -> Role {
    if syntax.kind == .markdown {
      switch blocks.pass(buffer.bytes(in: line.range)) {
      case .text: if syntax.grid(at: line.range.lowerBound, in: buffer) != nil { return .fixed }
      case .underline: return .underline
      default: return .fixed
      }
    }
    let text = buffer.string(in: line.body).trimmed
    isInSignature = !text.isEmpty && (isInSignature || (text == "--" && !syntax.kind.isReadByLine))
    if isInSignature { return .fixed }
    // A row of signs, such as a rule, is layout.
    if text.isEmpty || (text.count > 1 && text.allSatisfy { $0.isASCII && !$0.isWordPart }) { return .fixed }
    return commit?.mayWrap(line.range) == false ? .fixed : .words
  }

  /// Whether the line's end is the writer's own, so that the next line is not joined to it.
  func endsWithBreak(_ line: PrefixedLine) -> Bool {
    let ending = buffer.bytes(in: line.range.suffix(2))
    return syntax.kind == .markdown && (ending.elementsEqual("  ".utf8) || ending.last == UInt8(ascii: "\\"))
  }
}
