import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Reads the items of a file in an Android app's `res/menu`.
struct AndroidMenu {
  private static let ownViewAttributes = ["actionLayout", "actionViewClass", "actionProviderClass"]

  let file: AndroidFile

  static func canRead(_ xml: XMLTree) -> Bool { xml.name == "menu" && xml["xmlns:android"] != nil }

  func root(of xml: XMLTree) -> View {
    var root = View()
    root.sourceName = "@menu/" + file.path.fileStem
    root.key.origin.line = xml.line
    let items = items(in: xml, ignoring: [])
    root.children = [View(row: items.filter(\.isShown).map(\.view))]
    root.hiddenChildren = items.filter { !$0.isShown }.map(\.view)
    return root
  }

  private func items(in parent: XMLTree, ignoring outerChecks: [String]) -> [(view: View, isShown: Bool)] {
    let ignored = outerChecks + AndroidLayout.ignoredChecks(of: parent)
    return parent.children.flatMap { xml in
      let inner = items(in: xml, ignoring: ignored)
      guard xml.name == "item" else { return inner }
      var key = key(from: xml)
      key.origin.ignoredChecks = ignored + AndroidLayout.ignoredChecks(of: xml)
      let isShown = file.resources.attribute("visible", of: xml) != "false"
      // An item that has only a submenu is a group with no heading.
      let isGroup = !inner.isEmpty && key.label.isEmpty && key.image == nil
      return isGroup ? inner : [(View(role: .control, key: key), isShown)] + inner.map { ($0.view, false) }
    }
  }

  private func key(from xml: XMLTree) -> Key {
    let resources = file.resources
    var key = AndroidLayout.key(for: xml, at: file.path, dialect: .androidMenu)
    key.accessibilityTraits = .button
    key.image = resources.attribute("icon", of: xml)?.fileName
    key.title = resources.name("title", of: xml, notingIn: &key.origin) ?? ""
    key.accessibilityLabel = resources.name("contentDescription", of: xml, notingIn: &key.origin)
    guard key.label.trimmed.isEmpty, key.origin.certainty == .certain else { return key }
    let hasOwnView = Self.ownViewAttributes.contains { resources.attribute($0, of: xml) != nil }
    // An item with neither words nor a picture is a place that code fills.
    let isNamedElsewhere = hasOwnView || key.image == nil
    key.origin.certainty =
      isNamedElsewhere ? .unknown : file.code.verdict(.name, onID: key.id, in: [file.path.fileStem]).certaintyOfNoName
    return key
  }
}
