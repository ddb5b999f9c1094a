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
  func added(to views: [Node]) -> [Node] {
    let followed = views.map { following($0, inside: TapWiring()) }
    // A screen has many strings. Its text is the only one that keys type into or delete from.
    let typedTexts = Set(followed.flatMap(Self.effects).filter { $0.kind != .clear }.compactMap(\.text))
    return followed.map { Self.keepingEffects(on: typedTexts.count == 1 ? typedTexts.first : nil, in: $0) }
  }

  private static func effects(in node: Node) -> [TapEffect] {
    [node.effect].compactMap(\.self) + node.children.flatMap(effects)
  }

  private static func keepingEffects(on text: TextIdentity?, in view: Node) -> Node {
    var node = view
    if let changed = node.effect?.text, changed != text { node.effect = nil }
    node.children = node.children.map { keepingEffects(on: text, in: $0) }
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
      case .selector(let selector, let target, let sender): try path.calls.perform(selector, on: target, from: sender)
      }
    }
  }
}
