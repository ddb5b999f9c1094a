/// The standard library's initializers and free functions.
struct Conversions {
  let run: Run

  /// Nil for a type that is not among the standard types handled here.
  func make(_ call: Call) -> Value? {
    switch call.name {
    case "String", "Character", "Substring", "NSString", "AttributedString": return text(call)
    case "NSAttributedString", "NSMutableAttributedString": return call["string"] ?? .unknown
    case "Int", "UInt", "UInt8", "UInt32", "Int32", "Int64": return integer(call.first.likely)
    case "Double", "CGFloat", "Float": return call.first.number.map(Value.real) ?? .unknown
    case "UnicodeScalar", "Scalar":
      guard let code = call.first.integer else { return call.first }
      return UInt32(exactly: code).flatMap(Unicode.Scalar.init).map { .text(String($0)) } ?? .unknown
    case "Array", "Set": return list(call)
    case "CGRect", "CGPoint", "CGSize": return Geometry.rectangle(call.arguments)
    case "State", "StateObject", "ObservedObject", "Published": return call.first.guessed
    default: return nil
    }
  }

  func function(_ call: Call) -> Value? {
    let values = call.arguments.map(\.value)
    switch call.name {
    case "stride": return stride(call)
    case "zip":
      guard let left = call.first.items, let right = values.last?.items else { return .unknown }
      return .list(zip(left, right).map { .pair((nil, $0), (nil, $1)) })
    case "min", "max":
      guard values.count > 1 else { return nil }
      guard values.allSatisfy({ $0.number != nil }) else { return .unknown }
      let sorted = values.sorted { $0.number ?? 0 < $1.number ?? 0 }
      return (call.name == "min" ? sorted.first : sorted.last)?.guessed(if: call.arguments.hasGuess)
    case "floor", "ceil", "round":
      let rules: [String: FloatingPointRoundingRule] = ["floor": .down, "ceil": .up]
      let rounded = call.first.number?.rounded(rules[call.name, default: .toNearestOrAwayFromZero])
      return rounded.map { Value.real($0).guessed(if: call.first.isGuess) } ?? .unknown
    default: return nil
    }
  }

  private func text(_ call: Call) -> Value? {
    switch call.arguments.first?.label {
    case "localized", "format": return nil
    case "repeating": return list(call).items.map { StringLiterals.joined($0) } ?? .unknown
    default:
      guard let first = call.arguments.first else { return .text("") }
      if case .list(let characters) = call.first.likely { return StringLiterals.joined(characters) }
      return StringLiterals.joined([run.types.described(run.doubts.subject(of: first), at: call.place)])
    }
  }

  private func integer(_ value: Value) -> Value {
    if let text = value.text { return Int(text).map(Value.integer) ?? .nothing }
    return value.number.flatMap { Int(exactly: $0.rounded(.towardZero)) }.map(Value.integer) ?? .unknown
  }

  private func list(_ call: Call) -> Value {
    if call.arguments.isEmpty { return .list([]) }
    guard let item = call["repeating"] else { return call.first.items.map(Value.list) ?? .unknown }
    guard let count = call["count"]?.integer, (0...Value.sizeLimit).contains(count) else { return .unknown }
    return .list(Array(repeating: item, count: count))
  }

  private func stride(_ call: Call) -> Value {
    guard let start = call["from"]?.integer, let step = call["by"]?.integer, step != 0 else { return .unknown }
    var numbers: [Int]?
    if let end = call["to"]?.integer {
      numbers = Array(Swift.stride(from: start, to: end, by: step).prefix(Value.sizeLimit + 1))
    }
    if let end = call["through"]?.integer {
      numbers = Array(Swift.stride(from: start, through: end, by: step).prefix(Value.sizeLimit + 1))
    }
    return numbers.map { .bounded($0.map(Value.integer)) } ?? .unknown
  }
}
