import Foundation
import SpeakboardCore

/// Reads the views of an `.xib` or a `.storyboard`.
struct InterfaceBuilder {
  private static let controls: [String: Traits] = [
    "button": .button, "barButtonItem": .button, "tabBarItem": .button, "segment": .button, "stepper": .button,
    "switch": .toggle, "textField": .textField, "textView": .textView, "searchBar": .searchField,
    "slider": .adjustable, "pickerView": .adjustable,
  ]
  /// What UIKit calls the controls that it labels itself.
  private static let systemLabels = [
    "infoLight": "More Info", "infoDark": "More Info", "detailDisclosure": "More Info", "contactAdd": "Add",
    "close": "Close", "stepper": "Decrement, Increment",
  ]
  private static let childLists: Set<String> = ["subviews", "items", "segments", "cells", "prototypes", "sections"]
  private static let titleProperties = ["title", "text", "string", "digit", "character", "letter"]

  private let document: XMLTree
  private let translations: Translations
  /// The app's property names for each view, by its id.
  private let outlets: [String: [String]]

  var roots: [View] {
    let scenes = document.child("scenes")?.children ?? [document]
    return scenes.flatMap { $0.child("objects")?.children ?? [] }.filter { $0.name != "placeholder" }.compactMap {
      object in
      guard var root = view(from: object.child(key: "view") ?? object),
        root.role != .container || !root.children.isEmpty
      else { return nil }
      root.names =
        ["storyboardIdentifier", "userLabel", "title", "customClass", "id"].compactMap { object[$0] } + root.names
      return root
    }
  }

  init(_ document: XMLTree, translations: Translations) {
    self.document = document
    self.translations = translations
    let pairs = document.descendants { $0.name == "outlet" }.map { ($0["destination"] ?? "", [$0["property"] ?? ""]) }
    outlets = Dictionary(pairs, uniquingKeysWith: +)
  }

  /// Nil for a view that cannot be seen.
  private func view(from xml: XMLTree) -> View? {
    guard xml["hidden"] != "YES", xml["alpha"].flatMap(Double.init) ?? 1 > 0,
      xml["systemItem"]?.hasSuffix("Space") != true
    else { return nil }
    var view = View()
    let rect =
      xml.child(key: "frame")
      ?? xml.children.lazy.filter { $0.name == "variation" }.compactMap { $0.child(key: "frame") }.first
    view.frame = rect.flatMap { rect in
      View.Frame(["x", "y", "width", "height"].map { rect[$0].flatMap(Double.init) ?? 0 })
    }
    view.scrolls = xml.name == "scrollView"
    view.names = [xml["userLabel"], xml["customClass"], xml.child("accessibility")?["identifier"]].compactMap { $0 }
    view.children = xml.children.flatMap { child in
      Self.childLists.contains(child.name)
        ? child.children : ["contentView", "customView"].contains(child["key"]) ? [child] : []
    }.compactMap(self.view)
    let isBar = xml.child("items") != nil || xml.child("segments") != nil
    if isBar || (xml.name == "stackView" && xml["axis"] != "vertical") { view.axis = .horizontal }
    if let traits = Self.controls[xml.name], xml.child(key: "customView") == nil {
      (view.role, view.key.accessibilityTraits) = (
        .control, xml.child(key: "textInputTraits")?["secureTextEntry"] == "YES" ? .secureTextField : traits
      )
    } else if xml.name == "label" || xml.name == "imageView" {
      (view.role, view.key.accessibilityTraits) = xml.name == "label" ? (.text, .staticText) : (.image, .image)
    } else if xml.name == "datePicker" {
      view.role = .datePicker(["time": .time, "countDownTimer": .countdown][xml["datePickerMode"] ?? ""] ?? .date)
    }
    readWords(from: xml, into: &view)
    readAccessibility(from: xml, into: &view)
    translations.apply(to: &view.key, objectID: view.key.id)
    return view
  }

  private func readWords(from xml: XMLTree, into view: inout View) {
    let (configuration, normal) = (xml.child("buttonConfiguration"), xml.child(key: "normal"))
    let face = configuration ?? normal ?? xml
    let text = Self.text("title", in: face) ?? Self.text("text", in: xml)
    view.key.id = xml["id"] ?? ""
    view.key.origin.line = xml.line
    view.key.image =
      [face, normal ?? xml].lazy.compactMap {
        $0["image"] ?? $0["backgroundImage"] ?? $0.child("imageReference")?["image"]
      }.first
    if view.key.accessibilityTraits.isDisjoint(with: [.textField, .secureTextField, .textView, .searchField]) {
      // The system gives its own bar items a label.
      view.key.title = text ?? xml["systemItem"]?.capitalized ?? Self.systemLabels[xml["buttonType"] ?? xml.name] ?? ""
      if xml.name == "switch" { view.key.accessibilityValue = xml["on"] == "YES" ? "1" : "0" }
    } else {
      view.key.accessibilityValue =
        (view.key.accessibilityTraits == .secureTextField ? nil : text) ?? Self.text("placeholder", in: xml)
    }
    let selectors = xml.child("connections")?.children.compactMap { $0["selector"] } ?? []
    view.key.origin.wiring = selectors + [xml["tag"] ?? ""]
    view.key.origin.codeNames = selectors + (outlets[view.key.id] ?? []) + view.names
  }

  private func readAccessibility(from xml: XMLTree, into view: inout View) {
    if let settings = xml.child("accessibility") {
      view.key.accessibilityLabel = Self.text("label", in: settings)
      view.key.accessibilityHint = Self.text("hint", in: settings)
      view.isElement = (settings.child(key: "isElement")?["value"] ?? settings["isElement"]).map { $0 == "YES" }
      if let traits = settings.child("accessibilityTraits") {
        view.key.accessibilityTraits = Traits(
          traits.attributes.filter { $0.value == "YES" }.compactMap { Traits(name: $0.name) })
      }
    }
    if xml["enabled"] == "NO" { view.key.accessibilityTraits.insert(.notEnabled) }
    if xml["selected"] == "YES" { view.key.accessibilityTraits.insert(.selected) }
    for attribute in xml.child("userDefinedRuntimeAttributes")?.children ?? [] {
      guard let path = attribute["keyPath"], let value = Self.text("value", in: attribute) else { continue }
      switch path {
      case "accessibilityLabel": view.key.accessibilityLabel = value
      case "accessibilityHint": view.key.accessibilityHint = value
      case "accessibilityValue": view.key.accessibilityValue = value
      case "isAccessibilityElement": view.isElement = value == "YES"
      case "accessibilityElementsHidden": view.hidesChildren = value == "YES"
      case _ where view.role == .container && attribute["type"] == "string" && view.key.title.isEmpty:
        if Self.titleProperties.contains(where: path.lowercased().hasSuffix) { view.key.title = value }
      default: break
      }
    }
  }

  /// Text is an attribute, a child element when it has a line break, or fragments when it is styled.
  private static func text(_ name: String, in xml: XMLTree) -> String? {
    if let plain = xml[name] ?? xml.child(key: name)?.decodedText, !plain.isEmpty { return plain }
    guard let styled = xml.children.first(where: { $0["key"]?.lowercased() == "attributed" + name }) else { return nil }
    return styled.children.compactMap { $0["content"] ?? $0.child(key: "content")?.decodedText }.joined()
  }
}
