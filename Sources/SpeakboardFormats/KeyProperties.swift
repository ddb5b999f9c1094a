import SpeakboardCore

/// A key as a JSON object, which is the same in a layout and in an overrides file.
struct KeyProperties {
  static let actions: [(name: String, value: KeyAction)] = [
    ("delete", .deleteBackward), ("return", .return), ("dismiss", .dismiss), ("shift", .shift),
    ("capsLock", .capsLock), ("nextKeyboard", .nextKeyboard), ("cancel", .cancel), ("done", .done),
    ("previous", .previousField), ("next", .nextField), ("none", .none), ("space", .insert(" ")),
  ]
  private static let names = [
    "id", "title", "image", "label", "hint", "value", "traits", "action", "text", "alternates", "width", "accessible",
  ]

  let locale: UserLocale

  /// Changes only what `json` names.
  func apply(_ json: JSON, to key: inout Key) throws(InputError) {
    try json.allow(Self.names, in: "key")
    let followsTitle = key.action == .insert(key.title) || key.action == .none
    let (title, label) = (try json["title"]?.text(for: locale), try json["label"]?.text(for: locale))
    if let title {
      key.title = title.text
      if followsTitle { key.action = title.text.isEmpty ? .none : .insert(title.text) }
    }
    if let label { key.accessibilityLabel = label.text }
    if let spoken = label ?? (key.accessibilityLabel == nil ? title : nil) {
      key.origin.isUntranslated = !spoken.isTranslated
    }
    if let id = try json["id"]?.text() { key.id = id }
    if let image = try json["image"]?.text() { key.image = image }
    if let hint = try json["hint"]?.text(for: locale) { key.accessibilityHint = hint.text }
    if let traits = json["traits"] { key.accessibilityTraits = try Self.traits(traits) }
    if let width = try json["width"]?.number(in: 0.1...100) { key.width = width }
    if let isElement = try json["accessible"]?.flag() { key.isAccessibilityElement = isElement }
    if let list = try json["alternates"]?.list() {
      key.alternates = try list.map { item throws(InputError) in try item.text() }
    }
    if let text = try json["text"]?.text(for: locale) { key.action = .insert(text.text) }
    if let action = json["action"] { try setAction(action, of: &key) }
    if let value = try json["value"]?.text(for: locale).text { key.accessibilityValue = value.isEmpty ? nil : value }
  }

  private static func traits(_ json: JSON) throws(InputError) -> Traits {
    var traits: Traits = []
    for item in try json.list() {
      let name = try item.text().trimmed
      guard let trait = Traits(name: name) else {
        throw .unknown("trait", name, known: Traits.allNames, line: item.line)
      }
      traits.insert(trait)
    }
    return traits
  }

  private func setAction(_ json: JSON, of key: inout Key) throws(InputError) {
    let parts = try json.text().split(separator: ":", maxSplits: 1).map(\.trimmed)
    let (name, argument) = (parts.first ?? "", parts.count > 1 ? parts[1] : "")
    switch name.lowercased() {
    case "insert":
      guard case .insert = key.action else { throw json.mistake("a key that inserts needs a \"title\" or a \"text\"") }
    case "decimalseparator":
      let separator = StandardKeys(locale).separator
      (key.title, key.action, key.origin.isLocaleSeparator) = (separator.title, separator.action, true)
      key.accessibilityLabel = key.accessibilityLabel ?? separator.accessibilityLabel
    case "layer": key.action = .layer(argument)
    case "dead": key.action = .deadKey("dead_" + argument)
    case "dot":
      guard let dot = Int(argument), (1...6).contains(dot) else { throw json.mistake("write a dot as dot:1 to dot:6") }
      key.action = .brailleDot(dot)
    case "command":
      guard Command(rawValue: argument.lowercased()) != nil else {
        throw .unknown("command", argument, known: Command.allCases.map(\.rawValue), line: json.line)
      }
      key.action = .command(argument.lowercased())
    default:
      let others = ["insert", "decimalSeparator", "layer:NAME", "command:NAME", "dead:NAME", "dot:NUMBER"]
      guard let action = Self.actions.first(where: { $0.name.lowercased() == name.lowercased() && argument.isEmpty })
      else { throw .unknown("action", try json.text(), known: Self.actions.map(\.name) + others, line: json.line) }
      key.action = action.value
      if key.action == .shift || key.action == .capsLock {
        key.accessibilityValue = locale.language.text(StateLabel.off)
      }
    }
  }
}
