import SwiftSyntax

/// What Swift gives every enum: its raw values, and the list of its cases.
enum Enumerations {
  static func allCases(of type: DeclaredType) -> [Value] {
    type.cases.map { .choice(Choice(name: $0.name.name, type: type)) }
  }

  static func property(_ name: String, of choice: Choice, run: Run) -> Value {
    guard name == "rawValue", let type = run.types.resolved(.choice(choice), having: name).choice?.type else {
      return Geometry.rectangle(.choice(choice)).parts.map { Geometry.part(name, of: $0) } ?? .unknown
    }
    guard type.members.count <= Value.tableLimit else { return .unknown }
    let raw = rawValues(of: type, run: run).first { $0.name == choice.name }?.value ?? .unknown
    // The reader works in `Double`, and a `Float` rounds otherwise.
    return raw.guessed(if: type.inherits("Float"))
  }

  static func choice(of type: DeclaredType, withRawValue raw: Value, run: Run) -> Value {
    if raw.isUnknown || type.members.count > Value.tableLimit { return .unknown }
    guard let match = rawValues(of: type, run: run).first(where: { $0.value.equals(raw) == true }) else {
      return Value.nothing.guessed(if: raw.isGuess)
    }
    return Value.choice(Choice(name: match.name, type: type)).guessed(if: raw.isGuess)
  }

  private static func rawValues(of type: DeclaredType, run: Run) -> [(name: String, value: Value)] {
    guard let file = type.place?.file else { return [] }
    let scope = Scope(file: file, owner: type)
    var previous = Value.integer(-1)
    return type.cases.map { element in
      let name = element.name.name
      if let written = element.rawValue?.value {
        previous = run.expressions.value(of: written, in: scope)
      } else {
        previous = type.inherits("String") ? .text(name) : Arithmetic.apply("+", previous, .integer(1))
      }
      return (name, run.types.fit(previous, to: type.inherited.first, at: element, in: scope))
    }
  }
}
