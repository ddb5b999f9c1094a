import SwiftParser
import SwiftSyntax

/// Works out an expression.
struct Expressions {
  let run: Run

  func value(of syntax: ExprSyntax, in scope: Scope) -> Value {
    run.step { unguardedValue(of: syntax, in: scope) } ?? .unknown
  }

  func value(of syntax: ExprSyntax, as type: TypeSyntax?, in scope: Scope) -> Value {
    run.types.fit(value(of: syntax, in: scope), to: type, at: syntax, in: scope)
  }

  func arguments(_ list: LabeledExprListSyntax, in scope: Scope) -> [Argument] {
    list.map { Argument($0, value(of: $0.expression, in: scope), in: scope) }
  }

  /// A variable, a member of `self`, a global or a type. Nil for a name that the project does not declare.
  func value(named written: String, at place: SourceLine, in scope: Scope) -> Value? {
    if let slot = scope.slot(named: written) { return slot.value }
    if written == "Self" { return (scope.receiver?.object?.type ?? scope.owner).map(Value.type) }
    // A binding such as `$text` is treated as its value.
    let name = written.hasPrefix("$") ? String(written.dropFirst()) : written
    if let slot = scope.slot(named: name) { return slot.value }
    if let receiver = scope.receiver, let member = run.members.declared(name, of: receiver, at: place) { return member }
    for case let owner? in sequence(first: scope.owner, next: { $0?.outer }) {
      if let member = run.members.declared(name, of: .type(owner), at: place) { return member }
    }
    if let type = run.project.type(named: name, from: scope.file, inside: scope.owner) { return .type(type) }
    return run.members.value(of: run.project.globals(named: name, from: scope.file), on: nil, at: place)
  }

  private func unguardedValue(of syntax: ExprSyntax, in scope: Scope) -> Value {
    switch syntax.as(ExprSyntaxEnum.self) {
    case .nilLiteralExpr: return .nothing
    case .booleanLiteralExpr(let literal): return .flag(literal.literal.text == "true")
    case .integerLiteralExpr(let literal): return literal.representedLiteralValue.map(Value.integer) ?? .unknown
    case .floatLiteralExpr(let literal): return literal.representedLiteralValue.map(Value.real) ?? .unknown
    case .stringLiteralExpr(let literal): return StringLiterals(run: run).value(of: literal, in: scope)
    case .arrayExpr(let array) where array.elements.count <= Value.tableLimit:
      return .listLiteral(array.elements.map { value(of: $0.expression, in: scope) })
    case .dictionaryExpr(let dictionary): return value(of: dictionary, in: scope)
    case .tupleExpr(let tuple):
      let parts = arguments(tuple.elements, in: scope)
      return parts.count == 1 ? parts[0].value : .tuple(parts)
    case .declReferenceExpr(let reference): return value(of: reference, in: scope)
    case .memberAccessExpr(let access): return value(of: access, in: scope)
    case .functionCallExpr(let call): return run.calls.value(of: call, in: scope)
    case .subscriptCallExpr(let call):
      let base = value(of: call.calledExpression, in: scope)
      return run.members.item(of: base, at: arguments(call.arguments, in: scope), place: scope.place(of: call))
    case .closureExpr(let closure): return .function(.closure(closure, scope))
    case .keyPathExpr(let path): return .keyPath(path.components.map(\.component.trimmedDescription))
    case .infixOperatorExpr(let infix): return run.operators.value(of: infix, in: scope)
    case .prefixOperatorExpr(let prefix): return run.operators.value(of: prefix, in: scope)
    case .postfixOperatorExpr(let postfix) where postfix.operator.text == "...":
      return Arithmetic.apply("..<", value(of: postfix.expression, in: scope), .integer(.max))
    case .ternaryExpr(let ternary): return value(of: ternary, in: scope)
    case .ifExpr, .switchExpr: return run.statements.value(of: syntax, in: scope)
    case .asExpr(let cast): return run.types.cast(value(of: cast.expression, in: scope), by: cast, in: scope)
    case .isExpr(let test): return run.types.test(value(of: test.expression, in: scope), is: test.type)
    case .tryExpr(let inner): return value(of: inner.expression, in: scope)
    case .awaitExpr(let inner): return value(of: inner.expression, in: scope)
    case .forceUnwrapExpr(let inner): return value(of: inner.expression, in: scope)
    case .optionalChainingExpr(let inner): return value(of: inner.expression, in: scope)
    case .genericSpecializationExpr(let inner): return value(of: inner.expression, in: scope)
    case .postfixIfConfigExpr(let inner): return value(of: inner, in: scope)
    case .inOutExpr(let inner):
      // A function's changes to an inout argument are not tracked, so the argument becomes a guess.
      let passed = value(of: inner.expression, in: scope).guessed
      run.assignments.assign(passed, to: inner.expression, in: scope)
      return passed
    case .macroExpansionExpr(let macro): return value(of: macro, in: scope)
    default: return .unknown
    }
  }

  private func value(of reference: DeclReferenceExprSyntax, in scope: Scope) -> Value {
    if case .binaryOperator(let symbol) = reference.baseName.tokenKind { return .function(.symbol(symbol)) }
    let name = reference.baseName.name
    let place = scope.place(of: reference)
    if let declared = value(named: name, at: place, in: scope) { return declared }
    if name.first?.isUppercase == true { return .type(run.project.frameworkType(name)) }
    guard let receiver = scope.receiver else { return .unknown }
    return run.members.value(named: name, of: receiver, at: place)
  }

  private func value(of access: MemberAccessExprSyntax, in scope: Scope) -> Value {
    let name = access.declName.baseName.name
    guard let base = access.base else { return run.conditionalReceivers[access.id] ?? .choice(Choice(name: name)) }
    var receiver = value(of: base, in: scope)
    // Passed as a function, this initializer may be given optionals.
    if access.declName.trimmedDescription == "init(describing:)", receiver.type != nil { return .guess(receiver) }
    if name == "description" { receiver = run.doubts.describable(receiver, from: base, in: scope) }
    return run.members.value(named: name, of: receiver, at: scope.place(of: access))
  }

  /// Applies the modifiers that an `#if` adds to a view.
  private func value(of conditional: PostfixIfConfigExprSyntax, in scope: Scope) -> Value {
    let base = conditional.base.map { value(of: $0, in: scope) } ?? .unknown
    guard case .postfixExpression(let chain) = conditional.config.activeElements,
      let first = chain.firstToken(viewMode: .sourceAccurate)?.parent
    else { return base }
    run.conditionalReceivers[first.id] = base
    return value(of: chain, in: scope)
  }

  private func value(of dictionary: DictionaryExprSyntax, in scope: Scope) -> Value {
    guard case .elements(let elements) = dictionary.content else { return .dictionary([]) }
    guard elements.count <= Value.tableLimit else { return .unknown }
    return .dictionary(elements.map { (value(of: $0.key, in: scope), value(of: $0.value, in: scope)) })
  }

  private func value(of ternary: TernaryExprSyntax, in scope: Scope) -> Value {
    let condition = value(of: ternary.condition, in: scope)
    let side = condition.flag == true ? ternary.thenExpression : ternary.elseExpression
    return value(of: side, in: scope).guessed(if: !condition.isCertain)
  }

  private func value(of macro: MacroExpansionExprSyntax, in scope: Scope) -> Value {
    switch macro.macroName.text {
    case "selector": return .text(macro.arguments.trimmedDescription)
    case "imageLiteral":
      return UIKitObjects(run: run).make("UIImage", arguments(macro.arguments, in: scope), at: scope.place(of: macro))
    default: return .unknown
    }
  }
}
