import Foundation
import SpeakboardCore

/// What the attributes of an HTML element say about it.
struct HTMLElement {
  /// In characters. Longer text is no page number, and no note's number.
  private static let longestLabel = 8
  private static let headings = ["h1", "h2", "h3", "h4", "h5", "h6"]
  private static let noteSigns = Set("*†‡§¶")
  private static let controls: ClosedRange<UInt32> = 0x80...0x9F

  let node: XMLNode
  /// The words of `role`, and of a book's `epub:type`.
  private let meanings: [Substring]
  /// The `style` attribute, in small letters and without spaces.
  private let style: String

  /// How the element's own style sets its text apart from what is beside it.
  var styledGap: MarkedText.Gap {
    guard style.contains("display:"), !style.contains("display:none"), !(style + ";").contains("display:inline;") else {
      return .none
    }
    return style.contains("display:inline") || style.contains("float:") ? .seam : .tab
  }

  /// How far a bar for progress is filled.
  var percentage: String? {
    guard let value = node["value"].flatMap(Double.init), let most = Double(node["max"] ?? "1") else { return nil }
    return Int(exactly: (value / most * 100).rounded()).map { " \($0)% " }
  }

  var setsChildrenApart: Bool {
    ["display:flex", "display:grid", "display:inline-flex", "display:inline-grid"].contains(where: style.contains)
  }
  /// A style sheet may move such a number away from the text before it, as with the line numbers of a poem.
  var isStyledNumber: Bool {
    node.name == "span" && node["class"] != nil && node.elements.isEmpty && Int(node.allText) != nil
  }
  /// The arrow at a note's end, which leads back as the key for going back does.
  var isOnlyArrowBack: Bool { ["↩", "↩\u{FE0E}", "↑", "^"].contains(node.allText.trimmed) }

  var anchors: [String] { [node["id"], node.name == "a" ? node["name"] : nil].compactMap(\.self) }
  var innerAnchors: [String] { node.elements.map(HTMLElement.init).flatMap { $0.anchors + $0.innerAnchors } }
  var isPresentation: Bool { means("presentation") || means("none") }

  /// The author keeps this from screen readers, since it repeats or only adorns something else.
  /// A page that was saved with a dialog open has all its paragraphs hidden in that way, so those are still read.
  /// A book's list of pages is not read, since it becomes the pages.
  var isHiddenFromSpeech: Bool {
    means("page-list")
      || (node["aria-hidden"] == "true" && !means("pagebreak") && node.name != "p" && node.find("p") == nil)
  }

  /// Templates call every page English, so on a whole page that is no sign of a passage in English.
  var language: String? {
    guard let tag = node["lang"] else { return nil }
    return (node.name == "html" || node.name == "body") && TextLanguages.code(of: tag) == "en" ? nil : tag
  }

  var headingLevel: Int? {
    guard means("heading") else { return Self.headings.firstIndex(of: node.name).map { $0 + 1 } }
    return min(max(node.number("aria-level") ?? 2, 1), Self.headings.count)
  }

  var role: TextMark.Role? {
    switch node.name {
    case "ins": return .inserted
    case "del": return .deleted
    case "s", "strike": return .struck
    default:
      if style.contains("line-through") { return .struck }
      // A page may hide its MathML from sight, beside a picture of it.
      return (node["hidden"] != nil || style.contains("display:none")) && node.find("math") == nil ? .hidden : nil
    }
  }

  /// The number of the print page that starts here.
  var pageLabel: String? {
    guard means("pagebreak") || hasClass("pagenum") else { return nil }
    let written = [node["aria-label"], node["title"], node.allText, node["id"]].compactMap { $0?.trimmed }
    // As in "[Pg 41]" or "page_41".
    let label = written.first { !$0.isEmpty }?.split { !$0.isLetter && !$0.isNumber }.last ?? ""
    let digits = label.suffix(while: \.isNumber)
    return label.isEmpty ? nil : String(label.lowercased().hasPrefix("p") && !digits.isEmpty ? digits : label)
  }

  var holdsOnlyPageLabel: Bool {
    let words = node.allText.trimmed
    return words.isEmpty || (words.count <= 2 * Self.longestLabel && words.contains(pageLabel ?? ""))
  }

  /// What a form's field shows. A password is never among it.
  var fieldText: String {
    switch node["type"]?.lowercased() {
    case "hidden", "password": ""
    case "checkbox", "radio": node["checked"] == nil ? " ☐ " : " ☒ "
    default: " \(node["value"] ?? node["alt"] ?? node["placeholder"] ?? "") "
    }
  }

  /// This raised element, with each link in it marked as the number of a note.
  var withNoteLinks: XMLNode {
    var marked = node
    if node.name == "a", node.allText.trimmed.count <= Self.longestLabel {
      marked.attributes.append(("role", "noteref"))
    }
    marked.children = node.children.map { HTMLElement($0).withNoteLinks }
    return marked
  }

  init(_ node: XMLNode) {
    self.node = node
    style = node["style"]?.lowercased().filter { $0 != " " } ?? ""
    meanings = node.attributes.filter { $0.name == "role" || $0.name == "type" }.flatMap {
      $0.value.split(separator: " ").map { $0.trimmingPrefix("doc-") }
    }
  }

  /// Pages that declare Latin-1 nearly always mean Windows-1252, whose quotes and dashes are Latin-1's controls.
  static func withWindowsSigns(_ text: String) -> String {
    guard text.utf8.contains(0xC2), text.unicodeScalars.contains(where: { controls.contains($0.value) }) else {
      return text
    }
    return text.unicodeScalars.map { scalar in
      guard controls.contains(scalar.value) else { return String(scalar) }
      return String(bytes: [UInt8(scalar.value)], encoding: .windowsCP1252) ?? " "
    }.joined()
  }

  /// Whether the element has this role, or this `epub:type`.
  func means(_ meaning: Substring) -> Bool { meanings.contains(meaning) }

  /// The number or the sign by which this link refers to a note. Nil for any other link.
  func noteLabel(leadsInside: Bool) -> String? {
    let written = node.allText.trimmed
    let isBracketed = written.count > 2 && written.hasPrefix("[") && written.hasSuffix("]")
    let label = isBracketed ? String(written.dropFirst().dropLast()) : written
    guard !label.isEmpty, label.count <= Self.longestLabel else { return nil }
    if means("noteref") || hasClass("footnote-ref") || hasClass("noteref") { return label }
    let isAllRaised = node.find("sup")?.allText.trimmed == written
    let isSign = label.allSatisfy(Self.noteSigns.contains) && !hasClass("headerlink")
    let looksLikeNote = isAllRaised || isSign || (isBracketed && label.allSatisfy(\.isNumber))
    return leadsInside && looksLikeNote ? label : nil
  }

  private func hasClass(_ name: Substring) -> Bool { node["class"]?.split(separator: " ").contains(name) == true }
}
