import Foundation
import SpeakboardCore

/// Reads the views of an `.xib` from Xcode 4 or earlier.
struct Xcode4Archive {
  private static let hiddenFlag = 1 << 31
  /// The bits of `UIAccessibilityTraits`.
  private static let traitBits: [(bit: Int, trait: Traits)] = [
    (0, .button), (1, .link), (2, .image), (3, .selected), (4, .playsSound), (5, .keyboardKey), (6, .staticText),
    (8, .notEnabled), (12, .adjustable), (16, .header),
  ]
  private static let roles: [String: (View.Role, Traits)] = [
    "IBUIButton": (.control, .button), "IBUIBarButtonItem": (.control, .button),
    "IBUITextField": (.control, .textField),
    "IBUILabel": (.text, .staticText), "IBUIImageView": (.image, .image), "IBUIDatePicker": (.datePicker(.date), []),
  ]

  private let archive: XMLTree
  private let translations: Translations
  private var selectors: [String: [String]] = [:]
  /// The numbers that `.strings` files use, by the archive's own ids.
  private var objectIDs: [String: String] = [:]

  var roots: [View] {
    (archive.child("data")?.child(key: "IBDocument.RootObjects")?.children ?? []).compactMap(view).filter {
      !$0.children.isEmpty
    }
  }

  init(_ archive: XMLTree, translations: Translations) {
    self.archive = archive
    self.translations = translations
    for record in archive.descendants(where: {
      ["IBCocoaTouchEventConnection", "IBObjectRecord"].contains($0["class"])
    }) {
      if let source = record.child(key: "source")?["ref"], let selector = record.child(key: "label")?.text {
        selectors[source, default: []].append(selector)
      } else if let object = record.child(key: "object")?["ref"] {
        objectIDs[object] = record.child(key: "objectID")?.text
      }
    }
  }

  private func view(from xml: XMLTree) -> View? {
    guard let id = xml["id"], (Self.text("NSvFlags", in: xml).flatMap { Int($0) } ?? 0) & Self.hiddenFlag == 0,
      Self.text("IBUIAlpha", in: xml).flatMap(Double.init) ?? 1 > 0,
      !["5", "6"].contains(Self.text("IBUISystemItemIdentifier", in: xml))
    else { return nil }
    var view = View()
    (view.role, view.key.accessibilityTraits) = Self.roles[xml["class"] ?? ""] ?? (.container, [])
    let size = View.numbers(in: Self.text("NSFrameSize", in: xml))
    view.frame = View.Frame(View.numbers(in: Self.text("NSFrame", in: xml))) ?? View.Frame([0, 0] + size)
    view.children = ["NSSubviews", "IBUIItems"].flatMap { xml.child(key: $0)?.children ?? [] }.compactMap(self.view)
    view.axis = xml.child(key: "IBUIItems") == nil ? .vertical : .horizontal
    view.key.id = id
    view.key.title =
      ["IBUINormalTitle", "IBUITitle", "IBUIText"].lazy.compactMap { Self.text($0, in: xml) }.first ?? ""
    view.key.image =
      ["IBUINormalImage", "IBUIImage"].lazy.compactMap { xml.child(key: $0)?.child(key: "NSResourceName")?.text }.first
    (view.key.origin.line, view.key.origin.codeNames) = (xml.line, selectors[id] ?? [])
    view.key.origin.wiring = view.key.origin.codeNames
    if let settings = xml.child(key: "IBUIAccessibilityConfiguration") {
      view.key.accessibilityLabel = Self.text("IBUIAccessibilityLabel", in: settings)
      view.key.accessibilityHint = Self.text("IBUIAccessibilityHint", in: settings)
      view.isElement = Self.text("IBUIIsAccessibilityElement", in: settings).map { $0 == "YES" }
      if let bits = Self.text("IBUIAccessibilityTraits", in: settings).flatMap({ Int($0) }) {
        view.key.accessibilityTraits = Traits(Self.traitBits.filter { bits & (1 << $0.bit) != 0 }.map(\.trait))
      }
    }
    if Self.text("IBUIEnabled", in: xml) == "NO" { view.key.accessibilityTraits.insert(.notEnabled) }
    translations.apply(to: &view.key, objectID: objectIDs[id] ?? id)
    return view
  }

  private static func text(_ key: String, in xml: XMLTree) -> String? {
    guard let child = xml.child(key: key) else { return nil }
    return child["value"] ?? (child.text.isEmpty ? nil : child.decodedText)
  }
}
