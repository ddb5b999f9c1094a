import SwiftSyntax

/// The doubts about the type of what a call returns, and of what it hands to a closure.
struct CallDoubts {
  /// The calls that make a sequence of what they are given.
  private static let gatherers: Set<String> = ["Array", "Set", "zip", "stride", "min", "max"]
  /// The methods that hand each item of their receiver to a closure.
  private static let visitors: Set<String> = ["forEach", "map", "compactMap", "flatMap"]

  let run: Run

  func of(_ call: FunctionCallExprSyntax, in scope: Scope) -> TypeDoubts {
    let callee = run.doubts.peek(at: call.calledExpression, in: scope)
    if case .declared(let overloads, let home) = callee.function {
      return MemberDoubts(run: run).of(overloads, on: home.receiver)
    }
    if callee.function != nil { return .opaque }
    if let type = callee.type, type.kind != .other { return ofInstance(of: type) }
    guard let access = call.calledExpression.as(MemberAccessExprSyntax.self) else { return ofStandard(call, in: scope) }
    if access.declName.baseName.name == "map", let base = access.base { return ofMapping(base, by: call, in: scope) }
    return MemberDoubts(run: run).of(access, in: scope)
  }

  /// The doubts of the parameters of any closure that is passed in this call.
  func ofClosureParameters(in call: FunctionCallExprSyntax, in scope: Scope) -> TypeDoubts {
    let callee = run.doubts.peek(at: call.calledExpression, in: scope)
    if case .declared(let overloads, _) = callee.function { return ofClosureParameters(takenBy: overloads) }
    if let type = callee.type, type.kind != .other { return ofClosureParameters(takenBy: type.members) }
    if callee.type?.name == "ForEach", let data = call.arguments.first?.expression {
      return run.doubts.of(data, in: scope)
    }
    guard let access = call.calledExpression.as(MemberAccessExprSyntax.self), let base = access.base,
      Self.visitors.contains(access.declName.baseName.name)
    else { return .opaque }
    return run.doubts.ofLink(base, in: scope)
  }

  private func ofClosureParameters(takenBy declarations: [Declaration]) -> TypeDoubts {
    let doubts = declarations.flatMap { declaration in
      let types = declaration.signature?.parameters.map(\.type) ?? [declaration.property?.type]
      let home = run.members.home(of: declaration, on: nil)
      return types.filter { $0?.mayBeFunction == true }.map { run.doubts.of(type: $0, in: home) }
    }
    return doubts.isEmpty ? .opaque : .all(doubts)
  }

  /// An initializer that is written out may be one that can fail.
  private func ofInstance(of type: DeclaredType) -> TypeDoubts {
    type.kind == .enumeration || !run.project.members(named: "init", of: type).isEmpty ? .optional : []
  }

  private func ofStandard(_ call: FunctionCallExprSyntax, in scope: Scope) -> TypeDoubts {
    let name = call.calledExpression.trimmedDescription
    let arguments = call.arguments.map(\.expression)
    if name == "String" || name == "Character" { return [] }
    if Self.gatherers.contains(name) { return .all(arguments.map { run.doubts.of($0, in: scope).held }) }
    guard TypeDoubts.plainNames.union(Types.realNames).contains(name), let first = arguments.first else {
      return .opaque
    }
    // A number that is read from a text, or with `exactly:`, is optional.
    let isSure = call.arguments.first?.label == nil && run.doubts.peek(at: first, in: scope).number != nil
    let doubts: TypeDoubts = Types.realNames.contains(name) ? .ofReal(named: name) : []
    return isSure ? doubts : doubts.wrapped
  }

  private func ofMapping(_ base: ExprSyntax, by call: FunctionCallExprSyntax, in scope: Scope) -> TypeDoubts {
    // An optional's `map` gives an optional.
    let own = run.doubts.ofLink(base, in: scope).subtracting(.real)
    if call.arguments.trimmedDescription == "String.init" { return own }
    guard let closure = call.trailingClosure, closure.statements.count == 1,
      let result = closure.statements.first?.item.as(ExprSyntax.self)
    else { return .opaque }
    let inner = Scope(in: scope)
    run.functions.bind([run.doubts.peek(at: base, in: scope).items?.first ?? .unknown], to: closure, in: inner)
    return own.union(run.doubts.of(type: closure.signature?.returnClause?.type, initializer: result, in: inner).held)
  }
}
