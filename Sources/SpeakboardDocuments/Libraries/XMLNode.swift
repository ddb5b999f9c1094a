/// An element of XML or HTML, or a stretch of its text. Names have no prefix, since writers choose their own.
struct XMLNode: Sendable {
  /// Empty for text.
  var name: String = ""
  /// Empty for an element.
  var text: String = ""
  var attributes: [(name: String, value: String)] = []
  var children: [XMLNode] = []

  var isText: Bool { name.isEmpty }
  var elements: [XMLNode] { children.filter { !$0.isText } }
  /// All the text inside.
  var allText: String { isText ? text : children.map(\.allText).joined() }

  subscript(attribute: String) -> String? { attributes.first { $0.name == attribute }?.value }

  /// Nil unless the attribute is a whole number of a size that a document could mean.
  func number(_ attribute: String) -> Int? { self[attribute].flatMap { Int32($0) }.map(Int.init) }

  func child(_ name: String) -> XMLNode? { children.first { $0.name == name } }

  func children(_ name: String) -> [XMLNode] { children.filter { $0.name == name } }

  /// The first element of this name at any depth.
  func find(_ name: String) -> XMLNode? {
    for child in children {
      if let found = child.name == name ? child : child.find(name) { return found }
    }
    return nil
  }

  /// The elements with these names at any depth, but not those that are inside another of them.
  func findAll(_ names: String...) -> [XMLNode] { findAll(names) }

  private func findAll(_ names: [String]) -> [XMLNode] {
    children.flatMap { names.contains($0.name) ? [$0] : $0.findAll(names) }
  }
}
