import Foundation
import SpeakboardKeyboards
import SpeakboardNarration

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
  private static let fieldTraits: Traits = [.textField, .secureTextField, .textView, .searchField]
  private static let childLists: Set<String> = [
    "subviews", "items", "segments", "cells", "prototypes", "sections", "leftBarButtonItems", "rightBarButtonItems",
  ]
  /// The keys of the child elements that are views in their own right.
  private static let childKeys: Set<String?> = [
    "contentView", "contentGroup", "customView", "tableHeaderView", "tableFooterView", "sectionHeaderView",
    "sectionFooterView", "leftBarButtonItem", "rightBarButtonItem",
  ]
  private static let sceneNames = ["storyboardIdentifier", "userLabel", "title", "customClass", "id"]

  private let document: XMLTree
  private let translations: Translations
  /// The app's property names for each view, by its id.
  private var outlets: [String: [String]] = [:]

  var roots: [View] {
    let scenes = document.child("scenes")?.children ?? [document]
    let objects = scenes.flatMap { $0.child("objects")?.children ?? [] }
    return objects.compactMap(root)
  }

  static func canRead(_ xml: XMLTree) -> Bool {
    guard xml.name == "document" else { return false }
    if let type = xml["type"], type.contains("InterfaceBuilder") { return true }
    return xml.child("objects") != nil || xml.child("scenes") != nil
  }

  init(_ document: XMLTree, translations: Translations) {
    self.document = document
    self.translations = translations
    for outlet in document.descendants(where: { $0.name == "outlet" }) {
      let destination = outlet["destination"] ?? ""
      outlets[destination, default: []].append(outlet["property"] ?? "")
    }
  }

  /// `object` is a view, or a controller that holds one.
  private func root(of object: XMLTree) -> View? {
    let xml = object.child(key: "view") ?? object
    guard object.name != "placeholder", Self.isVisible(xml) else { return nil }
    var root = ControllerBars(of: object).surround(view(from: xml), reading: view)
    if root.role == .container, root.children.isEmpty, root.hiddenChildren.isEmpty { return nil }
    root.names = Self.sceneNames.compactMap { object[$0] } + root.names
    return root
  }

  private func view(from xml: XMLTree) -> View {
    var view = View()
    view.frame = Self.frame(of: xml)
    view.axis = Self.axis(of: xml)
    view.scrolls = xml.name == "scrollView"
    view.names = [xml["userLabel"], xml["customClass"], xml.child("accessibility")?["identifier"]].compactMap { $0 }
    let subviews = xml.children.flatMap(Self.subviews).filter { !Self.isAbsent($0, from: xml) }
    view.children = subviews.filter(Self.isVisible).map(self.view)
    view.hiddenChildren = subviews.filter { !Self.isVisible($0) }.map(self.view)
    readOrigin(from: xml, into: &view)
    Self.readRole(from: xml, into: &view)
    Self.readWords(from: xml, into: &view.key)
    Self.readAccessibility(from: xml, into: &view)
    RuntimeAttributes.read(from: xml, into: &view)
    translations.apply(to: &view.key, objectID: view.key.id)
    // A watch app's button holds its words in a group.
    if xml.name == "button", !view.holdsControls { view.makeKey(traits: view.key.accessibilityTraits) }
    if xml["userInteractionEnabled"] == "NO" { view.changeAll { $0.key.origin.isInert = true } }
    if xml.name == "tableViewCell" { Self.nameSwitch(in: &view) }
    for index in view.children.indices where xml.name == "segmentedControl" {
      translations.apply(to: &view.children[index].key, objectID: view.key.id, segment: index)
    }
    return view
  }

  private func readOrigin(from xml: XMLTree, into view: inout View) {
    let selectors = xml.child("connections")?.children.compactMap { $0["selector"] } ?? []
    view.key.id = xml["id"] ?? ""
    view.key.origin.line = xml.line
    // A tab takes the title that code gives its controller.
    if xml.name == "tabBarItem", xml["title"] == nil { view.key.origin.certainty = .likely }
    view.key.origin.wiring = selectors + [xml["tag"] ?? ""]
    view.key.origin.codeNames = selectors + outlets[view.key.id, default: []] + view.names
  }

  // MARK: Shape

  private static func isVisible(_ xml: XMLTree) -> Bool {
    if xml["hidden"] == "YES" { return false }
    guard let alpha = xml.number("alpha") else { return true }
    return alpha > 0
  }

  /// Whether `subview` is a space in a bar, or a view that no size class installs.
  private static func isAbsent(_ subview: XMLTree, from parent: XMLTree) -> Bool {
    if subview["systemItem"]?.hasSuffix("Space") == true { return true }
    let variations = parent.children.filter { $0.name == "variation" }
    func lists(_ variation: XMLTree, as kind: String) -> Bool {
      variation.child(key: "subviews")?.children.contains { $0.name == kind && $0["reference"] == subview["id"] }
        == true
    }
    let isExcluded = variations.contains { $0["key"] == "default" && lists($0, as: "exclude") }
    return isExcluded && !variations.contains { lists($0, as: "include") }
  }

  private static func frame(of xml: XMLTree) -> View.Frame? {
    guard let rect = xml.child(key: "frame") ?? frameOfVariation(in: xml) else { return nil }
    return View.Frame(["x", "y", "width", "height"].map { rect.number($0) ?? 0 })
  }

  private static func frameOfVariation(in xml: XMLTree) -> XMLTree? {
    for variation in xml.children where variation.name == "variation" {
      if let rect = variation.child(key: "frame") { return rect }
    }
    return nil
  }

  private static func axis(of xml: XMLTree) -> View.Axis {
    let isBar = xml.child("items") != nil || xml.child("segments") != nil || xml.name == "navigationItem"
    let isRowStack = xml.name == "stackView" && xml["axis"] != "vertical"
    return isBar || isRowStack ? .horizontal : .vertical
  }

  /// The views that one of a view's child elements stands for.
  private static func subviews(in child: XMLTree) -> [XMLTree] {
    if childLists.contains(child.name) { return child.children }
    return childKeys.contains(child["key"]) ? [child] : []
  }

  private static func readRole(from xml: XMLTree, into view: inout View) {
    if let traits = controls[xml.name], xml.child(key: "customView") == nil {
      let isSecure = xml.child(key: "textInputTraits")?["secureTextEntry"] == "YES"
      view.setRole(.control, traits: isSecure ? .secureTextField : traits)
      return
    }
    switch xml.name {
    case "label": view.setRole(.text, traits: .staticText)
    case "navigationItem" where view.children.isEmpty: view.setRole(.text, traits: .staticText)
    case "imageView": view.setRole(.image, traits: .image)
    case "datePicker": view.role = .datePicker(pickerMode(of: xml))
    default: break
    }
  }

  private static func pickerMode(of xml: XMLTree) -> Picker.Mode {
    switch xml["datePickerMode"] {
    case "time": .time
    case "countDownTimer": .countdown
    default: .date
    }
  }

  // MARK: Words

  private static func readWords(from xml: XMLTree, into key: inout Key) {
    let normalState = xml.child(key: "normal") ?? xml
    let face = xml.child("buttonConfiguration") ?? normalState
    let ownText = text("title", in: face) ?? text("text", in: xml)
    key.image = image(of: face) ?? image(of: normalState)
    if [face, normalState].contains(where: showsSymbol) { key.origin.imageName = .symbol }
    if key.accessibilityTraits.isDisjoint(with: fieldTraits) {
      key.title = ownText ?? systemLabel(of: xml)
      if let subtitle = text("subtitle", in: face) { key.accessibilityLabel = "\(key.title), \(subtitle)" }
      if xml.name == "switch" { key.accessibilityValue = xml["on"] == "YES" ? "1" : "0" }
    } else if let ownText, key.accessibilityTraits != .secureTextField {
      key.accessibilityValue = ownText
    } else {
      key.accessibilityValue = text("placeholder", in: xml)
    }
  }

  private static func image(of xml: XMLTree) -> String? {
    if let image = xml["image"] { return image }
    if let background = xml["backgroundImage"] { return background }
    return xml.child("imageReference")?["image"]
  }

  /// Labels a table cell's only switch with the cell's text, since the two are read together.
  private static func nameSwitch(in cell: inout View) {
    let inner = cell.descendants
    guard inner.count(where: { $0.role == .control }) == 1, let text = inner.first(where: { $0.role == .text }) else {
      return
    }
    cell.changeAll { view in
      guard view.key.accessibilityTraits.contains(.toggle), view.key.label.isEmpty else { return }
      view.key.accessibilityLabel = text.key.label
      view.key.origin.certainty = .likely
    }
  }

  private static func showsSymbol(_ xml: XMLTree) -> Bool {
    xml["catalog"] == "system" || xml.child("imageReference")?["catalog"] == "system"
  }

  /// Empty unless the system gives the control a label, as it does its own bar items.
  private static func systemLabel(of xml: XMLTree) -> String {
    if let item = xml["systemItem"] { return item.capitalized }
    let kind = xml["buttonType"] ?? xml.name
    return systemLabels[kind] ?? ""
  }

  private static func readAccessibility(from xml: XMLTree, into view: inout View) {
    if let settings = xml.child("accessibility") {
      view.key.accessibilityLabel = text("label", in: settings) ?? view.key.accessibilityLabel
      view.key.origin.identifier = settings["identifier"]
      view.key.accessibilityHint = text("hint", in: settings)
      if let isElement = settings.child(key: "isElement")?["value"] ?? settings["isElement"] {
        view.isElement = isElement == "YES"
      }
      if let traits = settings.child("accessibilityTraits") {
        let ticked = traits.attributes.filter { $0.value == "YES" }
        view.key.accessibilityTraits = Traits(ticked.compactMap { Traits(name: $0.name) })
        // Speakboard takes `staticText` to mean that a key cannot be pressed, and VoiceOver does not speak the trait.
        if view.role == .control || view.key.accessibilityTraits.contains(.keyboardKey) {
          view.key.accessibilityTraits.remove(.staticText)
        }
      }
    }
    if xml["enabled"] == "NO" { view.key.accessibilityTraits.insert(.notEnabled) }
    if xml["selected"] == "YES" { view.key.accessibilityTraits.insert(.selected) }
  }

  /// Text is an attribute, a child element when it has a line break, or fragments when it is styled.
  static func text(_ name: String, in xml: XMLTree) -> String? {
    if let plain = unstyledText(name, in: xml), !plain.isEmpty { return plain }
    guard let styled = xml.children.first(where: { $0["key"]?.lowercased() == "attributed" + name }) else { return nil }
    return styled.children.compactMap { fragment in unstyledText("content", in: fragment) }.joined()
  }

  private static func unstyledText(_ name: String, in xml: XMLTree) -> String? {
    xml[name] ?? xml.child(key: name)?.decodedText
  }
}
