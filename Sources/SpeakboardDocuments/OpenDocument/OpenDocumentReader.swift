import Foundation
import SpeakboardCore

/// Reads an OpenDocument text or spreadsheet.
struct OpenDocumentReader: WordProcessorReader {
  /// These hold nothing that is shown where they stand.
  private static let unshown: Set<String> = ["tracked-changes", "forms", "number", "binary-data", "event-listeners"]
  private static let shapes: Set<String> = ["frame", "custom-shape", "rect", "ellipse", "circle", "polygon", "caption"]

  var text: MarkedText
  var asides: Asides = Asides()
  var mainLanguage: String? { styles.language }
  private let styles: OpenDocumentStyles
  /// What each tracked change did, by its id.
  private let changes: [String: XMLNode]
  /// The formulas, which are documents of their own, by their folders.
  private var formulas: [String: XMLNode] = [:]
  private var look = OpenDocumentStyles.Look()
  /// The length that the text had when each began, by its id.
  private var openInsertions: [String: Int] = [:]
  private var isInDeletion = false
  private var headingCounter = ListCounter()
  /// By the name of the lists' style.
  private var listCounters: [String: ListCounter] = [:]
  /// The style of each list that is open, outermost first.
  private var openLists: [String] = []

  init(reading package: DocumentPackage, into text: MarkedText) throws(IOError) {
    guard let content = try package.part("content.xml"), let body = content.find("body") else {
      let isLocked = try package.part("META-INF/manifest.xml")?.find("encryption-data") != nil
      throw isLocked ? IOError(.phrase(.protectedFile)) : .damagedFile
    }
    let shared = try package.part("styles.xml")
    self.text = text
    styles = OpenDocumentStyles([shared, content].compactMap(\.self))
    changes = Dictionary(body.findAll("changed-region").map { ($0["id"] ?? "", $0) }) { $1 }
    for folder in body.findAll("object").compactMap({ $0["href"] }) {
      formulas[folder] = try package.part(DocumentPackage.resolve(folder + "/content.xml", from: ""))?.child("math")
    }
    if let sheets = body.child("spreadsheet") {
      for sheet in sheets.children("table") { readSheet(sheet) }
    } else {
      readChildren(of: body)
      readTextBoxes()
      readNotes()
    }
    let pageStyles = shared?.find("master-styles")?.elements ?? []
    let pages = XMLNode(
      children: body.child("spreadsheet") == nil ? pageStyles : pageStyles.filter(styles.isOwnToSheet))
    readMargins(pages.findAll("header", "header-first", "header-left"), named: .pageHeader)
    readMargins(pages.findAll("footer", "footer-first", "footer-left"), named: .pageFooter)
  }

  mutating func read(_ node: XMLNode) {
    switch node.name {
    case "": write(node.text)
    case "p", "h": readParagraph(node)
    case "span": readStyled(node)
    case "s": text.separate(by: .space)
    case "tab": text.separate(by: .tab)
    case "line-break": text.breakLine()
    case "list": readList(node)
    case "table": readTable(node)
    case "a": readChildren(of: node, as: node["href"].map { .link(Self.target(of: $0)) })
    case "bookmark-ref", "reference-ref": readChildren(of: node, as: node["ref-name"].map { .link(.anchor($0)) })
    case "bookmark", "bookmark-start", "reference-mark", "reference-mark-start":
      text.places.addAnchor(node["name"] ?? "")
    case "note": readNote(node)
    case "annotation":
      text.writeComment(node.findAll("p").map(\.openDocumentText), by: node.child("creator")?.allText)
    case "change", "change-start", "change-end": readChange(node)
    case "ruby-text": text.write("(\(node.allText))")
    case "hidden-text" where node.children.isEmpty: text.write(node["string-value"] ?? "", as: .role(.hidden))
    case "control": text.writeNotice(.unreadObject)
    case _ where Self.shapes.contains(node.name): readShape(node)
    // An index keeps the pattern for its entries beside them.
    case _ where Self.unshown.contains(node.name) || node.name.hasSuffix("-source"): break
    default: readChildren(of: node)
    }
  }

  private mutating func write(_ words: String) {
    let kinds: [TextMark.Kind?] = [
      openInsertions.isEmpty || isInDeletion ? nil : .role(.inserted), languageMark(for: look.language),
      look.isHidden ? .role(.hidden) : nil, look.isStruck ? .role(.struck) : nil,
    ]
    marking(kinds) { reader in
      if let isRaised = reader.look.isRaised {
        reader.text.write(words, isRaised: isRaised)
      } else {
        reader.text.write(words)
      }
    }
  }

  private mutating func readStyled(_ node: XMLNode) {
    let outer = exchange(&look, with: styles.look(of: node, inside: look))
    readChildren(of: node)
    look = outer
  }

  private mutating func readParagraph(_ node: XMLNode) {
    let isHeading = node.name == "h"
    let level = min(max(node.number("outline-level") ?? 1, 1), ListCounter.mostLevels)
    text.separate(by: openLists.isEmpty || isHeading ? .paragraph : .line)
    // A link to a heading names it by its words.
    if isHeading { text.places.addAnchor(node.openDocumentText + "|outline") }
    let isCounted = isHeading && openLists.isEmpty && node["is-list-header"] != "true" && !node.children.isEmpty
    let label = isCounted ? headingCounter.nextLabel(at: level - 1, of: styles.outline) : nil
    marking([isHeading || styles.isTitle(node) ? .heading(level: level) : nil]) { reader in
      if let label { reader.text.write(label + " ") }
      reader.readStyled(node)
    }
    text.separate(by: .line)
    readTextBoxes()
  }

  private mutating func readList(_ list: XMLNode) {
    let style = list["style-name"] ?? openLists.last ?? ""
    let depth = openLists.count
    let continues = list["continue-numbering"] == "true" || list["continue-list"] != nil
    if depth == 0, !continues { listCounters[style] = nil }
    text.separate(by: depth == 0 ? .paragraph : .line)
    openLists.append(style)
    marking([depth == 0 ? .list : nil]) { reader in
      for item in list.elements { reader.readItem(item, of: style, depth: depth) }
    }
    openLists.removeLast()
  }

  private mutating func readItem(_ item: XMLNode, of style: String, depth: Int) {
    // An item that only holds a deeper list has no label.
    guard item.name == "list-item", item.elements.first?.name != "list" else { return readChildren(of: item) }
    let label = listCounters[style, default: ListCounter()].nextLabel(
      at: depth, of: styles.levels(ofList: style), restartingAt: item.number("start-value"))
    text.beginItem(label: label, depth: depth)
    readChildren(of: item)
    text.endLine()
  }

  private mutating func readTable(_ node: XMLNode) {
    let table = OpenDocumentTable(node, keepsEmptyCells: true)
    readTable(
      table.rows.map(\.cells), header: table.header.map(TableHeader.row) ?? .unmarked,
      isLayout: node.find("table") != nil)
  }

  private mutating func readSheet(_ sheet: XMLNode) {
    let rows = OpenDocumentTable(sheet, keepsEmptyCells: false).rows
    writeSheet(
      named: sheet["name"] ?? "", isHidden: styles.isHidden(sheet: sheet), rows: rows, words: OpenDocumentCell.value
    ) {
      $0.readCell($1)
    }
    // A chart or a picture only floats over the cell that holds it.
    for shape in sheet.findAll("shapes", "table-cell").flatMap(\.elements) where !OpenDocumentCell.isText(shape) {
      text.separate(by: .paragraph)
      read(shape)
      readTextBoxes()
    }
  }

  private mutating func readCell(_ cell: XMLNode) {
    look = styles.look(of: cell, inside: OpenDocumentStyles.Look(isHidden: cell["visibility"] != nil))
    let value = OpenDocumentCell.value(of: cell)
    if value == OpenDocumentCell.shownText(of: cell) {
      for paragraph in cell.children("p") { read(paragraph) }
    } else {
      write(value)
    }
    look = OpenDocumentStyles.Look()
    for comment in cell.children("annotation") { read(comment) }
  }

  private mutating func readNote(_ note: XMLNode) {
    let label = note.child("note-citation")?.allText.trimmed ?? ""
    // A note's id is optional, but no two notes stand at one place.
    refer(toNote: String(text.bytes.count), label: label.isEmpty ? "*" : label, body: note.child("note-body"))
  }

  private mutating func readChange(_ node: XMLNode) {
    guard let id = node["change-id"], let change = changes[id] else { return }
    if node.name == "change-end" {
      if openInsertions.removeValue(forKey: id) == text.bytes.count { text.writeParagraphChange(.inserted) }
    } else if change.child("insertion") != nil {
      if node.name == "change-start" { openInsertions[id] = text.bytes.count }
    } else if let deletion = change.child("deletion"), !isInDeletion {
      let blocks = deletion.elements.filter { $0.name != "change-info" }
      guard blocks.contains(where: { !$0.children.isEmpty }) else { return text.writeParagraphChange(.deleted) }
      isInDeletion = true
      marking([.role(.deleted)]) { $0.readInLine(blocks) }
      isInDeletion = false
    }
  }

  /// The first paragraph goes on with the one that is open.
  private mutating func readInLine(_ blocks: [XMLNode]) {
    for (index, block) in blocks.enumerated() {
      if index > 0 { text.separate(by: .paragraph) }
      if block.name == "p" || block.name == "h" { readStyled(block) } else { read(block) }
    }
  }

  private mutating func readShape(_ shape: XMLNode) {
    let descriptions = [shape.child("desc")?.allText, shape.child("title")?.allText]
    if let object = shape.child("object") ?? shape.child("object-ole") ?? shape.child("plugin") {
      guard let math = object["href"].flatMap({ formulas[$0] }) ?? object.child("math") else {
        return text.writePicture(descriptions, otherwise: .unreadObject)
      }
      text.write(MathML.formula(math), authorsWords: MathML.authorsWords(in: math))
    } else if shape.child("image") != nil || descriptions.contains(where: { $0?.isEmpty == false }) {
      text.writePicture(descriptions)
    }
    let content = (shape.child("text-box") ?? shape.child("image") ?? shape).elements
    asides.textBoxes.append(
      XMLNode(
        name: shape.name,
        children: content.filter {
          !["desc", "title", "object", "image"].contains($0.name) && $0.name != "binary-data"
        }))
  }

  private static func target(of address: String) -> LinkTarget {
    guard address.hasPrefix("#") else { return .address(address) }
    let name = (address.removingPercentEncoding ?? address).dropFirst()
    // A link to a numbered heading has the numbers before its words.
    return .anchor(String(name.hasSuffix("|outline") ? name.trimmingPrefix(/(\d+\.)+/) : name))
  }
}
