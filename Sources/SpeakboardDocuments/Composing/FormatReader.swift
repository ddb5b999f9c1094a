import SpeakboardCore

/// Writes the text and the marks of one document.
protocol DocumentWriter {
  var text: MarkedText { get set }
  /// The tag of the language that the document as a whole says it is in.
  var mainLanguage: String? { get }
  /// What to say on opening.
  var notes: [Content] { get }
}

/// Writes a document by going through its XML.
protocol FormatReader: DocumentWriter {
  mutating func read(_ node: XMLNode)
}

extension DocumentWriter {
  var mainLanguage: String? { nil }
  var notes: [Content] { [] }

  /// Gives all that `write` writes these marks, outermost first.
  mutating func marking(_ kinds: [TextMark.Kind?], _ write: (inout Self) -> Void) {
    for case let kind? in kinds { text.begin(kind) }
    write(&self)
    for case _? in kinds { text.end() }
  }

}

extension FormatReader {
  mutating func readChildren(of node: XMLNode) {
    for child in node.children where !text.isFull { read(child) }
  }

  mutating func readChildren(of node: XMLNode, as kind: TextMark.Kind?) {
    marking([kind]) { $0.readChildren(of: node) }
  }

  /// Nil if `tag` names the language that is in force already, or one that has no voice.
  func languageMark(for tag: String?) -> TextMark.Kind? {
    guard let tag, let code = TextLanguages.code(of: tag) else { return nil }
    let marked = text.openKinds.compactMap { if case .language(let open) = $0 { open } else { nil } }
    return code == (marked.last ?? mainLanguage).flatMap(TextLanguages.code) ? nil : .language(tag)
  }
}
