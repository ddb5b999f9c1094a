import SpeakboardText

/// Parses what Jetpack Compose's `printToString()`, `printToLog()` and failed assertions print.
struct ComposeDump {
  /// What one call has printed. It has several trees if the call was on several nodes.
  struct Screen {
    var trees: [PrintedNode]
    var isMerged: Bool
  }

  /// The properties that hold what a node's own line says. Compose's own names have no spaces.
  static let id: String = "node id"
  static let bounds: String = "node bounds"
  static let tag: String = "node tag"
  /// The property of a node that was printed without its siblings.
  static let siblings: String = "node siblings"

  private static let nodeMark = "Node #"
  private static let branch = "|-"
  private static let actions = "Actions"
  /// The only properties that follow a node's actions.
  private static let lastProperties = ["MergeDescendants", "ClearAndSetSemantics"]
  private static let levelWidth = 3
  private static let logHeading = "printToLog:\nPrinting with useUnmergedTree = 'false'\n"
  /// Logcat cuts a message at 4,068 or 4,076 bytes, less the length of its tag.
  private static let cutSizes = 4020...4076
  private static let advice = "Logcat keeps only 4 KB of a message, so write onRoot().printToString() to a file"

  private let lineCount: Int
  private var screens: [Screen] = []
  private var tree: GrowingTree?
  private var isMerged = true
  /// What will end the value that is being read, if it has gone past the end of a line.
  private var awaitedClosing: String?
  /// The size so far of a message from `printToLog`. Nil for any other dump.
  private var loggedBytes: Int?

  private init(lineCount: Int) { self.lineCount = lineCount }

  static func isIn(_ text: String) -> Bool {
    text.containsBytes(of: nodeMark) && text.lines.contains { nodeStart(in: $0) != nil }
  }

  static func screens(in lines: [LogLine]) throws(InputError) -> [Screen] {
    var dump = ComposeDump(lineCount: lines.count)
    for line in lines { try dump.read(line) }
    try dump.finishTree()
    return dump.screens
  }

  private static func nodeStart(in line: String) -> String.Index? {
    guard line.containsBytes(of: nodeMark), let mark = line.firstRange(of: nodeMark) else { return nil }
    return line[mark.upperBound...].drop(while: \.isNumber).hasPrefix(" at (") ? mark.lowerBound : nil
  }

  private mutating func read(_ line: LogLine) throws(InputError) {
    if line.text.containsBytes(of: "printToLog:") {
      try finishMessage()
      loggedBytes = Self.logHeading.utf8.count
    } else if line.text.containsBytes(of: "Printing with useUnmergedTree") {
      try finishMessage()
      isMerged = !line.text.containsBytes(of: "'true'")
    } else if let start = Self.nodeStart(in: line.text), !isInsideValue(line, at: start) {
      try readNode(line, from: start)
    } else if let text = tree?.prefix.removed(from: line.text) {
      try readDetail(text, number: line.number)
    }
  }

  /// Whether what looks like a node is only a part of some property's text.
  private func isInsideValue(_ line: LogLine, at start: String.Index) -> Bool {
    tree != nil && line.text[..<start].contains(" = '")
  }

  private mutating func readNode(_ line: LogLine, from start: String.Index) throws(InputError) {
    let lead = line.text[..<start]
    if let tree, awaitedClosing != nil { throw tree.damage(at: tree.lastLine) }
    guard let node = Self.node(line.text[start...], line: line.number) else {
      throw GrowingTree.damage(at: line.number, advice: Self.advice)
    }
    guard lead.hasSuffix(Self.branch) else {
      try startTree(at: node, after: lead)
      return note(line.text[start...], number: line.number, rail: "")
    }
    guard let text = tree?.prefix.removed(from: line.text), case let rail = text.prefix(while: Self.isRail),
      rail.count % Self.levelWidth == Self.branch.count
    else { throw GrowingTree.damage(at: line.number, advice: Self.advice) }
    try tree?.add(node, depth: rail.count / Self.levelWidth + 1)
    note(text, number: line.number, rail: rail.dropLast())
  }

  /// Several nodes that are printed together are numbered, as in "2) Node #7".
  private mutating func startTree(at root: PrintedNode, after lead: Substring) throws(InputError) {
    let digits = lead.before(") ").map { String($0.reversed().prefix(while: \.isNumber).reversed()) } ?? ""
    let prefix = digits.isEmpty ? lead : lead.dropLast(digits.count + ") ".count)
    let isNumbered = !digits.isEmpty && prefix.last?.isWhitespace != false
    if isNumbered, digits != "1", tree != nil {
      try finishTree()
    } else {
      try finishMessage()
      screens.append(Screen(trees: [], isMerged: isMerged))
    }
    tree = GrowingTree(root: root, prefix: LogPrefix(isNumbered ? prefix : lead), advice: Self.advice)
  }

  /// Reads a line such as `Node #7 at (l=0.0, t=0.0, r=9.0, b=9.0)px, Tag: 'ok'`. Nil if its end is missing.
  private static func node(_ text: Substring, line: Int) -> PrintedNode? {
    guard let end = text.firstRange(of: ")px") else { return nil }
    var node = PrintedNode(line: line)
    node.properties[id] = String(text.dropFirst(nodeMark.count).prefix(while: \.isNumber))
    node.properties[bounds] = String(text[..<end.lowerBound].drop { $0 != "(" })
    guard text[end.upperBound...].hasPrefix(",") else { return node }
    node.properties[tag] = text[end.upperBound...].trimmed.after(", Tag: '")?.before("'")
    return node.has(tag) ? node : nil
  }

  private mutating func readDetail(_ text: Substring, number: Int) throws(InputError) {
    guard let (depth, lastLine) = tree.map({ ($0.depth, $0.lastLine) }) else { return }
    // Compose does not indent the further lines of a value.
    if let closing = awaitedClosing {
      let rest = takeValue(from: text.trimmed, closedBy: closing)
      tree?.extendLastValue(with: "\n" + rest)
      loggedBytes? += text.utf8.count + 1
      return
    }
    let rail = text.prefix(while: Self.isRail)
    let detail = text[rail.endIndex...].trimmed
    let isAligned = rail.count == depth * Self.levelWidth
    if isAligned, try readProperty(detail, number: number) { return note(text, number: number, rail: rail) }
    let isProperty = detail.hasPrefix("Actions =") || Self.property(in: detail) != nil
    let isStump = isAligned && depth > 0 && !detail.isEmpty
    if number == lastLine + 1, isProperty || isStump || rail.contains("|") {
      throw GrowingTree.damage(at: number, advice: Self.advice)
    }
  }

  /// Returns false for a line that is no property.
  private mutating func readProperty(_ detail: String, number: Int) throws(InputError) -> Bool {
    if let (name, value) = Self.property(in: detail) {
      // A property that comes out of order belongs to a node whose own line was lost.
      if let tree, tree.node.has(Self.actions), !Self.lastProperties.contains(name) { throw tree.damage(at: number) }
      let isList = ["Text", "ContentDescription"].contains(name) && value.after("[") != nil
      let text = takeValue(from: value, closedBy: isList ? "]'" : "'")
      try tree?.set(name, to: text, line: number)
    } else if let list = (detail.after("Actions = [") ?? detail.after("["))?.before("]") {
      if detail.hasPrefix(Self.actions) { try tree?.set(Self.actions, to: "", line: number) }
      for name in list.split(separator: ", ") where tree?.node.has(String(name)) == false {
        try tree?.set(String(name), to: "", line: number)
      }
    } else if let omitted = detail.after("Has "), omitted.first?.isNumber == true {
      guard omitted.contains("sibling"), !omitted.contains("child") else {
        let message = "the dump leaves out the children of this node. Print it with onRoot().printToString()"
        throw InputError(message, line: tree?.node.line)
      }
      try tree?.set(Self.siblings, to: "", line: number)
    } else {
      return false
    }
    return true
  }

  /// Returns one line of a value without any closing quote, and notes whether the value goes on.
  private mutating func takeValue(from line: String, closedBy closing: String) -> String {
    let isClosed = line.before(closing) != nil
    awaitedClosing = isClosed ? nil : closing
    return isClosed ? line.before("'") ?? line : line
  }

  /// The name in a line such as `Role = 'Button'`, and all that follows the opening quote.
  private static func property(in detail: String) -> (name: String, value: String)? {
    // An assertion's own lines, such as "Selector used: (TestTag = 'ok')", have a colon or a bracket.
    let name = detail.prefix { !"=':(".contains($0) }
    guard let bareName = name.before(" "), let value = detail[name.endIndex...].after("= '") else { return nil }
    return (bareName, value)
  }

  private static func isRail(_ character: Character) -> Bool { character == " " || character == "|" }

  private mutating func note(_ text: Substring, number: Int, rail: Substring) {
    let lastStroke = Array(rail).lastIndex(of: "|")
    tree?.noteLine(number, awaiting: lastStroke.map { $0 / Self.levelWidth + 1 } ?? 0)
    loggedBytes? += text.utf8.count + 1
  }

  /// The signs are a message of logcat's greatest size, or a last node with nothing but its place.
  /// Such a node is believed at the very end of a file, where `printToString()` writes no line end.
  private var seemsCutAtLineEnd: Bool {
    if let loggedBytes { return Self.cutSizes.contains(loggedBytes) }
    guard let tree, tree.lastLine < lineCount else { return false }
    return tree.node.properties.keys.allSatisfy { $0 == Self.id || $0 == Self.bounds }
  }

  private mutating func finishTree() throws(InputError) {
    guard let lastLine = tree?.lastLine else { return }
    guard awaitedClosing == nil, !seemsCutAtLineEnd, let root = try tree?.finish() else {
      throw GrowingTree.damage(at: lastLine, advice: Self.advice)
    }
    screens[screens.count - 1].trees.append(root)
    tree = nil
  }

  /// What a heading has said holds only for the trees that follow it directly.
  private mutating func finishMessage() throws(InputError) {
    guard tree != nil else { return }
    try finishTree()
    isMerged = true
    loggedBytes = nil
  }
}
