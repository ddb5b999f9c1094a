import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// A key as a JSON object, which is the same in a layout and in an overrides file.
struct KeyProperties {
  /// The actions that are written as one word.
  static let actions: [(name: String, value: KeyAction)] = [
    ("delete", .deleteBackward), ("return", .return), ("dismiss", .dismiss), ("shift", .shift),
    ("capsLock", .capsLock), ("nextKeyboard", .nextKeyboard), ("cancel", .cancel), ("done", .done),
    ("previous", .previousField), ("next", .nextField), ("none", .none), ("space", .insert(" ")),
    ("clear", .clear),
  ]
  /// What XKB puts before the name of a dead key's accent.
  static let deadKeyPrefix: String = "dead_"

  private static let otherActions = [
    "insert", "decimalSeparator", "layer:NAME", "command:NAME", "dead:NAME", "dot:NUMBER",
  ]
  private static let names = [
    "id", "title", "image", "label", "hint", "value", "traits", "action", "text", "alternates", "width", "accessible",
  ]

  let locale: UserLocale

  /// Changes only what `json` names.
  func apply(_ json: JSON, to key: inout Key) throws(InputError) {
    try json.allow(Self.names, in: "key")
    try applyTitleAndLabel(json, to: &key)
    if let id = json["id"] { key.id = try id.text() }
    if let image = json["image"] { key.image = try image.text() }
    if let hint = json["hint"] { key.accessibilityHint = try hint.text(for: locale).text }
    if let traits = json["traits"] { key.accessibilityTraits = try Self.traits(traits) }
    if let width = json["width"] { key.width = try width.number(in: 0.1...100) }
    if let isElement = json["accessible"] { key.isAccessibilityElement = try isElement.flag() }
    if let alternates = json["alternates"] { key.alternates = try alternates.texts() }
    if let text = json["text"] { key.action = .insert(try text.text(for: locale).text) }
    if let action = json["action"] { try applyAction(action, to: &key) }
    if json["text"] != nil || json["action"] != nil { key.origin.effect = .stated }
    // The value is applied last, since it replaces any value that the action has set.
    if let value = try json["value"]?.text(for: locale).text {
      key.accessibilityValue = value.isEmpty ? nil : value
    }
  }

  private func applyTitleAndLabel(_ json: JSON, to key: inout Key) throws(InputError) {
    if let title = try json["title"]?.text(for: locale) {
      if key.origin.certainty == .unknown { key.accessibilityLabel = nil }
      key.origin.certainty = .certain
      let actionFollowsTitle = key.action == .insert(key.title) || key.action == .none
      // The app's code may type the title, so what was followed with another title no longer holds.
      if title.text != key.title, key.origin.effect != .stated { key.origin.effect = .guessed }
      key.title = title.text
      if actionFollowsTitle { key.action = title.text.isEmpty ? .none : .insert(title.text) }
      if key.accessibilityLabel == nil { key.origin.isUntranslated = !title.isTranslated }
    }
    if let label = try json["label"]?.text(for: locale) {
      key.accessibilityLabel = label.text
      key.origin.imageName = .none
      key.origin.certainty = .certain
      key.origin.isUntranslated = !label.isTranslated
    }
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

  private func applyAction(_ json: JSON, to key: inout Key) throws(InputError) {
    let spelled = try json.text()
    let parts = spelled.split(separator: ":", maxSplits: 1).map(\.trimmed)
    let name = parts.first?.lowercased() ?? ""
    let argument = parts.count > 1 ? parts[1] : ""
    switch name {
    case "insert":
      guard case .insert = key.action else { throw json.mistake("a key that inserts needs a \"title\" or a \"text\"") }
    case "decimalseparator": makeDecimalSeparator(&key)
    case "layer": key.action = .layer(argument)
    case "dead": key.action = .deadKey(Self.deadKeyPrefix + argument)
    case "dot":
      guard let dot = Int(argument), (1...6).contains(dot) else { throw json.mistake("write a dot as dot:1 to dot:6") }
      key.action = .brailleDot(dot)
    case "command":
      guard Command(rawValue: argument.lowercased()) != nil else {
        throw .unknown("command", argument, known: Command.allCases.map(\.rawValue), line: json.line)
      }
      key.action = .command(argument.lowercased())
    default:
      guard argument.isEmpty, let action = Self.actions.first(where: { $0.name.lowercased() == name }) else {
        throw .unknown("action", spelled, known: Self.actions.map(\.name) + Self.otherActions, line: json.line)
      }
      key.action = action.value
      if key.action == .shift || key.action == .capsLock {
        key.accessibilityValue = locale.language.text(StateLabel.off)
      }
    }
  }

  private func makeDecimalSeparator(_ key: inout Key) {
    let separator = StandardKeys(locale).separator
    key.title = separator.title
    key.action = separator.action
    key.origin.isLocaleSeparator = true
    if key.accessibilityLabel == nil { key.accessibilityLabel = separator.accessibilityLabel }
  }
}
