import SpeakboardText

/// Reads the semantics trees that Jetpack Compose and Flutter print, from a log that may hold anything else too.
enum SemanticsDump {
  private static let noSemantics = """
    Flutter printed no tree, since semantics were off. \
    Call tester.ensureSemantics() and pump a frame before debugDumpSemanticsTree()
    """
  /// What the frameworks print in place of a tree that can be read, and what the user can do about it.
  private static let notices: KeyValuePairs<String, String> = [
    "Semantics not generated": noSemantics, "Semantics not collected": noSemantics,
    "No render tree root was added": "Flutter printed no tree. Pump a widget before debugDumpSemanticsTree()",
    "SemanticsNode(0; ": "this dump is from before Flutter 1.0, and is not read. Make it again with a later Flutter",
    "There were 0 nodes found!": "Compose printed no tree, since no node matched. Print onRoot() instead",
  ]

  static func canRead(_ text: String) -> Bool {
    notices.contains { text.containsBytes(of: $0.key) } || ComposeDump.isIn(text) || FlutterDump.isIn(text)
  }

  /// One root for each dump, named by its number.
  static func roots(in text: String, locale: UserLocale) throws(InputError) -> [View] {
    let lines = LogLine.all(in: text)
    for line in lines {
      guard let notice = notices.first(where: { line.text.containsBytes(of: $0.key) }) else { continue }
      throw InputError(notice.value, line: line.number)
    }
    let compose = try ComposeDump.screens(in: lines).map { ComposeScreen($0, locale: locale).root }
    let flutter = try FlutterDump.trees(in: lines).map { FlutterScreen.root(of: $0, locale: locale) }
    var roots = (compose + flutter).sorted { $0.key.origin.line < $1.key.origin.line }
    guard !roots.isEmpty else { throw .noKeyboard("it names a semantics node, and holds no dump of a tree") }
    guard roots.contains(where: { $0.hasPart { $0.role != .container } }) else {
      throw InputError("the tree has nothing that a screen reader stops on. Print it once the screen shows")
    }
    for index in roots.indices { roots[index].names.insert(String(index + 1), at: 0) }
    return roots
  }
}
