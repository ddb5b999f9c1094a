import Foundation
import SpeakboardCore
import SpeakboardFormats

/// A part of the tree in which pandoc holds a document, as its JSON has it.
indirect enum PandocNode: Equatable, Sendable {
  /// Such as `Para` or `Str`, with its content.
  case element(String, PandocNode)
  case list([PandocNode])
  case text(String)
  case number(Double)
  case nothing

  static let lineBreak: PandocNode = .element("LineBreak", .nothing)
  /// The elements whose text goes on with the word before them.
  private static let styles: Set<String> = [
    "Emph", "Strong", "Underline", "Strikeout", "Superscript", "Subscript", "Span", "Link",
  ]

  var name: String? { if case .element(let name, _) = self { name } else { nil } }
  var string: String { if case .text(let text) = self { text } else { "" } }

  /// The items of a list, or those of an element's content.
  var parts: [PandocNode] {
    switch self {
    case .list(let items), .element(_, .list(let items)): items
    default: []
    }
  }

  /// The address of a link or a picture.
  var address: String { self[2][0].string }

  /// Nil for anything but a numbered list.
  var firstNumber: Int? { if name == "OrderedList", case .number(let first) = self[0][0] { Int(first) } else { nil } }

  /// The text that is shown. Raw HTML is not among it.
  var words: String {
    switch self {
    case .element("Str", let text): text.string
    case .element("Code", _): self[1].string
    case .element("CodeBlock", _): " \(self[1].string) "
    case .element(let name, let content) where Self.styles.contains(name): content.words
    case .element(_, .nothing): " "
    case .element(_, let content): " \(content.words) "
    case .list(let items): items.map(\.words).joined()
    default: ""
    }
  }

  var json: JSONValue {
    switch self {
    case .element(let name, .nothing): ["t": .string(name)]
    case .element(let name, let content): ["t": .string(name), "c": content.json]
    case .list(let items): .array(items.map(\.json))
    case .text(let text): .string(text)
    case .number(let number): Int(exactly: number).map(JSONValue.integer) ?? .number(number)
    case .nothing: .null
    }
  }

  /// `json` is what `JSONSerialization` has read.
  init(json: Any?) {
    switch json {
    case let text as String: self = .text(text)
    case let items as [Any]: self = .list(items.map(PandocNode.init))
    case let members as [String: Any]: self = .element(members["t"] as? String ?? "", PandocNode(json: members["c"]))
    case let number as NSNumber: self = .number(number.doubleValue)
    default: self = .nothing
    }
  }

  init(_ name: String, _ parts: [PandocNode]) { self = .element(name, .list(parts)) }

  subscript(index: Int) -> PandocNode { parts.indices.contains(index) ? parts[index] : .nothing }

  /// The elements at any depth that have one of these names, in order.
  func findAll(_ names: Set<String>) -> [PandocNode] {
    let inner = parts.flatMap { $0.findAll(names) }
    return name.map(names.contains) == true ? [self] + inner : inner
  }

  /// Changes every list in the tree, the inner ones first.
  func changingLists(_ change: ([PandocNode]) -> [PandocNode]) -> PandocNode {
    switch self {
    case .element(let name, let content): .element(name, content.changingLists(change))
    case .list(let items): .list(change(items.map { $0.changingLists(change) }))
    default: self
    }
  }

  /// Replaces each part for which `change` has a replacement, the inner ones first.
  func replacing(_ change: (PandocNode) -> [PandocNode]?) -> PandocNode {
    changingLists { items in items.flatMap { change($0) ?? [$0] } }
  }
}

/// The elements that Speakboard makes itself.
extension PandocNode {
  static func attributes(id: String = "", _ pairs: [PandocNode] = []) -> PandocNode {
    .list([.text(id), .list([]), .list(pairs)])
  }

  static func literal(_ text: String) -> PandocNode { .element("Str", .text(text)) }

  static func literal(lines: [String]) -> [PandocNode] {
    Array(lines.map { [literal($0)] }.joined(separator: [lineBreak]))
  }

  static func codeBlock(_ text: String) -> PandocNode { PandocNode("CodeBlock", [attributes(), .text(text)]) }

  static func link(_ content: [PandocNode], to address: String) -> PandocNode {
    PandocNode("Link", [attributes(), .list(content), .list([.text(address), .text("")])])
  }

  static func picture(at address: String, description: String, attributes: PandocNode) -> PandocNode {
    let words = description.isEmpty ? [] : [literal(description)]
    return PandocNode("Image", [attributes, .list(words), .list([.text(address), .text("")])])
  }

  /// Short rows are filled up with empty cells.
  static func table(header: [String]?, rows: [[String]]) -> PandocNode {
    let width = ((header.map { [$0] } ?? []) + rows).map(\.count).max() ?? 1
    let alignment = element("AlignDefault", .nothing)
    func cell(_ text: String) -> PandocNode {
      .list([attributes(), alignment, .number(1), .number(1), .list([PandocNode("Plain", literal(lines: text.lines))])])
    }
    func row(_ texts: [String]) -> PandocNode {
      .list([attributes(), .list((texts + repeatElement("", count: width - texts.count)).map(cell))])
    }
    let caption = list([.nothing, .list([])])
    let columns = list(Array(repeating: .list([alignment, .element("ColWidthDefault", .nothing)]), count: width))
    let head = list([attributes(), .list(header.map { [row($0)] } ?? [])])
    let body = list([attributes(), .number(0), .list([]), .list(rows.map(row))])
    let foot = list([attributes(), .list([])])
    return PandocNode("Table", [attributes(), caption, columns, head, .list([body]), foot])
  }
}
