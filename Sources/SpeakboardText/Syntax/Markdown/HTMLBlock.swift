/// HTML that starts a line of Markdown. Nothing in it is Markdown, up to its end.
struct HTMLBlock: Equatable {
  /// How each special kind starts and ends. Any other ends at a blank line.
  private static let endings: KeyValuePairs<String, String> = [
    "<!--": "-->", "<?": "?>", "<![cdata[": "]]>", "<!": ">",
  ]
  private static let verbatimTags = ["pre", "script", "style", "textarea"]

  private let ending: String?

  /// Nil unless `line`, which must have no indentation, starts a block.
  init?(_ line: ArraySlice<UInt8>, isInParagraph: Bool) {
    guard line.first == UInt8(ascii: "<") else { return nil }
    let text = String(decoding: line, as: UTF8.self).lowercased()
    let name = text.dropFirst(text.hasPrefix("</") ? 2 : 1).prefix { $0.isLetter || $0.isNumber || $0 == "-" }
    let isTag = name.first?.isLetter == true && text[name.endIndex...].first.map(" \t/>".contains) != false
    if let special = Self.endings.first(where: { text.hasPrefix($0.key) }) {
      ending = special.value
    } else if isTag, !text.hasPrefix("</"), Self.verbatimTags.contains(String(name)) {
      ending = "</\(name)>"
    } else if isTag, Keywords.htmlBlockTags.contains(String(name)) {
      ending = nil
    } else if isTag, !isInParagraph, text.drop(while: { $0 != ">" }).trimmed == ">" {
      ending = nil
    } else {
      return nil
    }
  }

  func isEnded(by line: ArraySlice<UInt8>) -> Bool {
    guard let ending else { return line.isEmpty }
    return String(decoding: line, as: UTF8.self).lowercased().containsBytes(of: ending)
  }
}
