import SpeakboardCore

/// The rows of an OpenDocument table or sheet. The format writes a run of like rows or cells once, with a count.
struct OpenDocumentTable {
  private(set) var rows: [NumberedRow<XMLNode>] = []
  /// The last of the rows that are marked as the header, if there are any.
  let header: Int?

  /// A sheet leaves out its empty cells, since it may have a billion.
  init(_ table: XMLNode, keepsEmptyCells: Bool) {
    header = table.child("table-header-rows").map { $0.findAll("table-row").count - 1 }
    var number = 0
    var cellCount = 0
    for row in table.findAll("table-row") where cellCount <= MarkedText.mostCells {
      let cells = Self.cells(of: row, keepsEmptyCells: keepsEmptyCells)
      let count = max(row.number("number-rows-repeated") ?? 1, 1)
      if !cells.isEmpty {
        // One cell past the limit is enough for the text to say that it was cut.
        let kept = min(count, (MarkedText.mostCells - cellCount) / cells.count + 1)
        rows += (number..<number + kept).map { ($0, cells) }
        cellCount += kept * cells.count
      }
      number += count
    }
  }

  /// Whether a part of a sheet's cell is its text or its comment.
  static func isText(_ part: XMLNode) -> Bool { part.name == "p" || part.name == "annotation" }

  private static func cells(of row: XMLNode, keepsEmptyCells: Bool) -> [TableCell<XMLNode>] {
    var cells: [TableCell<XMLNode>] = []
    var column = 0
    for node in row.elements where column < TableCell<XMLNode>.mostColumns {
      let count = min(max(node.number("number-columns-repeated") ?? 1, 1), TableCell<XMLNode>.mostColumns)
      defer { column += count }
      let isEmpty = !node.elements.contains { isText($0) && !$0.children.isEmpty } && node["value-type"] == nil
      guard !isEmpty || (keepsEmptyCells && node.name == "table-cell") else { continue }
      cells += (column..<column + count).map {
        TableCell(
          node, column: $0, columns: node.number("number-columns-spanned"), rows: node.number("number-rows-spanned"))
      }
    }
    return cells
  }
}
