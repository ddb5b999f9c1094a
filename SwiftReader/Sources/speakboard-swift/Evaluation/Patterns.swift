import SwiftSyntax

/// Whether something holds, and whether that is sure.
struct Truth {
  static let yes: Truth = Truth(holds: true, isCertain: true)
  static let no: Truth = Truth(holds: false, isCertain: true)
  /// An undecidable condition is guessed to be false, since most flags start off and most comparisons fail.
  static let perhaps: Truth = Truth(holds: false, isCertain: false)

  var holds: Bool
  var isCertain: Bool

  var isImpossible: Bool { !holds && isCertain }

  func and(_ other: @autoclosure () -> Truth) -> Truth {
    if isImpossible { return self }
    let other = other()
    if other.isImpossible { return other }
    return Truth(holds: holds && other.holds, isCertain: isCertain && other.isCertain)
  }
}

/// Tests conditions and patterns, and declares the names that they bind.
struct Patterns {
  let run: Run

  /// Whether `pattern` matches `subject`, as with `~=`. Nil if that cannot be decided.
  static func includes(_ pattern: Value, _ subject: Value) -> Bool? {
    if case .range(let range) = pattern.likely { return subject.integer.map(range.contains) }
    return pattern.equals(subject)
  }

  func test(_ conditions: ConditionElementListSyntax, in scope: Scope) -> Truth {
    conditions.reduce(.yes) { truth, element in truth.and(test(element.condition, in: scope)) }
  }

  func test(_ syntax: ExprSyntax?, in scope: Scope) -> Truth {
    guard let syntax else { return .yes }
    let value = run.expressions.value(of: syntax, in: scope)
    guard let flag = value.flag else { return .perhaps }
    return Truth(holds: flag, isCertain: value.isCertain)
  }

  func match(_ subject: Value, to pattern: PatternSyntax, in scope: Scope) -> Truth {
    switch pattern.as(PatternSyntaxEnum.self) {
    case .wildcardPattern: return .yes
    case .identifierPattern(let name):
      run.declare(name.identifier.name, subject, at: Syntax(name), in: scope)
      return .yes
    case .valueBindingPattern(let binding): return match(subject, to: binding.pattern, in: scope)
    case .tuplePattern(let tuple):
      return matchParts(of: subject, count: tuple.elements.count) { index, part in
        match(part, to: Array(tuple.elements)[index].pattern, in: scope)
      }
    case .expressionPattern(let expression): return match(subject, to: expression.expression, in: scope)
    default: return .perhaps
    }
  }

  private func test(_ condition: ConditionElementSyntax.Condition, in scope: Scope) -> Truth {
    switch condition {
    case .expression(let syntax): return test(syntax, in: scope)
    case .availability(let check): return check.availabilityKeyword.text == "#available" ? .yes : .no
    case .matchingPattern(let matching):
      return match(run.expressions.value(of: matching.initializer.value, in: scope), to: matching.pattern, in: scope)
    case .optionalBinding(let binding):
      let name = binding.pattern.trimmedDescription
      let written = binding.initializer.map { run.expressions.value(of: $0.value, in: scope) }
      let value = written ?? run.expressions.value(named: name, at: scope.place(of: binding), in: scope)
      return unwrap(value ?? .unknown) { match($0, to: binding.pattern, in: scope) }
    @unknown default: return .perhaps
    }
  }

  private func unwrap(_ value: Value, then match: (Value) -> Truth) -> Truth {
    let presence = Truth(holds: !value.isNothing, isCertain: value.isCertain)
    return presence.and(match(value.isNothing ? .unknown : value))
  }

  private func match(_ subject: Value, to syntax: ExprSyntax, in scope: Scope) -> Truth {
    switch syntax.as(ExprSyntaxEnum.self) {
    case .discardAssignmentExpr: return .yes
    case .patternExpr(let inner): return match(subject, to: inner.pattern, in: scope)
    case .optionalChainingExpr(let inner): return unwrap(subject) { match($0, to: inner.expression, in: scope) }
    case .asExpr(let cast):
      return unwrap(run.types.cast(subject, by: cast, in: scope)) { match($0, to: cast.expression, in: scope) }
    case .tupleExpr(let tuple): return match(subject, to: tuple.elements, in: scope)
    case .functionCallExpr(let call):
      guard let name = call.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.name else { break }
      if name == "some" { return unwrap(subject) { match($0, to: call.arguments, in: scope) } }
      let sameCase = isCase(name, subject)
      let payload = subject.choice?.payload ?? []
      let content = payload.count == 1 ? payload[0].value : .tuple(payload)
      return sameCase.and(match(sameCase.holds ? content : .unknown, to: call.arguments, in: scope))
    case .memberAccessExpr(let access) where subject.choice != nil || subject.isNothing:
      return isCase(access.declName.baseName.name, subject)
    default: break
    }
    let pattern = run.expressions.value(of: syntax, in: scope)
    guard let isIncluded = Self.includes(pattern, subject) else { return .perhaps }
    return Truth(holds: isIncluded, isCertain: pattern.isCertain && subject.isCertain)
  }

  private func isCase(_ name: String, _ subject: Value) -> Truth {
    if subject.isNothing { return Truth(holds: name == "none", isCertain: subject.isCertain) }
    guard let choice = subject.choice else { return .perhaps }
    return Truth(holds: choice.name == name, isCertain: subject.isCertain)
  }

  private func match(_ subject: Value, to list: LabeledExprListSyntax, in scope: Scope) -> Truth {
    let patterns = list.map(\.expression)
    if patterns.count == 1 { return match(subject, to: patterns[0], in: scope) }
    return matchParts(of: subject, count: patterns.count) { index, part in match(part, to: patterns[index], in: scope) }
  }

  private func matchParts(of subject: Value, count: Int, by match: (Int, Value) -> Truth) -> Truth {
    var parts = Array(repeating: Value.unknown, count: count)
    if case .tuple(let given) = subject.likely, given.count == count {
      parts = given.map { $0.value.guessed(if: subject.isGuess) }
    }
    return parts.enumerated().reduce(.yes) { truth, part in truth.and(match(part.offset, part.element)) }
  }
}
