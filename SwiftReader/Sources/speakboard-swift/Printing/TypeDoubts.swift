import SwiftSyntax

/// How an expression's type may make it print otherwise than its `Value` does, since a value keeps no type.
///
/// A list, a tuple or a dictionary has the doubts of all that it holds.
struct TypeDoubts: OptionSet {
  /// It may be an optional, until it is unwrapped.
  static let optional: TypeDoubts = TypeDoubts(rawValue: 1)
  /// What looks like an integer may be a floating-point number.
  static let real: TypeDoubts = TypeDoubts(rawValue: 2)
  /// It may be or hold anything, even once it is unwrapped.
  static let opaque: TypeDoubts = TypeDoubts(rawValue: 4)

  /// The standard types that print as their values do.
  static let plainNames: Set<String> = [
    "String", "Substring", "Character", "Bool", "Int", "UInt", "UInt8", "UInt32", "Int32", "Int64",
  ]
  private static let holderNames: Set<String> = ["Array", "Set", "ArraySlice", "Range", "ClosedRange", "Binding"]

  let rawValue: Int

  var unwrapped: TypeDoubts { subtracting(.optional) }
  /// The doubts of something that holds this. Unwrapping the holder does not unwrap what is in it.
  var held: TypeDoubts { contains(.optional) ? .opaque : self }
  var wrapped: TypeDoubts { held.union(.optional) }

  static func all(_ parts: [TypeDoubts]) -> TypeDoubts { parts.reduce([]) { $0.union($1) } }

  /// The doubts of one of `Types.realNames`. The reader works in `Double`, and a `Float` rounds otherwise.
  static func ofReal(named name: String) -> TypeDoubts { name == "Float" ? .opaque : .real }

  /// Whether `value` may be a number of another type than the one that it was written as.
  func mayMistakeNumber(_ value: Value) -> Bool {
    contains(.opaque) ? value.number != nil : contains(.real) && value.integer != nil
  }

  func mayMisprint(_ value: Value) -> Bool { !isDisjoint(with: [.optional, .opaque]) || mayMistakeNumber(value) }

  /// The doubts of a written type. Those of a function type are those of its parameters.
  static func of(_ type: TypeSyntax?, in scope: Scope, _ project: Project) -> TypeDoubts {
    guard let type else { return .opaque }
    func parts(_ types: [TypeSyntax?]) -> TypeDoubts { all(types.map { of($0, in: scope, project) }) }
    switch type.as(TypeSyntaxEnum.self) {
    case .optionalType(let optional) where type.plain.is(FunctionTypeSyntax.self):
      return parts([optional.wrappedType])
    case .optionalType(let optional): return parts([optional.wrappedType]).wrapped
    case .implicitlyUnwrappedOptionalType(let optional): return parts([optional.wrappedType]).wrapped
    case .attributedType(let attributed): return parts([attributed.baseType])
    case .arrayType(let array): return parts([array.element]).held
    case .dictionaryType(let dictionary): return parts([dictionary.key, dictionary.value]).held
    case .tupleType(let tuple): return parts(tuple.elements.map(\.type)).held
    case .functionType(let function): return parts(function.parameters.map(\.type)).held
    default: break
    }
    let name = type.name ?? ""
    let declared = project.type(type, from: scope.file, inside: scope.owner)
    // An alias leads to a type of another name, and may make it optional.
    if let declared, declared.kind != .other, declared.name == name { return [] }
    if holderNames.contains(name) { return parts([type.element]).held }
    if Types.realNames.contains(name) { return ofReal(named: name) }
    return plainNames.contains(name) ? [] : .opaque
  }
}
