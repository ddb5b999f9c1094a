import SpeakboardCore

/// Breaks lines into the rows that a view draws, and that Up and Down can go by.
struct RowLayout: ScreenRows {
  /// In bytes. A longer line is laid out a piece at a time.
  private static let stretchSize = 4000

  let width: Int
  let narrator: Narrator
  private let keepsIndentation: Bool

  init(_ presentation: Presentation, width: Int) {
    self.width = max(width, 1)
    narrator = presentation.narrator
    keepsIndentation = presentation.keepsIndentation
  }

  func stretches(of buffer: TextBuffer) -> LineStretches { LineStretches(of: buffer, size: Self.stretchSize) }

  func wrapped(_ cells: [Cell]) -> [[Cell]] {
    let indentation = keepsIndentation ? Array(cells.prefix { $0.text.allSatisfy(\.isWhitespace) }).columns : 0
    let margin = String(repeating: " ", count: min(indentation, width / 2))
    // The blank at the line's end is left out, so that it takes no word to a new row.
    let hasBlank = cells.last.map { $0.source == nil && $0.text == " " } == true
    var rows = Array(cells.dropLast(hasBlank ? 1 : 0)).wrapped(width: width, margin: [Cell](margin, narrator: narrator))
    guard hasBlank else { return rows }
    if rows.last.map({ $0.columns < width }) != true { rows.append([]) }
    rows[rows.count - 1] += cells.suffix(1)
    return rows
  }

  func row(at offset: Int, in buffer: TextBuffer) -> Range<Int> { place(of: offset, in: buffer).range }

  /// The row that holds `offset`, and the cells of its margin.
  func place(of offset: Int, in buffer: TextBuffer) -> (range: Range<Int>, margin: [Cell]) {
    let stretch = stretches(of: buffer).stretch(at: offset)
    let line = EditedLine(ShownText(buffer), in: stretch, narrator: narrator)
    let row = wrapped(line.cells).last { $0.sources?.lowerBound ?? .max <= offset } ?? []
    return (row.sources ?? stretch, row.sources == nil ? [] : Array(row.prefix { $0.source == nil }))
  }
}

extension [Cell] {
  /// The stretch of text that the cells show.
  fileprivate var sources: Range<Int>? {
    let all = compactMap(\.source)
    guard let first = all.first, let last = all.last else { return nil }
    return first.lowerBound..<last.upperBound
  }
}
