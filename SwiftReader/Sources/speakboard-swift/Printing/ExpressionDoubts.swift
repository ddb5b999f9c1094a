import SwiftSyntax

/// Tells from how an expression is written whether it plainly prints as its value does. Anything else is in doubt.
struct ExpressionDoubts {
  private static let comparisons: Set<String> = ["==", "!=", "<", "<=", ">", ">=", "&&", "||"]
  /// Projects often print these in their own way, and no value that the reader can print is one of them.
  private static let unfollowedTypeNames: Set<String> = ["Date", "URL", "Data"]

  let run: Run

  private var members: MemberDoubts { MemberDoubts(run: run) }

  /// `value`, which is that of `syntax`, or a guess if Swift may print something else.
  func printable(_ value: Value, from syntax: ExprSyntax, in scope: Scope) -> Value {
    value.isCertain && of(syntax, in: scope).mayMisprint(value) ? Self.doubted(value) : value
  }

  /// The same for an interpolation, for which a project may have code of its own.
  func interpolable(_ value: Value, from syntax: ExprSyntax, in scope: Scope) -> Value {
    hasOwnInterpolation(for: value) ? Self.doubted(value) : printable(value, from: syntax, in: scope)
  }

  /// The same for `description` and `String(_:)`, which take no optional.
  func describable(_ value: Value, from syntax: ExprSyntax, in scope: Scope) -> Value {
    value.guessed(if: value.number != nil && of(syntax, in: scope).mayMistakeNumber(value))
  }

  /// The value that an initializer of `String` prints.
  func subject(of argument: Argument) -> Value {
    guard let written = argument.written else { return argument.value }
    let check = argument.label == nil ? describable : printable
    return check(argument.value, written.syntax, written.scope)
  }

  func of(_ syntax: ExprSyntax, in scope: Scope) -> TypeDoubts {
    ofLink(syntax, in: scope).union(Self.isOptionalChain(syntax) ? .optional : [])
  }

  /// The doubts of a link in a chain such as `a?.b.c`, which is optional only as a whole.
  func ofLink(_ syntax: ExprSyntax, in scope: Scope) -> TypeDoubts {
    run.step { unguardedDoubts(of: syntax, in: scope) } ?? .opaque
  }

  /// The doubts of a variable or a cast.
  func of(type: TypeSyntax?, initializer: ExprSyntax? = nil, in scope: Scope) -> TypeDoubts {
    if type == nil, let initializer { return of(initializer, in: scope) }
    return TypeDoubts.of(type, in: scope, run.project)
  }

  /// The value, or unknown if working it out again would repeat a call.
  func peek(at syntax: ExprSyntax, in scope: Scope) -> Value {
    Self.hasCall(Syntax(syntax)) ? .unknown : run.expressions.value(of: syntax, in: scope).likely
  }

  /// An object cannot be marked as a guess.
  private static func doubted(_ value: Value) -> Value { value.object == nil ? value.guessed : .unknown }

  private func hasOwnInterpolation(for value: Value) -> Bool {
    let types = ["StringInterpolation", "DefaultStringInterpolation"].map(run.project.frameworkType)
    let overloads = types.flatMap { run.project.members(named: "appendInterpolation", of: $0) }
    return overloads.compactMap(\.signature).contains { signature in
      guard signature.match([Argument(nil, value)]) != nil else { return false }
      let name = signature.parameters.first?.type?.name ?? ""
      return !Self.unfollowedTypeNames.contains(name)
    }
  }

  private static func hasCall(_ syntax: Syntax) -> Bool {
    syntax.is(FunctionCallExprSyntax.self) || syntax.children(viewMode: .sourceAccurate).contains(where: hasCall)
  }

  private static func isOptionalChain(_ syntax: ExprSyntax?) -> Bool {
    switch syntax?.as(ExprSyntaxEnum.self) {
    case .optionalChainingExpr: true
    case .memberAccessExpr(let access): isOptionalChain(access.base)
    case .functionCallExpr(let call): isOptionalChain(call.calledExpression)
    case .subscriptCallExpr(let call): isOptionalChain(call.calledExpression)
    case .forceUnwrapExpr(let inner): isOptionalChain(inner.expression)
    default: false
    }
  }

  private func unguardedDoubts(of syntax: ExprSyntax, in scope: Scope) -> TypeDoubts {
    func parts(_ parts: [ExprSyntax]) -> TypeDoubts { .all(parts.map { of($0, in: scope) }) }
    switch syntax.as(ExprSyntaxEnum.self) {
    case .stringLiteralExpr, .integerLiteralExpr, .booleanLiteralExpr: return []
    case .floatLiteralExpr: return .real
    case .nilLiteralExpr: return .optional
    case .arrayExpr(let array): return parts(array.elements.map(\.expression)).held
    case .dictionaryExpr(let dictionary):
      guard case .elements(let elements) = dictionary.content else { return .opaque }
      return parts(elements.flatMap { [$0.key, $0.value] }).held
    case .tupleExpr(let tuple):
      let doubts = parts(tuple.elements.map(\.expression))
      return tuple.elements.count == 1 ? doubts : doubts.held
    case .declReferenceExpr(let reference): return VariableDoubts(run: run).of(reference.baseName.name, in: scope)
    case .memberAccessExpr(let access): return members.of(access, in: scope)
    case .subscriptCallExpr(let call): return members.of(call, in: scope)
    case .functionCallExpr(let call): return CallDoubts(run: run).of(call, in: scope)
    case .infixOperatorExpr(let infix):
      let symbol = infix.operator.trimmedDescription
      if Self.comparisons.contains(symbol) { return [] }
      // Only `??` takes an optional, and it gives one only if its right side is one.
      return parts([infix.leftOperand]).unwrapped.union(parts([infix.rightOperand]))
    case .prefixOperatorExpr(let prefix): return parts([prefix.expression])
    case .ternaryExpr(let ternary): return parts([ternary.thenExpression, ternary.elseExpression])
    case .asExpr(let cast):
      let doubts = of(type: cast.type, in: scope)
      return cast.questionOrExclamationMark?.text == "?" ? doubts.wrapped : doubts
    case .forceUnwrapExpr(let inner): return ofLink(inner.expression, in: scope).unwrapped
    case .optionalChainingExpr(let inner): return ofLink(inner.expression, in: scope).unwrapped
    default: return .opaque
    }
  }
}
