/// Follows the blocks of Markdown a line at a time, by the rules of CommonMark.
///
/// It is our own, so that a test with `Reader` finds the same headings as the program, with no library to install.
package struct MarkdownBlocks {
  /// What a line is.
  package enum Role: Equatable {
    case heading(level: Int)
    /// The line makes a heading of the paragraph above it.
    case underline(level: Int)
    case fence, fencedCode, linkDefinition
    case text(startsParagraph: Bool)
    /// A blank line, a rule, indented code or HTML.
    case other
  }

  private enum Container: Equatable {
    case quotation
    /// `width` is the indentation that keeps a line inside the item.
    case item(width: Int)
  }

  /// The block that the next line may continue.
  private enum Leaf: Equatable {
    /// A paragraph that so far holds only the definitions of links has no text.
    case paragraph(hasText: Bool)
    case code(Fence)
    case html(HTMLBlock)
  }

  /// How many bytes back to look for the start of a block. A longer code block is not recognised.
  private static let reach = 1 << 18
  /// Deeper quotations and lists are taken for text, so that no line costs more than its length allows.
  private static let mostContainers = 40

  /// The last line, without the marks of its quotations and lists.
  private(set) var line: MarkdownLine = MarkdownLine([])
  /// Whether the last line was the first of a list.
  private(set) var startsList: Bool = false
  private var containers: [Container] = []
  /// Whether the last line has the marker of a list's item.
  package private(set) var startsItem: Bool = false
  private var leaf: Leaf?
  /// An item that starts with two blank lines is over.
  private var isItemEmpty = false

  private var isInParagraph: Bool { if case .paragraph = leaf { true } else { false } }

  package init() {}

  package static func role(ofLineAt offset: Int, in buffer: TextBuffer) -> Role {
    let start = buffer.lineStart(at: offset, reach: reach)
    var rest = buffer.bytes(in: max(start - reach, 0)..<buffer.lineEnd(at: offset, reach: reach))
    var blocks = MarkdownBlocks()
    while let length = rest.firstOffset(of: buffer.lineBreak) {
      _ = blocks.pass(rest.prefix(length))
      rest = rest.dropFirst(length + 1)
    }
    return blocks.pass(rest)
  }

  package mutating func pass(_ bytes: ArraySlice<UInt8>) -> Role {
    line = MarkdownLine(bytes)
    startsList = false
    startsItem = false
    var kept = takeOpenContainers()
    if kept == containers.count, let role = continueVerbatimBlock() { return role }
    while !line.isIndented, !line.isRule, kept < Self.mostContainers, let container = takeContainer(inside: kept) {
      startsList = startsList || (container != .quotation && containers[kept...].first ?? .quotation == .quotation)
      startsItem = startsItem || container != .quotation
      containers = containers.prefix(kept) + [container]
      kept += 1
      leaf = nil
      isItemEmpty = container != .quotation && line.text.isEmpty
    }
    let role = takeLeaf(isInsideAll: kept == containers.count)
    // A paragraph's later lines may leave out the marks of what it is in.
    if role != .text(startsParagraph: false) { containers.removeSubrange(kept...) }
    return role
  }

  /// Returns how many of the open containers the line stays in.
  private mutating func takeOpenContainers() -> Int {
    let wasItemEmpty = exchange(&isItemEmpty, with: false)
    for (index, container) in containers.enumerated() {
      guard case .item(let width) = container else {
        if line.takeQuoteMark() { continue }
        return index
      }
      let stays = line.text.isEmpty ? !(wasItemEmpty && index == containers.count - 1) : line.indentation >= width
      guard stays else { return index }
      line.skip(columns: width)
    }
    return containers.count
  }

  private mutating func continueVerbatimBlock() -> Role? {
    switch leaf {
    case .code(let fence):
      guard !line.isIndented, fence.isClosed(by: line.text) else { return .fencedCode }
      leaf = nil
      return .fence
    case .html(let block):
      if block.isEnded(by: line.text) { leaf = nil }
      return .other
    default: return nil
    }
  }

  private mutating func takeContainer(inside kept: Int) -> Container? {
    if line.takeQuoteMark() { return .quotation }
    let start = line.column
    guard line.takeItemMark(isInParagraph: isInParagraph && kept == containers.count) else { return nil }
    return .item(width: line.column - start)
  }

  private mutating func takeLeaf(isInsideAll: Bool) -> Role {
    let continuesParagraph = isInParagraph
    let hasText = leaf.take() == .paragraph(hasText: true)
    if line.text.isEmpty || (line.isIndented && !continuesParagraph) { return .other }
    if !line.isIndented {
      if hasText, isInsideAll, let level = line.underlinedLevel { return .underline(level: level) }
      if let role = startBlock(isInParagraph: continuesParagraph) { return role }
    }
    let isDefinition = !hasText && line.isLinkDefinition
    leaf = .paragraph(hasText: !isDefinition)
    return isDefinition ? .linkDefinition : .text(startsParagraph: !hasText)
  }

  private mutating func startBlock(isInParagraph: Bool) -> Role? {
    if let heading = line.heading { return .heading(level: heading.level) }
    if let fence = Fence(line.text) {
      leaf = .code(fence)
      return .fence
    }
    if let block = HTMLBlock(line.text, isInParagraph: isInParagraph) {
      if !block.isEnded(by: line.text) { leaf = .html(block) }
      return .other
    }
    return line.isRule ? .other : nil
  }
}
