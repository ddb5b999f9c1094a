/// The items of UIKit's navigation bars and toolbars.
struct Bars {
  static let itemProperties: Set<String> = [
    "leftBarButtonItems", "leftBarButtonItem", "rightBarButtonItems", "rightBarButtonItem", "toolbarItems",
  ]
  /// The property that each method sets to its first argument.
  static let setters: [String: String] = [
    "setLeftBarButton": "leftBarButtonItem", "setLeftBarButtonItems": "leftBarButtonItems",
    "setRightBarButton": "rightBarButtonItem", "setRightBarButtonItems": "rightBarButtonItems",
    "setToolbarItems": "toolbarItems", "setItems": "items",
  ]

  let run: Run

  /// A side's one item is the first of its list, so setting either sets both.
  static func fields(setting name: String, to value: Value) -> [(name: String, value: Value)] {
    if name == "toolbarItems" { return [(name, value)] }
    if name.hasSuffix("s") { return [(name, value), (String(name.dropLast()), value.items?.first ?? value)] }
    return [(name, value), (name + "s", .list([value]))]
  }

  /// Makes the items that are written as `.init(...)`, or as a member that the project gives the class.
  func items(in value: Value, at place: SourceLine) -> Value {
    if case .list(let all) = value.likely { return .list(all.map { items(in: $0, at: place) }) }
    guard let choice = value.choice else { return value }
    let call = Call(name: choice.name, arguments: choice.payload, place: place)
    return run.calls.sendToOwnCode(call, to: .type(run.project.frameworkType("UIBarButtonItem"))) ?? .nothing
  }

  /// A controller's content between its bars.
  func surround(_ content: Node, of controller: Object) -> Node {
    let navigation = controller["navigationItem"]?.object
    func items(_ names: [String], of owner: Object?) -> [Value] {
      names.compactMap { owner?[$0] }.flatMap { $0.items ?? [$0] }.filter { $0.object != nil }
    }
    // UIKit lists the trailing items from the edge inwards.
    let top =
      items(["leftBarButtonItems", "titleView"], of: navigation)
      + items(["rightBarButtonItems"], of: navigation).reversed()
    let bottom = items(["toolbarItems"], of: controller)
    guard !top.isEmpty || !bottom.isEmpty else { return content }
    let parts = row(of: top, at: controller.place) + [content] + row(of: bottom, at: controller.place)
    var whole = Node(.container, at: controller.place, holding: parts)
    whole.isStack = true
    return whole
  }

  private func row(of items: [Value], at place: SourceLine) -> [Node] {
    guard !items.isEmpty else { return [] }
    let nodes = items.map { UIKitViews(run: run).node(for: $0, at: place) }
    var row = Node(.container, at: place, axis: .horizontal, holding: nodes)
    row.isStack = true
    return [row]
  }
}
