import SwiftSyntax

extension TokenSyntax {
  /// The token's text, without backquotes.
  var name: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }
}

extension TypeSyntax {
  /// The type without its question mark, attributes or `some`.
  var plain: TypeSyntax {
    switch self.as(TypeSyntaxEnum.self) {
    case .optionalType(let type): type.wrappedType.plain
    case .implicitlyUnwrappedOptionalType(let type): type.wrappedType.plain
    case .attributedType(let type): type.baseType.plain
    case .someOrAnyType(let type): type.constraint.plain
    case .tupleType(let type) where type.elements.count == 1: type.elements.first?.type.plain ?? self
    default: self
    }
  }

  /// The last part, for a name such as `UIButton.Configuration`.
  var name: String? { path.last }

  /// The parts of the type's dotted name. Empty for a type with no name.
  var path: [String] {
    if let member = plain.as(MemberTypeSyntax.self) { return member.baseType.path + [member.name.name] }
    if let identifier = plain.as(IdentifierTypeSyntax.self) { return [identifier.name.name] }
    return plain.is(ArrayTypeSyntax.self) ? ["Array"] : []
  }

  var isOptional: Bool { self.is(OptionalTypeSyntax.self) || self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self) }

  /// Whether this is a function type, or has a name that ends as aliases for closures usually do.
  var mayBeFunction: Bool {
    if plain.is(FunctionTypeSyntax.self) { return true }
    return ["Action", "Handler", "Callback", "Closure", "Block"].contains { name?.hasSuffix($0) == true }
  }

  /// What an array or a set holds, or a binding wraps.
  var element: TypeSyntax? {
    if let array = plain.as(ArrayTypeSyntax.self) { return array.element }
    let argument = plain.as(IdentifierTypeSyntax.self)?.genericArgumentClause?.arguments.first?.argument
    return argument?.as(TypeSyntax.self)
  }
}

extension AccessorBlockSyntax {
  func accessor(_ name: String) -> AccessorDeclSyntax? {
    guard case .accessors(let list) = accessors else { return nil }
    return list.first { $0.accessorSpecifier.text == name }
  }

  func body(of name: String) -> CodeBlockItemListSyntax? {
    if name == "get", case .getter(let statements) = accessors { return statements }
    return accessor(name)?.body?.statements
  }
}

extension IfConfigDeclSyntax {
  /// The clause that a release build for an iPhone would compile, or else one that a flag of the project's turns on.
  var activeElements: IfConfigClauseSyntax.Elements? {
    let active = clauses.first { $0.condition.map { Self.holds($0, withFlags: false) } ?? true }
    let flagged = clauses.first { $0.condition.map { Self.holds($0, withFlags: true) } ?? true }
    return (active ?? flagged)?.elements
  }

  /// `withFlags` says whether the project's own flags are taken to be on.
  private static func holds(_ condition: ExprSyntax, withFlags: Bool) -> Bool {
    switch condition.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let flag): return withFlags && flag.baseName.text != "DEBUG"
    case .prefixOperatorExpr(let negation): return !holds(negation.expression, withFlags: false)
    case .tupleExpr(let tuple): return tuple.elements.allSatisfy { holds($0.expression, withFlags: withFlags) }
    case .infixOperatorExpr(let pair):
      let sides = [pair.leftOperand, pair.rightOperand].map { holds($0, withFlags: withFlags) }
      return pair.operator.trimmedDescription == "||" ? sides.contains(true) : !sides.contains(false)
    case .functionCallExpr(let call):
      let argument = call.arguments.trimmedDescription
      switch call.calledExpression.trimmedDescription {
      case "os": return argument == "iOS"
      case "canImport": return argument != "AppKit"
      default: return ["swift", "compiler"].contains(call.calledExpression.trimmedDescription)
      }
    default: return false
    }
  }

  var activeDeclarations: [DeclSyntax] {
    switch activeElements {
    case .decls(let members): members.map(\.decl)
    case .statements(let items): items.compactMap { $0.item.as(DeclSyntax.self) }
    default: []
    }
  }
}

extension InfixOperatorExprSyntax {
  /// Whether this is a division such as `1 / 2`, which keeps its fraction where a floating-point number is wanted.
  var mayDivideAsReals: Bool {
    guard self.operator.trimmedDescription == "/",
      let dividend = leftOperand.as(IntegerLiteralExprSyntax.self)?.representedLiteralValue,
      let divisor = rightOperand.as(IntegerLiteralExprSyntax.self)?.representedLiteralValue
    else { return false }
    let isInterpolated = parent?.parent?.parent?.is(ExpressionSegmentSyntax.self) == true
    return !isInterpolated && !dividend.isMultiple(of: divisor)
  }
}
