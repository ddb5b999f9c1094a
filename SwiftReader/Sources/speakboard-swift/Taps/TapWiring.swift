import SwiftSyntax

/// The code that a tap on a view runs, as it was connected while the view was built.
struct TapWiring {
  enum Handler {
    case closure(Value, arguments: [Value])
    case method(String, target: Value, sender: Value)
  }

  /// What makes UIKit take one target for the same as another.
  private struct Connection: Hashable {
    let event: String
    let target: ObjectIdentifier?
    let method: String
  }

  static let enablingProperties: [String] = ["isEnabled", "isUserInteractionEnabled"]

  private static let tapEvents: Set<String> = ["touchUpInside", "primaryActionTriggered", "touchDown"]
  private static let otherEvents: Set<String> = [
    "touchUpOutside", "touchCancel", "touchDragEnter", "touchDragExit", "touchDragInside", "touchDragOutside",
  ]
  /// A view that overrides one of these may answer a tap in a way of its own.
  private static let touchMethods = [
    "touchesBegan", "touchesEnded", "beginTracking", "endTracking", "sendAction", "sendActions",
    "accessibilityActivate",
  ]

  var handlers: [Handler] = []
  /// The UIKit view that is tapped.
  var sender: Object?
  /// The conditions of SwiftUI's `disabled`. They also hold for the views inside this one.
  var disablers: [WrittenExpression] = []
  /// Whether a tap on this view, or on one inside it, may do something else than run the handlers.
  var isInDoubt: Bool = false
  private var connections: Set<Connection> = []
  private var hasAction = false

  init(isInDoubt: Bool = false) {
    self.isInDoubt = isInDoubt
  }

  static func mayIgnoreTaps(_ view: Object) -> Bool {
    enablingProperties.compactMap { view[$0] }.contains { !$0.isCertain || $0.flag != true }
  }

  /// The wiring of a UIKit view as its code has left it. It has no handlers unless they are all that a tap runs.
  static func of(_ view: Object, in run: Run) -> TapWiring {
    var wiring = view.uiKit.tap
    if let selector = view["action"] {
      wiring.add(selector: selector, target: view["target"], sender: .object(view), for: "primaryActionTriggered")
    }
    // A view that ignores taps keeps them from the views inside it too.
    if mayIgnoreTaps(view) { return TapWiring(isInDoubt: true) }
    if wiring.handlers.isEmpty || wiring.isInDoubt || view["menu"] != nil { return TapWiring() }
    let tracksTouches = touchMethods.contains { !run.members.declarations(named: $0, of: .object(view)).isEmpty }
    wiring.sender = view
    return tracksTouches ? TapWiring() : wiring
  }

  /// The one of these control events that a tap sends. An event that is not known puts the wiring in doubt.
  mutating func tapEvent(among events: Value) -> String? {
    let names = (events.items ?? [events]).map { $0.choice?.name ?? "" }
    if !events.isCertain || !Self.tapEvents.union(Self.otherEvents).isSuperset(of: names) { isInDoubt = true }
    let sent = names.filter(Self.tapEvents.contains)
    if sent.count > 1 { isInDoubt = true }
    return sent.first
  }

  /// `selector` is as it is written, such as `Pad.tapped(_:)`.
  mutating func add(selector: Value?, target: Value?, sender: Value, for event: String) {
    guard case .text(let name) = selector, let target else {
      isInDoubt = true
      return
    }
    let method = name.prefix { $0 != "(" && $0 != ":" }.split(separator: ".").last.map(String.init) ?? ""
    let connection = Connection(event: event, target: target.object.map(ObjectIdentifier.init), method: method)
    // UIKit ignores a connection that it already has.
    guard connections.insert(connection).inserted else { return }
    handlers.append(.method(method, target: target, sender: sender))
  }

  /// `action` is a `UIAction`, whose handler is given the action itself.
  mutating func add(action: Value, sender: Object) {
    // A second action replaces the first if it has the same identifier.
    if hasAction { isInDoubt = true }
    hasAction = true
    let handler = action.object?["handler"] ?? action.choice?.payload.closures.last ?? .unknown
    let given = Value.pair(("sender", .object(sender)), ("title", action.object?["title"] ?? .unknown))
    handlers.append(.closure(handler, arguments: [given]))
  }

  mutating func inherit(from outer: TapWiring) {
    disablers += outer.disablers
    if outer.isInDoubt { isInDoubt = true }
  }
}

/// An argument as it is written, so that it can be worked out again at the time of a tap.
struct WrittenExpression {
  let syntax: ExprSyntax
  let scope: Scope
}

extension Node {
  /// Whether this view or one inside it has a gesture or an action.
  var answersTaps: Bool { kind == .control || children.contains(where: \.answersTaps) }
  /// This node where the running app may put other keys in its place, or give its keys more to do.
  var withTapsInDoubt: Node { changingEach { $0.tap.isInDoubt = true } }
}
