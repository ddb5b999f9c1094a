/// Puts a parser's nodes together into a tree.
struct XMLTree {
  /// The readers call themselves for each level, so a page that never closes its tags must not make the tree deep.
  private static let mostLevels = 120

  /// The elements that may yet get children, each with its depth in the file. The first stands for the file.
  private var open: [(node: XMLNode, depth: Int)] = [(XMLNode(name: "#file"), -1)]

  /// Is offered each finished element. What it takes need not be kept, which saves much memory in a large sheet.
  private let takes: (XMLNode) -> Bool

  init(takes: @escaping (XMLNode) -> Bool) {
    self.takes = takes
  }

  mutating func add(_ node: XMLNode, atDepth depth: Int) {
    while open[open.count - 1].depth >= max(depth, 0) { closeLast() }
    guard !node.isText else { return open[open.count - 1].node.children.append(node) }
    if open.count >= Self.mostLevels {
      while open.count > Self.mostLevels / 2 { closeLast() }
    }
    open.append((node, depth))
  }

  /// A node that holds all that is in the file.
  mutating func finish() -> XMLNode {
    while open.count > 1 { closeLast() }
    return open[0].node
  }

  private mutating func closeLast() {
    let node = open.removeLast().node
    if !takes(node) { open[open.count - 1].node.children.append(node) }
  }
}
