import SpeakboardCore

/// The rows of an OpenDocument table or sheet. The format writes a run of like rows or cells once, with a count.
struct OpenDocumentTable {
  private(set) var rows: [NumberedRow<XMLNode>] = []
  /// The last of the rows that are marked as the header, if there are any.
  let header: Int?

  /// A sheet leaves out its empty cells, since it may have a billion.
  init(_ table: XMLNode, keepsEmptyCells: Bool) {
    header = table.child("table-header-rows").map { $0.findAll("table-row").count - 1 }
    let hiddenColumns = Self.hiddenColumns(of: table)
    var number = 0
    var cellCount = 0
    for row in table.findAll("table-row") where cellCount <= MarkedText.mostCells {
      var cells = Self.cells(of: row, keepsEmptyCells: keepsEmptyCells)
      // A cell takes on the attribute that hides its row or its column.
      for index in cells.indices where Self.isHidden(row) || hiddenColumns.contains(cells[index].column ?? 0) {
        cells[index].value.attributes.append(("visibility", "collapse"))
      }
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

  private static func isHidden(_ node: XMLNode) -> Bool { node["visibility"] ?? "visible" != "visible" }

  private static func hiddenColumns(of table: XMLNode) -> RangeSet<Int> {
    var hidden = RangeSet<Int>()
    var start = 0
    for column in table.findAll("table-column", "table-row") where column.name == "table-column" {
      let end = start + max(column.number("number-columns-repeated") ?? 1, 1)
      if isHidden(column) { hidden.insert(contentsOf: start..<end) }
      start = end
    }
    return hidden
  }

  private static func cells(of row: XMLNode, keepsEmptyCells: Bool) -> [TableCell<XMLNode>] {
    var cells: [TableCell<XMLNode>] = []
    var column = 0
    for node in row.elements where column < TableCell<XMLNode>.mostColumns {
      let count = min(max(node.number("number-columns-repeated") ?? 1, 1), TableCell<XMLNode>.mostColumns)
      defer { column += count }
      let isEmpty =
        !node.elements.contains { OpenDocumentCell.isText($0) && !$0.children.isEmpty } && node["value-type"] == nil
      guard !isEmpty || (keepsEmptyCells && node.name == "table-cell") else { continue }
      cells += (column..<column + count).map {
        TableCell(
          node, column: $0, columns: node.number("number-columns-spanned"), rows: node.number("number-rows-spanned"))
      }
    }
    return cells
  }
}
