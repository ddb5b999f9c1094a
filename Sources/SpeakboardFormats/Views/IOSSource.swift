import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Reads the page source that Appium captures from a running iOS app.
enum IOSSource {
  static let wrapperName: String = "AppiumAUT"
  static let typePrefix: String = "XCUIElementType"
  private static let controls: [String: Traits] = [
    "Key": .keyboardKey, "Button": .button, "Link": .link, "Switch": .toggle, "Toggle": .toggle,
    "TextField": .textField,
    "SecureTextField": .secureTextField, "TextView": .textView, "SearchField": .searchField,
    "PickerWheel": .adjustable, "Slider": .adjustable,
  ]

  static func canRead(_ xml: XMLTree) -> Bool { xml.name == wrapperName || xml.name.hasPrefix(typePrefix) }

  static func roots(of xml: XMLTree) -> [View] {
    let elements = xml.name == wrapperName ? xml.children : [xml]
    return elements.compactMap { view(from: $0, inside: nil) }
  }

  private static func view(from xml: XMLTree, inside parent: View.Frame?) -> View? {
    let frame = View.Frame(["x", "y", "width", "height"].compactMap(xml.number))
    var view = View()
    view.children = xml.children.compactMap { Self.view(from: $0, inside: frame ?? parent) }
    // A window or a plain view can be reported as not visible while its children are, so only empty ones are dropped.
    if xml["visible"] == "false", view.children.isEmpty { return nil }
    view.frame = frame?.relative(to: parent)
    makeKeys(ofCellsIn: &view)

    let type = String((xml["type"] ?? xml.name).dropFirst(typePrefix.count))
    if type == "Keyboard" {
      view.isInputMethod = true
      view.names.append("keyboard")
    }
    if let name = xml["name"] { view.names.append(name) }
    if let accessible = xml["accessible"] { view.isElement = accessible == "true" }

    let (role, usualTraits) = kind(of: type)
    view.role = role
    if role != .container || view.isElement == true || (type == "Cell" && xml["label"] != nil) {
      let traits = traits(of: xml, type: type, usual: usualTraits)
      view.key = Key("", label: xml["label"], value: spokenValue(of: xml, type: type, traits: traits), traits: traits)
    }
    view.key.id = xml["name"] ?? ""
    view.key.origin.line = xml.line
    view.key.origin.isFromRunningApp = true
    view.key.origin.codeNames = view.names
    view.isCell = type == "Cell"
    return view
  }

  /// Makes keys of a view's cells if at least half of them show a single character.
  private static func makeKeys(ofCellsIn view: inout View) {
    let cells = view.children.indices.filter { view.children[$0].isCell && !view.children[$0].holdsControls }
    let characters = cells.count { view.children[$0].withDescendants.contains { $0.key.label.count == 1 } }
    guard characters > 1, characters * 2 >= cells.count else { return }
    for index in cells {
      // A cell that is no element is reached through its text.
      view.children[index].isElement = nil
      view.children[index].makeKey(traits: view.children[index].key.accessibilityTraits)
    }
  }

  private static func kind(of type: String) -> (role: View.Role, traits: Traits) {
    if let traits = controls[type] { return (.control, traits) }
    switch type {
    case "StaticText": return (.text, .staticText)
    case "Image": return (.image, .image)
    default: return (.container, [])
    }
  }

  private static func traits(of xml: XMLTree, type: String, usual: Traits) -> Traits {
    var traits = usual
    if let listed = xml["traits"] {
      let named = listed.split(separator: ",").compactMap { Traits(name: $0.trimmed) }
      traits = Traits(named).union(usual.subtracting(.button))
    }
    if xml["enabled"] == "false" { traits.insert(.notEnabled) }
    let isSelectedButton = type == "Button" && xml["value"] == "1" && !traits.contains(.toggle)
    if isSelectedButton || xml["selected"] == "true" { traits.insert(.selected) }
    return traits
  }

  private static func spokenValue(of xml: XMLTree, type: String, traits: Traits) -> String? {
    if traits.contains(.secureTextField) { return xml["placeholderValue"] }
    guard let value = xml["value"] else { return xml["placeholderValue"] }
    if value == xml["label"] { return nil }
    // A selected button is given the value 1, which is not spoken.
    if traits.contains(.selected), value == "1", !traits.contains(.toggle) { return nil }
    return value
  }
}
