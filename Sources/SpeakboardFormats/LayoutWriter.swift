import SpeakboardCore

/// Prints any keyboard as a layout file.
package enum LayoutWriter {
  package static func text(of keyboard: Keyboard) -> String {
    var bare = keyboard.layers
    for layer in bare.indices {
      bare[layer].rows = bare[layer].rows.map { $0.map { $0.map { _ in Key("") } } }
    }
    let standardIDs = Set(Keyboard(name: "", layers: bare).keys.map(\.id))
    func rows(_ layer: Keyboard.Layer, indentation: String) -> String {
      let rows = layer.rows.map { row in
        let keys = row.map { $0.map { text(of: $0, namesID: !standardIDs.contains($0.id)) } ?? "null" }
        let line = "[" + keys.joined(separator: ", ") + "]"
        return line.count < 100 ? line : JSONText.lines(keys, indentation: indentation + "  ")
      }
      return JSONText.lines(rows, indentation: indentation)
    }
    var members = ["\"name\": " + JSONText.string(keyboard.name), "\"numberPad\": \(keyboard.isNumberPad)"]
    if let size = keyboard.size {
      members.append("\"size\": " + JSONText.object([("width", "\(size.width)"), ("height", "\(size.height)")]))
    }
    if keyboard.layers.count == 1 {
      members.append("\"rows\": " + rows(keyboard.layers[0], indentation: "  "))
    } else {
      let layers = keyboard.layers.map {
        JSONText.object([("name", JSONText.string($0.name)), ("rows", rows($0, indentation: "    "))])
      }
      members.append("\"layers\": " + JSONText.lines(layers, indentation: "  "))
    }
    return "{\n  " + members.joined(separator: ",\n  ") + "\n}"
  }

  private static func text(of key: Key, namesID: Bool) -> String {
    let isStateful = key.action == .shift || key.action == .capsLock
    var inserted: String?
    if case .insert(let text) = key.action, text != key.title { inserted = text }
    let texts: [(String, String?)] = [
      ("id", namesID ? key.id : nil), ("image", key.image), ("hint", key.accessibilityHint),
      ("label", key.origin.isLocaleSeparator ? nil : key.accessibilityLabel), ("action", action(of: key)),
      ("value", isStateful ? (key.accessibilityValue == nil ? "" : nil) : key.accessibilityValue), ("text", inserted),
    ]
    let members =
      texts.map { ($0, $1.map(JSONText.string)) } + [
        ("traits", key.accessibilityTraits == .keyboardKey ? nil : JSONText.strings(key.accessibilityTraits.names)),
        ("alternates", key.alternates.isEmpty ? nil : JSONText.strings(key.alternates)),
        ("width", key.width == 1 ? nil : "\(key.width)"), ("accessible", key.isAccessibilityElement ? nil : "false"),
      ]
    let title = JSONText.string(key.title)
    return members.allSatisfy { $0.1 == nil } ? title : JSONText.object([("title", title)] + members)
  }

  private static func action(of key: Key) -> String? {
    switch key.action {
    case .insert: key.origin.isLocaleSeparator ? "decimalSeparator" : nil
    case .layer(let name): "layer:\(name)"
    case .command(let name): "command:\(name)"
    case .deadKey(let name): "dead:\(name.dropFirst("dead_".count))"
    case .brailleDot(let dot): "dot:\(dot)"
    default: KeyProperties.actions.first { $0.value == key.action }?.name
    }
  }
}
