/// A list to browse with the arrows and narrow by typing.
struct Menu: Dialog {
  struct Item: Sendable {
    var content: Content
    /// Nil for an item that is only there to be heard.
    var intent: Intent?
    /// What typing is matched against. With none, it is the spoken content.
    var names: [String] = []
    var isFavourite: Bool = false
    var isHeading: Bool = false

    init(_ content: Content, _ intent: Intent?) {
      self.content = content
      self.intent = intent
    }
  }

  let title: Content
  let isPrivate: Bool
  private var items: [Item]
  private var matches: [Int]
  private var index = 0
  private var field = Field(id: "menu", label: "")
  /// Each item's names without case or accents, made when the first letter is typed.
  private var searchNames: [[String]] = []

  var typed: Document { field.document }
  var opening: [Event] { [.say(title), current] }

  private var current: Event {
    guard matches.indices.contains(index) else { return .refuse(.noMatch) }
    return .say(.list([items[matches[index]].content, .position(index + 1, of: matches.count)]))
  }

  init(_ title: Content, items: [Item], isPrivate: Bool = false) {
    self.title = title
    self.items = items
    self.isPrivate = isPrivate
    matches = Array(items.indices)
  }

  mutating func handle(_ input: Input, text: inout TextEditor, in environment: Environment) -> DialogStep {
    guard case .command(let command, _) = input, ![.backspace, .deleteWord, .paste].contains(command) else {
      let echo = text.perform(input, on: &field, in: environment)
      narrow(in: environment)
      return .stay(echo + [current])
    }
    let target: Int?
    switch command {
    case .enter:
      return matches.isEmpty ? .stay([current]) : items[matches[index]].intent.map { .close($0) } ?? .stay([current])
    case .readLine: target = index
    case .down, .right, .tab: target = index + 1
    case .up, .left, .backTab: target = index - 1
    case .lineStart, .documentStart: target = 0
    case .lineEnd, .documentEnd: target = matches.count - 1
    case .pageDown: target = matches.indices.first { $0 > index && isPageStop($0) }
    case .pageUp: target = matches.indices.last { $0 < index && isPageStop($0) }
    default: return .stay([.refuse(.menuHint)])
    }
    guard let target, matches.indices.contains(target) else {
      return .stay([.edge(command.motion?.isBackward ?? (command == .backTab) ? .top : .bottom)])
    }
    index = target
    return .stay([current])
  }

  private func isPageStop(_ position: Int) -> Bool {
    items.contains(where: \.isHeading) ? items[matches[position]].isHeading : abs(position - index) >= 10
  }

  /// Keeps the items that hold every typed word. A whole name comes first, then a name's start, then a word's.
  private mutating func narrow(in environment: Environment) {
    if searchNames.isEmpty {
      searchNames = items.map {
        ($0.names + ($0.names.isEmpty ? [environment.narrator.text($0.content)] : [])).map(Self.key)
      }
    }
    let query = Self.key(field.text)
    let words = query.split(separator: " ").map(String.init)
    func rank(_ name: String) -> Int? {
      guard words.allSatisfy({ name.utf8.firstRange(of: $0.utf8) != nil }) else { return nil }
      return name == query ? 1 : name.hasPrefix(query) ? 2 : name.utf8.firstRange(of: (" " + query).utf8) != nil ? 3 : 4
    }
    let ranked = items.indices.compactMap { index in
      searchNames[index].compactMap(rank).min().map { (items[index].isFavourite ? 0 : $0, index) }
    }
    matches = words.isEmpty ? Array(items.indices) : ranked.sorted(by: <).map(\.1)
    index = 0
  }

  private static func key(_ name: String) -> String {
    name.folded.split { $0 == " " || $0 == "-" }.joined(separator: " ")
  }
}
