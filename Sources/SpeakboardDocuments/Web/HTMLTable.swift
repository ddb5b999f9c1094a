/// The rows of an HTML table.
struct HTMLTable {
  private(set) var rows: [[TableCell<XMLNode>]] = []
  /// The last row of the table's head, if it has one.
  private var lastHeadRow: Int?
  /// The caption, and whatever else stands in no cell. A browser shows these above the table.
  private(set) var strays: [XMLNode] = []

  var header: TableHeader {
    let wide = rows.indices.filter { rows[$0].count > 1 }
    // A second row of names goes under a first that gathers columns.
    let hasGroups = wide.first.map { rows[$0].contains { $0.columns > 1 } } == true
    let named = wide.prefix { rows[$0].dropFirst().allSatisfy { $0.value.name == "th" } }.prefix(hasGroups ? 2 : 1)
    if let last = lastHeadRow ?? named.last { return .row(last) }
    // Where each row starts with its own name, the first row is data like the others.
    return wide.first.map { rows[$0][0].value.name } == "th" ? .none : .unmarked
  }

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
        if node.name == "thead", !rows.isEmpty { lastHeadRow = rows.count - 1 }
      default: strays.append(node)
      }
    }
  }
}
