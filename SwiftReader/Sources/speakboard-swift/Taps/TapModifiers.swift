import SwiftSyntax

/// Notes what a SwiftUI modifier changes about the taps on a view.
struct TapModifiers {
  /// The modifiers that add to what a tap does, replace it, or may keep it from the view.
  private static let interfering: Set<String> = [
    "gesture", "simultaneousGesture", "highPriorityGesture", "onLongPressGesture", "accessibilityAction",
    "allowsHitTesting",
  ]
  /// SwiftUI's own handlers that a tap does not run. `WatchedNames` allows for those that watch the text.
  private static let unrelated: Set<String> = ["onAppear", "onDisappear", "onHover", "onChange", "onReceive"]

  let run: Run

  func apply(_ call: Call, to node: Node) -> Node {
    switch call.name {
    case "disabled":
      guard let condition = call.arguments.first?.written else { return node.withTapsInDoubt }
      return node.changingEach { $0.tap.disablers.append(condition) }
    case "onTapGesture": return node.changingEach { connect(call, to: &$0) }
    case "buttonStyle": return handlesTaps(call.first) ? node.withTapsInDoubt : node
    default:
      // A library's modifier, such as onPress, may be all that a button with an empty action does.
      let takesAction = call.name.hasPrefix("on") || call["action"] != nil
      let isHandler = takesAction && !Self.unrelated.contains(call.name) && node.kind == .control
      return isHandler || Self.interfering.contains(call.name) ? node.withTapsInDoubt : node
    }
  }

  private func connect(_ call: Call, to node: inout Node) {
    guard node.kind == .control else { return }
    if !node.tap.handlers.isEmpty || call["count"] != nil || run.branch != nil { node.tap.isInDoubt = true }
    node.tap.handlers = [.closure(call.arguments.last?.value ?? .unknown, arguments: [])]
  }

  /// Whether a style of the project's own may run code when its button is pressed.
  private func handlesTaps(_ style: Value) -> Bool {
    guard let object = style.object else { return false }
    return object.isKind(of: "PrimitiveButtonStyle") || object.fields.values.contains { $0.value.function != nil }
      || object.type.members.contains { $0.property?.isBinding == true }
  }
}
