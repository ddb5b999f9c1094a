import SwiftSyntax

/// Declares the variables and functions inside a body.
struct LocalDeclarations {
  let run: Run

  /// Declares a body's functions ahead of its statements, since one can be called above the line that declares it.
  func declareFunctions(of body: CodeBlockItemListSyntax, in scope: Scope) {
    for item in body {
      guard let function = item.item.as(FunctionDeclSyntax.self) else { continue }
      let declarations = Declaration.all(in: DeclSyntax(function), file: scope.file, owner: scope.owner)
      run.declare(function.name.name, .function(.declared(declarations, scope)), in: scope)
    }
  }

  func declare(_ variable: VariableDeclSyntax, in scope: Scope) {
    for binding in variable.bindings {
      let property = Property(binding, in: variable)
      var value = Value.nothing
      if let initializer = property.initializer {
        value = run.expressions.value(of: initializer, as: property.type, in: scope)
      } else if let getter = property.getter {
        value = run.statements.value(of: getter, in: scope)
      }
      if let name = binding.pattern.as(IdentifierPatternSyntax.self) {
        run.declare(name.identifier.name, value, type: property.type, at: Syntax(binding), in: scope)
      } else {
        _ = run.patterns.match(value, to: binding.pattern, in: scope)
      }
    }
  }
}
