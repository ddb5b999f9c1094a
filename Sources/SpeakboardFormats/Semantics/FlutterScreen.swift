import SpeakboardText

/// Works out which of Flutter's nodes a screen reader stops on, and in what order.
enum FlutterScreen {
  /// What a node takes over from those around it.
  private struct Surroundings {
    var frame: View.Frame = .zero
    /// Nil until some node gives a direction.
    var isRightToLeft: Bool?
    var scrolls = false
  }

  private struct Sibling {
    let node: PrintedNode
    let frame: View.Frame
    /// The name and the order of the node's sort key.
    let sortKey: (name: String, order: Double)?
  }

  /// Edges are printed to a tenth of a point, so frames that only touch can seem to overlap by that much.
  private static let rounding = 0.1

  static func root(of tree: PrintedNode, locale: UserLocale) -> View {
    var order: [SemanticElement] = []
    let branch = branch(of: tree, inside: Surroundings(), locale: locale, order: &order)
    var root = ReadingOrder.root(of: branch.map { [$0] } ?? [], order: order, locale: locale)
    root.key.origin.line = tree.line
    return root
  }

  private static func branch(
    of node: PrintedNode, inside outer: Surroundings, locale: UserLocale, order: inout [SemanticElement]
  ) -> ReadingOrder.Branch? {
    // A hidden node in a scroll view is only out of sight, and a screen reader scrolls to it.
    if node.has("invisible") || (node.has("HIDDEN") && !outer.scrolls) { return nil }
    var own = outer
    own.frame = frame(of: node)
    own.frame.x += outer.frame.x
    own.frame.y += outer.frame.y
    if let direction = node["textDirection"] { own.isRightToLeft = direction == "rtl" }
    if node.has("scrollPosition") || node["actions"]?.contains("scroll") == true { own.scrolls = true }

    let merges = node.has("merge boundary")
    let children = merges ? [] : inReadingOrder(node.children, isRightToLeft: own.isRightToLeft)
    let roles = FlutterRoles(merges ? withDescendants(node) : [node], locale: locale)
    var element = roles.element(line: node.line, frame: own.frame)
    var innerOrder: [SemanticElement] = []
    let inner = children.compactMap { branch(of: $0, inside: own, locale: locale, order: &innerOrder) }
    element.holdsStops = innerOrder.contains { $0.view != nil }
    order += [element] + innerOrder
    return ReadingOrder.Branch(element: element, children: inner)
  }

  private static func withDescendants(_ node: PrintedNode) -> [PrintedNode] {
    [node] + node.children.flatMap(withDescendants)
  }

  /// The frame within the parent, from a rectangle's four edges and the 16 numbers of any transform.
  private static func frame(of node: PrintedNode) -> View.Frame {
    let fields = node[FlutterDump.rect]?.split { "()[],;".contains($0) || $0.isWhitespace } ?? []
    let numbers = fields.compactMap { Double($0) }
    guard numbers.count == 20 else { return View.Frame(edges: Array(numbers.prefix(4))) ?? .zero }
    let matrix = Array(numbers[4...])
    let corners = [(numbers[0], numbers[1]), (numbers[2], numbers[3])]
    let across = corners.map { x, y -> Double in matrix[0] * x + matrix[1] * y + matrix[3] }.sorted()
    let down = corners.map { x, y -> Double in matrix[4] * x + matrix[5] * y + matrix[7] }.sorted()
    return View.Frame(edges: [across[0], down[0], across[1], down[1]]) ?? .zero
  }

  /// A dump does not say whether it is in traversal order or in inverse hit test order, so both are sorted as Flutter
  /// does: into rows, then along each row, and then by sort keys. Nodes that overlap both ways stay as printed.
  private static func inReadingOrder(_ nodes: [PrintedNode], isRightToLeft: Bool?) -> [PrintedNode] {
    var siblings = nodes.map { Sibling(node: $0, frame: frame(of: $0), sortKey: sortKey(of: $0)) }
    if let isRightToLeft {
      let rows = ReadingOrder.bands(of: siblings, span: { span($0.frame.y, $0.frame.height) }, join: max)
      siblings = rows.flatMap { row -> [Sibling] in
        let columns = ReadingOrder.bands(of: row, span: { span($0.frame.x, $0.frame.width) }, join: max)
        return Array((isRightToLeft ? columns.reversed() : columns).joined())
      }
    }
    return sortedByKeys(siblings).map(\.node)
  }

  private static func span(_ start: Double, _ length: Double) -> (start: Double, end: Double) {
    (start + rounding, start + length - rounding)
  }

  /// Only neighbours whose keys have the same name are compared.
  private static func sortedByKeys(_ siblings: [Sibling]) -> [Sibling] {
    var runs: [[Sibling]] = []
    for sibling in siblings {
      if let name = sibling.sortKey?.name, runs.last?.last?.sortKey?.name == name {
        runs[runs.count - 1].append(sibling)
      } else {
        runs.append([sibling])
      }
    }
    return runs.flatMap { run in run.sorted { $0.sortKey?.order ?? 0 < $1.sortKey?.order ?? 0 } }
  }

  /// From a text such as `OrdinalSortKey#1a2b3(name: "row", order: 2.0)`.
  private static func sortKey(of node: PrintedNode) -> (name: String, order: Double)? {
    guard let key = node["sortKey"]?.drop(while: { $0 != "(" }), let mark = key.ranges(of: "order:").last else {
      return nil
    }
    let order = View.numbers(in: String(key[mark.upperBound...])).first
    return order.map { (key[..<mark.lowerBound].trimmed, $0) }
  }
}
