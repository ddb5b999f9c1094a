import SwiftSyntax

/// Makes instances of types.
struct Instances {
  /// A property with one of these wrappers is not a parameter of the memberwise initialiser.
  private static let suppliedWrappers: Set<String> = ["Environment", "EnvironmentObject", "Namespace", "FocusState"]

  let run: Run

  func make(_ type: DeclaredType, unlabelled values: [Value], at place: SourceLine) -> Value {
    let signatures = initializers(of: type).compactMap(\.signature) + [memberwise(type)]
    let parameters = signatures.first { $0.parameters.count == values.count }?.parameters
    let arguments = values.enumerated().map { Argument(parameters?[$0].label, $1) }
    return make(type, by: Call(name: type.name, arguments: arguments, place: place))
  }

  func make(_ type: DeclaredType, by call: Call, isStandIn: Bool = false) -> Value {
    let chosen = run.functions.choose(among: initializers(of: type), for: call.arguments)
    // A library's button for SwiftUI takes its action or its label as a closure.
    let isUIKitButton = UIKitObjects.isLibrarysButton(type) && call.arguments.closures.isEmpty
    let isObject = type.kind == .structure || type.kind == .reference || UIKitObjects.knows(type.name) || isUIKitButton
    guard isObject else { return makeOther(type, with: chosen, by: call) }
    let object = Object(lineage: run.types.lineage(ofInstanceOf: type), place: call.place, branch: run.branch)
    object.isStandIn = isStandIn
    if type.kind == .structure { object.arguments = call.arguments }
    if object.isKind(of: "UIButton") || UIKitObjects.items.contains(where: object.isKind) {
      object.uiKit.use = run.use
      run.surroundings.buttons.append(object)
    }
    let home = Scope(file: call.place.file, owner: type)
    run.declare("self", .object(object), in: home)
    object.isBeingMade = true
    initialize(object, with: chosen, by: call, in: home)
    object.isBeingMade = false
    return home.receiver ?? .unknown
  }

  /// For `self.init` and `super.init`.
  func delegate(_ call: Call, toSuperclass: Bool, in scope: Scope) {
    guard let slot = scope.slot(named: "self"), let owner = scope.owner else { return }
    guard let object = slot.value.object else { return run.write(make(owner, by: call), to: slot) }
    let types = toSuperclass ? object.lineage.drop { $0 !== owner }.dropFirst() : object.lineage[...]
    let overloads = types.flatMap { run.project.members(named: "init", of: $0) }
    let home = Scope(file: scope.file, owner: owner)
    home.slots["self"] = slot
    initialize(object, with: run.functions.choose(among: overloads, for: call.arguments), by: call, in: home)
    // After delegating, an initialiser mostly calls methods, and property observers do run inside those.
    object.isBeingMade = false
  }

  /// An instance such as the app might make, with its default arguments and a stand-in for each of the others.
  func standIn(of type: DeclaredType, at place: SourceLine) -> Value {
    if type.kind == .enumeration {
      guard let first = type.cases.first(where: { $0.parameterClause == nil }) else { return .unknown }
      return .guess(.choice(Choice(name: first.name.name, type: type)))
    }
    if type.kind == .reference, !run.standingIn.isEmpty { return bare(type, at: place) }
    guard type.kind != .other, run.standingIn.insert(ObjectIdentifier(type)).inserted else { return .unknown }
    defer { run.standingIn.remove(ObjectIdentifier(type)) }
    let initializers = initializers(of: type).filter { $0.owner?.kind != .other }
    let usable = initializers.first { !["coder", "from"].contains($0.signature?.parameters.first?.label) }
    var arguments: [Argument] = []
    if let usable { arguments = standInArguments(for: usable) }
    return make(type, by: Call(name: type.name, arguments: arguments, place: place), isStandIn: true)
  }

  /// An instance whose initialiser is not evaluated, since a service's initialiser can lead through the whole app.
  func bare(_ type: DeclaredType, at place: SourceLine) -> Value {
    let object = Object(lineage: run.types.lineage(ofInstanceOf: type), place: place, branch: run.branch)
    object.isStandIn = true
    object.isBare = true
    return .object(object)
  }

  func standInArguments(for function: Declaration) -> [Argument] {
    let scope = run.members.home(of: function, on: nil)
    return (function.signature?.parameters ?? []).map { parameter in
      if let usual = parameter.defaultValue {
        return Argument(parameter.label, run.expressions.value(of: usual, as: parameter.type, in: scope).guessed)
      }
      return Argument(parameter.label, parameter.type.map { standIn(for: $0, in: scope) } ?? .unknown)
    }
  }

  func standIn(for syntax: TypeSyntax, in scope: Scope) -> Value {
    guard let type = run.project.type(syntax, from: scope.file, inside: scope.owner) else { return .unknown }
    return standIn(of: type, at: scope.place(of: syntax))
  }

  private func initializers(of type: DeclaredType) -> [Declaration] {
    run.types.lineage(ofInstanceOf: type).flatMap { run.project.members(named: "init", of: $0) }
  }

  private func initialize(_ object: Object, with chosen: Declaration?, by call: Call, in home: Scope) {
    if let chosen {
      _ = run.functions.call([chosen], call.arguments, in: home, at: call.place)
    } else if object.type.kind == .structure {
      fillMembers(of: object, by: call)
    } else if let viaFrame = frameInitializer(of: object, replacing: call) {
      let frame = [Argument("frame", .choice(Choice(name: "zero")))]
      _ = run.functions.call([viaFrame], frame, in: home, at: call.place)
    } else {
      UIKitObjects(run: run).initialize(object, by: call)
    }
  }

  /// UIKit's convenience initializers, such as `init()` and `init(type:)`, call a subclass's `init(frame:)`.
  private func frameInitializer(of object: Object, replacing call: Call) -> Declaration? {
    guard call["frame"] == nil, call["coder"] == nil else { return nil }
    let overloads = initializers(of: object.type).filter { $0.signature?.parameters.count == 1 }
    guard let chosen = run.functions.choose(among: overloads, for: [Argument("frame", .unknown)]) else { return nil }
    UIKitObjects(run: run).initialize(object, by: call)
    return chosen
  }

  private func memberwise(_ type: DeclaredType) -> Signature {
    var parameters: [Signature.Parameter] = []
    for member in type.members where !member.isStatic {
      guard let property = member.property, property.getter == nil else { continue }
      if property.wrapper(among: Self.suppliedWrappers) != nil { continue }
      if property.isConstant, property.initializer != nil { continue }
      let mayBeLeftOut = property.initializer != nil || (property.type?.isOptional == true && !property.isConstant)
      parameters.append(.init(label: member.name, name: member.name, type: property.type, mayBeLeftOut: mayBeLeftOut))
    }
    return Signature(parameters: parameters)
  }

  private func fillMembers(of object: Object, by call: Call) {
    var given = call.arguments
    let signature = memberwise(object.type)
    if let matched = signature.match(call.arguments) {
      given = zip(signature.parameters, matched).flatMap { parameter, values in
        values.map { Argument(parameter.name, $0) }
      }
    } else {
      // An initializer that we cannot see may set anything, so the object counts as a stand-in.
      object.isStandIn = true
    }
    for argument in given {
      guard let name = argument.label else { continue }
      run.assignments.set(
        name, of: .object(object), to: content(argument.value, for: name, of: object, call), at: call.place)
    }
  }

  /// A `@ViewBuilder` member that stores a view, and not a closure, gets the result of calling the given closure.
  private func content(_ value: Value, for name: String, of object: Object, _ call: Call) -> Value {
    let property = object.type.members.first { $0.name == name }?.property
    guard property?.wrapper(among: ["ViewBuilder"]) != nil, property?.type?.mayBeFunction == false else { return value }
    return run.functions.call(value, [], at: call.place)
  }

  /// Makes an enum's value, or a value of a framework type that is not modelled as an `Object`.
  private func makeOther(_ type: DeclaredType, with chosen: Declaration?, by call: Call) -> Value {
    let first = call.arguments.first
    let takesOwnType = first?.value.choice != nil || first?.value.object != nil
    if let chosen, type.kind == .enumeration || first?.label != nil || takesOwnType {
      let home = run.members.home(of: chosen, on: .unknown)
      _ = run.functions.call([chosen], call.arguments, in: home, at: call.place)
      return home.receiver ?? .unknown
    }
    if type.kind == .enumeration {
      return Enumerations.choice(of: type, withRawValue: call["rawValue"] ?? .unknown, run: run)
    }
    var named = Call(name: type.name, arguments: call.arguments, place: call.place)
    named.translatedLiteral = call.translatedLiteral
    return Frameworks(run: run).make(named)
  }
}
