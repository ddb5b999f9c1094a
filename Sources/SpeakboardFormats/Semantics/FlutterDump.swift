import SpeakboardText

/// Parses what Flutter's `debugDumpSemanticsTree()` prints.
struct FlutterDump {
  /// The property that holds a node's rectangle and transform, which Flutter prints with no name.
  static let rect: String = "rect"

  private static let nodeMark = "SemanticsNode#"
  /// How those of a node's lines start that have no name and colon.
  private static let bareOpenings = ["Rect.", "merge", "invisible", "HIDDEN", "\"", "["]
  private static let levelWidth = 2
  private static let advice = "Save all that debugDumpSemanticsTree() prints, from SemanticsNode#0 on"

  private var trees: [PrintedNode] = []
  private var tree: GrowingTree?
  /// Whether the tree starts at the app's root. Other messages name other nodes, and show no tree under them.
  private var isWholeApp = false
  /// Whether the last property is a quoted text whose closing quote has not come.
  private var isInsideQuotes = false
  private var hasRectangles = false

  static func isIn(_ text: String) -> Bool {
    text.containsBytes(of: nodeMark) && text.lines.contains { lead(ofNode: $0) != nil }
  }

  static func trees(in lines: [LogLine]) throws(InputError) -> [PrintedNode] {
    var dump = FlutterDump()
    for line in lines { try dump.read(line) }
    try dump.checkEnding(of: lines)
    try dump.finishTree()
    return dump.trees
  }

  /// The words of a text such as `"Pay" [SpellOutStringAttribute(…)]`. Nil if its closing quote is missing.
  static func unquoted(_ value: String) -> String? {
    guard let rest = value.trimmed.after("\"") else { return nil }
    if let words = rest.before("\"") { return words }
    guard rest.hasSuffix(")]"), let quote = rest.unicodeScalars.lastIndex(of: "\"") else { return nil }
    return String(rest.unicodeScalars[..<quote])
  }

  /// What stands before the node's name, if the line ends with one.
  private static func lead(ofNode line: String) -> Substring? {
    guard line.containsBytes(of: nodeMark), let mark = line.ranges(of: nodeMark).last else { return nil }
    return line[mark.upperBound...].trimmed.allSatisfy(\.isNumber) ? line[..<mark.lowerBound] : nil
  }

  private mutating func read(_ line: LogLine) throws(InputError) {
    relearnPrefix(from: line)
    let text = tree?.prefix.removed(from: line.text)
    guard !isInsideQuotes, let lead = Self.lead(ofNode: line.text) else {
      if let text { try readDetail(text, number: line.number) }
      return
    }
    let node = PrintedNode(line: line.number)
    guard lead.hasSuffix("├─") || lead.hasSuffix("└─") else {
      try finishTree()
      tree = GrowingTree(root: node, prefix: LogPrefix(lead), advice: Self.advice)
      isWholeApp = line.text.trimmed.hasSuffix("#0") && !lead.hasSuffix("semantics node: ")
      return
    }
    guard let rail = text?.prefix(while: { " │├└─".contains($0) }), rail.count % Self.levelWidth == 1, isNodeWhole
    else { throw GrowingTree.damage(at: line.number, advice: Self.advice) }
    try tree?.add(node, depth: rail.count / Self.levelWidth)
    note(rail: Array(rail.unicodeScalars), number: line.number)
  }

  /// The root's line may have words of its own, as it does after `print('Tree: $dump')`. The next line has none.
  private mutating func relearnPrefix(from line: LogLine) {
    guard let root = tree?.node, tree?.depth == 0, line.number == root.line + 1 else { return }
    guard let rail = line.text.firstRange(of: " │ Rect.") else { return }
    tree = GrowingTree(root: root, prefix: LogPrefix(line.text[..<rail.lowerBound]), advice: Self.advice)
  }

  private mutating func readDetail(_ text: Substring, number: Int) throws(InputError) {
    guard let (depth, lastLine) = tree.map({ ($0.depth, $0.lastLine) }) else { return }
    let column = (depth + 1) * Self.levelWidth + 1
    let rail = Array(text.unicodeScalars.prefix(column).prefix { $0 == " " || $0 == "│" })
    let detail = Substring(text.unicodeScalars.dropFirst(rail.count))
    guard !detail.trimmed.isEmpty else { return }
    guard rail.count == column else {
      let isOfTree = rail.contains("│") || ["├", "└", "Rect."].contains(where: detail.hasPrefix)
      if isOfTree, number == lastLine + 1 { throw GrowingTree.damage(at: number, advice: Self.advice) }
      return
    }
    // After a gap, an indented line with no strokes may be anything, such as a line of a stack trace.
    guard number == lastLine + 1 || rail.contains("│") || isInsideQuotes || isProperty(detail) else { return }
    try readProperty(detail, number: number)
    note(rail: rail, number: number)
  }

  private func isProperty(_ detail: Substring) -> Bool {
    if endsInList || Self.bareOpenings.contains(where: detail.trimmed.hasPrefix) { return true }
    let name = detail.prefix(while: \.isLetter)
    return !name.isEmpty && detail[name.endIndex...].hasPrefix(":")
  }

  private mutating func readProperty(_ detail: Substring, number: Int) throws(InputError) {
    let words = detail.trimmed
    if !isInsideQuotes, detail.drop(while: { " │".contains($0) }).hasPrefix("Rect.") {
      try tree?.set(Self.rect, to: words, line: number)
      hasRectangles = true
    } else if isInsideQuotes || detail.unicodeScalars.first == " " || detail.hasPrefix("[") {
      // Further lines are indented, except those of a transform, and of a label in early versions.
      let opensQuotes = tree?.lastValue?.isEmpty == true && words.after("\"") != nil
      let isQuoted = opensQuotes || tree?.lastValue?.unicodeScalars.first == "\""
      tree?.extendLastValue(with: opensQuotes ? words : "\n" + words)
      isInsideQuotes = isQuoted && !Self.closesQuotes(opensQuotes ? words.after("\"") ?? "" : words)
    } else {
      let name = words.prefix { $0 != ":" }
      let value = words[name.endIndex...].dropFirst().trimmed
      // The signs after "merged up" and "merge boundary" are left off, since some consoles change them.
      try tree?.set(name.prefix { $0.isLetter && $0.isASCII || $0 == " " }.trimmed, to: value, line: number)
      isInsideQuotes = value.after("\"").map { !Self.closesQuotes($0) } ?? false
    }
  }

  private static func closesQuotes(_ line: String) -> Bool { line.before("\"") != nil || line.hasSuffix(")]") }

  private mutating func note(rail: [Unicode.Scalar], number: Int) {
    let lastStroke = rail.lastIndex { $0 == "│" || $0 == "├" }
    tree?.noteLine(number, awaiting: lastStroke.map { $0 / Self.levelWidth + 1 } ?? 0)
  }

  private var endsInList: Bool { tree?.lastValue?.hasSuffix(",") == true }

  /// Flutter prints a rectangle for every node, though a dump that was trimmed for publishing may have none at all.
  private var isNodeWhole: Bool {
    !isInsideQuotes && (tree?.node[Self.rect].map { $0.contains(")") } ?? !hasRectangles)
  }

  /// Flutter ends a dump with an empty line. If the log stops before that, the last node must show that it is whole,
  /// by the direction that Flutter prints after its role and all its words.
  private func checkEnding(of lines: [LogLine]) throws(InputError) {
    guard let tree, tree.depth > 0, !["ltr", "rtl"].contains(tree.node["textDirection"]) else { return }
    let lastWholeLine = lines.count - 1
    guard tree.lastLine >= lastWholeLine else { return }
    throw GrowingTree.damage(at: tree.lastLine, advice: "If it is whole, add the empty line that Flutter ends it with")
  }

  private mutating func finishTree() throws(InputError) {
    guard var finished = tree else { return }
    let last = finished.node
    if finished.depth > 0 || isWholeApp || last.has(Self.rect) {
      // A root alone, with not even a rectangle, is only the first line of a dump.
      guard isNodeWhole, !endsInList, finished.depth > 0 || hasRectangles else {
        throw finished.damage(at: finished.lastLine)
      }
      trees.append(try finished.finish())
    }
    tree = nil
    hasRectangles = false
    isInsideQuotes = false
  }
}
