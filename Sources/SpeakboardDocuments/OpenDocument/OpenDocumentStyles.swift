import SpeakboardCore

/// The styles of an OpenDocument file, as far as they change what its text means.
struct OpenDocumentStyles {
  /// What a style does to text.
  struct Look {
    var language: String?
    var isStruck: Bool = false
    var isHidden: Bool = false
    /// Nil for text on the line.
    var isRaised: Bool?
  }

  /// A damaged file may base its styles on each other in a circle.
  private static let longestChain = 12

  let language: String?
  /// How headings are numbered.
  let outline: [Int: ListCounter.Level]
  private let styles: [String: XMLNode]
  private let lists: [String: [Int: ListCounter.Level]]

  /// `parts` hold the styles. Where two have the same name, the later one counts.
  init(_ parts: [XMLNode]) {
    let all = parts.flatMap { $0.findAll("styles", "automatic-styles") }.flatMap(\.elements)
    func byName(_ kind: String) -> [String: XMLNode] {
      Dictionary(all.filter { $0.name == kind }.map { ($0["name"] ?? "", $0) }) { $1 }
    }
    styles = byName("style")
    lists = byName("list-style").mapValues(Self.levels)
    outline = all.first { $0.name == "outline-style" }.map(Self.levels) ?? [:]
    language =
      all.first { $0.name == "default-style" && $0["family"] == "paragraph" }?.child("text-properties")?["language"]
  }

  func levels(ofList name: String?) -> [Int: ListCounter.Level] { name.flatMap { lists[$0] } ?? [:] }

  func look(of node: XMLNode, inside outer: Look) -> Look {
    let sets = chain(of: node).compactMap { $0.child("text-properties") }
    func property(_ name: String) -> String? { sets.lazy.compactMap { $0[name] }.first }
    return Look(
      language: property("language") ?? outer.language,
      isStruck: property("text-line-through-style").map { $0 != "none" } ?? outer.isStruck,
      isHidden: property("display").map { $0 == "none" } ?? outer.isHidden,
      isRaised: property("text-position").map(Self.isRaised) ?? outer.isRaised)
  }

  func isTitle(_ paragraph: XMLNode) -> Bool {
    let own = chain(of: paragraph).first
    return own?["name"] == "Title"
      || (own?["parent-style-name"] == "Title" && own?["class"] == nil && own?["name"] != "Subtitle")
  }

  func isHidden(sheet: XMLNode) -> Bool { chain(of: sheet).first?.child("table-properties")?["display"] == "false" }

  /// Whether a sheet uses this page style. The default one does not count, since it only names the sheet and the page.
  func isOwnToSheet(page: XMLNode) -> Bool {
    page["name"] != "Default" && styles.values.contains { $0["master-page-name"] == page["name"] }
  }

  private func chain(of node: XMLNode) -> [XMLNode] {
    guard let first = node["style-name"].flatMap({ styles[$0] }) else { return [] }
    return Array(sequence(first: first) { $0["parent-style-name"].flatMap { styles[$0] } }.prefix(Self.longestChain))
  }

  /// `position` is such as "super 58%" or "-33% 58%".
  private static func isRaised(_ position: String) -> Bool? {
    position.hasPrefix("0") ? nil : !position.hasPrefix("sub") && !position.hasPrefix("-")
  }

  private static func levels(of style: XMLNode) -> [Int: ListCounter.Level] {
    let numbered = style.elements.filter { $0["num-format"]?.isEmpty == false }.map { node in
      let level = min(max(node.number("level") ?? 1, 1), ListCounter.mostLevels)
      let shown = (1...level).suffix(max(node.number("display-levels") ?? 1, 1)).map { "%\($0)" }.joined(separator: ".")
      let template = (node["num-prefix"] ?? "") + shown + (node["num-suffix"] ?? "")
      let style = ListCounter.Style(named: node["num-format"])
      return (level - 1, ListCounter.Level(style: style, start: node.number("start-value") ?? 1, template: template))
    }
    let boxes = style.elements.filter { MarkedText.boxes[$0["bullet-char"] ?? ""] != nil }.map {
      (($0.number("level") ?? 1) - 1, ListCounter.Level(template: $0["bullet-char"]))
    }
    return Dictionary(numbered + boxes) { $1 }
  }
}
