import SwiftSyntax

/// Works out an expression in a key's action. The result is never a guess.
struct TapExpressions {
  private static let localeSeparators: Set<String> = [
    "Locale.current.decimalSeparator", "Locale.autoupdatingCurrent.decimalSeparator",
    "NSLocale.current.decimalSeparator", "NumberFormatter().decimalSeparator",
  ]
  private static let plainOperators: Set<String> = ["+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">="]

  let path: TapPath

  func value(of syntax: ExprSyntax, in scope: Scope) throws -> Value {
    try path.step { try unguardedValue(of: syntax, in: scope) }.withoutGuess
  }

  /// The value as an interpolation prints it.
  func printed(_ value: Value) throws -> Value {
    if value.isGuess { return .unknown }
    if value.draft != nil { return value }
    switch PrintedForm.of(value, in: path.run.project) {
    case .plain: return StringLiterals.joined([value])
    case .description: return try path.members.value(named: "description", of: value)
    case .unknown: return .unknown
    }
  }

  func apply(_ symbol: String, _ left: Value, _ right: Value) throws -> Value {
    if left.tapValue != nil { return try path.texts.apply(symbol, left, right) }
    if left.text == "", symbol == "+" { return right }
    return right.tapValue == nil ? Arithmetic.apply(symbol, left, right).withoutGuess : .unknown
  }

  private func unguardedValue(of syntax: ExprSyntax, in scope: Scope) throws -> Value {
    switch syntax.as(ExprSyntaxEnum.self) {
    case .nilLiteralExpr, .booleanLiteralExpr, .integerLiteralExpr, .floatLiteralExpr, .closureExpr:
      return path.run.expressions.value(of: syntax, in: scope)
    case .stringLiteralExpr(let literal):
      return try literal.segments.reduce(.text("")) { try apply("+", $0, value(of: $1, in: literal, scope)) }
    case .arrayExpr(let array):
      return .listLiteral(try array.elements.map { try value(of: $0.expression, in: scope) })
    case .tupleExpr(let tuple):
      guard let only = tuple.elements.first, tuple.elements.count == 1 else { throw Unfollowable() }
      return try value(of: only.expression, in: scope)
    case .declReferenceExpr(let reference): return try path.members.value(named: reference.baseName.name, in: scope)
    case .memberAccessExpr(let access): return try value(of: access, in: scope)
    case .functionCallExpr(let call): return try path.calls.value(of: call, in: scope)
    case .subscriptCallExpr(let call): return try item(of: call, in: scope)
    case .infixOperatorExpr(let infix): return try value(of: infix, in: scope)
    case .prefixOperatorExpr(let prefix) where prefix.operator.text == "!":
      return .flag(!path.holds(try value(of: prefix.expression, in: scope)))
    case .prefixOperatorExpr(let prefix) where prefix.operator.text == "-":
      return try apply("-", .integer(0), value(of: prefix.expression, in: scope))
    case .ternaryExpr(let ternary):
      let holds = path.holds(try value(of: ternary.condition, in: scope))
      return try value(of: holds ? ternary.thenExpression : ternary.elseExpression, in: scope)
    case .asExpr(let cast): return try value(of: cast, in: scope)
    case .forceUnwrapExpr(let inner): return try value(of: inner.expression, in: scope)
    case .optionalChainingExpr(let inner): return try value(of: inner.expression, in: scope)
    default: throw Unfollowable()
    }
  }

  private func value(
    of segment: StringLiteralSegmentListSyntax.Element, in literal: StringLiteralExprSyntax, _ scope: Scope
  )
    throws -> Value
  {
    guard case .expressionSegment(let interpolation) = segment else {
      return StringLiterals.text(of: segment, in: literal)
    }
    guard let only = interpolation.expressions.first, interpolation.expressions.count == 1, only.label == nil else {
      throw Unfollowable()
    }
    let subject = try value(of: only.expression, in: scope)
    return try printed(path.run.doubts.interpolable(subject, from: only.expression, in: scope))
  }

  private func value(of access: MemberAccessExprSyntax, in scope: Scope) throws -> Value {
    let name = access.declName.baseName.name
    guard let base = access.base else { return .choice(Choice(name: name)) }
    if name == "decimalSeparator", Self.localeSeparators.contains(access.trimmedDescription) {
      return .text(path.run.project.translations.decimalSeparator)
    }
    var receiver = try value(of: base, in: scope)
    if name == "description" { receiver = path.run.doubts.describable(receiver, from: base, in: scope) }
    return try path.members.value(named: name, of: receiver)
  }

  private func item(of call: SubscriptCallExprSyntax, in scope: Scope) throws -> Value {
    let base = try value(of: call.calledExpression, in: scope)
    guard case .list(let items) = base, let only = call.arguments.first, call.arguments.count == 1, only.label == nil,
      let index = try value(of: only.expression, in: scope).integer, items.indices.contains(index)
    else { throw Unfollowable() }
    return items[index]
  }

  private func value(of cast: AsExprSyntax, in scope: Scope) throws -> Value {
    let subject = try value(of: cast.expression, in: scope)
    guard cast.questionOrExclamationMark?.text == "?" else { return subject }
    if path.run.types.test(subject, is: cast.type).flag == true { return subject }
    // What a class from another module inherits is not known, so no cast is sure to fail.
    return path.decide() ? subject : .nothing
  }

  private func value(of infix: InfixOperatorExprSyntax, in scope: Scope) throws -> Value {
    func left() throws -> Value { try value(of: infix.leftOperand, in: scope) }
    func right() throws -> Value { try value(of: infix.rightOperand, in: scope) }
    let symbol = infix.operator.trimmedDescription
    switch symbol {
    case "=", "+=":
      let result = try symbol == "=" ? right() : apply("+", left(), right())
      try path.assignments.assign(result, to: infix.leftOperand, in: scope)
      return .nothing
    case "&&": return try path.holds(left()) ? right() : .flag(false)
    case "||": return try path.holds(left()) ? .flag(true) : right()
    case "??":
      let first = try left()
      if case .optionalText(let draft) = first.tapValue { return try right().text == "" ? .draft(draft) : .unknown }
      return try first.isNothing || (first.isUnknown && path.decide()) ? right() : first
    default:
      guard Self.plainOperators.contains(symbol) else { throw Unfollowable() }
      return try apply(symbol, left(), right()).guessed(if: infix.mayDivideAsReals)
    }
  }
}
