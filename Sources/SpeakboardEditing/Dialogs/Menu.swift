import SpeakboardNarration
import SpeakboardText

/// A list to browse with the arrows and narrow by typing.
package struct Menu: Dialog {
  package struct Item: Sendable {
    var content: Content
    /// Nil for an item that is only there to be heard.
    var outcome: Event?
    /// The names that typing is matched against. With no names, it is matched against the spoken content.
    var names: [String] = []
    /// Other words that people use for the item.
    var synonyms: [String] = []
    /// The item's row for a switch, and its name there.
    var forSwitches: (row: Content, name: Content)?
    var isFavourite: Bool = false
    var isHeading: Bool = false

    package init(_ content: Content, _ outcome: Event?) {
      self.content = content
      self.outcome = outcome
    }
  }

  /// How well a name fits what was typed. Better fits sort first.
  private enum Fit: Comparable {
    case favourite, wholeName, wholeSynonym, startOfName, startOfWord, startOfSynonym, anywhere
  }

  /// How far Page Down goes where there are no headings.
  private static let pageLength = 10
  /// A switch steps through up to this many items one by one, and through more in rows.
  private static let longestSwitchList = 8

  package private(set) var title: Content
  /// Takes the place of a title that names keys, or that a switch user needs more than.
  var titleForSwitches: Content?
  package let disclosesKey: Bool
  package var cancellation: [Event] = [.say(.cancelled)]
  private var items: [Item]
  private var matches: [Int]
  private var index = 0
  /// Each item's names without case or accents, made when the first letter is typed.
  private var searchNames: [[String]] = []
  /// A switch steps through the items, until its user chooses to type a name.
  private var isScanned = false

  package var opening: [Event] { isScanned ? [.say(title)] : [.say(title), current] }

  package var switchRows: [SwitchRow] {
    guard isScanned else { return [] }
    let usable = matches.filter { items[$0].outcome != nil }
    let length = usable.count > Self.longestSwitchList ? Int(Double(usable.count).squareRoot().rounded(.up)) : 1
    var rows: [SwitchRow] = []
    for index in usable {
      let place = items[index].forSwitches
      let isFull = place == nil && rows.last?.choices.count == length
      if rows.isEmpty || isFull || rows.last?.name != place?.row {
        rows.append(SwitchRow(name: place?.row, choices: []))
      }
      rows[rows.count - 1].choices.append((place?.name ?? items[index].content, .menuEntry(index)))
    }
    let typing = SwitchRow(choices: [(.phrase(.scanTyping), .menuEntry(items.count))])
    return length == 1 ? rows + [.cancel] : [.cancel, typing] + rows
  }

  package var choice: Content? {
    guard !isScanned, matches.indices.contains(index) else { return nil }
    return .list([items[matches[index]].content, .position(index + 1, of: matches.count)])
  }

  private var current: Event {
    guard let choice else { return .refuse(.noMatch) }
    return .say(choice)
  }

  package init(_ title: Content, items: [Item], disclosesKey: Bool = false) {
    self.title = title
    self.items = items
    self.disclosesKey = disclosesKey
    matches = Array(items.indices)
  }

  package mutating func prepareForSwitches() {
    isScanned = true
    title = titleForSwitches ?? title
  }

  package mutating func handle(_ input: Input, typed: String, in environment: Environment) -> DialogStep {
    isScanned = false
    if case .menuEntry(let entry) = input {
      guard items.indices.contains(entry), let outcome = items[entry].outcome else { return .stay([]) }
      return .close([outcome])
    }
    guard case .command(let command, _) = input else { return .edit }
    let target: Int?
    switch command {
    case .backspace, .deleteWord, .paste: return .edit
    case .enter:
      guard !matches.isEmpty, let outcome = items[matches[index]].outcome else { return .stay([current]) }
      return .close([outcome])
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
      let isBackward = command == .backTab || command.motion?.isBackward == true
      return .stay([.edge(isBackward ? .top : .bottom)])
    }
    index = target
    return .stay([current])
  }

  /// Keeps the items that hold every typed word, with the best first.
  package mutating func didEdit(_ typed: String, in environment: Environment) -> [Event] {
    if searchNames.isEmpty {
      searchNames = items.map { item in
        let names = item.names.isEmpty ? [environment.narrator.text(item.content)] : item.names
        return names.map(Self.comparable)
      }
    }
    let query = Self.comparable(typed)
    matches = options(startingWith: typed)
    if matches.isEmpty { matches = query.isEmpty ? Array(items.indices) : ranked(by: query) }
    index = 0
    return [current]
  }

  /// The items that name a command-line option starting with `typed`. Dashes and letter case count here.
  private func options(startingWith typed: String) -> [Int] {
    guard typed.hasPrefix("-") else { return [] }
    var found: [(fit: Fit, index: Int)] = []
    for (index, item) in items.enumerated() {
      let words = item.names.flatMap { $0.split(whereSeparator: " ,=[".contains) }
      let options = words.prefix { $0.hasPrefix("-") }.filter { $0.hasPrefix(typed) }
      if !options.isEmpty { found.append((options.contains(typed[...]) ? .wholeName : .startOfName, index)) }
    }
    return found.sorted(by: <).map(\.index)
  }

  private func ranked(by query: String) -> [Int] {
    let words = query.split(separator: " ").map(String.init)
    var found: [(fit: Fit, index: Int)] = []
    for index in items.indices {
      let names = searchNames[index].filter { name in words.allSatisfy { name.utf8.firstRange(of: $0.utf8) != nil } }
      let synonyms = items[index].synonyms.map(Self.comparable).filter { $0.hasPrefix(query) }
      let fits =
        names.map { Self.fit(of: $0, to: query) } + synonyms.map { $0 == query ? .wholeSynonym : .startOfSynonym }
      guard let best = fits.min() else { continue }
      found.append((items[index].isFavourite ? .favourite : best, index))
    }
    return found.sorted(by: <).map(\.index)
  }

  private static func fit(of name: String, to query: String) -> Fit {
    if name == query { return .wholeName }
    if name.hasPrefix(query) { return .startOfName }
    return name.utf8.firstRange(of: (" " + query).utf8) == nil ? .anywhere : .startOfWord
  }

  private func isPageStop(_ position: Int) -> Bool {
    if items.contains(where: \.isHeading) { return items[matches[position]].isHeading }
    return abs(position - index) >= Self.pageLength
  }

  private static func comparable(_ name: String) -> String {
    name.folded.split { $0 == " " || $0 == "-" }.joined(separator: " ")
  }
}
