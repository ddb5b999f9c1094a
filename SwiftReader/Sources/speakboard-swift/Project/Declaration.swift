import SwiftSyntax

/// A property, function, initializer, subscript or case of the project's.
struct Declaration {
  enum Form {
    case property(Property)
    case function(Signature, body: CodeBlockItemListSyntax)
    case enumCase(EnumCaseElementSyntax)
  }

  let name: String
  let form: Form
  let isStatic: Bool
  let file: SourceFile
  /// Nil for a global.
  let owner: DeclaredType?

  var property: Property? { if case .property(let property) = form { property } else { nil } }
  var signature: Signature? { if case .function(let signature, _) = form { signature } else { nil } }
  var enumCase: EnumCaseElementSyntax? { if case .enumCase(let element) = form { element } else { nil } }
  var returnsButton: Bool { ["Button", "ButtonItem"].contains { signature?.result?.name?.hasSuffix($0) == true } }

  /// The code that runs when the function is called, or the property is set.
  var body: CodeBlockItemListSyntax? {
    if case .function(_, let body) = form { return body }
    return property?.accessors?.body(of: "didSet") ?? property?.accessors?.body(of: "set")
  }

  /// The declarations in `syntax`. A protocol's method requirement has no body, and is left out.
  static func all(in syntax: DeclSyntax, file: SourceFile, owner: DeclaredType?) -> [Declaration] {
    let modifiers = syntax.asProtocol(WithModifiersSyntax.self)?.modifiers.map(\.name.text) ?? []
    let isStatic = modifiers.contains("static") || modifiers.contains("class") || syntax.is(EnumCaseDeclSyntax.self)
    return forms(in: syntax, isMutating: modifiers.contains("mutating")).map { name, form in
      Declaration(name: name, form: form, isStatic: isStatic, file: file, owner: owner)
    }
  }

  private static func forms(in syntax: DeclSyntax, isMutating: Bool) -> [(name: String, form: Form)] {
    switch syntax.as(DeclSyntaxEnum.self) {
    case .variableDecl(let variable):
      return variable.bindings.compactMap { binding in
        guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.name else { return nil }
        return (name, .property(Property(binding, in: variable)))
      }
    case .functionDecl(let function):
      guard let body = function.body else { return [] }
      var signature = Signature(function.signature)
      signature.isMutating = isMutating
      return [(function.name.name, .function(signature, body: body.statements))]
    case .initializerDecl(let initializer):
      guard let body = initializer.body else { return [] }
      return [("init", .function(Signature(initializer.signature), body: body.statements))]
    case .subscriptDecl(let declaration):
      guard let body = declaration.accessorBlock?.body(of: "get") else { return [] }
      return [("subscript", .function(Signature(declaration), body: body))]
    case .enumCaseDecl(let cases):
      return cases.elements.map { ($0.name.name, .enumCase($0)) }
    default:
      return []
    }
  }
}

struct Property {
  let type: TypeSyntax?
  let initializer: ExprSyntax?
  let accessors: AccessorBlockSyntax?
  let isConstant: Bool
  let isPrivate: Bool
  let wrappers: [AttributeSyntax]

  var getter: CodeBlockItemListSyntax? { accessors?.body(of: "get") }

  init(_ binding: PatternBindingSyntax, in variable: VariableDeclSyntax) {
    type = binding.typeAnnotation?.type
    initializer = binding.initializer?.value
    accessors = binding.accessorBlock
    isConstant = variable.bindingSpecifier.text == "let"
    isPrivate = variable.modifiers.contains { $0.name.text.hasSuffix("private") }
    wrappers = variable.attributes.compactMap { $0.as(AttributeSyntax.self) }
  }

  func wrapper(among names: Set<String>) -> AttributeSyntax? {
    wrappers.first { names.contains($0.attributeName.name ?? "") }
  }
}
