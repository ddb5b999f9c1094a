/// The items of the navigation bar and the toolbar of a controller in a storyboard.
struct ControllerBars {
  private static let height = 44.0
  private static let topNames = [
    "leftBarButtonItem", "leftBarButtonItems", "titleView", "rightBarButtonItems", "rightBarButtonItem",
  ]

  private let top: [XMLTree]
  private let bottom: [XMLTree]

  init(of controller: XMLTree) {
    let navigation = controller.child(key: "navigationItem")
    top = Self.topNames.flatMap { Self.items($0, of: navigation) }
    bottom =
      Self.items("toolbarItems", of: controller)
      + Self.items("tabBarItem", of: controller).filter { $0["image"] != nil && controller["title"] == nil }
  }

  /// The controller's view between its bars.
  func surround(_ content: View, reading view: (XMLTree) -> View) -> View {
    guard !top.isEmpty || !bottom.isEmpty else { return content }
    var whole = View()
    whole.key.origin.line = content.key.origin.line
    whole.names = content.names
    whole.children = [View(row: top.map(view)), content, View(row: bottom.map(view))]
    guard let frame = content.frame else { return whole }
    whole.children[0].frame = View.Frame(x: frame.x, y: frame.y - Self.height, width: frame.width, height: Self.height)
    whole.children[2].frame = View.Frame(x: frame.x, y: frame.y + frame.height, width: frame.width, height: Self.height)
    return whole
  }

  private static func items(_ name: String, of owner: XMLTree?) -> [XMLTree] {
    let items = owner?.child(name)?.children ?? owner?.child(key: name).map { [$0] } ?? []
    // UIKit lists the trailing items from the edge inwards.
    return (name.hasPrefix("right") ? items.reversed() : items).filter { $0["systemItem"]?.hasSuffix("Space") != true }
  }
}
