import SwiftSyntax

/// Stores a value in a key's action. Only a text or the action's own variable may be set, since any other state may
/// change what later keys do.
struct TapAssignments {
  let path: TapPath

  private var run: Run { path.run }

  func assign(_ value: Value, to target: ExprSyntax, in scope: Scope) throws {
    try path.step { try unguardedAssign(value, to: target, in: scope) }
  }

  private func unguardedAssign(_ value: Value, to target: ExprSyntax, in scope: Scope) throws {
    switch target.as(ExprSyntaxEnum.self) {
    case .discardAssignmentExpr: break
    case .optionalChainingExpr(let inner): try assign(value, to: inner.expression, in: scope)
    case .forceUnwrapExpr(let inner): try assign(value, to: inner.expression, in: scope)
    case .declReferenceExpr(let reference):
      let name = TapMembers.variableName(reference.baseName.name, in: scope)
      guard let slot = scope.slot(named: name) else { return try set(name, of: scope.receiver ?? .unknown, to: value) }
      guard slot.branch === run.branch, name != "self", slot.type?.name != "Binding" else { throw Unfollowable() }
      slot.value = value
    case .memberAccessExpr(let access):
      guard let base = access.base else { throw Unfollowable() }
      let name = access.declName.baseName.name
      if name == "wrappedValue" { return try assignThroughBinding(value, base, in: scope) }
      guard !scope.file.watchedNames.contains(name) else { throw Unfollowable() }
      try set(name, of: path.expressions.value(of: base, in: scope), to: value)
    default: throw Unfollowable()
    }
  }

  /// A binding in a local variable is not traced to its source.
  private func assignThroughBinding(_ value: Value, _ binding: ExprSyntax, in scope: Scope) throws {
    guard scope.slot(named: binding.trimmedDescription) == nil else { throw Unfollowable() }
    try assign(value, to: binding, in: scope)
  }

  private func set(_ name: String, of receiver: Value, to value: Value) throws {
    let declarations = run.members.declarations(named: name, of: receiver)
    guard let declaration = declarations.first(where: { $0.property != nil }), let property = declaration.property
    else {
      guard name == "text", let input = TapTexts.input(being: receiver) else { throw Unfollowable() }
      return try path.texts.replace(input, with: value)
    }
    // An observer may cap or format the text.
    let isWatched = [declaration.file, path.viewFile].contains { $0?.watchedNames.contains(name) == true }
    guard let object = receiver.object, property.accessors == nil, !isWatched else { throw Unfollowable() }
    if let source = object.source(ofBinding: declaration) {
      return try assign(value, to: source.syntax, in: source.scope)
    }
    guard let slot = run.members.slot(for: declaration, on: receiver),
      let text = TapTexts.text(in: slot, for: property, of: object)
    else { throw Unfollowable() }
    try path.texts.replace(text, with: value)
  }
}
