import SpeakboardCore

/// Reads what `uiautomator dump` or Appium captures from a running Android app.
enum AndroidSource {
  static func roots(of xml: XMLTree) -> [View] { xml.children.compactMap { view(from: $0, inside: nil) } }

  private static func view(from xml: XMLTree, inside parent: View.Frame?) -> View? {
    guard xml["visible-to-user"] != "false", xml["displayed"] != "false" else { return nil }
    let type = xml["class"] ?? xml.name
    let edges = View.numbers(in: xml["bounds"])
    let frame = edges.count == 4 ? View.Frame([edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]]) : nil
    var view = View()
    view.frame = frame.map {
      View.Frame(x: $0.x - (parent?.x ?? 0), y: $0.y - (parent?.y ?? 0), width: $0.width, height: $0.height)
    }
    view.children = xml.children.compactMap { Self.view(from: $0, inside: frame ?? parent) }
    let resource = xml["resource-id"]?.split(separator: "/").last.map(String.init)
    view.isInputMethod = xml["window-type"] == "input_method"
    view.names = [view.isInputMethod ? "keyboard" : nil, resource, xml["resource-id"], xml["window-type"]].compactMap {
      $0
    }
    var key = Key(xml["text"] ?? "", id: resource ?? "", label: xml["content-desc"], traits: [], action: KeyAction.none)
    if type.hasSuffix("EditText") {
      let isSecret = xml["password"] == "true"
      key.accessibilityValue = (isSecret ? nil : xml["text"]) ?? xml["hint"]
      (key.title, key.accessibilityTraits, view.role) = ("", isSecret ? .secureTextField : .textField, .control)
    } else if xml["clickable"] == "true" && !view.holdsControls || type.hasSuffix("Button") {
      (key.accessibilityTraits, view.role) = (type.hasSuffix("Button") ? .button : .keyboardKey, .control)
      if key.label.isEmpty {
        let inner = view.descendants.map(\.key).filter { !$0.label.isEmpty }
        key.title = inner.first?.title ?? ""
        if inner.count > 1 || inner.first?.accessibilityLabel != nil {
          key.accessibilityLabel = inner.map(\.label).joined(separator: ", ")
        }
      }
    } else if view.children.isEmpty {
      (key.accessibilityTraits, view.role) = (.staticText, .text)
    } else {
      (key.title, key.accessibilityLabel) = ("", nil)
    }
    if xml["enabled"] == "false" { key.accessibilityTraits.insert(.notEnabled) }
    if xml["selected"] == "true" { key.accessibilityTraits.insert(.selected) }
    if xml["checkable"] == "true" || xml["checked"] == "true" {
      key.accessibilityTraits.insert(.toggle)
      key.accessibilityValue = xml["checked"] == "true" ? "1" : "0"
    }
    key.origin.wiring = [resource ?? ""]
    (key.origin.line, key.origin.codeNames, key.origin.canHaveKeyTrait) = (xml.line, resource.map { [$0] } ?? [], false)
    view.key = key
    return view
  }
}
