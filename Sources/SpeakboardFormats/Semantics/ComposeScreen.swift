import SpeakboardText

/// Works out which of Compose's nodes TalkBack stops on, and in what order.
struct ComposeScreen {
  /// A node that is placed in the order as a whole, with the elements that it stands for.
  private struct Stop {
    let frame: View.Frame
    let traversalIndex: Double
    let elements: [SemanticElement]
  }

  /// Compose adds nodes with ids from here on, which repeat their parent's role or description.
  private static let firstAddedID = 1_000_000_000

  private let screen: ComposeDump.Screen
  private let locale: UserLocale

  init(_ screen: ComposeDump.Screen, locale: UserLocale) {
    self.screen = screen
    self.locale = locale
  }

  var root: View {
    let trees = screen.trees.map(read)
    var root = ReadingOrder.root(of: trees.map(\.branch), order: trees.flatMap { order(of: $0.stops) }, locale: locale)
    for tree in screen.trees where tree.has(ComposeDump.siblings) {
      var gap = View(role: .gap, frame: .zero)
      gap.key.origin.line = tree.line
      root.children.append(gap)
    }
    return root
  }

  private func read(_ node: PrintedNode) -> (branch: ReadingOrder.Branch, stops: [Stop]) {
    var merged: [PrintedNode] = []
    let children = node.has("MergeDescendants") ? Self.children(of: node, merging: &merged) : Self.children(of: node)
    let inner = children.map(read)
    var element = ComposeRoles(node, merging: merged, isInMergedTree: screen.isMerged, locale: locale).element
    let isGroup =
      node["IsTraversalGroup"] == "true" || node["IsContainer"] == "true"
      || node.has("VerticalScrollAxisRange", "HorizontalScrollAxisRange")
    let index = View.numbers(in: node["TraversalIndex"]).first ?? 0
    let innerStops = inner.flatMap(\.stops)
    element.holdsStops = !innerStops.isEmpty
    let elements = (element.view == nil ? [] : [element]) + (isGroup ? order(of: innerStops) : [])
    let own = elements.isEmpty ? [] : [Stop(frame: element.frame, traversalIndex: index, elements: elements)]
    return (ReadingOrder.Branch(element: element, children: inner.map(\.branch)), isGroup ? own : own + innerStops)
  }

  private static func children(of node: PrintedNode) -> [PrintedNode] {
    node.has("ClearAndSetSemantics") ? [] : node.children.filter { Int($0[ComposeDump.id] ?? "") ?? 0 < firstAddedID }
  }

  /// Returns the nodes inside `node` that merge their own descendants. Those are never merged into another.
  private static func children(of node: PrintedNode, merging merged: inout [PrintedNode]) -> [PrintedNode] {
    children(of: node).flatMap { child in
      if child.has("MergeDescendants") { return [child] }
      merged.append(child)
      return children(of: child, merging: &merged)
    }
  }

  /// Nodes that share some height are one row. A traversal index overrides the rows.
  private func order(of stops: [Stop]) -> [SemanticElement] {
    let rows = ReadingOrder.bands(of: stops, span: { ($0.frame.y, $0.frame.y + $0.frame.height) }, join: min)
    let placed = rows.flatMap { row in row.sorted { leadingEdge(of: $0.frame) < leadingEdge(of: $1.frame) } }
    return placed.sorted { $0.traversalIndex < $1.traversalIndex }.flatMap(\.elements)
  }

  private func leadingEdge(of frame: View.Frame) -> Double { locale.isRightToLeft ? -(frame.x + frame.width) : frame.x }
}
