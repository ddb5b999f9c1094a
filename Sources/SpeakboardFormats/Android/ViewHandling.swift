import SpeakboardText

/// What one Kotlin or Java file does to views, going by the words around its calls. The code is not evaluated.
struct ViewHandling: Sendable {
  enum Act: Sendable {
    case click, name, setNavigationIcon, nameNavigationIcon
  }

  private static let acts: [String: Act] = [
    "setOnClickPendingIntent": .click, "setOnClickFillInIntent": .click, "OnClick": .click, "clicks": .click,
    "setContentDescription": .name, "setTooltipText": .name, "setText": .name, "setTitle": .name,
    "setTextViewText": .name, "setAccessibilityDelegate": .name, "setImportantForAccessibility": .name,
    "setLabelFor": .name, "setNavigationIcon": .setNavigationIcon,
    "setNavigationContentDescription": .nameNavigationIcon,
    // AndroidX gives the icon of such a toolbar the name "Navigate up".
    "setSupportActionBar": .nameNavigationIcon, "setActionBar": .nameNavigationIcon,
    "setupWithNavController": .nameNavigationIcon, "ActionBarDrawerToggle": .nameNavigationIcon,
  ]
  private static let otherClicks = ["Long", "Item", "Navigation", "Icon"]
  private static let scopeFunctions: Set<String> = ["apply", "run", "let", "also"]

  let className: String
  /// The layouts and menus that the file names, as `plain` spells them.
  private(set) var layouts: Set<String> = []
  private(set) var typeNames: Set<String> = []
  private(set) var superclasses: Set<String> = []
  /// What is done to each view, by the `plain` spelling of its id or else of its variable.
  private(set) var acts: [String: Set<Act>] = [:]
  /// The functions that each view is passed to, or that are called on it.
  private(set) var calls: [String: Set<String>] = [:]
  /// The file's functions that describe a view, with how.
  private(set) var namingFunctions: [String: Set<Act>] = [:]
  /// What a content description is given to. It is empty for the class's own view.
  private(set) var describedSubjects: Set<String> = []
  /// The ids that each variable is given.
  private(set) var aliases: [String: Set<String>] = [:]

  /// Drops case and underscores, so that `delete_key` matches the `deleteKey` of a view binding.
  static func plain(_ name: String) -> String { name.lowercased().filter { $0 != "_" } }

  init(_ code: String, className: String) {
    self.className = className
    let tokens = CodeTokens(code)
    var blocks: [Int] = []
    for index in tokens.indices {
      if tokens[index] == "{" { blocks.append(index) }
      if tokens[index] == "}" { _ = blocks.popLast() }
      if tokens[index] == "=" || tokens[index] == "by" { readAlias(at: index, of: tokens) }
      guard tokens.isWord(at: index) else { continue }
      readNames(at: index, of: tokens)
      readCall(at: index, of: tokens, inside: blocks)
    }
    for (variable, ids) in aliases {
      for id in ids {
        acts[id, default: []].formUnion(acts[variable] ?? [])
        calls[id, default: []].formUnion(calls[variable] ?? [])
      }
    }
  }

  private mutating func readNames(at index: Int, of tokens: CodeTokens) {
    let word = tokens[index]
    let isSynthetic = tokens[index - 4] == "synthetic"
    let isResource = tokens.resource("layout", endingAt: index) ?? tokens.resource("menu", endingAt: index) != nil
    if isResource || isSynthetic { layouts.insert(Self.plain(word)) }
    guard word.first?.isUppercase == true else { return }
    typeNames.insert(word)
    if word.hasSuffix("Binding") { layouts.insert(Self.plain(String(word.dropLast("Binding".count)))) }
    let isCalledParent = tokens[index - 1] == ":" && ["(", "<"].contains(tokens[index + 1])
    if tokens[index - 1] == "extends" || isCalledParent { superclasses.insert(word) }
    // Butter Knife gives the id before the variable.
    guard word == "BindView" || word == "InjectView" else { return }
    let closing = tokens.partner(ofBracketAt: index + 1)
    let end = tokens.indices[closing...].first { tokens[$0] == ";" || tokens[$0] == ":" } ?? closing
    aliases[Self.plain(tokens[end - 1]), default: []].insert(Self.plain(tokens[closing - 1]))
  }

  /// Reads `close = findViewById(R.id.shut)` and `val close = binding.shut`.
  private mutating func readAlias(at index: Int, of tokens: CodeTokens) {
    let variable = tokens[index - 2] == ":" ? index - 3 : index - 1
    guard tokens.isWord(at: variable), tokens.indices.contains(index + 1) else { return }
    let line = tokens.line(at: index + 1)
    let rest = tokens.indices[(index + 1)...].prefix { tokens.line(at: $0) == line && tokens[$0] != ";" }
    var id = rest.lazy.compactMap { tokens.resource("id", endingAt: $0) }.first
    if id == nil, let last = rest.last, tokens[last - 1] == ".", tokens[last - 2].lowercased().hasSuffix("binding") {
      id = tokens[last]
    }
    if let id { aliases[Self.plain(tokens[variable]), default: []].insert(Self.plain(id)) }
  }

  private mutating func readCall(at index: Int, of tokens: CodeTokens, inside blocks: [Int]) {
    let isAssignment = tokens[index + 1] == "=" && tokens[index + 2] != "="
    guard isAssignment || tokens[index + 1] == "(" || tokens[index + 1] == "{" else { return }
    let name = isAssignment ? "set" + tokens[index].withCapital : tokens[index]
    let receiver = Self.receiver(ofCallAt: index, of: tokens, inside: blocks)
    let arguments = tokens[index + 1] == "(" ? Self.arguments(openingAt: index + 1, of: tokens) : []
    guard let act = Self.act(ofCallNamed: name) else {
      for subject in [receiver] + arguments where !subject.isEmpty { calls[subject, default: []].insert(name) }
      return
    }
    if tokens[index + 2] == "null" { return }
    // A static helper, such as `ViewCompat.setTooltipText`, and a widget's remote views take the view first.
    let takesView =
      tokens[index - 2].hasSuffix("Compat") || tokens.resource("id", endingAt: index + 6) != nil
      || act == .nameNavigationIcon
    for subject in [receiver] + (takesView ? arguments : []) { acts[subject, default: []].insert(act) }
    guard act == .nameNavigationIcon || name == "setContentDescription" || name == "setTooltipText" else { return }
    if act == .name { describedSubjects.insert(takesView ? arguments.first ?? "" : receiver) }
    for function in blocks.compactMap({ Self.functionName(ofBlockAt: $0, of: tokens) }) {
      namingFunctions[function, default: []].insert(act)
    }
  }

  private static func act(ofCallNamed name: String) -> Act? {
    if let act = acts[name] { return act }
    let isClick = name.hasPrefix("set") && name.hasSuffix("ClickListener")
    return isClick && !otherClicks.contains(where: name.containsBytes) ? .click : nil
  }

  /// The view that a call is made on, which Kotlin's scope functions may give. Empty for the class's own view.
  private static func receiver(ofCallAt index: Int, of tokens: CodeTokens, inside blocks: [Int]) -> String {
    if tokens[index - 1] == ".", tokens[index - 2] != "it", tokens[index - 2] != "this" {
      return subject(endingAt: index - 2, of: tokens)
    }
    for block in blocks.reversed() {
      if scopeFunctions.contains(tokens[block - 1]) { return subject(endingAt: block - 3, of: tokens) }
      let opening = tokens.partner(ofBracketAt: block - 1)
      if tokens[opening - 1] == "with" { return subject(endingAt: block - 2, of: tokens) }
    }
    return ""
  }

  /// The id or the last name in an expression such as `binding.shut` or `findViewById(R.id.shut)`.
  private static func subject(endingAt index: Int, of tokens: CodeTokens) -> String {
    guard tokens[index] == ")" else { return tokens.isWord(at: index) ? plain(tokens[index]) : "" }
    let opening = min(tokens.partner(ofBracketAt: index), index)
    if let id = (opening..<index).lazy.compactMap({ tokens.resource("id", endingAt: $0) }).first { return plain(id) }
    guard opening + 1 == index else { return subject(endingAt: index - 1, of: tokens) }
    return plain(String(tokens[opening - 1].trimmingPrefix("get")))
  }

  private static func arguments(openingAt opening: Int, of tokens: CodeTokens) -> [String] {
    let closing = tokens.partner(ofBracketAt: opening)
    var subjects: [String] = []
    var index = opening + 1
    while index <= closing {
      if tokens[index] == "," || index == closing { subjects.append(subject(endingAt: index - 1, of: tokens)) }
      index = max(tokens.partner(ofBracketAt: index), index) + 1
    }
    return subjects
  }

  /// Nil unless the block is the body of a function.
  private static func functionName(ofBlockAt block: Int, of tokens: CodeTokens) -> String? {
    // A Kotlin function may have its result's type before the block.
    guard let closing = (block - 3..<block).last(where: { tokens[$0] == ")" }) else { return nil }
    let name = tokens.partner(ofBracketAt: closing) - 1
    let isControlFlow = ["if", "for", "while", "when", "switch", "with", "catch"].contains(tokens[name])
    return tokens.isWord(at: name) && !isControlFlow ? tokens[name] : nil
  }
}
