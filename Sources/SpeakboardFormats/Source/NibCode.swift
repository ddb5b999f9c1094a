import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// What the classes of an Interface Builder file do to its views, through their outlets.
struct NibCode {
  private let path: String
  private let project: SwiftProject
  /// Each view as the Swift code leaves it, by the view's id.
  private var described: [String: ReaderRecord] = [:]
  private var search: OutletSearch

  static func isNeeded(by document: XMLTree) -> Bool {
    !document.descendants { $0["customClass"] != nil && $0["customClass"] != "UIResponder" }.isEmpty
  }

  init(
    _ document: XMLTree, views: [View], at path: String, project: SwiftProject, reader: (any SwiftReader)?,
    search: OutletSearch
  ) {
    self.path = path
    self.project = project
    self.search = search
    let titles = Dictionary(views.map { ($0.key.id, $0.key.title) }) { first, _ in first }
    let hasSwift = project.files.contains { $0.fileExtension == "swift" }
    for scene in document.child("scenes")?.children ?? [document] {
      guard let objects = scene.child("objects") else { continue }
      if hasSwift, let reader { follow(objects, titles: titles, by: reader) }
      for owner in objects.descendants(where: { $0["customClass"] != nil }) {
        self.search.add(owner, isFollowed: described[owner["id"] ?? ""] != nil)
      }
    }
  }

  func apply(to view: inout View) {
    let written = view.key.label
    if let record = described[view.key.id] { merge(record, into: &view) }
    if view.role == .control || view.isElement == true, view.key.origin.certainty == .certain, view.key.label == written
    {
      view.key.origin.certainty = search.certainty(of: view.key)
    }
    if search.keysByClass.contains(view.key.id) { view.key.accessibilityTraits.insert(.keyboardKey) }
    // Segments have no outlets of their own, so code that names their control may name any of them.
    for index in view.children.indices where view.children[index].key.id.isEmpty && search.isNamed(view.key.id) {
      view.children[index].key.origin.certainty = view.children[index].key.label.isEmpty ? .unknown : .likely
    }
  }

  /// Asks the Swift reader about a scene. If the reader fails, the file is still read, with only `OutletSearch`.
  private mutating func follow(_ objects: XMLTree, titles: [String: String], by reader: any SwiftReader) {
    let request = objects.children.flatMap { Self.records(for: $0, parent: "", titles: titles) }
    guard let answer = try? reader.answer(to: request, about: project) else { return }
    for node in answer.children { described[node["reference"] ?? ""] = node }
  }

  /// `list` is the name of the element that holds `xml`, such as `toolbarItems`, if that is no object.
  private static func records(for xml: XMLTree, parent: String, list: String? = nil, titles: [String: String])
    -> [ReaderRecord]
  {
    if xml.name == "connections" { return outletRecords(in: xml, owner: parent) + actionRecords(in: xml, of: parent) }
    guard xml.name != "constraints" else { return [] }
    guard let id = xml["id"] else {
      return xml.children.flatMap { records(for: $0, parent: parent, list: xml.name, titles: titles) }
    }
    let className = "UI" + xml.name.prefix(1).uppercased() + xml.name.dropFirst()
    let own = ReaderRecord(
      "object",
      [
        "id": id, "parent": parent, "customClass": xml["customClass"], "class": className, "tag": xml["tag"],
        "title": titles[id], "property": xml["key"] ?? list,
        "hasConfiguration": String(xml.child("buttonConfiguration") != nil),
        "hasOtherTitle": String(xml.children.contains(where: givesOtherTitle)),
        "isEnabled": xml["enabled"], "isUserInteractionEnabled": xml["userInteractionEnabled"],
      ])
    return [own] + xml.children.flatMap { records(for: $0, parent: id, titles: titles) }
  }

  /// Whether an element gives its button an attributed title, or a title for a state other than normal.
  private static func givesOtherTitle(_ xml: XMLTree) -> Bool {
    guard xml.name == "state" else { return false }
    let hasTitle = xml.attributes.contains { $0.name == "title" } || xml.child(key: "title") != nil
    return xml.child(key: "attributedTitle") != nil || (hasTitle && xml["key"] != "normal")
  }

  private static func outletRecords(in connections: XMLTree, owner: String) -> [ReaderRecord] {
    let outlets = connections.children.filter { $0.name.hasPrefix("outlet") }
    let byProperty = Dictionary(grouping: outlets) { $0["property"] ?? "" }
    return byProperty.sorted { $0.key < $1.key }.map { property, outlets in
      ReaderRecord(
        "outlet",
        ["owner": owner, "property": property, "isCollection": String(outlets[0].name == "outletCollection")],
        children: outlets.map { ReaderRecord("destination", ["id": $0["destination"]]) })
    }
  }

  /// A segue or a gesture recognizer gives a record with no selector, since it too may answer a tap.
  private static func actionRecords(in connections: XMLTree, of sender: String) -> [ReaderRecord] {
    let actions = connections.children.filter { !$0.name.hasPrefix("outlet") || $0["property"] == "gestureRecognizers" }
    return actions.map { action in
      ReaderRecord(
        "action",
        [
          "sender": sender, "target": action["destination"], "selector": action["selector"],
          "event": action["eventType"],
        ])
    }
  }

  private func merge(_ record: ReaderRecord, into view: inout View) {
    let coded = SwiftSource(path: path).key(from: record)
    let isRenamed = coded.accessibilityLabel != nil || (!coded.title.isEmpty && coded.title != view.key.title)
    if !coded.title.isEmpty { view.key.title = coded.title }
    // A title set in code does not replace the file's label, so an uncertain title leaves that label certain.
    if view.key.accessibilityLabel == nil || coded.accessibilityLabel != nil {
      if isRenamed || coded.origin.certainty == .unknown || view.key.origin.certainty == .certain {
        view.key.origin.certainty = coded.origin.certainty
      }
      if isRenamed { view.key.origin.isUntranslated = coded.origin.isUntranslated }
    }
    view.key.takeFollowedAction(from: record)
    if coded.origin.isInert { view.key.origin.isInert = true }
    view.key.origin.isLocaleSeparator = coded.origin.isLocaleSeparator
    view.key.accessibilityLabel = coded.accessibilityLabel ?? view.key.accessibilityLabel
    view.key.accessibilityHint = coded.accessibilityHint ?? view.key.accessibilityHint
    view.key.accessibilityTraits.formUnion(
      coded.accessibilityTraits.intersection([.keyboardKey, .header, .adjustable]))
    if let value = coded.accessibilityValue, coded.accessibilityTraits != .toggle {
      view.key.accessibilityValue = value
    }
    if record["mayHideChildren"] == "true" { view.excuseUnnamedContents() }
    if record["isHidden"] == "true" { view.changeAll { $0.key.origin.startsHidden = true } }
    if let isElement = record["isElement"] { view.isElement = isElement == "true" }
    // The file's own image stays, since baselines and overrides know the key by it.
    if view.key.image == nil { view.key.image = coded.image }
    if coded.image != nil { view.key.origin.imageName = coded.origin.imageName }
  }
}
