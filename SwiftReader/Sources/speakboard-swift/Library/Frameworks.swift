/// Passes names that the project does not declare to our model of their framework. Anything else is unknown.
struct Frameworks {
  let run: Run

  func make(_ call: Call) -> Value {
    if let converted = Conversions(run: run).make(call) { return converted.guessed(if: call.arguments.hasGuess) }
    if let translated = Localization(run: run).make(call) { return translated }
    return SwiftUIViews(run: run).make(call)
  }

  func property(_ name: String, of base: Value, at place: SourceLine) -> Value {
    if name.lowercased().hasSuffix("decimalseparator") {
      run.hasAskedForSeparator = true
      return .text(run.project.translations.decimalSeparator)
    }
    switch base {
    case .nothing: return .nothing
    case .tuple(let parts): return Geometry.part(name, of: parts)
    case .choice(let choice): return Enumerations.property(name, of: choice, run: run)
    case .type(let type): return property(name, of: type, at: place)
    case .object(let object): return UIKitObjects(run: run).property(name, of: object, at: place)
    case .view: return base
    case .text(let text): return Strings(run: run).property(name, of: text) ?? Lists(run: run).property(name, of: base)
    case .integer, .real: return name == "description" || name == "formatted" ? StringLiterals.joined([base]) : .unknown
    default: return Lists(run: run).property(name, of: base)
    }
  }

  func send(_ call: Call, to receiver: Value) -> Value {
    let views = SwiftUIViews(run: run)
    if views.isView(receiver) { return Modifiers(run: run).apply(call, to: views.node(for: receiver, at: call.place)) }
    return sendToData(call, to: receiver.likely).guessed(if: receiver.isGuess)
  }

  private func sendToData(_ call: Call, to receiver: Value) -> Value {
    switch receiver {
    case .nothing: return .nothing
    case .object(let object): return UIKitCalls(run: run).send(call, to: object)
    case .type(let type) where type.name == "Configuration":
      return UIKitObjects(run: run).make(type.name, [], at: call.place)
    case .type(let type) where type.name == "UIButton" && call.name == "systemButton":
      return UIKitObjects(run: run).make(type.name, [Argument("image", call.first)], at: call.place)
    case .type(let module) where module.name == "Swift" || module.name == "Foundation":
      return Conversions(run: run).function(call) ?? .unknown
    case .integer(let integer) where call.name == "isMultiple":
      return call.first.integer.map { .flag(integer.isMultiple(of: $0)) } ?? .unknown
    case .integer where call.name == "formatted": return StringLiterals.joined([receiver])
    case .text(let text): return Strings(run: run).send(call, to: text) ?? Lists(run: run).send(call, to: receiver)
    case .list, .range, .dictionary: return Lists(run: run).send(call, to: receiver)
    case .tuple(let anchor) where call.name == "constraint": return UIKitCalls(run: run).tie(anchor, by: call)
    case .tuple(let parts): return Geometry.send(call, to: parts)
    case .unknown where call.name == "forEach" || call.name == "map": return Lists(run: run).send(call, to: receiver)
    default: return sendToUnknown(call)
    }
  }

  private func sendToUnknown(_ call: Call) -> Value {
    if let translated = Localization(run: run).function(call) { return translated }
    if Modifiers.makesElement(call.name) || Presentations.isPresenting(call.name) {
      return Modifiers(run: run).apply(call, to: Node(.unknown, at: call.place))
    }
    Presentations(run: run).presentButtons(givenTo: call)
    UnseenCode(run: run).call(call)
    return .unknown
  }

  private func property(_ name: String, of type: DeclaredType, at place: SourceLine) -> Value {
    if name == "allCases", type.kind == .enumeration {
      return type.members.count > Value.tableLimit ? .unknown : .list(Enumerations.allCases(of: type))
    }
    if name.first?.isUppercase == true { return .type(run.project.frameworkType(name)) }
    switch type.name {
    case "Color": return .view(Node(.container, at: place))
    case "UIScreen": return .tuple([Argument("bounds", Geometry.screen)])
    case "UIAccessibilityTraits", "AccessibilityTraits", "Axis": return .choice(Choice(name: name))
    case "CGRect", "CGPoint", "CGSize": return Geometry.rectangle(.choice(Choice(name: name)))
    default: return .unknown
    }
  }
}
