/// A printed tree whose lines are still being read. It notices when some of them are missing.
struct GrowingTree {
  let prefix: LogPrefix
  /// The last line that was found to belong to the tree.
  private(set) var lastLine: Int
  /// The nodes from the root down to the one that is being read. It is never empty.
  private var path: [PrintedNode]
  private var lastProperty: String?
  /// The depth of the deepest node that the upright strokes of the last line lead down to, or 0 if it has none.
  private var awaitedDepth = 0
  private let advice: String

  var depth: Int { path.count - 1 }
  var node: PrintedNode { path[depth] }
  var lastValue: String? { lastProperty.flatMap { path[depth][$0] } }

  /// `advice` tells the user how to get a whole dump.
  init(root: PrintedNode, prefix: LogPrefix, advice: String) {
    self.prefix = prefix
    self.advice = advice
    path = [root]
    lastLine = root.line
  }

  static func damage(at line: Int, advice: String) -> InputError {
    InputError("the dump is cut short here, or has lost lines or indentation. \(advice)", line: line)
  }

  func damage(at line: Int) -> InputError { Self.damage(at: line, advice: advice) }

  mutating func noteLine(_ number: Int, awaiting depth: Int) {
    lastLine = number
    awaitedDepth = depth
  }

  mutating func add(_ child: PrintedNode, depth childDepth: Int) throws(InputError) {
    guard childDepth >= max(awaitedDepth, 1), childDepth <= depth + 1 else { throw damage(at: child.line) }
    try Limits.check(childDepth, "levels of nesting", atMost: Limits.nesting, line: child.line)
    closeNodes(from: childDepth)
    path.append(child)
    lastProperty = nil
  }

  /// A property that comes twice belongs to a node whose own line was lost.
  mutating func set(_ name: String, to value: String, line: Int) throws(InputError) {
    guard path[depth].properties.updateValue(value, forKey: name) == nil else { throw damage(at: line) }
    lastProperty = name
  }

  mutating func extendLastValue(with text: String) {
    guard let lastProperty else { return }
    path[depth].properties[lastProperty, default: ""] += text
  }

  mutating func finish() throws(InputError) -> PrintedNode {
    guard awaitedDepth == 0 else { throw damage(at: lastLine) }
    closeNodes(from: 1)
    return path[0]
  }

  private mutating func closeNodes(from depth: Int) {
    while path.count > depth {
      let closed = path.removeLast()
      path[path.count - 1].children.append(closed)
    }
  }
}
