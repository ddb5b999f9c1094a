import SpeakboardCore

/// Reads the page source that Appium captures from a running iOS app.
enum IOSSource {
  private static let wrapperName = "AppiumAUT"
  private static let typePrefix = "XCUIElementType"
  private static let controls: [String: Traits] = [
    "Key": .keyboardKey, "Button": .button, "Link": .link, "Switch": .toggle, "TextField": .textField,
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
    // A window or a plain view can be reported as not visible while what it holds is.
    if xml["visible"] == "false", view.children.isEmpty { return nil }
    view.frame = frame?.relative(to: parent)

    let type = String((xml["type"] ?? xml.name).dropFirst(typePrefix.count))
    if type == "Keyboard" {
      view.isInputMethod = true
      view.names.append("keyboard")
    }
    if let name = xml["name"] { view.names.append(name) }
    if let accessible = xml["accessible"] { view.isElement = accessible == "true" }

    let (role, usualTraits) = kind(of: type)
    view.role = role
    if role != .container || view.isElement == true {
      let traits = traits(of: xml, type: type, usual: usualTraits)
      view.key = Key("", label: xml["label"], value: spokenValue(of: xml, type: type, traits: traits), traits: traits)
    }
    view.key.id = xml["name"] ?? ""
    view.key.origin.line = xml.line
    view.key.origin.codeNames = view.names
    return view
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
    if type == "Button", xml["value"] == "1" { traits.insert(.selected) }
    return traits
  }

  private static func spokenValue(of xml: XMLTree, type: String, traits: Traits) -> String? {
    let value = xml["value"]
    if value == xml["label"] || traits.contains(.secureTextField) { return nil }
    // A selected button is given the value 1, which is not spoken.
    if traits.contains(.selected), value == "1", type != "Switch" { return nil }
    return value
  }
}
