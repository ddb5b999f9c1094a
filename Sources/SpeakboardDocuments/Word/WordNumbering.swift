/// Works out the numbers of a Word file's lists and headings, which the file does not hold.
struct WordNumbering {
  private struct List {
    /// Lists with the same definition go on with each other's numbers.
    let definition: String
    var levels: [Int: ListCounter.Level]
    /// The levels that start again at this list's first item, with their numbers.
    var restarts: [Int: Int]
  }

  private var lists: [String: List] = [:]
  private var counters: [String: ListCounter] = [:]

  init(_ part: XMLNode?) {
    let definitions = Dictionary((part?.findAll("abstractNum") ?? []).map { ($0["abstractNumId"] ?? "", $0) }) { $1 }
    for list in part?.findAll("num") ?? [] {
      let definition = list.child("abstractNumId")?["val"] ?? ""
      let levels = (definitions[definition]?.findAll("lvl") ?? []) + list.findAll("lvl")
      let restarts = list.findAll("lvlOverride").compactMap { override in
        override.child("startOverride")?.number("val").map { (override.number("ilvl") ?? 0, $0) }
      }
      lists[list["numId"] ?? ""] = List(
        definition: definition, levels: Dictionary(levels.map { ($0.number("ilvl") ?? 0, Self.level($0)) }) { $1 },
        restarts: Dictionary(restarts) { $1 })
    }
  }

  /// Counts a paragraph. Nil if it is in no list. A bullet has no label.
  mutating func nextItem(with properties: WordProperties) -> (label: String?, depth: Int)? {
    let numbering = WordProperties(sets: properties.sets.compactMap { $0.child("numPr") })
    guard let id = numbering["numId"]?["val"], let list = lists[id] else { return nil }
    let depth = min(max(numbering["ilvl"]?.number("val") ?? 0, 0), ListCounter.mostLevels)
    let restart = lists[id]?.restarts.removeValue(forKey: depth)
    return (
      counters[list.definition, default: ListCounter()].nextLabel(at: depth, of: list.levels, restartingAt: restart),
      depth
    )
  }

  private static func level(_ node: XMLNode) -> ListCounter.Level {
    let format = node.find("numFmt")?["val"]
    let text = node.child("lvlText")?["val"] ?? ""
    return ListCounter.Level(
      style: ListCounter.Style(named: format), start: node.child("start")?.number("val") ?? 1,
      template: format == "bullet" && MarkedText.boxes[text] == nil ? nil : text)
  }
}
