import SwiftSyntax

/// Applies the modifiers that change what a screen reader says. The others, such as padding, leave a view as it is.
struct Modifiers {
  private static let traitNames: [String: String] = [
    "isButton": "button", "isKeyboardKey": "keyboardKey", "isHeader": "header", "isSelected": "selected",
    "isLink": "link", "isImage": "image", "isStaticText": "staticText", "isToggle": "toggle",
    "isSearchField": "searchField", "playsSound": "playsSound", "allowsDirectInteraction": "allowsDirectInteraction",
  ]
  /// SwiftUI's own accessibility modifiers that give no name.
  private static let nameless = ["Action", "Focus", "Sort", "Input", "Heading", "Rotor", "Ignores", "Shows", "Direct"]
  /// The modifiers that can name or hide every control inside a view.
  private static let altering: Set<String> = [
    "accessibilityLabel", "accessibilityHidden", "accessibilityElement", "accessibilityRepresentation", "hidden",
  ]
  private static let mostElementsInAKey = 3

  let run: Run

  private var views: SwiftUIViews { SwiftUIViews(run: run) }

  /// Whether a modifier with this name shows that its unknown receiver is an accessibility element.
  static func makesElement(_ name: String) -> Bool { ["onTapGesture", "accessibilityLabel"].contains(name) }

  func apply(_ call: Call, to node: Node) -> Value {
    // The older spelling, such as accessibility(label:), is mapped to accessibilityLabel and the like.
    var name = call.name
    if name == "accessibility", let label = call.arguments.first?.label {
      name += label.prefix(1).uppercased() + label.dropFirst()
    }
    let altersContents = Self.altering.contains(name) && call.first.choice?.name != "contain"
    let subject = altersContents ? node.expanded : node
    if altersContents { run.surroundings.coveredPartNames.formUnion(subject.allTypeNames) }
    let changed = name.hasPrefix("accessibility") ? describe(subject, name, call) : arrange(subject, call)
    return .view(TapModifiers(run: run).apply(call, to: changed))
  }

  private func arrange(_ node: Node, _ call: Call) -> Node {
    if Presentations.isPresenting(call.name) {
      Presentations(run: run).read(call)
      return node
    }
    switch call.name {
    case "buttonStyle", "toggleStyle": return styled(node, by: call.first)
    case "tabItem":
      SwiftUIControls(run: run).presentChoice(showing: views.content(of: call.first, at: call.place))
      return node
    case "hidden": return Node(.container, at: call.place)
    case "opacity" where call.first.number == 0:
      let gap = Node(.container, at: call.place)
      return call.first.isCertain ? gap : .group([gap, node.changingElements { $0.isInDoubt = true }.hidden])
    case "disabled" where call.first.flag == true:
      return node.changingElements(isInherited: true) { $0.traits.insert("notEnabled") }
    case "onTapGesture" where call["count"]?.integer ?? 1 > 1: return node
    case "onTapGesture", "gesture", "simultaneousGesture", "highPriorityGesture", "onLongPressGesture":
      return node.changingEach { makeKey(&$0) }
    case "overlay", "background", "safeAreaInset": return node.changingEach { layer(call, on: &$0) }
    case "modifier":
      let body = Call(name: "body", arguments: [Argument("content", .view(node))], place: call.place)
      if let modified = run.calls.sendToOwnCode(body, to: call.first) {
        return views.node(for: modified, at: call.place)
      }
      return node.changingElements { $0.isInDoubt = true }
    default:
      Presentations(run: run).presentButtons(givenTo: call)
      if call.arguments.closures.contains(where: Self.setsLabel) { return node.expanded.namedUnseen }
      let mayName = ["a11y", "accessib", "voiceover"].contains(where: call.name.lowercased().contains)
      return mayName ? node.changingElements { $0.isInDoubt = true } : node
    }
  }

  /// A style of the project's own may add words or a label to a control.
  private func styled(_ node: Node, by style: Value) -> Node {
    let makeBody = style.object.flatMap { _ in run.members.declarations(named: "makeBody", of: style).first }
    let words = makeBody?.body?.tokens(viewMode: .sourceAccurate).map(\.text) ?? []
    guard words.contains(where: ["Text", "Label", "accessibilityLabel"].contains) else { return node }
    return node.namedUnseen
  }

  private static func setsLabel(_ closure: Value) -> Bool {
    guard case .closure(let syntax, let scope) = closure.function else { return false }
    let words = scope.file.words(in: Syntax(syntax))
    // A closure that builds buttons of its own is labelling those.
    return words.setsLabel && !words.makesButton
  }

  private func describe(_ node: Node, _ name: String, _ call: Call) -> Node {
    if call["isEnabled"]?.flag == false, call["isEnabled"]?.isCertain == true { return node }
    switch name {
    case "accessibilityLabel":
      var label = views.words(in: call)
      if call.first.function != nil {
        var holder = Node(.text, at: call.place)
        holder.takeName(from: views.content(of: call.first, given: [.view(node)], at: call.place))
        label = holder.name
      }
      // A label on a stack is one line to mend. Whether it reaches every part of a whole screen is not sure.
      let elements = node.elements + node.alternatives
      let isShared = elements.count > 1
      let isSure = !isShared || elements.allSatisfy { $0.kind == .control && $0.label.isNothing }
      return node.changingElements { element in
        element.label = label.guessed(if: !isSure)
        if isShared { element.place = call.place }
        if element.kind == .container { element.isElement = true }
      }
    case "accessibilityHint": return node.changingElements { [hint = views.words(in: call)] in $0.hint = hint }
    case "accessibilityValue": return node.changingElements { [value = views.words(in: call)] in $0.value = value }
    case "accessibilityIdentifier": return node.changingEach { $0.identifier = call.first }
    case "accessibilityAddTraits": return node.changingElements { add(Self.traits(in: call.first), to: &$0) }
    case "accessibilityRemoveTraits": return node.changingElements { $0.traits.subtract(Self.traits(in: call.first)) }
    case "accessibilityHidden": return node.changingEach { hide(&$0, by: call.first) }
    case "accessibilityElement": return node.changingEach { merge(&$0, children: call.first.choice?.name ?? "ignore") }
    case "accessibilityRepresentation": return views.content(of: call.arguments.closures.last, at: call.place)
    default: return Self.nameless.contains(where: name.contains) ? node : node.changingElements { $0.isInDoubt = true }
    }
  }

  private static func traits(in value: Value) -> [String] { value.choiceNames.compactMap { traitNames[$0] } }

  private func add(_ traits: [String], to node: inout Node) {
    node.traits.formUnion(traits)
    guard traits.contains("button") || traits.contains("keyboardKey") else { return }
    node.kind = .control
    node.traits.remove("staticText")
  }

  private func hide(_ node: inout Node, by flag: Value) {
    guard flag.flag == true else { return }
    guard flag.isCertain else {
      node = node.changingElements { $0.isInDoubt = true }.hidden
      return
    }
    node.isElement = false
    node.hidesChildren = true
  }

  /// A tap on a whole screen, or on a plain colour, makes no key.
  private func makeKey(_ node: inout Node) {
    let count = node.elements.count
    guard !node.holdsControls, !node.isNamedGroup, (1...Self.mostElementsInAKey).contains(count),
      node.isElement != false
    else { return }
    let traits = Set(node.elements.flatMap(\.traits)).subtracting(["staticText"])
    if node.kind == .unknown, node.name.isNothing { node.title = .unknown }
    if node.kind == .container, node.isElement != true { node.takeName(from: node) }
    node.kind = .control
    node.traits = traits
    node.definition = node.place
    node.use = run.surroundings.outermostUse
    if let place = node.place { run.surroundings.judgedControls.append(place) }
  }

  private func merge(_ node: inout Node, children behaviour: String) {
    guard behaviour != "contain" else {
      node.isNamedGroup = node.kind == .container
      return
    }
    // Keys that the merge makes unreachable are kept, so that the audit can report them.
    guard node.elements.count(where: { $0.kind == .control }) <= Self.mostElementsInAKey else {
      node.hidesChildren = true
      return
    }
    var merged = Node(node.holdsControls ? .control : .container, at: node.place)
    merged.isElement = true
    merged.typeNames = node.typeNames
    if behaviour == "combine" {
      merged.takeName(from: node)
      merged.traits = Set(node.elements.flatMap(\.traits)).subtracting(["staticText", "image"])
    }
    node = merged
  }

  private func layer(_ call: Call, on node: inout Node) {
    let given = call.arguments.closures.last ?? call.first
    let made = given.function == nil ? given : run.functions.call(given, [], at: call.place)
    // A layer that is not a known view is usually a colour or a material, and is ignored.
    guard views.isView(made) else { return }
    let layer = views.node(for: made, at: call.place)
    guard layer.mayShowControls || layer.elements.contains(where: { $0.kind != .unknown }) else { return }
    if node.kind == .control, node.name.isNothing, !layer.mayShowControls {
      node.takeName(from: layer)
      node.isInDoubt = true
    } else {
      node = Node(
        .container, at: node.place, axis: layer.holdsControls ? .vertical : .horizontal, holding: [node, layer])
    }
  }
}
