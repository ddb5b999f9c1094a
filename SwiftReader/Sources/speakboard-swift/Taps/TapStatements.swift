import SwiftSyntax

/// Follows the statements of a key's action. Loops are not followed.
struct TapStatements {
  private enum Flow {
    /// The value is that of the last statement, which a body with no `return` gives.
    case next(Value)
    case broke
    case returned(Value)
  }

  let path: TapPath

  func value(of body: CodeBlockItemListSyntax, in scope: Scope) throws -> Value {
    switch try follow(body, in: scope) {
    case .next(let value), .returned(let value): return value
    case .broke: throw Unfollowable()
    }
  }

  private func follow(_ body: CodeBlockItemListSyntax, in outer: Scope) throws -> Flow {
    let scope = Scope(in: outer)
    var flow = Flow.next(.nothing)
    for item in body {
      flow = try path.step { try follow(Syntax(item.item), in: scope) }
      guard case .next = flow else { break }
    }
    return flow
  }

  private func follow(_ syntax: Syntax, in scope: Scope) throws -> Flow {
    switch syntax.as(SyntaxEnum.self) {
    case .expressionStmt(let statement): return try follow(Syntax(statement.expression), in: scope)
    case .variableDecl(let variable):
      for binding in variable.bindings { try declare(binding, in: scope) }
      return .next(.nothing)
    case .returnStmt(let statement):
      return .returned(try statement.expression.map { try path.expressions.value(of: $0, in: scope) } ?? .nothing)
    case .breakStmt(let statement) where statement.label == nil: return .broke
    case .guardStmt(let check):
      return try holds(check.conditions, in: scope) ? .next(.nothing) : follow(check.body.statements, in: scope)
    case .ifExpr(let choice):
      let inner = Scope(in: scope)
      if try holds(choice.conditions, in: inner) { return try follow(choice.body.statements, in: inner) }
      return try choice.elseBody.map { other in try path.step { try follow(Syntax(other), in: scope) } }
        ?? .next(.nothing)
    case .codeBlock(let block): return try follow(block.statements, in: scope)
    case .switchExpr(let choice): return try follow(choice, in: scope)
    default:
      guard let expression = syntax.as(ExprSyntax.self) else { throw Unfollowable() }
      return .next(try path.expressions.value(of: expression, in: scope))
    }
  }

  private func declare(_ binding: PatternBindingSyntax, in scope: Scope) throws {
    guard binding.accessorBlock == nil else { throw Unfollowable() }
    let given = try binding.initializer.map { try path.expressions.value(of: $0.value, in: scope) } ?? .unknown
    let value = path.run.types.fit(given, to: binding.typeAnnotation?.type, at: binding, in: scope)
    _ = path.run.patterns.match(value, to: binding.pattern, in: scope)
  }

  private func follow(_ choice: SwitchExprSyntax, in scope: Scope) throws -> Flow {
    let subject = try path.expressions.value(of: choice.subject, in: scope)
    for element in choice.cases {
      guard case .switchCase(let option) = element else { break }
      let inner = Scope(in: scope)
      guard try matches(subject, option.label, in: inner) else { continue }
      let flow = try follow(option.statements, in: inner)
      if case .broke = flow { return .next(.nothing) }
      return flow
    }
    throw Unfollowable()
  }

  private func matches(_ subject: Value, _ label: SwitchCaseSyntax.Label, in scope: Scope) throws -> Bool {
    guard case .case(let list) = label else { return true }
    return try list.caseItems.contains { item in
      guard matches(subject, item.pattern, in: scope) else { return false }
      return try item.whereClause.map { path.holds(try path.expressions.value(of: $0.condition, in: scope)) } ?? true
    }
  }

  private func matches(_ subject: Value, _ pattern: PatternSyntax, in scope: Scope) -> Bool {
    let truth = path.run.patterns.match(subject.tapValue == nil ? subject : .unknown, to: pattern, in: scope)
    return truth.isCertain ? truth.holds : path.decide()
  }

  private func holds(_ conditions: ConditionElementListSyntax, in scope: Scope) throws -> Bool {
    try conditions.allSatisfy { element in
      switch element.condition {
      case .expression(let syntax): return path.holds(try path.expressions.value(of: syntax, in: scope))
      case .matchingPattern(let matching):
        return matches(
          try path.expressions.value(of: matching.initializer.value, in: scope), matching.pattern, in: scope)
      case .optionalBinding(let binding): return try unwraps(binding, in: scope)
      default: return path.decide()
      }
    }
  }

  private func unwraps(_ binding: OptionalBindingConditionSyntax, in scope: Scope) throws -> Bool {
    let written = try binding.initializer.map { try path.expressions.value(of: $0.value, in: scope) }
    var value = try written ?? path.members.value(named: binding.pattern.trimmedDescription, in: scope)
    if case .optionalText = value.tapValue { value = .unknown }
    guard value.isUnknown ? path.decide() : !value.isNothing else { return false }
    _ = path.run.patterns.match(value, to: binding.pattern, in: scope)
    return true
  }
}
