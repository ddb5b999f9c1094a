import SpeakboardCore

/// Reads MathML, as web pages, books and OpenDocument have it.
enum MathML {
  /// What the author gives to be said for the formula. Nil if there is nothing, or only its source in TeX or the like.
  static func authorsWords(in math: XMLNode) -> String? {
    [math["aria-label"], math["alttext"]].compactMap { $0?.trimmed }.first { words in
      let isSource = words.contains { "\\^_{}=+<>/".contains($0) }
      return !isSource && words.contains(" ") && words.split { !$0.isLetter }.contains { $0.count > 2 }
    }
  }

  static func formula(_ node: XMLNode, style inherited: String? = nil) -> Formula {
    let style = node["mathvariant"] ?? inherited
    switch node.name {
    case "": return FormulaText.token(node.text, style: style)
    case "mi", "mo", "mtext", "ms", "ci", "csymbol": return FormulaText.token(node.allText, style: style)
    case "mn", "cn": return node.allText.trimmed.isEmpty ? .empty : .number(node.allText.trimmed)
    case "annotation", "annotation-xml", "mphantom", "mspace", "none", "mprescripts", "maligngroup", "malignmark":
      return .empty
    case "semantics", "maction": return node.elements.first.map { formula($0, style: style) } ?? .empty
    case "mtable": return matrix(node.elements.map { $0.elements.map { formula($0, style: style) } })
    case "math", "mrow", "mstyle", "mtd":
      let shown = node.children.filter { !$0.isText || !$0.text.allSatisfy(\.isBlank) }
      return FormulaText.joiningDigits(shown.map { formula($0, style: style) })
    default: return layout(node, of: node.elements.map { formula($0, style: style) })
    }
  }

  private static func layout(_ node: XMLNode, of parts: [Formula]) -> Formula {
    func part(_ index: Int) -> Formula { index < parts.count ? parts[index] : .empty }
    func attaching(lower: Formula? = nil, upper: Formula? = nil, _ place: Formula.Place) -> Formula {
      .attaching(Formula.Attachments(lower: lower, upper: upper, place: place), to: part(0))
    }
    switch node.name {
    case "mfrac":
      let hasLine = node["linethickness"].flatMap { Double($0.prefix { !$0.isLetter }) } != 0
      return hasLine ? .fraction(part(0), over: part(1)) : .stack(part(0), over: part(1))
    case "msqrt": return .root(.joining(parts), index: nil)
    case "mroot": return .root(part(0), index: part(1))
    case "msub": return attaching(lower: part(1), .after)
    case "msup": return attaching(upper: part(1), .after)
    case "msubsup": return attaching(lower: part(1), upper: part(2), .after)
    case "munder": return attaching(lower: part(1), .stacked)
    case "mover": return attaching(upper: part(1), .stacked)
    case "munderover": return attaching(lower: part(1), upper: part(2), .stacked)
    case "mmultiscripts": return scripts(of: parts, firstBefore: node.elements.firstIndex { $0.name == "mprescripts" })
    case "mfenced":
      return fence(parts, open: node["open"] ?? "(", close: node["close"] ?? ")", separators: node["separators"] ?? ",")
    case "menclose": return enclosure(of: .joining(parts), notation: node["notation"] ?? "")
    case "apply": return .joining([part(0), fence(Array(parts.dropFirst()), open: "(", close: ")", separators: ",")])
    // In the MathML that gives meaning and not layout, an operator is an empty element, such as `plus`.
    case _ where node.children.isEmpty && !node.name.hasPrefix("m") || ["minus", "max", "min"].contains(node.name):
      return .words(node.name)
    default: return .joining(parts)
    }
  }

  static func fence(_ parts: [Formula], open: String, close: String, separators: String) -> Formula {
    let signs = separators.filter { !$0.isWhitespace }.map { FormulaText.symbols(in: String($0)) }
    let inside = parts.enumerated().flatMap { index, part in
      index == 0 || signs.isEmpty ? [part] : [signs[min(index, signs.count) - 1], part]
    }
    return .joining([FormulaText.symbols(in: open)] + inside + [FormulaText.symbols(in: close)])
  }

  /// A table of one cell only places its formula on the page.
  static func matrix(_ rows: [[Formula]]) -> Formula {
    rows.joined().count > 1 ? .matrix(rows) : .joining(Array(rows.joined()))
  }

  private static func enclosure(of base: Formula, notation: String) -> Formula {
    if notation.contains("strike") { return .crossedOut(base) }
    if notation == "radical" { return .root(base, index: nil) }
    guard notation == "top" || notation == "bottom" else { return .boxed(base) }
    return line(along: base, isAbove: notation == "top")
  }

  static func line(along base: Formula, isAbove: Bool) -> Formula { stacking(.symbol("¯"), on: base, isAbove: isAbove) }

  static func stacking(_ part: Formula, on base: Formula, isAbove: Bool) -> Formula {
    .attaching(Formula.Attachments(lower: isAbove ? nil : part, upper: isAbove ? part : nil, place: .stacked), to: base)
  }

  /// After the base come pairs of a lower and an upper script.
  private static func scripts(of parts: [Formula], firstBefore: Int?) -> Formula {
    func attachments(_ scripts: ArraySlice<Formula>, _ place: Formula.Place) -> Formula.Attachments {
      let lower = scripts.enumerated().filter { $0.offset.isMultiple(of: 2) }.map(\.element)
      let upper = scripts.enumerated().filter { !$0.offset.isMultiple(of: 2) }.map(\.element)
      return Formula.Attachments(lower: .joining(lower), upper: .joining(upper), place: place)
    }
    let end = firstBefore ?? parts.count
    let base = Formula.attaching(attachments(parts[..<end].dropFirst(), .after), to: parts.first ?? .empty)
    return .attaching(attachments(parts[end...].dropFirst(), .before), to: base)
  }
}
