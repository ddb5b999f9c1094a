/// Works out what each key of a view does to the text.
struct TapEffects {
  private static let pathLimit = 64

  /// A run of its own, so that following an action changes nothing in what is said of the view.
  private let run: Run
  private let viewFile: SourceFile?

  init(_ project: Project, viewFile: SourceFile?) {
    run = Run(project)
    self.viewFile = viewFile
  }

  /// The views of one screen, with an effect on each key whose effect is known.
  ///
  /// SwiftUI builds a view again whenever its text changes, and may then give a key another action. `rebuilt` gives the
  /// view for any text, and an effect stands only if the key has it there too.
  func added(to views: [Node], rebuilt: (() -> Node)? = nil) -> [Node] {
    let followed = onOneText(views.map { following($0, inside: TapWiring()) })
    guard let rebuilt, followed.flatMap(Self.followedKeys).contains(where: { $0.effect?.text != nil }) else {
      return followed
    }
    let laterKeys = added(to: [rebuilt()]).flatMap(Self.followedKeys)
    return followed.map { Self.keepingEffects(in: $0) { key in laterKeys.contains { Self.isSameKey($0, as: key) } } }
  }

  /// A screen has many strings. Its text is the only one that keys type into or delete from.
  private func onOneText(_ views: [Node]) -> [Node] {
    let effects = views.flatMap(Self.followedKeys).compactMap(\.effect)
    let typedTexts = Set(effects.filter { $0.kind != .clear }.compactMap(\.text))
    let text = typedTexts.count == 1 ? typedTexts.first : nil
    return views.map { Self.keepingEffects(in: $0) { key in key.effect?.text == nil || key.effect?.text == text } }
  }

  private static func followedKeys(in node: Node) -> [Node] {
    (node.effect == nil ? [] : [node]) + node.children.flatMap(followedKeys)
  }

  private static func isSameKey(_ later: Node, as key: Node) -> Bool {
    later.definition?.syntax == key.definition?.syntax && later.name.printed == key.name.printed
      && later.effect?.kind == key.effect?.kind && later.effect?.typed == key.effect?.typed
  }

  private static func keepingEffects(in view: Node, where isKept: (Node) -> Bool) -> Node {
    var node = view
    if node.effect != nil, !isKept(node) { node.effect = nil }
    node.children = node.children.map { keepingEffects(in: $0, where: isKept) }
    return node
  }

  private func following(_ view: Node, inside outer: TapWiring) -> Node {
    var node = view
    node.tap.inherit(from: outer)
    if !node.tap.isInDoubt, !node.tap.handlers.isEmpty { node.effect = effect(of: node.tap) }
    node.children = node.children.map { following($0, inside: node.tap) }
    return node
  }

  private func effect(of wiring: TapWiring) -> TapEffect? {
    var paths: [TapPath] = []
    var next: [Bool]? = []
    while let decisions = next {
      let path = TapPath(run: run, sender: wiring.sender, viewFile: viewFile, decisions: decisions)
      // The branch tells the action's own variables from those that it has captured.
      let isFollowed = run.inBranch(isTaken: true) { (try? follow(wiring, along: path)) != nil }
      guard isFollowed, !run.hasMetLimit, paths.count < Self.pathLimit else { return nil }
      paths.append(path)
      next = path.nextDecisions
    }
    return TapEffect.common(to: paths)
  }

  private func follow(_ wiring: TapWiring, along path: TapPath) throws {
    for disabler in wiring.disablers {
      if path.holds(try path.expressions.value(of: disabler.syntax, in: disabler.scope)) { return }
    }
    for handler in wiring.handlers {
      switch handler {
      case .closure(let closure, let arguments): _ = try path.calls.call(closure, arguments.map { Argument(nil, $0) })
      case .method(let name, let target, let sender): try path.calls.perform(name, on: target, from: sender)
      }
    }
  }
}
