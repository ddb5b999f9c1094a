/// Finds a text's Markdown headings. It has to start from the top, to tell a heading from a comment in fenced code.
enum Headings {
  /// The most lines of front matter that are looked for.
  private static let longestFrontMatter = 100
  /// In bytes.
  private static let longestTitle = 4000

  /// With `hasMarkup`, the titles lose their marks of emphasis and links.
  static func all(in lines: TextLines, hasMarkup: Bool) -> [Landmark] {
    var headings: [Landmark] = []
    var blocks = MarkdownBlocks()
    var paragraph: (start: Int, lines: [ArraySlice<UInt8>]) = (0, [])
    func add(_ title: some Sequence<UInt8>, level: Int, range: Range<Int>) {
      let text = String(decoding: Array(title.prefix(longestTitle)), as: UTF8.self).trimmed
      headings.append(
        Landmark(role: .heading(level: level), title: hasMarkup ? Markup.plain(text) : text, range: range))
    }
    let bodyStart = endOfFrontMatter(in: lines)
    for line in lines where line.start >= bodyStart {
      switch blocks.pass(line.bytes) {
      case .text(startsParagraph: true): paragraph = (line.start, [blocks.line.text])
      case .text: paragraph.lines.append(blocks.line.text)
      case .heading(let level): add(blocks.line.heading?.title ?? [], level: level, range: line.start..<line.end)
      case .underline(let level):
        add(paragraph.lines.joined(separator: [.space]), level: level, range: paragraph.start..<line.end)
      default: break
      }
    }
    return headings
  }

  /// Where the front matter (`name: value` lines at the top) ends, so that its closing dashes underline no heading.
  private static func endOfFrontMatter(in lines: TextLines) -> Int {
    let top = Array(lines.prefix(longestFrontMatter))
    guard top.count > 2, top[0].text == "---", top[1].text.contains(":") else { return 0 }
    return top.dropFirst().first { $0.text == "---" }?.end ?? 0
  }
}
