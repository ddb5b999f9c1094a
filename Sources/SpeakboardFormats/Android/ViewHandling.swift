import SpeakboardText

/// What one Kotlin or Java file does to views, going by the words around its calls. The code is not evaluated.
struct ViewHandling: Sendable {
  enum Act: Sendable {
    case click, name, setNavigationIcon, nameNavigationIcon
  }

  /// A view's part in a call: 0 for the receiver, and from 1 for an argument.
  struct Use: Hashable, Sendable {
    let function: String
    let position: Int
  }

  private static let acts: [String: Act] = [
    "setOnClickPendingIntent": .click, "setOnClickFillInIntent": .click, "OnClick": .click, "clicks": .click,
    "setOnCheckedChangeListener": .click,
    "setContentDescription": .name, "setTooltipText": .name, "setText": .name, "setTitle": .name,
    "setTextViewText": .name, "setAccessibilityDelegate": .name, "setImportantForAccessibility": .name,
    "setLabelFor": .name, "setNavigationIcon": .setNavigationIcon,
    "setNavigationContentDescription": .nameNavigationIcon,
    // AndroidX gives the icon of such a toolbar the name "Navigate up".
    "setSupportActionBar": .nameNavigationIcon, "setActionBar": .nameNavigationIcon,
    "setupWithNavController": .nameNavigationIcon, "ActionBarDrawerToggle": .nameNavigationIcon,
  ]
  private static let otherClicks = ["Long", "Item", "Navigation", "Icon"]

  let className: String
  /// The layouts and menus that the file names, as `plain` spells them.
  private(set) var layouts: Set<String> = []
  private(set) var typeNames: Set<String> = []
  private(set) var superclasses: Set<String> = []
  /// The superclass of each class that the file declares.
  private(set) var parents: [String: String] = [:]
  /// What is done to each view, by the `plain` spelling of its id or else of its variable.
  private(set) var acts: [String: Set<Act>] = [:]
  /// Every view that the file mentions, with the functions that it is passed to or that are called on it.
  private(set) var calls: [String: Set<Use>] = [:]
  /// What the file's functions do to the views that they are given.
  private(set) var functionActs: [Use: Set<Act>] = [:]
  /// What a content description is given to. It is empty for the class's own view.
  private(set) var describedSubjects: Set<String> = []
  /// The ids that each variable is given.
  private(set) var aliases: [String: Set<String>] = [:]
  /// The function whose declaration was read last.
  private var function: CodeTokens.Function?
  /// The views that each loop's variable goes through, in that function.
  private var loops: [String: [String]] = [:]
  private var classAwaitingParent: String?

  /// Drops case and underscores, so that `delete_key` matches the `deleteKey` of a view binding.
  static func plain(_ name: String) -> String { name.lowercased().filter { $0 != "_" } }

  init(_ code: String, className: String) {
    self.className = className
    let tokens = CodeTokens(code)
    var blocks: [Int] = []
    for index in tokens.indices {
      if tokens[index] == "{" {
        blocks.append(index)
        classAwaitingParent = nil
      }
      if tokens[index] == "}" { _ = blocks.popLast() }
      if tokens[index] == "=" || tokens[index] == "by" { readAlias(at: index, of: tokens) }
      guard tokens.isWord(at: index) else { continue }
      readNames(at: index, of: tokens)
      if let declared = tokens.function(namedAt: index) {
        function = declared
        loops = [:]
      } else if let loop = tokens.loop(at: index) {
        loops[loop.variable] = loop.views
      } else {
        readCall(at: index, of: tokens, inside: blocks)
      }
    }
    // One variable may have another's id for its name, so copies keep the dictionary's order from mattering.
    let (ownActs, ownCalls) = (acts, calls)
    for (variable, ids) in aliases {
      for id in ids {
        acts[id, default: []].formUnion(ownActs[variable] ?? [])
        calls[id, default: []].formUnion(ownCalls[variable] ?? [])
      }
    }
  }

  private mutating func readNames(at index: Int, of tokens: CodeTokens) {
    let word = tokens[index]
    let isSynthetic = tokens[index - 4] == "synthetic"
    let isResource = tokens.resource("layout", endingAt: index) ?? tokens.resource("menu", endingAt: index) != nil
    if isResource || isSynthetic { layouts.insert(Self.plain(word)) }
    if let id = tokens.id(endingAt: index), calls[id] == nil { calls[id] = [] }
    guard word.first?.isUppercase == true else { return }
    typeNames.insert(word)
    if tokens[index - 1] == "class" { classAwaitingParent = word }
    if word.hasSuffix("Binding") { layouts.insert(Self.plain(String(word.dropLast("Binding".count)))) }
    let isCalledParent = tokens[index - 1] == ":" && ["(", "<"].contains(tokens[index + 1])
    if tokens[index - 1] == "extends" || isCalledParent {
      superclasses.insert(word)
      if let declared = classAwaitingParent.take() { parents[declared] = word }
    }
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
    var rest = tokens.indices[(index + 1)...].prefix { tokens.line(at: $0) == line && tokens[$0] != ";" }
    if let list = rest.first(where: tokens.opensList) { rest = list..<max(tokens.partner(ofBracketAt: list), list) }
    // An id with a member after it, as in `binding.shut.width`, is not what the variable is given.
    let ids = rest.filter { tokens[$0 + 1] != "." }.compactMap(tokens.id(endingAt:))
    if !ids.isEmpty { aliases[Self.plain(tokens[variable]), default: []].formUnion(ids) }
  }

  private mutating func readCall(at index: Int, of tokens: CodeTokens, inside blocks: [Int]) {
    let isAssignment = tokens[index + 1] == "=" && tokens[index + 2] != "="
    guard isAssignment || tokens[index + 1] == "(" || tokens[index + 1] == "{" else { return }
    let name = isAssignment ? "set" + tokens[index].withCapital : tokens[index]
    let receivers = tokens.receivers(ofCallAt: index, inside: blocks).flatMap { loops[$0] ?? [$0] }
    let arguments = tokens[index + 1] == "(" ? tokens.arguments(openingAt: index + 1) : []
    guard let act = Self.act(ofCallNamed: name) else {
      guard !name.hasPrefix("find") else { return }
      let uses = receivers.map { (0, $0) } + arguments.enumerated().map { ($0 + 1, $1) }
      for (position, subject) in uses where !subject.isEmpty {
        calls[subject, default: []].insert(Use(function: name, position: position))
      }
      return
    }
    if tokens[index + 2] == "null" { return }
    // A static helper, such as `ViewCompat.setTooltipText`, and a widget's remote views take the view first.
    let takesView = tokens[index - 2].hasSuffix("Compat") || tokens.resource("id", endingAt: index + 6) != nil
    let subjects =
      act == .nameNavigationIcon ? receivers + arguments : takesView ? Array(arguments.prefix(1)) : receivers
    for subject in subjects {
      let parameter = function?.parameters.firstIndex(of: subject).map { $0 + 1 }
      // A parameter may stand for any view, whatever its name.
      if parameter == nil || tokens[index - 3] == "." { acts[subject, default: []].insert(act) }
      if name == "setContentDescription", parameter == nil { describedSubjects.insert(subject) }
      guard let function, let position = subject.isEmpty ? 0 : parameter else { continue }
      functionActs[Use(function: function.name, position: position), default: []].insert(act)
    }
  }

  private static func act(ofCallNamed name: String) -> Act? {
    if let act = acts[name] { return act }
    let isClick = name.hasPrefix("set") && name.hasSuffix("ClickListener")
    return isClick && !otherClicks.contains(where: name.containsBytes) ? .click : nil
  }
}
