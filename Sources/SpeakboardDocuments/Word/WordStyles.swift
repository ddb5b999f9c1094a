import SpeakboardCore

/// The styles of a Word file, which give a paragraph or a run the properties that it does not have itself.
struct WordStyles {
  /// A damaged file may base its styles on each other in a circle.
  private static let longestChain = 12

  let language: String?
  private let styles: [String: XMLNode]

  init(_ part: XMLNode?) {
    language = part?.find("docDefaults")?.find("lang")?["val"]
    styles = Dictionary((part?.findAll("style") ?? []).map { ($0["styleId"] ?? "", $0) }) { first, _ in first }
  }

  /// The paragraph's own properties, and then those of its styles.
  func properties(ofParagraph paragraph: XMLNode) -> WordProperties {
    let own = paragraph.child("pPr")
    return WordProperties(sets: ([own] + chain(from: own?.child("pStyle")).map { $0.child("pPr") }).compactMap(\.self))
  }

  /// The properties that a paragraph's styles give to its runs.
  func runProperties(ofParagraph paragraph: XMLNode) -> WordProperties {
    WordProperties(sets: chain(from: paragraph.child("pPr")?.child("pStyle")).compactMap { $0.child("rPr") })
  }

  func properties(ofRun run: XMLNode, inheriting inherited: WordProperties) -> WordProperties {
    guard let own = run.child("rPr") else { return inherited }
    return WordProperties(
      sets: [own] + chain(from: own.child("rStyle")).compactMap { $0.child("rPr") } + inherited.sets)
  }

  func headingLevel(of paragraph: XMLNode) -> Int? {
    let style = paragraph.child("pPr")?.child("pStyle")
    // A file keeps the English names of Word's own styles, in whatever language Word shows them.
    let name = (chain(from: style).first?.child("name")?["val"] ?? style?["val"] ?? "").lowercased()
    if name == "title" { return 1 }
    let named = name.hasPrefix("heading") ? Int(name.dropFirst("heading".count).trimmed) : nil
    let level = named ?? properties(ofParagraph: paragraph)["outlineLvl"]?.number("val").map { $0 + 1 }
    return level.flatMap { (1...9).contains($0) ? $0 : nil }
  }

  private func chain(from reference: XMLNode?) -> [XMLNode] {
    guard let first = reference?["val"].flatMap({ styles[$0] }) else { return [] }
    return Array(
      sequence(first: first) { $0.child("basedOn")?["val"].flatMap { styles[$0] } }.prefix(Self.longestChain))
  }
}

/// Sets of properties, of which the first to have one decides it.
struct WordProperties {
  var sets: [XMLNode] = []

  subscript(name: String) -> XMLNode? { sets.lazy.compactMap { $0.child(name) }.first }

  func isOn(_ name: String) -> Bool { self[name].map { !["0", "false", "off"].contains($0["val"]) } ?? false }
}
