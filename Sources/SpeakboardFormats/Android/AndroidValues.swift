import SpeakboardText

/// The strings, numbers and styles in one of Android's folders of values.
struct AndroidValues: Sendable {
  struct Entry {
    let words: String
    let needsTranslation: Bool
  }

  struct Style {
    var parent: String?
    var items: [String: String] = [:]
  }

  /// By their references, such as `@string/erase`.
  private(set) var entries: [String: Entry] = [:]
  private(set) var styles: [String: Style] = [:]

  init(paths: [String], faults: ResourceFaults) {
    for path in paths {
      let root = faults.attempt(path) { try XMLReader.tree(of: TextFile.readXML(path), keepsAllText: true) }
      guard let root else { continue }
      // Android's lint expects no translations of a file with this name.
      let isTranslated = !path.fileStem.hasPrefix("donottranslate") && root["translatable"] != "false"
      for entry in root.children { add(entry, mayNeedTranslation: isTranslated) }
    }
  }

  private mutating func add(_ xml: XMLTree, mayNeedTranslation: Bool) {
    guard let name = xml["name"] else { return }
    let type = xml.name == "item" ? xml["type"] ?? "" : xml.name
    if type == "style" { styles[name] = Self.style(from: xml, named: name) }
    guard type == "string" || type == "integer" else { return }
    entries["@\(type)/\(name)"] = Entry(
      words: Self.words(in: xml), needsTranslation: mayNeedTranslation && Self.needsTranslation(xml))
  }

  /// Lint's silencing counts on one string. On a whole file it would hide all that the user has asked to be told.
  private static func needsTranslation(_ xml: XMLTree) -> Bool {
    xml["translatable"] != "false" && xml["tools:ignore"]?.contains("MissingTranslation") != true
  }

  private static func words(in entry: XMLTree) -> String {
    let written = entry.text.trimmed
    let isQuoted = written.count > 1 && written.hasPrefix("\"") && written.hasSuffix("\"")
    if isQuoted { return Escapes.undone(in: written.dropFirst().dropLast()) }
    return Escapes.undone(in: written.split(whereSeparator: \.isWhitespace).joined(separator: " ")[...])
  }

  private static func style(from xml: XMLTree, named name: String) -> Style {
    var style = Style(parent: xml["parent"])
    // A style with no explicit parent inherits by its name: Key.Wide inherits from Key.
    if style.parent == nil, let dot = name.lastIndex(of: ".") { style.parent = String(name[..<dot]) }
    for item in xml.children {
      style.items[String((item["name"] ?? "").trimmingPrefix("android:"))] = item.text.trimmed
    }
    return style
  }
}
