import SpeakboardCore

/// Reads the page source that Appium captures from a running iOS app.
enum IOSSource {
  private static let controls: [String: Traits] = [
    "Key": .keyboardKey, "Button": .button, "Link": .link, "Switch": .toggle, "TextField": .textField,
    "SecureTextField": .secureTextField, "TextView": .textView, "SearchField": .searchField,
    "PickerWheel": .adjustable, "Slider": .adjustable,
  ]

  static func roots(of xml: XMLTree) -> [View] {
    (xml.name == "AppiumAUT" ? xml.children : [xml]).compactMap { view(from: $0, inside: nil) }
  }

  private static func view(from xml: XMLTree, inside parent: View.Frame?) -> View? {
    let type = String((xml["type"] ?? xml.name).dropFirst("XCUIElementType".count))
    let frame = View.Frame(["x", "y", "width", "height"].compactMap { xml[$0].flatMap(Double.init) })
    var view = View()
    // A window or a plain view can be reported as not visible while what it holds is.
    view.children = xml.children.compactMap { Self.view(from: $0, inside: frame ?? parent) }
    guard xml["visible"] != "false" || !view.children.isEmpty else { return nil }
    view.frame = frame.map {
      View.Frame(x: $0.x - (parent?.x ?? 0), y: $0.y - (parent?.y ?? 0), width: $0.width, height: $0.height)
    }
    view.isInputMethod = type == "Keyboard"
    view.names = [view.isInputMethod ? "keyboard" : nil, xml["name"]].compactMap { $0 }
    view.isElement = xml["accessible"].map { $0 == "true" }
    view.role = controls[type] != nil ? .control : ["StaticText": .text, "Image": .image][type] ?? .container
    var traits = controls[type] ?? ["StaticText": .staticText, "Image": .image][type] ?? []
    if let listed = xml["traits"] {
      let named = listed.split(separator: ",").compactMap { Traits(name: $0.trimmed) }
      traits = Traits(named).union(traits.subtracting(.button))
    }
    if xml["enabled"] == "false" { traits.insert(.notEnabled) }
    if view.role != .container || view.isElement == true {
      // A selected button is given the value 1, which is not spoken.
      if type == "Button", xml["value"] == "1" { traits.insert(.selected) }
      let isSpoken =
        xml["value"] != xml["label"] && !traits.contains(.secureTextField)
        && !(traits.contains(.selected) && xml["value"] == "1" && type != "Switch")
      let value = isSpoken ? xml["value"] : nil
      view.key = Key("", label: xml["label"], value: value, traits: traits)
    }
    (view.key.id, view.key.origin.line, view.key.origin.codeNames) = (xml["name"] ?? "", xml.line, view.names)
    return view
  }
}
