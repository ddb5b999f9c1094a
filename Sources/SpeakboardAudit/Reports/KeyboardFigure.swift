import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Draws one keyboard in HTML. Each key shows its place in the reading order, its face, what is heard and its findings.
struct KeyboardFigure {
  private let keyboard: Keyboard
  private let findings: [Finding]
  private let narrator: Narrator
  /// The indices of the findings of each file.
  private let indicesByFile: [String: [Int]]

  var markup: Markup {
    let place = keyboard.file.map { "\($0), line \(keyboard.origin.line)." } ?? "A built-in keyboard."
    let layers: [Markup] = keyboard.layers.map { layer in
      let heading: Markup = keyboard.layers.count > 1 ? "<h4>Layer \(layer.name)</h4>" : ""
      return "\(heading)\n\(rows(of: layer))"
    }
    return """
      <h3>\(keyboard.name)</h3>
      <p>\(place) Keys are numbered in reading order, and what is heard on each is in quotes.</p>
      \(layers)
      """
  }

  init(keyboard: Keyboard, findings: [Finding], locale: UserLocale) {
    self.keyboard = keyboard
    self.findings = findings
    narrator = Narrator(Vocabulary(locale: locale))
    indicesByFile = Dictionary(grouping: findings.indices) { findings[$0].file }
  }

  private func rows(of layer: Keyboard.Layer) -> [Markup] {
    var order = 0
    return layer.rows.enumerated().map { index, row in
      let items: [Markup] = row.map { key in
        guard let key else { return "<li class=\"spacer\" aria-hidden=\"true\"></li>" }
        if key.isAccessibilityElement { order += 1 }
        return item(for: key, order: key.isAccessibilityElement ? order : nil)
      }
      return "<ul class=\"row\" role=\"list\" aria-label=\"Row \(index + 1)\">\n\(items)\n</ul>"
    }
  }

  private func item(for key: Key, order: Int?) -> Markup {
    let own = indicesByFile[keyboard.file(of: key.origin.file), default: []].filter { isAbout(key, findings[$0]) }
    let links: [Markup] = own.map { index in
      let finding = findings[index]
      let languages = finding.locales.isEmpty ? "" : ", in " + finding.locales.joined(separator: ", ")
      return """
        <a class="\(finding.severity.rawValue)" href="#finding-\(index + 1)">\
        \(finding.severity.rawValue), \(finding.rule)\(languages)</a>
        """
    }
    let mark = own.isEmpty ? "" : own.contains { findings[$0].severity == .error } ? "has-error" : "has-warning"
    let language = narrator.vocabulary.locale.identifier.replacing("_", with: "-")
    let heard: Markup =
      order == nil ? "<span>Never heard.</span>" : "<q lang=\"\(language)\">\(narrator.text(.element(key.element)))</q>"
    return """
      <li class="\(mark)" style="flex-grow: \(String(key.width))">\
      <span class="order">\(order.map { "\($0)." } ?? "–")</span> \(face(of: key)) \
      <span class="unseen">Heard:</span> \(heard) \(links)</li>
      """
  }

  /// A finding with a count stands for the other keys of its line that have the same fault.
  private func isAbout(_ key: Key, _ finding: Finding) -> Bool {
    guard finding.line == key.origin.line else { return false }
    return finding.key == key.id || (finding.isInSource && finding.lastingNames.contains(Audit.lastingName(of: key)))
  }

  private func face(of key: Key) -> Markup {
    guard key.title.isEmpty, let image = key.image else {
      return "<span class=\"unseen\">Shows:</span> <bdi class=\"face\">\(key.title)</bdi>"
    }
    return "<span class=\"face picture\">picture \(image == "?" ? "" : image)</span>"
  }
}
