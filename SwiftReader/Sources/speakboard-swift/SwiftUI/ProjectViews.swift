/// Evaluates the body of one of the project's SwiftUI views.
struct ProjectViews {
  let run: Run

  func node(for object: Object, at place: SourceLine) -> Node {
    // What a view presents is read here only if its use may have supplied that.
    let isBorrowed = !object.isStandIn && !Self.holdsContent(object)
    let outer = run.surroundings.borrowedTypes
    guard isBorrowed else { return node(forView: object, inside: outer, at: place) }
    // Only the running app knows how deep a view holds itself.
    if outer.contains(where: { $0 === object.type }) { return Node(.unknown, at: place) }
    let make = { node(forView: object, inside: outer + [object.type], at: place) }
    guard run.project.largeViews.includes(object.type, of: run.project) else { return make() }
    var deferred = Node(.container, at: place)
    deferred.expand = make
    return deferred
  }

  private func node(forView object: Object, inside borrowedTypes: [DeclaredType], at place: SourceLine) -> Node {
    let outer = (types: run.surroundings.borrowedTypes, use: run.surroundings.outermostUse)
    defer { (run.surroundings.borrowedTypes, run.surroundings.outermostUse) = outer }
    run.surroundings.borrowedTypes = borrowedTypes
    if !object.isStandIn {
      run.surroundings.outermostUse = outer.use ?? object.place
      run.surroundings.judgedUses.append(object.place)
    }
    let body = run.step { self.body(of: object, at: place) } ?? Node(.unknown, at: place)
    let isOneControl = (body.elements + body.alternatives).count { $0.kind == .control } == 1
    return body.changingEach { node in
      node.typeNames.insert(object.type.name, at: 0)
      if object.branch != nil { node.tap.isInDoubt = true }
      if isOneControl, node.kind == .control, Self.suppliesFace(of: node, to: object) { node.place = object.place }
    }
  }

  private static func holdsContent(_ view: Object) -> Bool {
    let builders = view.type.members.filter { $0.property?.wrapper(among: ["ViewBuilder"]) != nil }
    if builders.contains(where: { $0.property?.getter == nil }) { return true }
    return view.fields.contains { name, slot in
      if case .view = slot.value { return true }
      let isAction = name.hasPrefix("on") || name.lowercased().hasSuffix("action")
      return slot.value.function != nil && !isAction
    }
  }

  /// Whether the use of a reusable control gives it its picture or its words, so that the label belongs there too.
  private static func suppliesFace(of control: Node, to view: Object) -> Bool {
    guard !view.isStandIn, control.place?.typeName == view.type.name else { return false }
    let face = control.name.isBlank ? control.image : control.name
    return holdsContent(view) || view.fields.values.contains { $0.value.printed == face.printed && face.printed != nil }
  }

  private func body(of object: Object, at place: SourceLine) -> Node {
    if let body = run.members.declared("body", of: .object(object), at: place) {
      return SwiftUIViews(run: run).node(for: body, at: place)
    }
    let making = Call(name: "makeUIView", arguments: [Argument("context", .unknown)], place: place)
    let made = run.calls.sendToOwnCode(making, to: .object(object))
    var node = made.map { UIKitViews(run: run).node(for: $0, at: place) } ?? Node(.container, at: place)
    node.isForeign = !object.isKind(of: "Shape")
    return node
  }
}
