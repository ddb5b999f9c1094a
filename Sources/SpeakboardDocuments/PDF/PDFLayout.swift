import SpeakboardCore

/// A paragraph, a heading or a table of a PDF page.
enum PDFBlock {
  case paragraph(String, isSmallType: Bool)
  case item(String)
  case heading(String, level: Int)
  case table([[String]])
}

/// Groups a PDF's lines into blocks. A PDF marks no structure, so headings are found by size, and tables by alignment.
struct PDFLayout {
  /// How much taller than the body's letters a heading's are, and the body's than a footnote's.
  static let headingScale: Double = 1.15
  private static let longestHeading = 20
  /// The most words in a table cell. Longer lines that stand side by side are columns of prose.
  static let longestCell: Int = 5
  private static let bullets = Set("•◦▪‣∙●○■\u{F0B7}")

  /// The height of most letters.
  let bodyHeight: Double
  /// The letter heights that mark headings, tallest first.
  private let headingHeights: [Double]

  init(lines: some Sequence<PDFLine>) {
    let wordCounts = Dictionary(lines.map { ($0.height, $0.words.count) }, uniquingKeysWith: +)
    let body = wordCounts.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key ?? 0
    bodyHeight = body
    headingHeights = wordCounts.keys.filter { $0 >= body * Self.headingScale }.sorted(by: >)
  }

  /// Whether a word was hyphenated at the end of `text`, and goes on in `next`.
  static func cutsWord(_ text: String, before next: String) -> Bool {
    text.last == "-" && text.dropLast().last?.isLowercase == true && next.first?.isLowercase == true
  }

  func blocks(on page: [PDFLine]) -> [PDFBlock] {
    let lines = Self.joiningMarkers(page)
    let tables = tables(among: lines)
    let cells = Set(tables.joined().joined())
    let tableAt = Dictionary(uniqueKeysWithValues: tables.map { ($0.joined().min() ?? 0, $0) })
    var blocks: [PDFBlock] = []
    var open: [PDFLine] = []
    func close() {
      if !open.isEmpty { blocks.append(block(of: exchange(&open, with: []))) }
    }
    for (index, line) in lines.enumerated() {
      if let table = tableAt[index] {
        close()
        blocks.append(.table(Self.cells(of: table.map { $0.map { lines[$0] } })))
      }
      guard !cells.contains(index) else { continue }
      if let last = open.last,
        last.block != line.block || level(of: last) != level(of: line) || Self.isMarker(line.words[0])
          || last.words.contains(DotLeaders.gap)
      {
        close()
      }
      open.append(line)
    }
    close()
    return blocks
  }

  private func level(of line: PDFLine) -> Int? { headingHeights.firstIndex(of: line.height).map { min($0 + 1, 6) } }

  private func block(of lines: [PDFLine]) -> PDFBlock {
    var text = ""
    for line in lines.map(\.text) {
      if Self.cutsWord(text, before: line) { text.removeLast() } else if !text.isEmpty { text += " " }
      text += line
    }
    if let first = text.first, Self.bullets.contains(first) { return .item(text.dropFirst().trimmed) }
    let isTitle = lines.reduce(0) { $0 + $1.words.count } <= Self.longestHeading && text.contains(where: \.isLetter)
    if let level = level(of: lines[0]), isTitle { return .heading(text, level: level) }
    return .paragraph(text, isSmallType: lines[0].height * Self.headingScale <= bodyHeight)
  }

  private static func isMarker(_ word: String) -> Bool {
    if let only = word.only { return bullets.contains(only) }
    return word.count <= 3 && word.dropLast().allSatisfy(\.isNumber) && (word.hasSuffix(".") || word.hasSuffix(")"))
  }

  /// Joins a list's bullet, or a heading's number, to the text beside it, since a PDF may hold them as separate lines.
  private static func joiningMarkers(_ page: [PDFLine]) -> [PDFLine] {
    var lines = page
    for row in PDFLine.rows(of: page) {
      for (left, right) in zip(row, row.dropFirst()) where lines[left].words.count == 1 {
        guard isMarker(lines[left].words[0]) else { continue }
        lines[right].words = exchange(&lines[left].words, with: []) + lines[right].words
      }
    }
    return lines.filter { !$0.words.isEmpty }
  }

  /// The tables, each as rows of indices into `lines`. A table is two or more consecutive rows of short lines.
  private func tables(among lines: [PDFLine]) -> [[[Int]]] {
    let runs = PDFLine.rows(of: lines).split { row in
      row.count < 2
        || row.contains {
          (lines[$0].words.count > Self.longestCell && !lines[$0].isCell) || level(of: lines[$0]) != nil
        }
    }
    return runs.filter { $0.count > 1 || lines[$0[$0.startIndex][0]].isCell }.map(Array.init)
  }

  /// In a row that lacks some cells, each cell goes under the nearest column of the fullest row.
  private static func cells(of rows: [[PDFLine]]) -> [[String]] {
    let columns = (rows.max { $0.count < $1.count } ?? []).map(\.left)
    return rows.map { row in
      var cells = columns.map { _ in [String]() }
      for (place, line) in row.enumerated() {
        let nearest = columns.indices.min { abs(columns[$0] - line.left) < abs(columns[$1] - line.left) } ?? 0
        cells[row.count == columns.count ? place : nearest] += line.words
      }
      return cells.map { $0.joined(separator: " ") }
    }
  }
}
