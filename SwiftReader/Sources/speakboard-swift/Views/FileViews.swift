/// Finds the views that a file declares, and describes each as the app would first show it.
struct FileViews {
  let project: Project
  let file: SourceFile

  var record: ReaderRecord {
    if let fault = file.firstFault {
      return ReaderRecord("broken", ["line": String(file.line(of: fault))])
    }
    return ReaderRecord("swift", children: project.types(in: file).compactMap(record(of:)))
  }

  private var mentionsItems: Bool { UIKitObjects.items.contains { project.mentions.file(at: file.path, mentions: $0) } }

  private func record(of type: DeclaredType) -> ReaderRecord? {
    guard let place = type.place, type.kind == .structure || type.kind == .reference else { return nil }
    let run = Run(project)
    let names = run.types.lineage(ofInstanceOf: type).map(\.name)
    var node: Node
    var hasOutlets = false
    var rebuilt: (() -> Node)?
    if names.contains("UIResponder") {
      node = Self.uiKitNode(for: run.instances.standIn(of: type, at: place), at: place, run: run)
      // A collection cell with no controls is at most one key, even if its name suggests a keyboard.
      if names.contains("UICollectionViewCell"), !node.mayShowControls { return nil }
      hasOutlets = type.members.contains { $0.property?.wrapper(among: ["IBOutlet"]) != nil }
      if hasOutlets, !node.mayShowControls { return ReaderRecord("nib") }
    } else if names.contains(where: SwiftUIViews.bodyProtocols.contains) {
      node = swiftUINode(of: type, at: place, run: run)
      rebuilt = {
        let later = Run(project)
        later.isAfterTyping = true
        return swiftUINode(of: type, at: place, run: later)
      }
    } else if type.kind == .reference, mentionsItems {
      // A class such as a coordinator is no view, but it may fill the bars of the screens that it shows.
      guard let object = run.instances.bare(type, at: place).object else { return nil }
      Lifecycle(run: run).surveyButtons(of: object)
      node = Node(.container, at: place, holding: Self.looseViews(madeBy: object, run: run))
      guard node.mayShowControls else { return nil }
    } else {
      return nil
    }
    let attributes: KeyValuePairs<String, String?> = [
      "name": type.name, "line": String(place.line), "hasMetLimit": String(run.hasMetLimit),
      "hasOutlets": String(hasOutlets),
      "coveredParts": run.surroundings.coveredPartNames.sorted().joined(separator: " "),
    ]
    let writer = NodeWriter(run: run)
    // Code beyond the limit may connect more actions.
    let views = run.hasMetLimit ? [node] : TapEffects(project, viewFile: file).added(to: [node], rebuilt: rebuilt)
    return ReaderRecord("root", attributes, children: views.map { writer.record(of: $0) } + [writer.judgedControls])
  }

  private func swiftUINode(of type: DeclaredType, at place: SourceLine, run: Run) -> Node {
    let view = run.instances.standIn(of: type, at: place)
    var node = SwiftUIViews(run: run).node(for: view, at: place)
    Presentations(run: run).presentUnreachedParts(of: view)
    // A view that is one control may get its label from another file that uses it.
    if node.kind == .control, node.name.isBlank, project.mentions.isMade(type.name, outside: file) {
      node.isInDoubt = true
    }
    return Self.stacked(node, with: run.surroundings.asides)
  }

  private static func uiKitNode(for value: Value, at place: SourceLine, run: Run) -> Node {
    guard let object = value.object else { return Node(.unknown, at: place) }
    let lifecycle = Lifecycle(run: run)
    let views = UIKitViews(run: run)
    lifecycle.load(object, isFromNib: false)
    lifecycle.layOut(object)
    lifecycle.build(object) { views.node(for: value, at: place).holdsControls }
    lifecycle.name(object) {
      let controls = views.node(for: value, at: place).elements.filter { $0.kind == .control }
      return controls.count { $0.name.isNothing && $0.image.isNothing } * 2 <= controls.count
    }
    for view in declaredViews(in: object) { lifecycle.survey(view) }
    lifecycle.surveyButtons(of: object)
    run.renewSteps()
    // Only the last description counts, since the earlier ones were made to see how far the view was built.
    for button in run.surroundings.buttons { button.uiKit.isDescribed = false }
    run.surroundings.judgedControls = []
    let node = views.node(for: value, at: place)
    return stacked(node, with: looseViews(madeBy: object, run: run) + run.surroundings.asides)
  }

  private static func stacked(_ node: Node, with others: [Node]) -> Node {
    guard !others.isEmpty else { return node }
    let bars = others.filter(\.isTopBar)
    var whole = Node(.container, at: node.place, holding: bars + [node] + others.filter { !$0.isTopBar })
    whole.isStack = true
    return whole
  }

  /// The buttons that an object's own code makes and that were not seen to be shown, each in the view that holds it.
  /// A layout library, or a bar that is not followed, shows most of them.
  private static func looseViews(madeBy owner: Object, run: Run) -> [Node] {
    var nodes: [Node] = []
    for button in run.surroundings.buttons where !button.uiKit.isDescribed && !button.isStandIn {
      let ancestors = Array(sequence(first: button, next: \.uiKit.superview))
      guard (button.uiKit.use ?? button.place).typeName == owner.type.name, let outermost = ancestors.last,
        !ancestors.contains(where: \.uiKit.isDescribed)
      else { continue }
      nodes.append(UIKitViews(run: run).node(for: .object(outermost), at: button.place).hidden)
    }
    return nodes
  }

  private static func declaredViews(in object: Object) -> [Object] {
    let inner =
      object.uiKit.subviews.map(\.value) + (object.isKind(of: "UIViewController") ? [object["view"] ?? .nothing] : [])
    let below = inner.compactMap(\.object).flatMap(declaredViews)
    return object.type.place == nil ? below : [object] + below
  }
}
