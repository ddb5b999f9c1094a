import Foundation
import SpeakboardCore

/// Reads a web page, or the chapters of a book one after another.
struct HTMLReader: FormatReader {
  /// These hold nothing that is shown as text. `head` and `source` are not among them, since the parser may leave them
  /// open around what follows.
  private static let unshown: Set<String> = [
    "title", "script", "style", "template", "rp", "defs", "metadata", "datalist", "map", "param",
  ]
  private static let objects: Set<String> = ["iframe", "embed", "object", "video", "audio", "canvas"]

  var text: MarkedText
  let mainLanguage: String?
  /// The file's name within its book, which its anchors start with. Empty for a page by itself.
  private var path = ""
  private var isPreformatted = false
  private var listDepth = 0

  init(text: MarkedText, mainLanguage: String?) {
    self.text = text
    self.mainLanguage = mainLanguage
  }

  mutating func read(page: XMLNode, at path: String) {
    self.path = path
    text.separate(by: .paragraph)
    text.places.addAnchor(path)
    readChildren(of: page)
  }

  mutating func read(_ node: XMLNode) {
    if node.isText { return write(node.text) }
    guard !Self.unshown.contains(node.name) else { return }
    let element = HTMLElement(node)
    add(anchors: element.anchors)
    guard !element.isHiddenFromSpeech else { return }
    if let label = element.pageLabel {
      text.places.addPage(label)
      if element.holdsOnlyPageLabel { return text.separate(by: node.children.isEmpty ? .none : .space) }
    }
    let gap = gap(around: element)
    text.separate(by: element.isStyledNumber ? .seam : gap)
    marking([languageMark(for: element.language), element.role.map(TextMark.Kind.role)]) { $0.readContent(of: element) }
    text.separate(by: gap)
  }

  private mutating func add(anchors: [String]) {
    for name in anchors { text.places.addAnchor(path + "#" + name) }
  }

  private func gap(around element: HTMLElement) -> MarkedText.Gap {
    let name = element.node.name
    guard Keywords.htmlBlockTags.contains(name) else { return element.styledGap }
    let isInnerList = listDepth > 0 && (name == "ul" || name == "ol")
    return isInnerList || ["li", "dt", "dd", "option"].contains(name) ? .line : .paragraph
  }

  private mutating func readContent(of element: HTMLElement) {
    let node = element.node
    switch node.name {
    case "a": readLink(element)
    case "br": text.breakLine()
    case "img": readPicture(element)
    case "svg": readDrawing(node)
    case "math": text.write(MathML.formula(node), authorsWords: MathML.authorsWords(in: node))
    case "sup" where node.elements.allSatisfy { $0.name != "a" && $0.elements.isEmpty },
      "sub" where node.elements.allSatisfy(\.elements.isEmpty):
      text.write(node.allText, isRaised: node.name == "sup")
    case "sup": readChildren(of: element.withNoteLinks, as: node.find("a") == nil ? .role(.raised) : nil)
    case "sub": readChildren(of: node, as: .role(.lowered))
    case "ul", "ol", "menu": marking([.list]) { $0.readList(node) }
    case "table": readTable(element)
    case "pre", "textarea": readPreformatted(node)
    case "q": readChildren(of: node, between: "“", and: "”")
    case "rt": readChildren(of: node, between: "(", and: ")")
    case "button", "label": readChildren(of: node, between: " ", and: " ")
    case "input": text.write(element.fieldText)
    case "progress", "meter": text.write(element.percentage ?? node.allText)
    case "option" where node["selected"] != nil:
      readChildren(of: node)
      text.writeNotice(.isSelected)
    case "switch": readChildren(of: node.child("default") ?? node)
    case _ where Self.objects.contains(node.name):
      text.writePicture([node["title"], node["aria-label"]], otherwise: .unreadObject)
      readChildren(of: node)
    default:
      marking([element.headingLevel.map { .heading(level: $0) }]) { $0.readPlainContent(of: element) }
    }
  }

  private mutating func readPlainContent(of element: HTMLElement) {
    guard element.setsChildrenApart else { return readChildren(of: element.node) }
    for child in element.node.children {
      text.separate(by: child.allText.first?.isLetter == true ? .tab : .seam)
      read(child)
    }
  }

  private mutating func write(_ words: String) {
    let words = HTMLElement.withWindowsSigns(words)
    if isPreformatted { text.writeExactly(words) } else { text.write(words) }
  }

  private mutating func readChildren(of node: XMLNode, between opening: String, and closing: String) {
    text.write(opening)
    readChildren(of: node)
    text.write(closing)
  }

  private mutating func readPreformatted(_ node: XMLNode) {
    let wasPreformatted = exchange(&isPreformatted, with: true)
    // Books use the element for verse too, which is not read with every symbol.
    readChildren(of: node, as: node.find("code") == nil ? nil : .code)
    isPreformatted = wasPreformatted
  }

  private mutating func readLink(_ link: HTMLElement) {
    guard let address = link.node["href"]?.trimmed else { return readChildren(of: link.node) }
    let isInside = address.hasPrefix("#") || !(path.isEmpty || address.prefix { $0 != "/" && $0 != "#" }.contains(":"))
    let target: LinkTarget = isInside ? .anchor(DocumentPackage.resolve(address, from: path)) : .address(address)
    if let label = link.noteLabel(leadsInside: isInside) {
      add(anchors: link.innerAnchors)
      return text.write(label, as: .note(target))
    }
    if isInside, link.isOnlyArrowBack { return }
    let start = text.bytes.count
    marking([.link(target)]) { reader in
      reader.readChildren(of: link.node)
      if reader.text.bytes.count == start { reader.text.write(link.node["aria-label"] ?? link.node["title"] ?? "") }
    }
  }

  private mutating func readPicture(_ picture: HTMLElement) {
    let descriptions = ["aria-label", "alt", "title"].map { picture.node[$0] }
    // An empty description is how an author says that a picture is only decoration.
    let isDecoration = descriptions.compactMap { $0?.trimmed } == [""] || picture.isPresentation
    if !isDecoration { text.writePicture(descriptions) }
  }

  private mutating func readDrawing(_ drawing: XMLNode) {
    let labels = drawing.findAll("text", "foreignObject", "foreignobject")
    let descriptions = [drawing["aria-label"]] + drawing.findAll("title", "desc").map(\.allText)
    let description = descriptions.compactMap(\.self).joined(separator: ". ")
    if labels.isEmpty || !description.isEmpty { text.writePicture([description]) }
    // Each label has its own place in the drawing, so none runs into the next.
    for label in labels.flatMap({ $0.children.contains { $0["x"] != nil } ? $0.children : [$0] }) {
      text.separate(by: .tab)
      read(label)
    }
    text.separate(by: .tab)
  }

  private mutating func readList(_ list: XMLNode) {
    let style = ListCounter.Style(named: list["type"])
    let step = list["reversed"] == nil ? 1 : -1
    var number = list.number("start") ?? (step > 0 ? 1 : list.children("li").count)
    listDepth += 1
    for child in list.children {
      guard child.name == "li", !HTMLElement(child).isHiddenFromSpeech else {
        read(child)
        continue
      }
      number = child.number("value") ?? number
      // A link to the item leads to its number.
      add(anchors: HTMLElement(child).anchors)
      text.beginItem(label: list.name == "ol" ? style.text(of: number) + "." : nil, depth: listDepth - 1)
      read(child)
      text.endLine()
      number += step
    }
    listDepth -= 1
  }

  private mutating func readTable(_ table: HTMLElement) {
    let grid = HTMLTable(table.node)
    for node in grid.strays { read(node) }
    let isLayout = table.isPresentation || table.node.find("table") != nil
    readTable(grid.rows, header: grid.header, isLayout: isLayout)
  }
}
