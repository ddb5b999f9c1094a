/// The rows of a Word table.
struct WordTable {
  private(set) var rows: [[TableCell<XMLNode>]] = []
  /// The last of the rows that are repeated on each page, if there are any.
  private(set) var header: Int?

  init(_ table: XMLNode) {
    /// For each column, the place of the last cell that a later row could continue.
    var above: [Int: (row: Int, index: Int)] = [:]
    for (number, row) in table.findAll("tr").enumerated() {
      let settings = WordProperties(sets: row.children("trPr"))
      if settings.isOn("tblHeader"), number == (header ?? -1) + 1 { header = number }
      rows.append([])
      var column = settings["gridBefore"]?.number("val") ?? 0
      for node in row.findAll("tc") {
        let cell = TableCell(node, column: column, columns: node.child("tcPr")?.child("gridSpan")?.number("val"))
        if Self.continuesCellAbove(node), let origin = above[column] {
          rows[origin.row][origin.index].rows = number - origin.row + 1
        } else {
          above[column] = (number, rows[number].count)
          rows[number].append(cell)
        }
        column += cell.columns
      }
    }
  }

  /// A cell that has text of its own is read, even though Word hides it.
  private static func continuesCellAbove(_ cell: XMLNode) -> Bool {
    guard let merge = cell.child("tcPr")?.child("vMerge") else { return false }
    return merge["val"] != "restart" && cell.find("t") == nil
  }
}
