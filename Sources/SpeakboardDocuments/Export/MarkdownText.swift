import SpeakboardCore

/// Reads Markdown as CommonMark with GitHub's additions. Quotes, dashes, dollar signs and backslashes mean no more.
enum MarkdownText {
  private static let format =
    "commonmark+pipe_tables+strikeout+task_lists+footnotes+gfm_auto_identifiers+autolink_bare_uris"

  static func draft(of text: String, pandoc: Pandoc) throws(IOError) -> Draft {
    let front = FrontMatter(of: text.lines)
    let mended = MendedMarkdown(front.body)
    let parsed = try pandoc.blocks(of: mended.lines.joined(separator: "\n"), in: format).changingLists(keepingProducts)
    var html = RawHTML(in: parsed, pandoc: pandoc)
    let blocks = try html.converted(parsed.replacing(keepingShortLines).replacing(keepingEmptyItems))
    let printedFields = ["title", "subtitle", "author", "date"].compactMap { front.fields[$0] }
    let words = printedFields + [html.words(in: parsed)]
    var draft = Draft(blocks: blocks, words: words.joined(separator: " "), fields: front.fields)
    draft.summary.unusedFields = front.unusedNames
    draft.summary.tagsAsText = html.tagsAsText
    draft.summary.hiddenParts = html.hiddenParts + mended.unusedAddresses
    return draft
  }

  /// Pandoc leaves an empty item out of a Word file, and the next would take its number.
  private static func keepingEmptyItems(_ block: PandocNode) -> [PandocNode]? {
    guard block.name == "OrderedList" else { return nil }
    let items = block[1].parts.map { $0.parts.isEmpty ? .list([PandocNode("Plain", [.literal("\u{A0}")])]) : $0 }
    return [PandocNode("OrderedList", [block[0], .list(items)])]
  }

  /// Markdown takes the stars of 2*3*4 for emphasis, and would print 234.
  private static func keepingProducts(_ parts: [PandocNode]) -> [PandocNode] {
    zip([.nothing] + parts, parts).flatMap { before, part -> [PandocNode] in
      guard let stars = ["Emph": "*", "Strong": "**"][part.name ?? ""], before.name == "Str",
        let last = before.words.last,
        last.isDecimalDigit || ((last.isWordPart || last == ")") && part.words.first?.isDecimalDigit == true)
      else { return [part] }
      return [.literal(stars)] + part.parts + [.literal(stars)]
    }
  }

  /// Keeps the lines of an address or a poem apart. A note's paragraphs have had their turn before the one around it.
  private static func keepingShortLines(_ block: PandocNode) -> [PandocNode]? {
    guard block.name == "Para" || block.name == "Plain" else { return nil }
    var wraps = LineEnds.wraps(inMarkdown: written(block).lines)[...]
    func settled(_ node: PandocNode) -> PandocNode {
      switch node {
      case .element("Note", _): node
      case .element("SoftBreak", _), .lineBreak:
        wraps.popFirst() == true && node != .lineBreak ? .element("Space", .nothing) : .lineBreak
      case .element(let name, let content): .element(name, settled(content))
      case .list(let items): .list(items.map(settled))
      default: node
      }
    }
    return [settled(block)]
  }

  /// About what was typed, since a link's address takes room on its line too.
  private static func written(_ node: PandocNode) -> String {
    switch node.name {
    case "SoftBreak", "LineBreak": "\n"
    case "Note": ""
    case "Str", "Code", "Space": node.words.lines.joined()
    case "RawInline": node[1].string.lines.joined()
    case "Link" where node.address.hasSuffix(node[1].words): node[1].parts.map(written).joined()
    case "Link", "Image": written(node[1]) + node.address.lines.joined()
    default: node.parts.map(written).joined()
    }
  }
}
