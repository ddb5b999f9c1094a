import SpeakboardKeyboards
import SpeakboardNarration

/// Prints any keyboard as a layout file.
package struct LayoutWriter {
  /// A row of this many characters or more gets a line for each key.
  private static let longRow = 100

  /// The ids that keys get from their places, which a file need not give.
  private let standardIDs: Set<String>

  package static func text(of keyboard: Keyboard) -> String {
    LayoutWriter(standardIDs: standardIDs(in: keyboard)).json(for: keyboard).text
  }

  private static func standardIDs(in keyboard: Keyboard) -> Set<String> {
    let unnamed = keyboard.layers.map { layer in
      let rows: [[Key?]] = layer.rows.map { row in row.map { key in key == nil ? nil : Key("") } }
      return Keyboard.Layer(name: layer.name, rows: rows)
    }
    return Set(Keyboard(name: "", layers: unnamed).keys.map(\.id))
  }

  private func json(for keyboard: Keyboard) -> JSONValue {
    var members: [JSONValue.Member] = [("name", .string(keyboard.name)), ("numberPad", .flag(keyboard.isNumberPad))]
    if let size = keyboard.size {
      members.append(("size", ["width": .integer(size.width), "height": .integer(size.height)]))
    }
    if keyboard.layers.count == 1 {
      members.append(("rows", json(forRows: keyboard.rows)))
    } else {
      let layers: [JSONValue] = keyboard.layers.map { ["name": .string($0.name), "rows": json(forRows: $0.rows)] }
      members.append(("layers", .array(layers, layout: .lineEach)))
    }
    return .object(members, layout: .lineEach)
  }

  private func json(forRows rows: [[Key?]]) -> JSONValue {
    .array(rows.map(json(forRow:)), layout: .lineEach)
  }

  private func json(forRow row: [Key?]) -> JSONValue {
    let keys = row.map(json(forKey:))
    let isLong = JSONValue.array(keys).text.count >= Self.longRow
    return .array(keys, layout: isLong ? .lineEach : .oneLine)
  }

  private func json(forKey key: Key?) -> JSONValue {
    guard var key else { return .null }
    if key.origin.effect == .nothing { key.action = .none }
    // The decimalSeparator action both shows the separator and types it, so it cannot stand for a key that does one.
    if key.action != .insert(key.title) { key.origin.isLocaleSeparator = false }
    let title = JSONValue.string(key.title)
    let properties = properties(of: key)
    return properties.isEmpty ? title : .object([("title", title)] + properties)
  }

  /// The key's properties that do not follow from its title and position.
  private func properties(of key: Key) -> [JSONValue.Member] {
    var members: [JSONValue.Member] = []
    if !standardIDs.contains(key.id) { members.append(("id", .string(key.id))) }
    if let image = key.image { members.append(("image", .string(image))) }
    if let hint = key.accessibilityHint { members.append(("hint", .string(hint))) }
    if let label = key.accessibilityLabel, !key.origin.isLocaleSeparator { members.append(("label", .string(label))) }
    if let action = Self.action(of: key) { members.append(("action", .string(action))) }
    if let value = Self.value(of: key) { members.append(("value", .string(value))) }
    if case .insert(let text) = key.action, text != key.title { members.append(("text", .string(text))) }
    if key.accessibilityTraits != .keyboardKey { members.append(("traits", .strings(key.accessibilityTraits.names))) }
    if !key.alternates.isEmpty { members.append(("alternates", .strings(key.alternates))) }
    if key.width != 1 { members.append(("width", .number(key.width))) }
    if !key.isAccessibilityElement { members.append(("accessible", .flag(false))) }
    return members
  }

  private static func action(of key: Key) -> String? {
    switch key.action {
    case .insert: key.origin.isLocaleSeparator ? "decimalSeparator" : nil
    case .layer(let name): "layer:\(name)"
    case .command(let name): "command:\(name)"
    case .deadKey(let name): "dead:\(name.dropFirst(KeyProperties.deadKeyPrefix.count))"
    case .brailleDot(let dot): "dot:\(dot)"
    default: KeyProperties.actions.first { $0.value == key.action }?.name
    }
  }

  private static func value(of key: Key) -> String? {
    guard key.action == .shift || key.action == .capsLock else { return key.accessibilityValue }
    // On reading, Shift and Caps Lock get their state as a value, unless an empty value says that they have none.
    return key.accessibilityValue == nil ? "" : nil
  }
}
