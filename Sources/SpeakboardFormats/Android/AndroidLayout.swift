import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Reads the views of a file in an Android app's `res/layout`.
struct AndroidLayout {
  private typealias Child = AndroidArrangement.Child

  private static let pictureAttributes = [
    "src", "srcCompat", "icon", "drawableTop", "drawableStart", "drawableLeft", "drawableEnd", "drawableRight",
    "drawableBottom", "drawableStartCompat", "drawableTopCompat",
  ]
  private static let includeLimit = 1000

  private let file: AndroidFile
  /// The file that is being read, after those that include it.
  private var paths: [String]
  private var includeCount = 0
  /// The ids that a text's `labelFor` gives a name.
  private var labelledIDs: Set<String> = []

  private var path: String { paths.last ?? file.path }
  private var resources: AndroidResources { file.resources }

  static func canRead(_ xml: XMLTree, at path: String) -> Bool {
    guard xml["xmlns:android"] != nil || xml.name == "merge" || xml.name == "layout" else { return false }
    if path.absolutePath.parentFolder.fileName.hasPrefix("layout") { return true }
    let hasSize = { (view: XMLTree) in view["android:layout_width"] != nil }
    return xml.name != "MotionScene" && (hasSize(xml) || xml.children.contains(where: hasSize))
  }

  static func root(of xml: XMLTree, in file: AndroidFile) throws(InputError) -> View {
    var layout = AndroidLayout(file: file, paths: [file.path])
    var root = View()
    root.names = [file.path.fileStem]
    root.sourceName = "@layout/" + file.path.fileStem
    root.key.origin.line = xml.line
    root.children = try layout.views(inFile: xml).map(\.view)
    AndroidCards.makeKeys(in: &root)
    return root
  }

  /// A key with the id and the place of an element, and no words yet.
  static func key(for xml: XMLTree, at path: String, dialect: KeyOrigin.Dialect) -> Key {
    var key = Key("", id: xml["android:id"]?.fileName ?? "", traits: [], action: KeyAction.none)
    key.origin.file = path
    key.origin.line = xml.line
    key.origin.definition = KeyboardOrigin.SourceLine(file: path.absolutePath, line: xml.line)
    key.origin.dialect = dialect
    key.origin.canHaveKeyTrait = false
    key.origin.codeNames = [key.id, xml["android:onClick"] ?? ""].filter { !$0.isEmpty }
    key.origin.wiring = key.origin.codeNames
    return key
  }

  static func ignoredChecks(of xml: XMLTree) -> [String] {
    xml.attributes.filter { $0.name == "tools:ignore" }.flatMap { $0.value.split(separator: ",").map(\.trimmed) }
  }

  private mutating func views(inFile root: XMLTree) throws(InputError) -> [Child] {
    let labels = root.descendants { $0["android:labelFor"] != nil }
    labelledIDs.formUnion(labels.compactMap { $0["android:labelFor"]?.fileName })
    return try views(from: root)
  }

  /// The views that `xml` makes, each with the element that holds its layout attributes. `merge` can give several.
  private mutating func views(from xml: XMLTree) throws(InputError) -> [Child] {
    var found: [Child]
    switch xml.name {
    case "data", "requestFocus", "tag": found = []
    case "include": found = try included(by: xml)
    case "merge", "layout": found = try children(of: xml)
    default: found = [(try view(from: xml), xml)]
    }
    let ignored = Self.ignoredChecks(of: xml)
    for index in found.indices where !ignored.isEmpty {
      found[index].view.changeAll { $0.key.origin.ignoredChecks += ignored }
    }
    return found
  }

  private mutating func view(from xml: XMLTree) throws(InputError) -> View {
    var view = View()
    view.key = key(from: xml)
    readPlace(from: xml, into: &view)
    let all = try children(of: xml)
    view.hiddenChildren = all.filter { isHidden($0.xml) }.map(\.view)
    AndroidArrangement(resources: resources, parent: xml).arrange(all.filter { !isHidden($0.xml) }, in: &view)
    AndroidRoles(file: file, paths: paths, xml: xml).read(into: &view)
    if view.role == .control, view.key.label.isEmpty, labelledIDs.contains(view.key.id) {
      view.key.origin.certainty = .unknown
    }
    return view
  }

  private mutating func children(of xml: XMLTree) throws(InputError) -> [Child] {
    var all: [Child] = []
    for child in xml.children { all += try views(from: child) }
    return all
  }

  private mutating func included(by xml: XMLTree) throws(InputError) -> [Child] {
    includeCount += 1
    try Limits.check(includeCount, "includes", atMost: Self.includeLimit, line: xml.line)
    let name = xml["layout"] ?? ""
    let part = file.project.layout(named: name.fileName, from: path)?.spelled(like: file.path)
    guard let part, !paths.contains(part), paths.count <= 10 else {
      return [(View(role: .gap, key: key(from: xml)), xml)]
    }
    var tree = try InputError.inFile(part) { try XMLReader.tree(of: TextFile.readXML(part)) }
    if tree.name == "layout", let content = tree.children.first(where: { $0.name != "data" }) { tree = content }
    // The `include` element's attributes go first, so that they override those of the included root.
    if tree.name != "merge" { tree.attributes = xml.attributes + tree.attributes }
    paths.append(part)
    var found = try views(inFile: tree)
    paths.removeLast()
    for index in found.indices { found[index].view.partNames.append(name) }
    // A layout that is one control is judged at each use, since each may name it in its own way.
    if found.count == 1, found[0].view.role == .control, found[0].view.key.label.isEmpty {
      found[0].view.key.origin.file = path
      found[0].view.key.origin.line = xml.line
    }
    return found
  }

  private func isHidden(_ xml: XMLTree) -> Bool {
    ["gone", "invisible"].contains(resources.attribute("visibility", of: xml))
  }

  private func key(from xml: XMLTree) -> Key {
    var key = Self.key(for: xml, at: path, dialect: .androidLayout)
    key.image = Self.pictureAttributes.lazy.compactMap { resources.attribute($0, of: xml)?.fileName }.first
    let isPicture = ["ImageButton", "ImageView"].contains(where: xml.name.hasSuffix)
    if !isPicture { key.title = resources.name("text", of: xml, notingIn: &key.origin) ?? "" }
    key.accessibilityLabel = resources.name("contentDescription", of: xml, notingIn: &key.origin)
    if key.label.isEmpty, key.origin.certainty == .certain {
      key.accessibilityLabel = resources.name("tooltipText", of: xml, notingIn: &key.origin)
    }
    return key
  }

  private func readPlace(from xml: XMLTree, into view: inout View) {
    view.names = view.key.id.isEmpty ? [] : [view.key.id]
    view.reference = view.key.id.isEmpty ? nil : view.key.id
    view.isMeasured = false
    view.isCell = xml.name.hasSuffix("CardView")
    let importance = resources.attribute("importantForAccessibility", of: xml)
    view.hidesChildren = importance == "noHideDescendants"
    if importance == "no" || view.hidesChildren { view.isElement = false }
  }
}
