import SpeakboardCore

/// Turns the HTML inside Markdown into pandoc's own elements.
///
/// Left raw, it would vanish from a Word file, and run or be fetched in a web page or a book.
struct RawHTML {
  private static let rawNames: Set<String> = ["RawInline", "RawBlock"]
  private static let styles = [
    "b": "Strong", "strong": "Strong", "i": "Emph", "em": "Emph", "u": "Underline", "ins": "Underline",
    "s": "Strikeout", "del": "Strikeout", "strike": "Strikeout", "sub": "Subscript", "sup": "Superscript",
  ]
  /// The tags that start a line, where they stand inside a paragraph or a cell.
  private static let lineStarts: Set<String> = ["br", "hr", "p", "li", "div", "tr", "dt", "dd"]
  /// Further tags are not obeyed, since a tree of any depth would overflow the stack.
  private static let mostOpenTags = 100

  private(set) var tagsAsText: Int = 0
  private(set) var hiddenParts: Int = 0
  private let pandoc: Pandoc
  private let endedNames: Set<String>

  init(in blocks: PandocNode, pandoc: Pandoc) {
    self.pandoc = pandoc
    let html = blocks.findAll(Self.rawNames).map { $0[1].string }.joined()
    endedNames = Set(html.matches(of: /<\/(\w+)/).map { $0.1.lowercased() })
  }

  /// All the words of `blocks`, with those inside their HTML.
  func words(in blocks: PandocNode) -> String {
    blocks.replacing { node in
      guard node.name.map(Self.rawNames.contains) == true else { return nil }
      return [.literal(" \(pieces(of: node).map(\.words).joined()) ")]
    }.words
  }

  mutating func converted(_ blocks: PandocNode) throws(IOError) -> PandocNode {
    var replacements: [String: [PandocNode]] = [:]
    for node in blocks.findAll(Self.rawNames) {
      let pieces = pieces(of: node)
      for case .typed in pieces { tagsAsText += 1 }
      for case .hidden in pieces { hiddenParts += 1 }
      if node.name == "RawBlock", replacements[node[1].string] == nil {
        replacements[node[1].string] = try self.blocks(of: pieces)
      }
    }
    let paired = blocks.changingLists(pairingTags)
    return paired.replacing { node in
      switch node.name {
      case "RawBlock": replacements[node[1].string] ?? []
      case "RawInline": pieces(of: node).flatMap(Self.inlines)
      default: nil
      }
    }
  }

  private func pieces(of raw: PandocNode) -> [HTMLPiece] { HTMLPiece.pieces(of: raw[1].string, ended: endedNames) }

  private func blocks(of pieces: [HTMLPiece]) throws(IOError) -> [PandocNode] {
    let words = pieces.map(\.words).joined()
    let tags = pieces.compactMap(\.tag)
    guard !tags.isEmpty else { return PlainText.blocks(of: words) }
    let showsSomething = !words.trimmed.isEmpty || tags.contains { $0.name == "img" || $0.name == "hr" }
    guard showsSomething else { return tags.compactMap(Self.anchor).map { PandocNode("Plain", [$0]) } }
    let blocks = try pandoc.blocks(of: pieces.map(\.safeHTML).joined(), in: "html-native_divs").parts
    // Bare text would run into that of the next block.
    return blocks.map { $0.name == "Plain" ? PandocNode("Para", $0.parts) : $0 }
  }

  /// Puts what stands between a start tag and its end tag inside the element that they mean.
  private func pairingTags(_ nodes: [PandocNode]) -> [PandocNode] {
    guard nodes.contains(where: { $0.name == "RawInline" }) else { return nodes }
    var done: [PandocNode] = []
    var open: [(tag: HTMLPiece.Tag, index: Int)] = []
    for node in nodes {
      let tag = node.name == "RawInline" ? pieces(of: node).first?.tag : nil
      if let tag, tag.isEnd, let partner = open.lastIndex(where: { $0.tag.name == tag.name }) {
        let (start, index) = open[partner]
        done[(index + 1)...] = Self.element(for: start, around: Array(done[(index + 1)...]))[...]
        open.removeSubrange(partner...)
      } else {
        if let tag, !tag.isEnd, open.count < Self.mostOpenTags { open.append((tag, done.count)) }
        done.append(node)
      }
    }
    return done
  }

  private static func element(for tag: HTMLPiece.Tag, around content: [PandocNode]) -> [PandocNode] {
    if let style = styles[tag.name] { return [PandocNode(style, content)] }
    if tag.name == "a", let address = tag["href"] { return [.link(content, to: address)] }
    return Keywords.htmlBlockTags.contains(tag.name) ? content + [.literal(" ")] : content
  }

  private static func inlines(for piece: HTMLPiece) -> [PandocNode] {
    switch piece {
    case .hidden: return []
    case .text, .typed: return [.literal(piece.words.lines.joined(separator: " "))]
    case .tag(let tag) where tag.name == "img":
      let width = tag["width"].map { [PandocNode.list([.text("width"), .text($0)])] } ?? []
      return [.picture(at: tag["src"] ?? "", description: tag["alt"] ?? "", attributes: .attributes(width))]
    case .tag(let tag): return lineStarts.contains(tag.name) ? [.lineBreak] : anchor(for: tag).map { [$0] } ?? []
    }
  }

  /// A place that a link may lead to.
  private static func anchor(for tag: HTMLPiece.Tag) -> PandocNode? {
    (tag["id"] ?? tag["name"]).map { PandocNode("Span", [.attributes(id: $0), .list([])]) }
  }
}
