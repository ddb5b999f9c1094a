import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Reads the views that the Swift reader describes.
struct SwiftSource {
  private static let roles: [String: View.Role] = [
    "control": .control, "text": .text, "image": .image, "unknown": .gap,
  ]
  private static let edges: [String: (axis: View.Axis, edge: LayoutConstraints.Edge)] = [
    "top": (.vertical, .start), "centerY": (.vertical, .middle), "bottom": (.vertical, .end),
    "firstBaseline": (.vertical, .middle), "lastBaseline": (.vertical, .middle),
    "leading": (.horizontal, .start), "left": (.horizontal, .start), "centerX": (.horizontal, .middle),
    "trailing": (.horizontal, .end), "right": (.horizontal, .end),
  ]

  /// The file's path, as the user wrote it.
  let path: String
  /// Each file of the answer, as the user would write it.
  private let spellings = ProjectCache<String>()

  init(path: String) {
    self.path = path
  }

  func roots(in text: String, of project: SwiftProject, reader: any SwiftReader) throws(InputError) -> [View] {
    let file = ReaderRecord("file", ["path": path.absolutePath, "text": text])
    let answer = try reader.answer(to: [file], about: project)
    if answer.name == "broken" {
      throw InputError("it cannot be parsed as Swift", line: answer["line"].flatMap { Int($0) })
    }
    var roots = answer.children(named: "root").map(root)
    if roots.contains(where: \.holdsControls) { return roots }
    guard answer.children(named: "nib").isEmpty || roots.contains(where: \.mayShowControls) else {
      throw .noKeyboard("its views are in an .xib or a storyboard. Name that instead.")
    }
    guard KeyboardEvidence.listsKeys(text) else { return roots }
    // If a file lists keys, a view in that file whose contents are unknown is most likely their keyboard.
    for index in roots.indices where roots[index].descendants.contains(where: { $0.role == .gap }) {
      roots[index].names.append("keyboard")
    }
    return roots
  }

  /// A key with the record's words and traits. The record's children are ignored.
  func key(from record: ReaderRecord) -> Key {
    let traits = Traits(Self.words(record["traits"]).compactMap(Traits.init(name:)))
    var key = Key(
      record["title"] ?? "", id: record["id"] ?? "", image: record["image"], label: record["label"],
      hint: record["hint"],
      value: record["value"], traits: traits, action: KeyAction.none)
    key.origin.file = record["file"].map { file in spellings.value(for: file) { file.spelled(like: path) } }
    key.origin.definition = record["definition"].flatMap(Self.place)
    key.origin.use = record["use"].flatMap(Self.place)
    key.origin.identifier = record["id"]
    key.origin.unspokenText = record["unspokenText"]
    key.origin.isMissingString = record["isMissingKey"] == "true"
    key.origin.line = record["line"].flatMap { Int($0) } ?? 1
    key.origin.certainty = record["certainty"].flatMap(KeyOrigin.Certainty.init) ?? .certain
    key.origin.imageName = record["imageName"].flatMap(KeyOrigin.ImageName.init) ?? .none
    key.origin.imageMayChange = record["imageMayChange"] == "true"
    key.origin.isInert = record["isInert"] == "true"
    key.origin.isValueUnknown = record["isValueUnknown"] == "true"
    if !key.label.isEmpty { key.origin.imageName = .none }
    key.origin.dialect = record["variable"].map { .uiKit(variable: $0) } ?? .swiftUI
    key.origin.stringKey = record["untranslated"]
    key.origin.isUntranslated = record["untranslated"] != nil
    key.origin.isLocaleSeparator = record["isSeparator"] == "true"
    key.origin.wiring = Self.words(record["codeNames"])
    key.origin.codeNames = key.origin.wiring + Self.words(record["variable"])
    key.takeFollowedAction(from: record)
    return key
  }

  private func root(from record: ReaderRecord) -> View {
    var root = View()
    // A class with outlets has its keys in an interface file, so its name does not make its few others a keyboard.
    if record["hasOutlets"] != "true" { root.names = [record["name"] ?? ""] }
    root.sourceName = record["name"]
    root.key.origin.line = record["line"].flatMap { Int($0) } ?? 1
    root.children = record.children.filter { $0.name != "judged" }.map(view)
    root.judgedControls = record.children(named: "judged").flatMap(\.children).compactMap { Self.place($0.name) }
    root.coveredPartNames = Self.words(record["coveredParts"])
    root.isCode = true
    if record["hasMetLimit"] == "true" {
      // The reader stopped at a limit, so code that it did not reach may name any of these views.
      root.changeAll { $0.key.origin.certainty = $0.key.origin.certainty == .unknown ? .unknown : .likely }
      root.children.append(View(role: .gap, key: root.key))
    }
    return root
  }

  private func view(from record: ReaderRecord) -> View {
    var view = View(role: Self.roles[record.name, default: .container], key: key(from: record))
    view.axis = record["axis"] == "horizontal" ? .horizontal : .vertical
    view.isElement = record["isElement"].map { $0 == "true" }
    view.hidesChildren = record["hidesChildren"] == "true"
    view.names = Self.words(record["types"])
    view.partNames = view.names
    view.frame = View.Frame(View.numbers(in: record["frame"]))
    view.isMeasured = record["isMeasured"] == "true"
    view.reference = record["reference"]
    view.ties = Self.words(record["ties"]).compactMap(Self.tie)
    view.children = record.children.filter { $0["isHidden"] != "true" }.map(self.view)
    view.hiddenChildren = record.children.filter { $0["isHidden"] == "true" }.map(self.view)
    // Speakboard takes `staticText` to mean that a key cannot be pressed, and VoiceOver does not speak the trait.
    if view.role == .control { view.key.accessibilityTraits.remove(.staticText) }
    if view.role == .control, view.key.origin.imageName == .asset { Self.nameByImage(&view.key) }
    // A picture that could not be worked out may be a symbol, or have a label of its own.
    if view.key.image == "?", view.key.label.isEmpty, view.key.origin.certainty == .certain {
      view.key.origin.certainty = .likely
    }
    if view.role == .image, view.isElement == nil, !view.key.label.isEmpty { view.isElement = true }
    if view.role == .container, view.isElement == true, !view.holdsControls {
      view.makeKey(traits: view.key.accessibilityTraits.union(.staticText))
      view.role = .text
    }
    if record["mayHideChildren"] == "true" { view.excuseUnnamedContents() }
    Self.arrange(&view, isStack: record["isStack"] == "true")
    return view
  }

  private static func nameByImage(_ key: inout Key) {
    if key.image == "?" { key.origin.certainty = .unknown } else { key.accessibilityLabel = key.image }
  }

  /// Orders the children by their frames if most have one, or else by their constraints, or else as the code does.
  private static func arrange(_ view: inout View, isStack: Bool) {
    let corners = view.children.compactMap(\.frame).map { [$0.x, $0.y] }
    let hasFrames = corners.count * 2 > view.children.count && (Set(corners).count > 1 || corners.count == 1)
    if hasFrames, !isStack { return }
    for index in view.children.indices { view.children[index].frame = nil }
    guard !isStack, view.children.contains(where: { !$0.ties.isEmpty }) else { return }
    view.children = LayoutConstraints.rows(of: view.children)
  }

  private static func tie(from spelled: String) -> LayoutConstraints.Tie? {
    let parts = spelled.split(separator: ":").map(String.init)
    guard parts.count == 3, let own = edges[parts[0]], let other = edges[parts[2]] else { return nil }
    return LayoutConstraints.Tie(axis: own.axis, edge: own.edge, target: parts[1], targetEdge: other.edge)
  }

  /// A line number, an offset and a path, with colons between them.
  private static func place(_ spelled: String) -> KeyboardOrigin.SourceLine? {
    let parts = spelled.utf8.split(separator: UInt8(ascii: ":"), maxSplits: 2).compactMap { String($0) }
    guard parts.count == 3, let line = Int(parts[0]), let offset = Int(parts[1]) else { return nil }
    return KeyboardOrigin.SourceLine(file: parts[2], line: line, offset: offset)
  }

  private static func words(_ text: String?) -> [String] { (text ?? "").split(separator: " ").map(String.init) }
}
