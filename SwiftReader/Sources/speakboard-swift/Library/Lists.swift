/// The members of arrays, ranges and dictionaries that leave them as they are.
struct Lists {
  let run: Run

  func property(_ name: String, of base: Value) -> Value {
    guard let items = base.items else { return .unknown }
    switch name {
    case "count", "endIndex": return .integer(items.count)
    case "startIndex": return .integer(0)
    case "isEmpty": return .flag(items.isEmpty)
    case "first": return items.first ?? .nothing
    case "last": return items.last ?? .nothing
    case "indices": return .range(items.indices)
    case "lazy": return base
    case "keys": return .list(items.compactMap { $0.parts?["key"] })
    case "values": return .list(items.compactMap { $0.parts?["value"] })
    default: return .unknown
    }
  }

  func item(of base: Value, by call: Call) -> Value {
    if case .dictionary(let pairs) = base.likely {
      if call.first.isUnknown { return .unknown }
      if let pair = pairs.first(where: { $0.key.equals(call.first) == true }) { return pair.value }
      return call["default"] ?? .nothing
    }
    guard let items = base.items else { return base.isNothing ? .nothing : .unknown }
    if case .range(let range) = call.first.likely { return .list(Array(items[range.clamped(to: items.indices)])) }
    guard let index = call.first.integer, items.indices.contains(index) else {
      // An unknown index could pick any item, so any of them may be given a name here.
      UnseenCode(run: run).doubtNames(of: call.first.isUnknown ? items : [], for: call.place)
      return .unknown
    }
    return items[index]
  }

  func send(_ call: Call, to base: Value) -> Value {
    if call.name == "clamped", case .range(let range) = base, case .range(let limits) = call.first.likely {
      return Value.range(range.clamped(to: limits)).guessed(if: call.first.isGuess)
    }
    if call.name == "forEach" {
      run.functions.forEach(base) { item in
        _ = run.functions.call(call.first, [item], at: call.place)
        return true
      }
      return .nothing
    }
    guard let items = base.items, run.spend(items.count / 16) else { return .unknown }
    if let reordered = reordered(items, by: call) { return reordered }
    return searched(items, by: call) ?? transformed(items, by: call)
  }

  private func reordered(_ items: [Value], by call: Call) -> Value? {
    let count = call.arguments.isEmpty ? 1 : call.first.integer.map { max($0, 0) }
    switch call.name {
    case "enumerated": return .list(items.enumerated().map { .pair(("offset", .integer($0)), ("element", $1)) })
    case "reversed": return .list(items.reversed())
    case "shuffled": return .guess(.list(items))
    case "prefix": return count.map { .list(Array(items.prefix($0))) }
    case "suffix": return count.map { .list(Array(items.suffix($0))) }
    case "dropFirst": return count.map { .list(Array(items.dropFirst($0))) }
    case "dropLast": return count.map { .list(Array(items.dropLast($0))) }
    case "sorted":
      let order = call.arguments.isEmpty ? .function(.symbol("<")) : call.first
      return .list(items.sorted { run.functions.call(order, [$0, $1], at: call.place).flag == true })
    case "joined":
      if items.allSatisfy({ $0.text != nil }) { return StringLiterals.joined(items, separator: call.first.text ?? "") }
      return Self.flattened(items)
    default: return nil
    }
  }

  private func searched(_ items: [Value], by call: Call) -> Value? {
    guard ["contains", "firstIndex", "first", "filter", "allSatisfy"].contains(call.name) else { return nil }
    let isTest = call.first.function != nil || call["where"] != nil || call.name == "filter"
    let answers = items.map { item in
      isTest ? run.functions.call(call.first, [item], at: call.place) : Arithmetic.apply("==", item, call.first)
    }
    let found = items.indices.filter { answers[$0].flag == true }
    let result: Value =
      switch call.name {
      case "contains": .flag(!found.isEmpty)
      case "allSatisfy": .flag(found.count == items.count)
      case "firstIndex": found.first.map(Value.integer) ?? .nothing
      case "first": found.first.map { items[$0] } ?? .nothing
      default: .list(items.indices.filter { answers[$0].flag != false }.map { items[$0] })
      }
    return result.guessed(if: !answers.allSatisfy(\.isCertain))
  }

  private func transformed(_ items: [Value], by call: Call) -> Value {
    guard let work = call.arguments.last?.value else { return .unknown }
    func results() -> [Value] { items.map { run.functions.call(work, [$0], at: call.place) } }
    switch call.name {
    case "map": return .list(results())
    case "compactMap": return .list(results().filter { !$0.isNothing })
    case "flatMap": return Self.flattened(results())
    case "reduce" where call["into"] == nil:
      return items.reduce(call.first) { run.functions.call(work, [$0, $1], at: call.place) }
    default: return .unknown
    }
  }

  private static func flattened(_ lists: [Value]) -> Value {
    var items: [Value] = []
    for list in lists {
      guard let inner = list.items, items.count <= Value.sizeLimit else { return .unknown }
      items += inner
    }
    return .bounded(items)
  }
}
