import SwiftSyntax

/// The doubts about the type of a member or an item: the project's as it is declared, and a framework's by its name.
struct MemberDoubts {
  private static let plainNames: Set<String> = [
    "tag", "count", "isEmpty", "indices", "description", "rawValue", "allCases", "uppercased", "lowercased",
    "capitalized", "split", "components",
  ]
  private static let optionalTexts: Set<String> = [
    "currentTitle", "title", "text", "accessibilityLabel", "accessibilityIdentifier", "decimalSeparator",
  ]
  /// The members whose result is made of what their receiver holds.
  private static let passingNames: Set<String> = [
    "self", "wrappedValue", "enumerated", "reversed", "sorted", "filter", "prefix", "suffix", "dropFirst", "dropLast",
    "joined", "appending", "keys", "values",
  ]

  let run: Run

  func of(_ access: MemberAccessExprSyntax, in scope: Scope) -> TypeDoubts {
    let name = access.declName.baseName.name
    guard let base = access.base else { return run.project.enumerations(withCase: name).isEmpty ? .opaque : [] }
    return of(name, of: run.doubts.peek(at: base, in: scope), whoseDoubtsAre: run.doubts.ofLink(base, in: scope))
  }

  func of(_ name: String, of receiver: Value, whoseDoubtsAre own: @autoclosure () -> TypeDoubts) -> TypeDoubts {
    let declarations = run.members.declarations(named: name, of: receiver)
    if !declarations.isEmpty { return of(declarations, on: receiver) }
    if receiver.parts?[name] != nil || Int(name) != nil || Self.passingNames.contains(name) { return own() }
    if name == "first" || name == "last" { return own().wrapped }
    if Self.optionalTexts.contains(name) { return .optional }
    return Self.plainNames.contains(name) ? [] : .opaque
  }

  /// The doubts of properties, and of what functions return.
  func of(_ declarations: [Declaration], on receiver: Value?) -> TypeDoubts {
    let doubts = declarations.filter { $0.enumCase == nil }.map { declaration in
      let type = declaration.property?.type ?? declaration.signature?.result
      let home = run.members.home(of: declaration, on: receiver)
      return run.doubts.of(type: type, initializer: declaration.property?.initializer, in: home)
    }
    return .all(doubts)
  }

  func of(_ call: SubscriptCallExprSyntax, in scope: Scope) -> TypeDoubts {
    let base = run.doubts.peek(at: call.calledExpression, in: scope)
    let own = run.doubts.ofLink(call.calledExpression, in: scope)
    let labels = call.arguments.compactMap(\.label?.text)
    if case .dictionary = base { return labels == ["default"] ? own : own.wrapped }
    if base.items != nil, labels.isEmpty { return own }
    return of("subscript", of: base, whoseDoubtsAre: own)
  }
}
