/// Finds the links, lists and tables of Markdown, as the marks that a converted document has.
package struct MarkdownMarks {
  private var marks: [TextMark] = []
  private var tables: [MarkedTable] = []
  /// The addresses that are defined apart from their links, by name.
  private var definitions: [String: String] = [:]
  private var links: [Markup.Link] = []

  package static func of(_ buffer: TextBuffer, progress: JobProgress) -> TextMarks {
    var found = MarkdownMarks()
    var blocks = MarkdownBlocks()
    let lines = TextLines(buffer, progress: progress)
    for line in lines {
      let role = blocks.pass(line.bytes)
      let range = line.start..<line.end
      if blocks.startsList { found.marks.append(TextMark(.list, range: range, inner: range)) }
      switch role {
      case .linkDefinition: found.addDefinition(String(decoding: blocks.line.text, as: UTF8.self))
      case .text, .heading: found.addLinksAndTable(on: line, in: buffer)
      default: break
      }
    }
    let headings = Headings.all(in: lines, hasMarkup: true)
    let anchors = Dictionary(headings.map { (anchor(for: $0.title), $0.start) }) { first, _ in first }
    let all = (found.marks + found.links.compactMap(found.mark)).sorted { $0.range.lowerBound < $1.range.lowerBound }
    return TextMarks(all, tables: found.tables, anchors: anchors)
  }

  /// The name by which a link refers to a heading, as GitHub makes it.
  private static func anchor(for title: String) -> String {
    "#" + title.lowercased().replacing(" ", with: "-").filter { $0.isWordPart || $0 == "-" }
  }

  private mutating func addDefinition(_ line: String) {
    let name = line.dropFirst().prefix { $0 != "]" }
    definitions[name.lowercased()] = line[name.endIndex...].dropFirst("]:".count).trimmed
  }

  private mutating func addLinksAndTable(on line: TextLines.Line, in buffer: TextBuffer) {
    if line.bytes.contains(UInt8(ascii: "]")) { links += Markup.links(in: line.bytes, at: line.start) }
    guard line.bytes.contains(UInt8(ascii: "|")), MarkdownGrid.isRule(at: line.start, in: buffer) else { return }
    let header = MarkdownGrid(at: line.start, in: buffer)?.header
    if let table = header.flatMap({ MarkedTable(rows: [$0], headerIndex: 0) }) { tables.append(table) }
  }

  private func mark(for link: Markup.Link) -> TextMark? {
    guard let written = link.isReference ? definitions[link.destination.lowercased()] : link.destination else {
      return nil
    }
    // A title may follow the address.
    let address = String(written.prefix { $0 != " " })
    let target: LinkTarget = address.hasPrefix("#") ? .anchor(address.lowercased()) : .address(address)
    return TextMark(.link(target), range: link.range, inner: link.range)
  }
}
