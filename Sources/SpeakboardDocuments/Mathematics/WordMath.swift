import SpeakboardCore

/// Reads the mathematics of a Word file, which is called OMML.
enum WordMath {
  static func formula(_ node: XMLNode) -> Formula {
    func part(_ name: String) -> Formula { node.child(name).map(formula) ?? .empty }
    func setting(_ name: String) -> String? { node.child(node.name + "Pr")?.child(name).map { $0["val"] ?? "" } }
    let scripts = { Formula.Attachments(lower: part("sub"), upper: part("sup"), place: $0) }
    switch node.name {
    case "r": return run(node)
    case "f":
      return setting("type") == "noBar"
        ? .stack(part("num"), over: part("den")) : .fraction(part("num"), over: part("den"))
    case "rad":
      let degree = part("deg")
      return .root(part("e"), index: degree == .empty ? nil : degree)
    case "sSub", "sSup", "sSubSup": return .attaching(scripts(.after), to: part("e"))
    case "sPre": return .attaching(scripts(.before), to: part("e"))
    case "nary":
      return .joining([.attaching(scripts(.after), to: FormulaText.symbols(in: setting("chr") ?? "∫")), part("e")])
    case "d":
      return MathML.fence(
        node.children("e").map(formula), open: setting("begChr") ?? "(", close: setting("endChr") ?? ")",
        separators: setting("sepChr") ?? "|")
    case "m": return MathML.matrix(node.children("mr").map { $0.children("e").map(formula) })
    case "eqArr": return MathML.matrix(node.children("e").map { [formula($0)] })
    case "limLow", "limUpp": return MathML.stacking(part("lim"), on: part("e"), isAbove: node.name == "limUpp")
    case "acc": return MathML.stacking(FormulaText.symbols(in: setting("chr") ?? "^"), on: part("e"), isAbove: true)
    case "groupChr":
      return MathML.stacking(
        FormulaText.symbols(in: setting("chr") ?? "⏟"), on: part("e"), isAbove: setting("pos") == "top")
    case "bar": return MathML.line(along: part("e"), isAbove: setting("pos") == "top")
    case "borderBox":
      let isStruck = ["strikeH", "strikeV", "strikeBLTR", "strikeTLBR"].contains { setting($0) != nil }
      return isStruck ? .crossedOut(part("e")) : .boxed(part("e"))
    case "del": return .crossedOut(.joining(node.elements.map(formula)))
    case _ where node.name.hasSuffix("Pr"): return .empty
    default: return FormulaText.joiningDigits(node.elements.map(formula))
    }
  }

  /// Word sets a function's name and plain words upright. Any other letters are each a variable.
  private static func run(_ run: XMLNode) -> Formula {
    let text = run.findAll("t", "delText").map(\.allText).joined()
    let face = run.find("sty")?["val"]
    let isUpright = face == "p" && text.trimmed.allSatisfy { $0.isLetter || $0 == " " }
    let style = run.find("scr")?["val"] ?? (face == "b" || face == "bi" ? "bold" : nil)
    let shown =
      isUpright || run.find("nor") != nil
      ? FormulaText.token(text, style: style) : FormulaText.symbols(in: text, style: style)
    return run.child("del") == nil ? shown : .crossedOut(shown)
  }
}
