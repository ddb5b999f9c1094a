import SpeakboardKeyboards
import SpeakboardNarration

/// Reads what `uiautomator dump` or Appium captures from a running Android app.
enum AndroidSource {
  static func canRead(_ xml: XMLTree) -> Bool { xml.name == "hierarchy" }

  static func roots(of xml: XMLTree) -> [View] { xml.children.compactMap { view(from: $0, inside: nil) } }

  private static func view(from xml: XMLTree, inside parent: View.Frame?) -> View? {
    guard isVisible(xml) else { return nil }
    let frame = View.Frame(edges: View.numbers(in: xml["bounds"]))
    var view = View()
    view.frame = frame?.relative(to: parent)
    view.children = xml.children.compactMap { Self.view(from: $0, inside: frame ?? parent) }
    view.isMeasured = false
    view.key = Key(xml["text"] ?? "", label: xml["content-desc"], traits: [], action: KeyAction.none)
    view.key.origin.line = xml.line
    view.key.origin.isFromRunningApp = true
    view.key.origin.canHaveKeyTrait = false
    readNames(from: xml, into: &view)
    readRole(from: xml, into: &view)
    readState(from: xml, into: &view.key)
    return view
  }

  private static func readNames(from xml: XMLTree, into view: inout View) {
    if xml["window-type"] == "input_method" {
      view.isInputMethod = true
      view.names.append("keyboard")
    }
    if let resource = xml["resource-id"] {
      // A resource id looks like com.example:id/delete.
      if let shortName = resource.split(separator: "/").last {
        view.key.id = String(shortName)
        view.key.origin.codeNames = [view.key.id]
        view.names.append(view.key.id)
      }
      view.names.append(resource)
    }
    if let windowType = xml["window-type"] { view.names.append(windowType) }
    view.key.origin.wiring = [view.key.id]
  }

  private static func readRole(from xml: XMLTree, into view: inout View) {
    let type = xml["class"] ?? xml.name
    if type.hasSuffix("EditText") {
      readField(from: xml, into: &view)
    } else if type.hasSuffix("Button") {
      view.makeKey(traits: .button)
    } else if xml["clickable"] == "true", !holdsClickable(xml) {
      // Jetpack Compose marks a clickable view as a button by putting an empty button inside it.
      let isButton = view.descendants.contains { $0.key.accessibilityTraits.contains(.button) }
      view.makeKey(traits: isButton ? .button : .keyboardKey)
      view.children = []
    } else if view.children.isEmpty {
      view.setRole(.text, traits: .staticText)
    } else {
      view.key.title = ""
      view.key.accessibilityLabel = nil
    }
  }

  /// Some versions of Appium omit `clickable`, so a button counts as clickable unless that attribute is false.
  private static func holdsClickable(_ xml: XMLTree) -> Bool {
    xml.children.contains { child in
      let type = child["class"] ?? child.name
      let isButton = type.hasSuffix("Button") && child["clickable"] != "false"
      let isControl = isButton || child["clickable"] == "true" || type.hasSuffix("EditText")
      return isVisible(child) && (isControl || holdsClickable(child))
    }
  }

  private static func isVisible(_ xml: XMLTree) -> Bool {
    xml["visible-to-user"] != "false" && xml["displayed"] != "false"
  }

  private static func readField(from xml: XMLTree, into view: inout View) {
    view.key.title = ""
    if xml["password"] == "true" {
      view.setRole(.control, traits: .secureTextField)
      view.key.accessibilityValue = xml["hint"]
    } else {
      view.setRole(.control, traits: .textField)
      view.key.accessibilityValue = xml["text"] ?? xml["hint"]
    }
  }

  private static func readState(from xml: XMLTree, into key: inout Key) {
    if xml["enabled"] == "false" { key.accessibilityTraits.formUnion([.notEnabled, .disabled]) }
    if xml["selected"] == "true" { key.accessibilityTraits.insert(.selected) }
    let isChecked = xml["checked"] == "true"
    if isChecked || xml["checkable"] == "true" {
      key.accessibilityTraits.formUnion(AndroidRoles.toggleTraits(ofType: xml["class"] ?? xml.name) ?? .toggle)
      key.accessibilityValue = isChecked ? "1" : "0"
    }
  }
}
