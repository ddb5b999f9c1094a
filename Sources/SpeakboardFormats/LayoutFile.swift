import SpeakboardCore

/// Reads Speakboard's own JSON format for a keyboard.
struct LayoutFile {
  let locale: UserLocale

  /// Whether it, or one of its layers, has a list of lists under a name like "rows".
  static func hasRows(_ json: JSON) -> Bool {
    let own = json.members?.filter { $0.name.nearest(among: ["rows"]) != nil }.map(\.value) ?? []
    let lists = own + (json["layers"]?.members?.map(\.value) ?? [])
    return lists.contains { (try? $0.list().first?.list()) != nil }
      || (try? json["layers"]?.list().contains(where: hasRows)) == true
  }

  func keyboard(from json: JSON, defaultName: String) throws(InputError) -> Keyboard {
    let names = ["name", "rows", "layers", "size", "numberPad", "format"]
    // A near miss for "rows" is a mistake in a layout, and not some other program's JSON.
    guard json.members?.contains(where: { $0.name.nearest(among: ["rows", "layers"]) != nil }) == true else {
      throw .noKeyboard(json["fields"] == nil ? "it has no \"rows\"" : "it is a form")
    }
    try json.allow(names, in: "layout")
    var keyboard = Keyboard(name: try json["name"]?.text(for: locale).text ?? defaultName, layers: try layers(in: json))
    let keys = keyboard.keys
    guard !keys.isEmpty else { throw json.mistake("the layout has no keys") }
    for key in keys {
      guard case .layer(let name) = key.action, !keyboard.layers.contains(where: { $0.name == name }) else { continue }
      throw .unknown("layer", name, known: keyboard.layers.map(\.name), line: key.origin.line)
    }
    if let size = json["size"] {
      try size.allow(["width", "height"], in: "size")
      keyboard.size = Size(
        width: try size["width"]?.integer(in: 1...1000) ?? 1000, height: try size["height"]?.integer(in: 1...200) ?? 1)
    }
    keyboard.isNumberPad = try json["numberPad"]?.flag() ?? KeyMeaning.isNumberPad(keys)
    return keyboard
  }

  /// Top-level rows are the first layer, called "main".
  private func layers(in json: JSON) throws(InputError) -> [Keyboard.Layer] {
    var sources: [(name: String, value: JSON)] = json["rows"].map { [("main", $0)] } ?? []
    if let members = json["layers"]?.members {
      // Tools reorder an object's properties, so their order cannot say which layer is first.
      guard !sources.isEmpty else { throw json.mistake("give the first layer as \"rows\", or make \"layers\" a list") }
      sources += members
    } else {
      for layer in try json["layers"]?.list() ?? [] {
        try layer.allow(["name", "rows"], in: "layer")
        guard let name = try layer["name"]?.text(), let rows = layer["rows"] else {
          throw layer.mistake("a layer needs a \"name\" and \"rows\"")
        }
        sources.append((name, rows))
      }
    }
    var (layers, count): ([Keyboard.Layer], Int) = ([], 0)
    for (name, source) in sources {
      guard !layers.contains(where: { $0.name == name }) else {
        throw source.mistake("two layers are called \"\(name)\"")
      }
      var rows: [[Key?]] = []
      for row in try source.list() {
        guard let items = try? row.list() else {
          throw row.mistake("each row is a list of keys, as in [[\"1\", \"2\"]]")
        }
        count += max(items.count, 1)
        try Limits.check(count, "keys", atMost: Limits.keys, line: row.line)
        rows.append(try items.map(key))
      }
      guard rows.joined().contains(where: { $0 != nil }) else { throw source.mistake("layer \"\(name)\" has no keys") }
      layers.append(Keyboard.Layer(name: name, rows: rows))
    }
    return layers
  }

  private func key(from json: JSON) throws(InputError) -> Key? {
    guard !json.isNull else { return nil }
    var key = Key(json.members == nil ? try json.text() : "")
    key.origin.line = json.line
    if json.members != nil { try KeyProperties(locale: locale).apply(json, to: &key) }
    return key
  }
}
