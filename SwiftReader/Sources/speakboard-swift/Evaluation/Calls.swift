import SwiftSyntax

/// A call, with its arguments worked out.
struct Call {
  let name: String
  let arguments: [Argument]
  let place: SourceLine
  /// The translation of the first argument, if that is text in quotes. SwiftUI looks up no other.
  var translatedLiteral: () -> Value? = { nil }

  var first: Value { arguments.first?.value ?? .unknown }

  subscript(label: String) -> Value? { arguments[label] }
}

/// Finds what a call calls: the project's own code first, and then what we know of the frameworks.
struct Calls {
  let run: Run

  func value(of syntax: FunctionCallExprSyntax, in scope: Scope) -> Value {
    var callee = syntax.calledExpression
    if let generic = callee.as(GenericSpecializationExprSyntax.self) { callee = generic.expression }
    if let access = callee.as(MemberAccessExprSyntax.self) { return value(of: syntax, calling: access, in: scope) }
    if let reference = callee.as(DeclReferenceExprSyntax.self) {
      return value(of: call(syntax, named: reference.baseName, in: scope), in: scope)
    }
    let arguments = arguments(of: syntax, in: scope)
    // This is an array's initialiser, as in [String]() or [Key](repeating:count:).
    if callee.is(ArrayExprSyntax.self) {
      return Conversions(run: run).make(Call(name: "Array", arguments: arguments, place: scope.place(of: syntax)))
        ?? .unknown
    }
    if callee.is(DictionaryExprSyntax.self) { return .dictionary([]) }
    let function = run.expressions.value(of: callee, in: scope)
    if function.isNothing { return function }
    return run.functions.call(function, arguments.map(\.value), at: scope.place(of: syntax))
  }

  /// Calls a method. If the method mutates its receiver, `store` is given the changed receiver.
  func send(_ call: Call, to receiver: Value, store: (Value) -> Void = { _ in }) -> Value {
    if let result = sendToOwnCode(call, to: receiver.likely, store: { store($0.guessed(if: receiver.isGuess)) }) {
      return result.guessed(if: receiver.isGuess)
    }
    if let changed = ListChanges(run: run).changed(receiver, by: call) {
      store(changed.receiver.guessed(if: receiver.isGuess))
      return changed.result
    }
    return Frameworks(run: run).send(call, to: receiver)
  }

  /// Nil unless the project declares the method.
  func sendToOwnCode(_ call: Call, to receiver: Value, store: (Value) -> Void = { _ in }) -> Value? {
    if let type = receiver.type, call.name == "init" { return run.instances.make(type, by: call) }
    let overloads = run.members.declarations(named: call.name, of: receiver)
    guard let chosen = run.functions.choose(among: overloads, for: call.arguments) else {
      // The name may instead be a property that holds a closure, a nested type, or a case with values.
      guard overloads.allSatisfy({ $0.signature == nil }) else { return nil }
      return run.members.declared(call.name, of: receiver, at: call.place).flatMap { apply($0, to: call) }
    }
    let isMutating = chosen.signature?.isMutating == true
    var own = run.types.resolved(receiver, having: call.name)
    if isMutating, let object = own.object { own = .object(object.copy(in: run.branch)) }
    let home = run.members.home(of: chosen, on: own)
    let result = run.functions.call([chosen], call.arguments, in: home, at: call.place)
    if isMutating, let changed = home.receiver { store(changed) }
    return result
  }

  private func value(of syntax: FunctionCallExprSyntax, calling access: MemberAccessExprSyntax, in scope: Scope)
    -> Value
  {
    guard let base = access.base else {
      if let receiver = run.conditionalReceivers[access.id] {
        return send(call(syntax, named: access.declName.baseName, in: scope), to: receiver)
      }
      return .choice(Choice(name: access.declName.baseName.name, payload: arguments(of: syntax, in: scope)))
    }
    let isSuper = base.is(SuperExprSyntax.self)
    let receiver = isSuper ? scope.receiver ?? .unknown : run.expressions.value(of: base, in: scope)
    let call = call(syntax, named: access.declName.baseName, in: scope)
    if call.name == "init", receiver.type == nil {
      run.instances.delegate(call, toSuperclass: isSuper, in: scope)
      return .nothing
    }
    if isSuper { return sendToSuperclass(call, of: receiver, in: scope) }
    return send(call, to: receiver) { run.assignments.assign($0, to: base, in: scope) }
  }

  private func sendToSuperclass(_ call: Call, of receiver: Value, in scope: Scope) -> Value {
    let above = receiver.object?.lineage.drop { $0 !== scope.owner }.dropFirst() ?? []
    let overloads = above.flatMap { run.project.members(named: call.name, of: $0) }
    guard let chosen = run.functions.choose(among: overloads, for: call.arguments) else {
      return Frameworks(run: run).send(call, to: receiver)
    }
    let home = run.members.home(of: chosen, on: receiver)
    return run.functions.call([chosen], call.arguments, in: home, at: call.place) ?? .unknown
  }

  /// Evaluates a call that has no explicit receiver.
  private func value(of call: Call, in scope: Scope) -> Value {
    if let local = scope.slot(named: call.name), let result = apply(local.value, to: call) { return result }
    func store(_ changed: Value) {
      if let slot = scope.slot(named: "self") { run.write(changed, to: slot) }
    }
    if let receiver = scope.receiver, let result = sendToOwnCode(call, to: receiver, store: store) { return result }
    let declared = run.expressions.value(named: call.name, at: call.place, in: scope)
    if let declared, let result = apply(declared, to: call) { return result }
    if call.name.first?.isUppercase == true {
      return run.instances.make(run.project.frameworkType(call.name), by: call)
    }
    if let result = Conversions(run: run).function(call) { return result }
    // Inside a struct, an undeclared name is taken for a free function, and not for a modifier of that view.
    let isInOwnStructure = scope.owner?.kind == .structure
    return send(call, to: isInOwnStructure ? .unknown : scope.receiver ?? .unknown, store: store)
  }

  private func apply(_ callee: Value, to call: Call) -> Value? {
    switch callee.likely {
    case .type(let type): return run.instances.make(type, by: call)
    case .function(let function): return run.functions.call(function, call.arguments, at: call.place)
    case .unknown, .nothing: return callOfUnknown(call)
    case .choice(let choice): return .choice(run.types.filled(choice, with: call.arguments, at: call.place))
    default: return nil
    }
  }

  /// Handles a call of a closure that only the running app supplies.
  private func callOfUnknown(_ call: Call) -> Value {
    UnseenCode(run: run).call(call)
    return .unknown
  }

  private func call(_ syntax: FunctionCallExprSyntax, named name: TokenSyntax, in scope: Scope) -> Call {
    Call(name: name.name, arguments: arguments(of: syntax, in: scope), place: scope.place(of: name)) {
      guard let literal = syntax.arguments.first?.expression.as(StringLiteralExprSyntax.self) else { return nil }
      return StringLiterals(run: run).translation(of: literal, in: scope)
    }
  }

  private func arguments(of syntax: FunctionCallExprSyntax, in scope: Scope) -> [Argument] {
    var arguments = run.expressions.arguments(syntax.arguments, in: scope)
    if let closure = syntax.trailingClosure {
      arguments.append(Argument(nil, .function(.closure(closure, scope)), isTrailing: true))
    }
    for further in syntax.additionalTrailingClosures {
      arguments.append(Argument(further.label.name, .function(.closure(further.closure, scope)), isTrailing: true))
    }
    return arguments
  }
}
