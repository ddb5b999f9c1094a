/// The rows of an HTML table.
struct HTMLTable {
  private(set) var rows: [[TableCell<XMLNode>]] = []
  /// The last row of the table's head, if it has one.
  private(set) var header: Int?
  /// The caption, and whatever else stands in no cell. A browser shows these above the table.
  private(set) var strays: [XMLNode] = []

  init(_ table: XMLNode) {
    // The foot is shown last, wherever it is written.
    add(table.children.filter { $0.name != "tfoot" } + table.children("tfoot"))
  }

  private mutating func add(_ nodes: [XMLNode]) {
    for node in nodes {
      switch node.name {
      case "tr":
        rows.append([])
        add(node.children)
      case "td", "th":
        if rows.isEmpty { rows.append([]) }
        rows[rows.count - 1].append(TableCell(node, columns: node.number("colspan"), rows: node.number("rowspan")))
      case "thead", "tbody", "tfoot", "form":
        add(node.children)
        if node.name == "thead", !rows.isEmpty { header = rows.count - 1 }
      default: strays.append(node)
      }
    }
  }
}
