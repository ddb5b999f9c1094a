import SwiftSyntax

/// Stores a value in a variable, a property or an item.
struct Assignments {
  let run: Run

  func assign(_ value: Value, to target: ExprSyntax, in scope: Scope) {
    _ = run.step { unguardedAssign(value, to: target, in: scope) }
  }

  /// Sets a property, and follows its setter or observer.
  func set(_ name: String, of receiver: Value, to value: Value, at place: SourceLine) {
    let declarations = run.members.declarations(named: name, of: receiver)
    guard let declaration = declarations.first(where: { $0.property != nil }) else {
      if let object = receiver.object { UIKitObjects(run: run).set(name, of: object, to: value, at: place) }
      return
    }
    set(declaration, of: receiver, to: value, at: place)
  }

  private func unguardedAssign(_ value: Value, to target: ExprSyntax, in scope: Scope) {
    let place = scope.place(of: target)
    switch target.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let reference): assign(value, toName: reference.baseName.name, at: place, in: scope)
    case .optionalChainingExpr(let inner): assign(value, to: inner.expression, in: scope)
    case .forceUnwrapExpr(let inner): assign(value, to: inner.expression, in: scope)
    case .memberAccessExpr(let access):
      guard let base = access.base else { return }
      let name = access.declName.baseName.name
      if base.trimmedDescription == "self" { return assign(value, toMember: name, at: place, in: scope) }
      let receiver = run.expressions.value(of: base, in: scope)
      guard let object = receiver.object, object.isValue else { return set(name, of: receiver, to: value, at: place) }
      let copy = Value.object(object.copy(in: run.branch))
      set(name, of: copy, to: value, at: place)
      assign(copy, to: base, in: scope)
    case .subscriptCallExpr(let call):
      let base = run.expressions.value(of: call.calledExpression, in: scope)
      let index = run.expressions.arguments(call.arguments, in: scope).first?.value ?? .unknown
      assign(ListChanges.replacing(index, in: base, with: value), to: call.calledExpression, in: scope)
    case .tupleExpr(let tuple):
      guard case .tuple(let parts) = value else { return }
      for (element, part) in zip(tuple.elements, parts) { assign(part.value, to: element.expression, in: scope) }
    default: break
    }
  }

  private func assign(_ value: Value, toName name: String, at place: SourceLine, in scope: Scope) {
    if let slot = scope.slot(named: name) {
      return run.write(run.types.fit(value, to: slot.type, at: place, in: scope), to: slot)
    }
    let isMember = scope.receiver.map { !run.members.declarations(named: name, of: $0).isEmpty } == true
    if !isMember, let global = run.project.globals(named: name, from: scope.file).first {
      return set(global, of: nil, to: value, at: place)
    }
    assign(value, toMember: name, at: place, in: scope)
  }

  private func assign(_ value: Value, toMember name: String, at place: SourceLine, in scope: Scope) {
    guard let receiver = scope.receiver else { return }
    // An assignment such as `_text = text` sets a property wrapper, which is treated as the property itself.
    let isWrapper = name.hasPrefix("_") && run.members.declarations(named: name, of: receiver).isEmpty
    set(isWrapper ? String(name.dropFirst()) : name, of: receiver, to: value, at: place)
  }

  private func set(_ declaration: Declaration, of receiver: Value?, to given: Value, at place: SourceLine) {
    guard let property = declaration.property else { return }
    let scope = run.members.home(of: declaration, on: receiver)
    let value = run.types.fit(given, to: property.type, at: place, in: scope)
    if property.getter != nil { return follow("set", of: property, with: ("newValue", value), in: scope) }
    let object = receiver?.object
    if let object, object.isBeingMade, object.fields[declaration.name] == nil {
      return run.write(value, toField: declaration.name, of: object)
    }
    guard let slot = run.members.slot(for: declaration, on: receiver) else { return }
    let old = slot.value
    let isObserved = object?.isBeingMade != true || declaration.owner !== object?.type
    if isObserved { follow("willSet", of: property, with: ("newValue", value), in: scope) }
    run.write(value, to: slot)
    if isObserved { follow("didSet", of: property, with: ("oldValue", old), in: scope) }
  }

  private func follow(_ name: String, of property: Property, with given: (name: String, value: Value), in scope: Scope)
  {
    guard let accessor = property.accessors?.accessor(name), let body = accessor.body else { return }
    // An observer that sets its own property does not trigger itself again.
    guard run.observing.insert(accessor.id).inserted else { return }
    run.declare(accessor.parameters?.name.name ?? given.name, given.value, at: Syntax(property.type), in: scope)
    _ = run.statements.value(of: body.statements, in: scope)
    run.observing.remove(accessor.id)
  }
}
