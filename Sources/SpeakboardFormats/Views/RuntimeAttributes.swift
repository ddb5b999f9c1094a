import SpeakboardKeyboards

/// Reads the properties that an Interface Builder file sets on a view by their key paths.
enum RuntimeAttributes {
  /// A custom view's property is taken to hold its title if the property's name ends in one of these words.
  private static let titleProperties = ["title", "text", "string", "digit", "character", "letter"]
  private static let namingWords = ["label", "title", "text", "loc", "string", "a11y", "voiceover"]

  static func read(from xml: XMLTree, into view: inout View) {
    guard let attributes = xml.child("userDefinedRuntimeAttributes") else { return }
    for attribute in attributes.children {
      guard let path = attribute["keyPath"], let value = InterfaceBuilder.text("value", in: attribute) else { continue }
      switch path {
      case "accessibilityLabel": view.key.accessibilityLabel = value
      case "accessibilityHint": view.key.accessibilityHint = value
      case "accessibilityValue": view.key.accessibilityValue = value
      case "isAccessibilityElement": view.isElement = value == "YES"
      case "accessibilityElementsHidden": view.hidesChildren = value == "YES"
      default:
        if attribute["type"] == "string" { readOwnProperty(path.lowercased(), value: value, into: &view) }
      }
    }
  }

  /// The app's own property may give a view its title or its label, or be the key of a translation of one.
  private static func readOwnProperty(_ name: String, value: String, into view: inout View) {
    if view.role == .container, view.key.title.isEmpty, titleProperties.contains(where: name.hasSuffix) {
      view.key.title = value
    }
    guard view.role == .control, view.key.accessibilityLabel == nil, !name.contains("identifier"),
      namingWords.contains(where: name.contains)
    else { return }
    view.key.origin.certainty = view.key.title.isEmpty ? .unknown : .likely
  }
}
