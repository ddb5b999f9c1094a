import SpeakboardNarration
import SpeakboardText

/// Works out what one node of Compose is to TalkBack, from its properties and those of the nodes merged into it.
struct ComposeRoles {
  private static let traitsByRole: [String: Traits] = [
    "Button": .button, "Image": .image, "Switch": .toggle, "Checkbox": [.toggle, .checkBox],
    "RadioButton": [.toggle, .radioButton],
  ]
  /// The roles that have a word and no trait.
  private static let wordsByRole: [String: SourceLabel] = ["Tab": .tab, "DropdownList": .dropDownList]

  private let node: PrintedNode
  /// The node and those merged into it, without any that are hidden. The first to have a property decides it.
  private let parts: [PrintedNode]
  private let isInMergedTree: Bool
  private let language: Language

  init(_ node: PrintedNode, merging merged: [PrintedNode], isInMergedTree: Bool, locale: UserLocale) {
    self.node = node
    self.isInMergedTree = isInMergedTree
    parts = Self.isHidden(node) ? [] : [node] + merged.filter { !Self.isHidden($0) }
    language = locale.language
  }

  var element: SemanticElement {
    var element = SemanticElement(line: node.line, frame: Self.frame(of: node) ?? .zero, id: node[ComposeDump.tag])
    element.label = parts.flatMap(words).joined(separator: ", ")
    element.title = parts.compactMap(text).joined(separator: ", ")
    element.traits = roleTraits.union(stateTraits)
    element.takesTaps = has("OnClick") || has("OnLongClick")
    element.hint = value("Error")
    let content = has("Password") ? nil : value("EditableText")
    let expansion = has("Expand") ? SourceLabel.collapsed : has("Collapse") ? .expanded : nil
    let words = [expansion, Self.wordsByRole[role]].compactMap { $0.map(language.text) }
    element.values = [content, value("StateDescription") ?? state ?? percentage].compactMap(\.self) + words
    return element
  }

  private static func frame(of node: PrintedNode) -> View.Frame? {
    View.Frame(edges: View.numbers(in: node[ComposeDump.bounds]))
  }

  /// A node that takes taps is given a touch target, however small it is.
  private static func isHidden(_ node: PrintedNode) -> Bool {
    if node.has("InvisibleToUser", "HideFromAccessibility") { return true }
    guard let frame = frame(of: node), !node.has("OnClick") else { return false }
    return frame.width == 0 && frame.height == 0
  }

  /// Before Compose 1.0, a text or a description was no list, and had no brackets.
  private static func list(_ name: String, of node: PrintedNode) -> String? {
    guard let value = node[name] else { return nil }
    let items = (value.after("[")?.before("]") ?? value).split(separator: ", ").filter { !$0.trimmed.isEmpty }
    return items.isEmpty ? nil : items.joined(separator: ", ")
  }

  private var role: String { value("Role") ?? "" }

  private func has(_ name: String) -> Bool { parts.contains { $0.has(name) } }

  private func value(_ name: String) -> String? { parts.lazy.compactMap { $0[name] }.first }

  /// Early versions have no `EditableText`, and give a field's secret as its text.
  private func text(of part: PrintedNode) -> String? {
    part.has("Password") && !part.has("EditableText") ? nil : Self.list("Text", of: part)
  }

  /// A description replaces its own node's text. In a merged tree, the text most likely comes from another node.
  private func words(of part: PrintedNode) -> [String] {
    let text = text(of: part)
    guard let description = Self.list("ContentDescription", of: part) ?? Self.list("AccessibilityLabel", of: part)
    else { return text.map { [$0] } ?? [] }
    let holdsOthers = isInMergedTree && part.has("MergeDescendants") && !part.has("ClearAndSetSemantics")
    guard let text, holdsOthers, text != description else { return [description] }
    return [description, text]
  }

  private var roleTraits: Traits {
    if has("Password") { return .secureTextField }
    if has("EditableText") || has("SetText") { return .textField }
    if has("SetProgress") { return .adjustable }
    return Self.traitsByRole[role] ?? []
  }

  private var stateTraits: Traits {
    var traits: Traits = has("Disabled") ? [.notEnabled, .disabled] : []
    if has("Heading") { traits.insert(.header) }
    // The app's own words for the state stand for "selected", and a radio button says "checked".
    if value("Selected") == "true", role != "RadioButton", !has("StateDescription") { traits.insert(.selected) }
    return traits
  }

  private var state: String? {
    if role == "RadioButton" { return language.text(SourceLabel(isChecked: value("Selected") == "true")) }
    guard let state = value("ToggleableState") else { return nil }
    if state == "Indeterminate" { return language.text(SourceLabel.partlyChecked) }
    if role == "Switch" { return language.text(StateLabel(isOn: state == "On")) }
    return language.text(SourceLabel(isChecked: state == "On"))
  }

  /// From a text such as `ProgressBarRangeInfo(current=3.0, range=1.0..5.0, steps=3)`.
  private var percentage: String? {
    let fields = value("ProgressBarRangeInfo")?.replacing("..", with: ",").split { "=,".contains($0) } ?? []
    let numbers = fields.compactMap { Double($0) }
    guard numbers.count >= 3, numbers[2] > numbers[1] else { return nil }
    let share = (numbers[0] - numbers[1]) / (numbers[2] - numbers[1])
    return share.isFinite ? "\(Int((min(max(share, 0), 1) * 100).rounded()))%" : nil
  }
}
