/// A table in a terminal's text: lines with bars between their cells, or lines whose words are lined up.
struct PrintedGrid: Grid {
  private typealias Line = (range: Range<Int>, text: String)

  /// How many lines are looked at on each side of the caret.
  private static let reach = 5000
  /// How many lines at each end of a block may be a title, a total or a command, and no rows.
  private static let mostLinesTrimmed = 8

  private let buffer: TextBuffer
  private let rows: [TableRow]
  let header: TableRow?

  init?(at offset: Int, in buffer: TextBuffer, chosenHeader: Int?) {
    let line = { (start: Int) -> Line in (buffer.line(at: start), buffer.string(in: buffer.line(at: start))) }
    let own = line(offset)
    guard !Self.endsBlock(own.text) else { return nil }
    let width = RuledRow.cells(in: own.text).count
    let walk = { (step: @escaping (Int) -> Int?) in
      sequence(first: own.range.lowerBound, next: step).dropFirst().prefix(Self.reach).lazy.map(line)
        .prefix { !Self.endsBlock($0.text) }.map(\.self) as [Line]
    }
    let block = walk(buffer.previousLineStart).reversed() + [own] + walk(buffer.nextLineStart)
    let ruled = width > 1 ? Self.ruled(block, around: own, width: width) : nil
    guard let table = ruled ?? Self.aligned(block, chosenHeader: chosenHeader),
      table.rows.contains(where: { $0.range == own.range })
    else { return nil }
    self.buffer = buffer
    rows = table.rows
    header = rows.first { $0.range.lowerBound == chosenHeader } ?? (table.hasHeader ? rows.first : nil)
  }

  func row(at offset: Int) -> TableRow? {
    rows.first { $0.range.lowerBound <= offset && offset <= $0.range.upperBound }
  }
  func row(after row: TableRow) -> TableRow? { rows.first { $0.range.lowerBound > row.range.lowerBound } }
  func row(before row: TableRow) -> TableRow? { rows.last { $0.range.lowerBound < row.range.lowerBound } }
  func value(at column: Int, of row: TableRow) -> String { row.text(at: column).map(buffer.string)?.trimmed ?? "" }
  func markedValue(at column: Int, of row: TableRow) -> (text: TextBuffer, range: Range<Int>)? { nil }

  /// A blank line, or a prompt such as `ann@home:~$ df`, `[ann home]# ` or `sqlite> `.
  private static func endsBlock(_ line: String) -> Bool {
    let name =
      line.hasPrefix("[") || line.hasPrefix("(")
      ? line.drop { !"])".contains($0) }.dropFirst().drop { $0 == " " } : line[...]
    let first = name.prefix { $0 != " " }
    let isPrompt = first.last.map("$#>❯".contains) == true && !name.dropFirst(first.count).hasPrefix("  ")
    return isPrompt || line.allSatisfy(\.isBlank)
  }

  private static func ruled(_ block: [Line], around own: Line, width: Int) -> (rows: [TableRow], hasHeader: Bool)? {
    let stretches = block.split { !RuledRow.isRule($0.text) && RuledRow.cells(in: $0.text).count != width }
    guard let stretch = stretches.first(where: { $0.contains { $0.range == own.range } }), stretch.count > 1 else {
      return nil
    }
    let lines = stretch.drop { RuledRow.isRule($0.text) }
    let rows = lines.filter { !RuledRow.isRule($0.text) }.map { line in
      let cells = RuledRow.cells(in: line.text).map { cell in
        let start = line.range.lowerBound + line.text.utf8.distance(from: line.text.startIndex, to: cell.startIndex)
        return start..<start + cell.utf8.count
      }
      return TableRow(cells: cells, range: line.range)
    }
    return (rows, rows.count > 1 && startsWithHeader(Array(lines)))
  }

  /// Of the ways to leave out short lines at the block's ends, the first that gives a table.
  private static func aligned(_ block: [Line], chosenHeader: Int?) -> (rows: [TableRow], hasHeader: Bool)? {
    let counts = block.map { $0.text.split(separator: " ").count }
    let usual = counts.sorted()[counts.count / 2]
    let start =
      block.firstIndex { $0.range.lowerBound == chosenHeader } ?? firstRow(of: block, counts: counts, usual: usual)
    var lines = block[start...]
    while let last = lines.last, counts[lines.endIndex - 1] * 2 < usual, !last.text.contains("  ") {
      lines.removeLast()
    }
    let hasHeader = lines.first?.range.lowerBound == chosenHeader || startsWithHeader(Array(lines))
    let kept = lines.filter { !RuledRow.isRule($0.text) }
    guard let columns = AlignedColumns(kept.map(\.text), hasHeader: hasHeader) else { return nil }
    let rows = zip(kept, columns.cells).map { line, cells in
      let start = line.range.lowerBound
      return TableRow(cells: cells.map { start + $0.lowerBound..<start + $0.upperBound }, range: line.range)
    }
    return (rows, hasHeader)
  }

  /// A title, a total or a command has few words, and no spaces that line them up.
  private static func firstRow(of block: [Line], counts: [Int], usual: Int) -> Int {
    let candidates = block.indices.prefix(mostLinesTrimmed)
    if let rule = candidates.dropFirst().first(where: { RuledRow.isRule(block[$0].text) }) { return rule - 1 }
    let isPadded = block.contains { $0.text.trimmed.contains("  ") }
    return candidates.first { index in
      let text = block[index].text
      return text.contains("  ") || counts[index] >= usual || (!isPadded && counts[index] * 2 > usual)
        || text == text.uppercased()
    } ?? 0
  }

  /// A header has a rule under it, or is in capitals, or has no figures where the rows have some.
  private static func startsWithHeader(_ lines: [Line]) -> Bool {
    guard lines.count > 1 else { return false }
    let first = lines[0].text
    let hasFigure = { (text: String) in
      text.split { $0 == " " || $0 == "|" || Borders.isDrawing($0) }.contains(where: isFigure)
    }
    if RuledRow.isRule(lines[1].text) { return true }
    guard !hasFigure(first), first.contains(where: \.isLetter) else { return false }
    let rest = lines.dropFirst().map(\.text)
    return rest.allSatisfy(hasFigure) || (first == first.uppercased() && rest.contains { $0 != $0.uppercased() })
  }

  /// A number, perhaps with a unit. A name such as `1K-blocks` is none.
  private static func isFigure(_ word: Substring) -> Bool {
    word.first?.isNumber == true && word.count(where: \.isLetter) <= 3
  }
}
