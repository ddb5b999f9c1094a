import SwiftSyntax

/// The doubts about the type of a variable, from the code that declares it.
struct VariableDoubts {
  let run: Run

  private var members: MemberDoubts { MemberDoubts(run: run) }

  func of(_ name: String, in scope: Scope) -> TypeDoubts {
    if let slot = scope.slot(named: name) {
      if name == "self" { return slot.value.printed == nil ? .opaque : [] }
      return slot.origin.map { of(declaredAt: $0.syntax, in: $0.scope) } ?? .opaque
    }
    for receiver in TapMembers.receivers(in: scope) {
      let declarations = run.members.declarations(named: name, of: receiver)
      if !declarations.isEmpty { return members.of(declarations, on: receiver) }
    }
    let globals = run.project.globals(named: name, from: scope.file)
    if !globals.isEmpty { return members.of(globals, on: nil) }
    return members.of(name, of: scope.receiver ?? .unknown, whoseDoubtsAre: .opaque)
  }

  /// Looks outwards from a name in a pattern for what gives it its type.
  private func of(declaredAt syntax: Syntax, in scope: Scope) -> TypeDoubts {
    if let type = syntax.as(TypeSyntax.self) { return run.doubts.of(type: type, in: scope) }
    switch syntax.as(SyntaxEnum.self) {
    case .patternBinding(let binding):
      return run.doubts.of(type: binding.typeAnnotation?.type, initializer: binding.initializer?.value, in: scope)
    case .optionalBindingCondition(let binding):
      if let type = binding.typeAnnotation?.type { return run.doubts.of(type: type, in: scope) }
      let written = binding.initializer.map { run.doubts.of($0.value, in: scope) }
      return (written ?? of(binding.pattern.trimmedDescription, in: scope)).unwrapped
    case .forStmt(let loop):
      return run.doubts.of(type: loop.typeAnnotation?.type, initializer: loop.sequence, in: scope)
    case .matchingPatternCondition(let matching): return run.doubts.of(matching.initializer.value, in: scope)
    case .switchExpr(let choice): return run.doubts.of(choice.subject, in: scope)
    case .asExpr, .sequenceExpr: return .opaque
    case .functionCallExpr(let pattern): return ofPayload(in: pattern)
    case .closureExpr(let closure): return ofParameters(of: closure, in: scope)
    default: return syntax.parent.map { of(declaredAt: $0, in: scope) } ?? .opaque
    }
  }

  /// The doubts of the values of every case with the name in a pattern such as `.digit(let number)`.
  private func ofPayload(in pattern: FunctionCallExprSyntax) -> TypeDoubts {
    let name = pattern.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.name ?? ""
    let cases = run.project.enumerations(withCase: name).flatMap { $0.membersByName[name] ?? [] }
    let doubts = cases.flatMap { declaration in
      let home = run.members.home(of: declaration, on: nil)
      return declaration.enumCase?.parameterClause?.parameters.map { run.doubts.of(type: $0.type, in: home) } ?? []
    }
    return doubts.isEmpty ? .opaque : TypeDoubts.all(doubts).held
  }

  private func ofParameters(of closure: ClosureExprSyntax, in scope: Scope) -> TypeDoubts {
    if case .parameterClause(let clause) = closure.signature?.parameterClause,
      clause.parameters.allSatisfy({ $0.type != nil })
    {
      return .all(clause.parameters.map { run.doubts.of(type: $0.type, in: scope) })
    }
    // An argument stands in a list, and a trailing closure in the call itself.
    let holder = closure.parent?.as(LabeledExprSyntax.self)?.parent?.parent ?? closure.parent
    switch holder?.as(SyntaxEnum.self) {
    case .functionCallExpr(let call): return CallDoubts(run: run).ofClosureParameters(in: call, in: scope)
    case .infixOperatorExpr(let infix) where infix.operator.is(AssignmentExprSyntax.self):
      return run.doubts.ofLink(infix.leftOperand, in: scope)
    case .initializerClause(let clause):
      return run.doubts.of(type: clause.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type, in: scope)
    default: return .opaque
    }
  }
}
