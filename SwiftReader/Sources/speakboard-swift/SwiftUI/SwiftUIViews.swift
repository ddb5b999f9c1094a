/// Makes SwiftUI's own views.
struct SwiftUIViews {
  private static let stacks: [String: Node.Axis] = [
    "HStack": .horizontal, "LazyHStack": .horizontal, "GridRow": .horizontal, "ControlGroup": .horizontal,
    "VStack": .vertical, "LazyVStack": .vertical, "ZStack": .vertical, "Grid": .vertical, "ScrollView": .vertical,
    "NavigationView": .vertical, "NavigationStack": .vertical, "Form": .vertical,
    "GeometryReader": .vertical, "ScrollViewReader": .vertical, "TabView": .vertical,
  ]
  /// Views that take up room, but that a screen reader does not speak.
  private static let decorations: Set<String> = [
    "Spacer", "Divider", "Color", "Rectangle", "RoundedRectangle", "UnevenRoundedRectangle", "Circle", "Capsule",
    "Ellipse", "Path", "Canvas", "LinearGradient", "RadialGradient", "AngularGradient", "ProgressView",
  ]
  /// The stacks that keep a label for themselves, and do not pass it to what they hold.
  private static let namedGroups: Set<String> = ["ScrollView", "Form", "TabView", "NavigationView", "NavigationStack"]
  /// Views that only show their content.
  private static let wrappers: Set<String> = [
    "Group", "ToolbarItem", "ToolbarItemGroup", "GlassEffectContainer", "WindowGroup",
  ]
  /// Views that show every closure that they are given, such as a header and a footer beside the content.
  private static let composites: Set<String> = [
    "Section", "DisclosureGroup", "NavigationSplitView", "LabeledContent", "ContentUnavailableView", "GroupBox",
  ]
  /// The protocols of the project's types that have a `body` to read.
  static let bodyProtocols: Set<String> = ["View", "App", "ToolbarContent", "CustomizableToolbarContent"]
  private static let otherProtocols: Set<String> = ["Shape", "UIViewRepresentable"]

  let run: Run

  func isView(_ value: Value) -> Bool {
    if case .view = value { return true }
    guard let object = value.object else { return false }
    return object.lineage.contains { Self.bodyProtocols.contains($0.name) || Self.otherProtocols.contains($0.name) }
  }

  func node(for value: Value, at place: SourceLine) -> Node {
    if case .view(let node) = value { return node }
    if value.isNothing { return .group([]) }
    guard let object = value.object, isView(value) else { return Node(.unknown, at: place) }
    return ProjectViews(run: run).node(for: object, at: place)
  }

  /// A title and a picture, as `Label` and `Button` take them.
  func titleAndIcon(of call: Call) -> Node {
    let title = text(words(in: call), at: call.place)
    guard title.name.isBlank, !title.hasUnknownWords, let name = call["systemImage"] ?? call["image"] else {
      return title
    }
    let argument = Argument(call["image"] == nil ? "systemName" : nil, name)
    return image(Call(name: "Image", arguments: [argument], place: call.place))
  }

  /// What a view builder gives.
  func content(of builder: Value?, given values: [Value] = [], at place: SourceLine) -> Node {
    guard let builder else { return .group([]) }
    return node(for: builder.function == nil ? builder : run.functions.call(builder, values, at: place), at: place)
  }

  /// Unknown for a name that is no view of SwiftUI's.
  func make(_ call: Call) -> Value {
    guard var node = node(for: call) else { return .unknown }
    node.frameworkName = call.name
    return .view(node)
  }

  /// The words of a first argument: a literal's translation, any other text, or a `Text`.
  func words(in call: Call) -> Value {
    if case .view(let text) = call.first { return text.name }
    // Any other member, such as one that Xcode generates for a string, is declared where we cannot see it.
    if let choice = call.first.choice {
      return choice.name == "init" ? choice.payload.first?.value ?? .unknown : .unknown
    }
    return (call["verbatim"] == nil ? call.translatedLiteral() : nil) ?? StringLiterals.joined([call.first])
  }

  private func node(for call: Call) -> Node? {
    let place = call.place
    let builder = call.arguments.closures.last ?? call["content"]
    if Self.decorations.contains(call.name) { return Node(.container, at: place) }
    if let control = SwiftUIControls(run: run).node(for: call) { return control }
    if Self.wrappers.contains(call.name) { return content(of: builder, at: place) }
    if Self.composites.contains(call.name) { return composite(call) }
    if let axis = Self.stacks[call.name] {
      let scrollsSideways = call.first.choiceNames == ["horizontal"]
      let content = content(of: call["content"] ?? call.arguments.closures.first, given: [Geometry.screen], at: place)
      var stack = Node(.container, at: place, axis: scrollsSideways ? .horizontal : axis, holding: [content])
      stack.isNamedGroup = Self.namedGroups.contains(call.name)
      return stack
    }
    switch call.name {
    case "EmptyView": return .group([])
    case "AnyView": return node(for: call.first, at: place)
    case "Tab":
      let face = call["label"].map { content(of: $0, at: place) } ?? titleAndIcon(of: call)
      let page = content(of: call["content"] ?? call.arguments.first(where: \.isTrailing)?.value, at: place)
      // A label on a tab names the tab, and not its page.
      return .group([SwiftUIControls(run: run).choice(showing: face), list(of: page, at: place)].compactMap(\.self))
    case "ToolbarSpacer": return .group([])
    case "ToolbarTitleMenu":
      Presentations(run: run).present(builder, at: place)
      return .group([])
    case "ViewThatFits":
      let options = content(of: builder, at: place)
      return options.kind == .group ? options.children.first : options
    case "List" where call.arguments.unlabelled == nil:
      return list(of: content(of: builder, at: place), at: place)
    case "List": return list(of: repeated(builder, over: call.first, at: place), at: place)
    case "ForEach": return repeated(builder, over: call.first, at: place)
    case "LazyVGrid": return grid(content(of: builder, at: place), lines: call["columns"], along: .horizontal)
    case "LazyHGrid": return grid(content(of: builder, at: place), lines: call["rows"], along: .vertical)
    case "Text":
      if case .view(let picture) = call.first { return picture }
      return text(words(in: call), at: place)
    case "Image": return image(call)
    case "Label":
      if call.arguments.unlabelled != nil { return titleAndIcon(of: call) }
      let title = content(of: call["title"] ?? call.arguments.closures.first, at: place)
      guard title.elements.allSatisfy({ $0.kind != .unknown && $0.name.isBlank }) else { return title }
      return .group([title, content(of: call["icon"], at: place)])
    default: return unknownContainer(call, builder: builder)
    }
  }

  private func list(of rows: Node, at place: SourceLine) -> Node {
    var list = Node(.container, at: place, holding: [rows])
    list.isNamedGroup = true
    return list
  }

  private func composite(_ call: Call) -> Node {
    let parts = call.arguments.filter { $0.value.function != nil || isView($0.value) }
    let headings = ["header", "label"]
    let ordered =
      parts.filter { headings.contains($0.label ?? "") } + parts.filter { !headings.contains($0.label ?? "") }
    let node = Node(.container, at: call.place, holding: ordered.map { content(of: $0.value, at: call.place) })
    // The label of a labelled content names the control in it.
    guard call.name == "LabeledContent" else { return node }
    return node.namedUnseen
  }

  /// A container from another module. Its content is assumed to be shown, and may be the label of a control.
  private func unknownContainer(_ call: Call, builder: Value?) -> Node? {
    guard let builder, !["Task", "Timer", "Binding"].contains(call.name) else { return nil }
    let made = run.inBranch(isTaken: false) { run.functions.call(builder, [], at: call.place) }
    guard isView(made) else { return nil }
    let content = node(for: made, at: call.place).changingElements { $0.isInDoubt = true }
    return Node(.container, at: call.place, holding: [content, Node(.unknown, at: call.place)])
  }

  private func text(_ words: Value, at place: SourceLine) -> Node {
    var node = Node(.text, at: place)
    node.title = words
    node.traits = ["staticText"]
    return node
  }

  private func image(_ call: Call) -> Node {
    var node = Node(.image, at: call.place)
    node.traits = ["image"]
    node.image = call.first.choice.map { .text($0.name) } ?? StringLiterals.joined([call.first])
    switch call.arguments.first?.label {
    case "systemName", "systemSymbol": node.imageName = .symbol
    case nil:
      node.imageName = .asset
      // SwiftUI looks an asset's name up, and speaks it.
      if let name = node.image.text, let translated = run.project.translations.strings[name] { node.label = translated }
    case "decorative": break
    default:
      // A picture that is made elsewhere may bring a label with it.
      node.image = call.first.object?["named"] ?? .unknown
      node.isInDoubt = true
    }
    if case .view(let label) = call["label"] { node.label = label.name }
    return node
  }

  private func repeated(_ builder: Value?, over sequence: Value, at place: SourceLine) -> Node {
    var nodes: [Node] = []
    run.functions.forEach(sequence) { item in
      let content = content(of: builder, given: [item], at: place)
      // An unknown number of decorations, such as dots or bars, hides no keys, so it is not marked as unknown.
      let standsForMany = run.unknownLoopDepth > 0 && (!content.elements.isEmpty || content.holdsAlternatives)
      nodes += standsForMany ? [Node(.unknown, at: place), content.hidden] : [content]
      return true
    }
    return .group(sequence.isCertain ? nodes : nodes.map(\.withTapsInDoubt))
  }

  /// If the number of columns or rows is unknown, or depends on the width, all the cells go in one line.
  private func grid(_ content: Node, lines: Value?, along axis: Node.Axis) -> Node {
    let all = content.kind == .group ? content.children : [content]
    let cells = all.filter { !$0.isHidden }
    let listed = lines?.items?.count ?? 0
    let length = listed > 1 ? listed : max(cells.count, 1)
    let filler = Node(.container, at: content.place)
    let lines = stride(from: 0, to: cells.count, by: length).map { start in
      let line = (start..<start + length).map { $0 < cells.count ? cells[$0] : filler }
      return Node(.container, at: content.place, axis: axis, holding: line)
    }
    let across: Node.Axis = axis == .horizontal ? .vertical : .horizontal
    return Node(.container, at: content.place, axis: across, holding: lines + all.filter(\.isHidden))
  }
}
