import SpeakboardCore

/// Every name that the `voice` setting takes: a language, a variant, or both as in `en-gb+clear`.
package struct VoiceList: Sendable {
  package struct Item: Sendable {
    package var name: String
    /// `speakboard`, `language` or `variant`.
    package var kind: String
    package var summary: String
  }

  /// Ours, each described by the comment on its first line.
  package static let own: [Item] = VoicesFolder.paths.filter { $0.hasPrefix("variants/") }.map { path in
    let summary = VoicesFolder.text(at: path)?.prefix { !$0.isNewline }.drop { !$0.isLetter } ?? ""
    return Item(
      name: String(path.dropFirst("variants/".count).dropLast(".txt".count)), kind: "speakboard",
      summary: String(summary))
  }

  package let items: [Item]

  package init(asking engine: Engine) throws(Engine.Failure) {
    let lines = try engine.answer(EngineRequest("", language: "", job: .voices)).text.split(separator: "\n")
    let fields = lines.map { $0.split(separator: "\t").map(String.init) }.filter { $0.count == 3 }
    items = Self.own + fields.map { Item(name: $0[1], kind: $0[0], summary: $0[2]) }
  }

  /// Nil if a part of the name is unknown. The engine itself would accept it, and then ignore it or crash.
  package func choice(named name: String) -> Voice.Choice? {
    var choice = Voice.Choice()
    for part in name.lowercased().split(separator: "+") {
      let code = part.replacing("_", with: "-")
      let primary = code.prefix { $0 != "-" }
      if let variant = items.first(where: { $0.kind != "language" && $0.name.lowercased() == part }) {
        choice.variant = variant.name
      } else if code.count <= 24,
        items.contains(where: { $0.kind == "language" && $0.name.prefix { $0 != "-" } == primary })
      {
        choice.language = String(code)
      } else {
        return nil
      }
    }
    return choice
  }
}
