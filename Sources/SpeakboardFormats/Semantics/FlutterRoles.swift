import SpeakboardNarration
import SpeakboardText

/// Works out what one node of Flutter is to a screen reader. A dump names no platform, and gets TalkBack's words.
struct FlutterRoles {
  private static let traitsByFlag: [String: Traits] = [
    "isButton": .button, "isLink": .link, "isImage": .image, "isHeader": .header, "isSelected": .selected,
    "isKeyboardKey": .keyboardKey, "isSlider": .adjustable, "hasToggledState": .toggle,
  ]
  /// Flutter puts these around a label whose direction differs from that of the label before it.
  private static let directionMarks: ClosedRange<Unicode.Scalar> = "\u{202A}"..."\u{202C}"

  private let parts: [PrintedNode]
  private let flags: Set<String>
  private let actions: Set<String>
  private let language: Language

  /// `parts` are a node and those that are merged up into it.
  init(_ parts: [PrintedNode], locale: UserLocale) {
    self.parts = parts
    flags = Self.names(in: "flags", of: parts)
    actions = Self.names(in: "actions", of: parts)
    language = locale.language
  }

  func element(line: Int, frame: View.Frame) -> SemanticElement {
    var element = SemanticElement(line: line, frame: frame, id: texts("identifier").first)
    // The label of a page or a dialog is said as it opens, and a screen reader never stops on it.
    guard !flags.contains("scopesRoute") else { return element }
    let labels = texts("label")
    let tooltip = texts("tooltip").prefix(1).filter { !labels.contains($0) }
    element.label = (labels + tooltip).joined(separator: "\n")
    element.hint = texts("hint").isEmpty ? nil : texts("hint").joined(separator: "\n")
    element.traits = traits
    element.takesTaps = !actions.isDisjoint(with: ["tap", "longPress"])
    let content = flags.contains("isObscured") ? nil : texts("value").first
    let role = parts.contains { $0["role"] == "tab" } ? language.text(SourceLabel.tab) : nil
    element.values = [content, state, expansion, role].compactMap(\.self)
    return element
  }

  private static func names(in list: String, of parts: [PrintedNode]) -> Set<String> {
    let names = parts.compactMap { $0[list] }.flatMap { $0.split { $0 == "," || $0.isWhitespace } }
    return Set(names.map(String.init))
  }

  private func texts(_ name: String) -> [String] {
    let quoted = parts.compactMap { $0[name].flatMap(FlutterDump.unquoted) }
    let plain = quoted.map { String($0.unicodeScalars.filter { !Self.directionMarks.contains($0) }) }
    return plain.filter { !$0.trimmed.isEmpty }
  }

  private var traits: Traits {
    var traits = Traits(flags.compactMap { Self.traitsByFlag[$0] })
    if flags.contains("isTextField") { traits.insert(flags.contains("isObscured") ? .secureTextField : .textField) }
    if flags.contains("hasCheckedState") {
      traits.formUnion([.toggle, flags.contains("isInMutuallyExclusiveGroup") ? .radioButton : .checkBox])
    }
    if flags.contains("hasEnabledState"), !flags.contains("isEnabled") { traits.formUnion([.notEnabled, .disabled]) }
    if !actions.isDisjoint(with: ["increase", "decrease"]) { traits.insert(.adjustable) }
    if parts.contains(where: { $0.has("headingLevel") }) { traits.insert(.header) }
    return traits
  }

  private var state: String? {
    if flags.contains("isCheckStateMixed") { return language.text(SourceLabel.partlyChecked) }
    if flags.contains("hasCheckedState") { return language.text(SourceLabel(isChecked: flags.contains("isChecked"))) }
    return flags.contains("hasToggledState") ? language.text(StateLabel(isOn: flags.contains("isToggled"))) : nil
  }

  private var expansion: String? {
    guard flags.contains("hasExpandedState") else { return nil }
    return language.text(flags.contains("isExpanded") ? SourceLabel.expanded : .collapsed)
  }
}
