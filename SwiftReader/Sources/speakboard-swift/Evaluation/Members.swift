import SwiftSyntax

/// Reads properties and subscripts.
struct Members {
  /// Wrappers whose value the app changes as it runs.
  private static let changing: Set<String> = ["State", "Published", "AppStorage", "SceneStorage", "GestureState"]

  private static let singletonNames: Set<String> = ["shared", "instance", "sharedInstance"]

  let run: Run

  func value(named name: String, of base: Value, at place: SourceLine) -> Value {
    if ["self", "wrappedValue", "init"].contains(name) { return base }
    let value =
      declared(name, of: base.likely, at: place) ?? Frameworks(run: run).property(name, of: base.likely, at: place)
    return value.guessed(if: base.isGuess)
  }

  /// The value of the member `name`. Nil unless the project declares that member.
  func declared(_ name: String, of base: Value, at place: SourceLine) -> Value? {
    let all = declarations(named: name, of: base)
    // A controller's `collectionView` property shares its name with the delegate methods, which must not hide it.
    if name == "collectionView", all.allSatisfy({ $0.property == nil }) { return nil }
    if let value = value(of: all, on: run.types.resolved(base, having: name), at: place) { return value }
    guard let type = base.type, name.first?.isUppercase == true else { return nil }
    return run.project.type(named: name, nestedIn: type).map(Value.type)
  }

  /// The declarations of a member, starting with those nearest in the line of inheritance.
  func declarations(named name: String, of base: Value) -> [Declaration] {
    let lineage = run.types.lineage(of: run.types.resolved(base, having: name))
    let all = lineage.flatMap { run.project.members(named: name, of: $0) }
    return all.filter { $0.isStatic == (base.type != nil) }
  }

  /// The scope that a declaration's code starts in.
  func home(of declaration: Declaration, on receiver: Value?) -> Scope {
    let scope = Scope(file: declaration.file, owner: declaration.owner)
    if let receiver { run.declare("self", receiver, in: scope) }
    return scope
  }

  func value(of declarations: [Declaration], on receiver: Value?, at place: SourceLine) -> Value? {
    guard let first = declarations.first else { return nil }
    if first.enumCase != nil { return .choice(Choice(name: first.name, type: first.owner)) }
    guard let declaration = declarations.first(where: { $0.property != nil }), let property = declaration.property
    else {
      return .function(.declared(declarations, home(of: first, on: receiver)))
    }
    let scope = home(of: declaration, on: receiver)
    if let getter = property.getter {
      return run.types.fit(run.statements.value(of: getter, in: scope), to: property.type, at: place, in: scope)
    }
    return slot(for: declaration, on: receiver)?.value
  }

  /// Where a stored property is kept. It is given its initial value now, if it has none yet.
  func slot(for declaration: Declaration, on receiver: Value?) -> Slot? {
    guard let property = declaration.property else { return nil }
    let object = receiver?.object
    let staticName = "\(declaration.file.path) \(declaration.owner?.name ?? "") \(declaration.name)"
    if let slot = object == nil ? run.statics[staticName] : object?.fields[declaration.name] { return slot }
    // The slot is stored before it is initialised, so that a value that depends on itself is unknown.
    let slot = Slot(.unknown, type: property.type, branch: object?.branch)
    if let object { object.fields[declaration.name] = slot } else { run.statics[staticName] = slot }
    if object?.isBare == true, property.initializer == nil { return slot }
    let value = run.inside(slot.branch) {
      singleton(declaration) ?? initialValue(of: property, in: home(of: declaration, on: receiver))
    }
    let isOpen = !property.isConstant && !property.isPrivate && (object?.isStandIn ?? true)
    // A list that has items is taken for fixed data, and not for a setting that the app may change.
    let mayBeSetOutside = isOpen && (value.text != nil || value.items?.isEmpty != false)
    // Even a private flag or optional may be set by methods that the app calls before it shows the view.
    let isState = object?.isStandIn == true && !property.isConstant && (value.isNothing || value.flag != nil)
    let mayBeTypedInto = run.isAfterTyping && !property.isConstant && value.text == ""
    let mayChange = mayBeSetOutside || isState || mayBeTypedInto || property.wrapper(among: Self.changing) != nil
    slot.value = value.guessed(if: mayChange)
    return slot
  }

  func item(of base: Value, at arguments: [Argument], place: SourceLine) -> Value {
    let call = Call(name: "subscript", arguments: arguments, place: place)
    // An array's index with no label is taken for Swift's own, since a project's subscripts have labels such as `safe`.
    let isPlainIndex = base.items != nil && base.text == nil && arguments.first?.label == nil
    if !isPlainIndex, let own = run.calls.sendToOwnCode(call, to: base.likely) { return own.guessed(if: base.isGuess) }
    return Lists(run: run).item(of: base, by: call).guessed(if: base.isGuess || arguments.hasGuess)
  }

  private func singleton(_ declaration: Declaration) -> Value? {
    guard declaration.isStatic, Self.singletonNames.contains(declaration.name), let owner = declaration.owner,
      owner.kind == .reference, let place = owner.place
    else { return nil }
    return run.instances.bare(owner, at: place)
  }

  /// What the key path of an `@Environment` property leads to, if the project declares it.
  private func environmentDeclaration(for property: Property) -> Declaration? {
    guard case .argumentList(let arguments) = property.wrapper(among: ["Environment"])?.arguments,
      let name = arguments.first?.expression.as(KeyPathExprSyntax.self)?.components.last?.component.trimmedDescription
    else { return nil }
    let declarations = run.project.environmentValues(named: name)
    return declarations.first { $0.property?.wrapper(among: ["Environment"]) == nil }
  }

  private func initialValue(of property: Property, in scope: Scope) -> Value {
    if let initializer = property.initializer {
      return run.expressions.value(of: initializer, as: property.type, in: scope)
    }
    if let supplied = environmentDeclaration(for: property), let usual = supplied.property {
      return initialValue(of: usual, in: home(of: supplied, on: nil)).guessed
    }
    guard let type = property.type else { return .unknown }
    if property.wrapper(among: ["IBOutlet"]) != nil { return .unknown }
    return type.isOptional ? .nothing : run.instances.standIn(for: type, in: scope)
  }
}
