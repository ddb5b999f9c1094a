import SpeakboardCore

/// Reads a Word file.
struct WordReader: WordProcessorReader {
  private static let symbolFont = Table.sharedByKey("symbol-font.txt")

  var text: MarkedText
  var asides: Asides = Asides()
  var mainLanguage: String? { styles.language }
  private let styles: WordStyles
  private var numbering: WordNumbering
  private var fields = WordFields()
  /// The notes and comments, by their element's name and their id.
  private var bodies: [String: XMLNode] = [:]
  /// The addresses of the links, by their relationship's id.
  private let addresses: [String: String]
  private let drawings: OfficeDrawings
  private var noteCounts: [String: Int] = [:]
  private var paragraphProperties = WordProperties()
  private var followsItem = false

  init(reading package: DocumentPackage, into text: MarkedText) throws(IOError) {
    let name = try package.mainPart(otherwise: "word/document.xml")
    guard let body = try package.part(name)?.find("body") else { throw .damagedFile }
    let related = try package.relationships(of: name)
    func part(_ kind: String) throws(IOError) -> XMLNode? {
      try package.part(related.first { $0.kind == kind }?.target ?? "word/\(kind).xml")
    }
    self.text = text
    styles = WordStyles(try part("styles"))
    numbering = WordNumbering(try part("numbering"))
    addresses = Dictionary(related.map { ($0.id, $0.target) }) { $1 }
    drawings = try OfficeDrawings(related, in: package)
    for kind in ["footnote", "endnote", "comment"] {
      for node in try part(kind + "s")?.findAll(kind) ?? [] { bodies[kind + (node["id"] ?? "")] = node }
    }
    readChildren(of: body)
    readNotes()
    readMargins(try package.parts(ofKind: "header", among: related), named: .pageHeader)
    readMargins(try package.parts(ofKind: "footer", among: related), named: .pageFooter)
  }

  mutating func read(_ node: XMLNode) {
    switch node.name {
    case "": break
    case "t", "delText": text.write(node.allText)
    case "r": readRun(node)
    case "p": readParagraph(node)
    case "tbl": readTable(node)
    case "tab", "ptab": text.separate(by: .tab)
    case "br", "cr": text.breakLine()
    case "noBreakHyphen": text.write("-")
    case "sym": text.write(Self.symbol(node))
    case "ins", "moveTo": readChildren(of: node, as: .role(.inserted))
    case "del", "moveFrom": readChildren(of: node, as: .role(.deleted))
    case "bookmarkStart": text.places.addAnchor(node["name"] ?? "")
    case "hyperlink": readChildren(of: node, as: target(of: node).map(TextMark.Kind.link))
    case "fldSimple": readChildren(of: node, as: WordFields.target(of: node["instr"] ?? "").map(TextMark.Kind.link))
    case "fldChar", "instrText", "delInstrText": readField(node)
    case "footnoteReference", "endnoteReference": refer(by: node, ownLabel: nil)
    case "commentReference": readComment(bodies["comment" + (node["id"] ?? "")])
    case "oMath": text.write(WordMath.formula(node))
    case "drawing", "pict", "object": asides.textBoxes += drawings.write(node, to: &text)
    case "altChunk", "subDoc", "contentPart": text.writeNotice(.unreadObject)
    case "rt": text.write("(\(node.allText.trimmed))")
    case "ruby": for name in ["rubyBase", "rt"] { read(node.child(name) ?? XMLNode()) }
    // The same content is there twice, for newer and for older programs.
    case "AlternateContent": readChildren(of: node.child("Choice") ?? node)
    case _ where node.name.hasSuffix("Pr"): break
    default: readChildren(of: node)
    }
  }

  private mutating func readParagraph(_ paragraph: XMLNode) {
    let level = styles.headingLevel(of: paragraph)
    let number = numbering.nextItem(with: styles.properties(ofParagraph: paragraph))
    let item = level == nil ? number : nil
    paragraphProperties = styles.runProperties(ofParagraph: paragraph)
    let continuesList = exchange(&followsItem, with: item != nil) && item != nil
    text.separate(by: continuesList ? .line : .paragraph)
    marking([level.map { .heading(level: $0) }, item == nil || continuesList ? nil : .list]) { reader in
      if let item { reader.text.beginItem(label: item.label, depth: item.depth) }
      if level != nil, let label = number?.label { reader.text.write(label + " ") }
      reader.readChildren(of: paragraph)
      reader.readChange(toEndOf: paragraph)
    }
    if item == nil { text.separate(by: .line) } else { text.endLine() }
    if ["drop", "margin"].contains(paragraph.child("pPr")?.child("framePr")?["dropCap"]) { text.keepWord() }
    readTextBoxes()
  }

  /// Splitting or joining paragraphs is a tracked change too. It is not told where it only goes with one of their text.
  private mutating func readChange(toEndOf paragraph: XMLNode) {
    let changes: KeyValuePairs<String, TextMark.Role> = ["ins": .inserted, "del": .deleted]
    for (name, role) in changes
    where paragraph.child("pPr")?.child("rPr")?.child(name) != nil && paragraph.child(name) == nil {
      text.writeParagraphChange(role)
    }
  }

  private mutating func readRun(_ run: XMLNode) {
    let properties = styles.properties(ofRun: run, inheriting: paragraphProperties)
    let kinds: [TextMark.Kind?] = [
      fields.target.map { .link($0) }, languageMark(for: properties["lang"]?["val"]),
      properties.isOn("vanish") ? .role(.hidden) : nil,
      properties.isOn("strike") || properties.isOn("dstrike") ? .role(.struck) : nil,
    ]
    let height = properties["vertAlign"]?["val"] ?? "baseline"
    marking(kinds) { reader in
      if let reference = run.children.first(where: { $0["customMarkFollows"] != nil }) {
        return reader.refer(by: reference, ownLabel: run.child("sym").map(Self.symbol) ?? run.child("t")?.allText)
      }
      for child in run.children {
        guard child.name == "t", height != "baseline" else {
          reader.read(child)
          continue
        }
        reader.text.write(child.allText, isRaised: height == "superscript")
      }
    }
  }

  private mutating func readField(_ node: XMLNode) {
    fields.pass(node)
    guard let box = node.find("checkBox") else { return }
    let state = WordProperties(sets: [box])
    text.write(state.isOn(state["checked"] == nil ? "default" : "checked") ? "☒ " : "☐ ")
  }

  private func target(of link: XMLNode) -> LinkTarget? {
    link["id"].flatMap { addresses[$0] }.map(LinkTarget.address) ?? link["anchor"].map(LinkTarget.anchor)
  }

  /// Word numbers its footnotes with digits, and its endnotes in Roman.
  private mutating func refer(by reference: XMLNode, ownLabel: String?) {
    let kind = String(reference.name.dropLast("Reference".count))
    let id = kind + (reference["id"] ?? "")
    if ownLabel == nil, !asides.hasNote(id) { noteCounts[kind, default: 0] += 1 }
    let style: ListCounter.Style = kind == "endnote" ? .lowerRoman : .decimal
    refer(toNote: id, label: ownLabel ?? style.text(of: noteCounts[kind, default: 0]), body: bodies[id])
  }

  private mutating func readComment(_ comment: XMLNode?) {
    guard let comment else { return text.writeNotice(.damagedPart) }
    text.writeComment(OfficeDrawings.paragraphs(in: comment), by: comment["author"])
  }

  private mutating func readTable(_ node: XMLNode) {
    let table = WordTable(node)
    readTable(table.rows, header: table.header.map(TableHeader.row) ?? .unmarked, isLayout: node.find("tbl") != nil)
    followsItem = false
  }

  private static func symbol(_ node: XMLNode) -> String {
    let code = node["char"]?.uppercased() ?? ""
    let known = node["font"] == "Symbol" ? symbolFont[String(code.suffix(2))]?.text : nil
    return Table.character(spelled: known ?? "U+" + code)
  }
}
