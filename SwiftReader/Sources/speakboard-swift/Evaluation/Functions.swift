import SwiftSyntax

/// Evaluates the body of one of the project's functions or closures.
struct Functions {
  let run: Run

  /// Calls any value that can stand for a function, including a key path or a type.
  func call(_ callee: Value, _ values: [Value], at place: SourceLine) -> Value {
    switch callee.likely {
    case .keyPath(let names):
      return names.reduce(values.first ?? .unknown) { run.members.value(named: $1, of: $0, at: place) }
    case .type(let type): return run.instances.make(type, unlabelled: values, at: place).guessed(if: callee.isGuess)
    case .choice(let choice):
      return .choice(run.types.filled(choice, with: values.map { Argument(nil, $0) }, at: place))
    case .function(.declared(let overloads, let scope)):
      // A function that is passed by its name loses its labels.
      let parameters = overloads.compactMap(\.signature).first { $0.parameters.count == values.count }?.parameters
      let arguments = zip(parameters ?? [], values).map { Argument($0.label, $1) }
      return call(overloads, arguments, in: scope, at: place) ?? .unknown
    case .function(let function): return call(function, values.map { Argument(nil, $0) }, at: place) ?? .unknown
    default: return .unknown
    }
  }

  /// Nil if the arguments fit no overload.
  func call(_ function: Function, _ arguments: [Argument], at place: SourceLine) -> Value? {
    switch function {
    case .declared(let overloads, let scope): return call(overloads, arguments, in: scope, at: place)
    case .closure(let closure, let outer):
      let scope = Scope(in: outer)
      bind(arguments.map(\.value), to: closure, in: scope)
      let value = run.statements.value(of: closure.statements, in: scope)
      return run.types.fit(value, to: closure.signature?.returnClause?.type, at: closure, in: scope)
    case .method(let name, let object):
      return run.calls.send(Call(name: name, arguments: arguments, place: place), to: .object(object))
    case .symbol(let symbol):
      return arguments.count == 2 ? Arithmetic.apply(symbol, arguments[0].value, arguments[1].value) : nil
    }
  }

  /// The overload whose labels fit the arguments. If several fit, one whose types also fit is preferred.
  func choose(among overloads: [Declaration], for arguments: [Argument]) -> Declaration? {
    let fitting = overloads.filter { $0.signature?.match(arguments) != nil }
    guard fitting.count > 1 else { return fitting.first }
    let exact = fitting.first { overload in
      guard let signature = overload.signature, let matched = signature.match(arguments) else { return false }
      return zip(signature.parameters, matched).allSatisfy { parameter, values in
        values.allSatisfy { run.types.mayBe($0, parameter.type) }
      }
    }
    return exact ?? fitting.first
  }

  /// `home` holds `self`, or the variables around a local function.
  func call(_ overloads: [Declaration], _ arguments: [Argument], in home: Scope, at place: SourceLine) -> Value? {
    guard let chosen = choose(among: overloads, for: arguments), case .function(let signature, let body) = chosen.form,
      let matched = signature.match(arguments)
    else { return nil }
    // A recursive call under a condition that we cannot decide is unknown, since following it would never end.
    let outerCall = run.calling.updateValue(run.branch, forKey: body.id)
    defer { run.calling[body.id] = outerCall }
    if let outerCall, outerCall !== run.branch { return .unknown }
    let outerUse = run.use
    defer { run.use = outerUse }
    if outerUse == nil, ReusableControls(run: run).isShared(chosen, calledAt: place) { run.use = place }
    let scope = Scope(for: chosen, in: home)
    for (parameter, values) in zip(signature.parameters, matched) {
      var value = parameter.isVariadic ? .list(values) : values.first
      if value == nil, let usual = parameter.defaultValue { value = run.expressions.value(of: usual, in: scope) }
      let fitted = run.types.fit(value ?? .unknown, to: parameter.type, at: place, in: scope)
      run.declare(parameter.name, fitted, type: parameter.type, in: scope)
    }
    return run.types.fit(run.statements.value(of: body, in: scope), to: signature.result, at: place, in: scope)
  }

  /// Runs `work` on each item while it returns true. For an unknown sequence, it runs once with an unknown item.
  func forEach(_ sequence: Value, _ work: (Value) -> Bool) {
    if sequence.isNothing, sequence.isCertain { return }
    guard let items = sequence.items, !items.isEmpty || sequence.isCertain else {
      run.unknownLoopDepth += 1
      _ = run.inBranch(isTaken: false) { work(.unknown) }
      run.unknownLoopDepth -= 1
      return
    }
    for item in items {
      guard run.spend(), work(item) else { return }
    }
  }

  func bind(_ given: [Value], to closure: ClosureExprSyntax, in scope: Scope) {
    var names: [String] = []
    switch closure.signature?.parameterClause {
    case .simpleInput(let list): names = list.map(\.name.name)
    case .parameterClause(let clause): names = clause.parameters.map { ($0.secondName ?? $0.firstName).name }
    default: names = Self.shorthandNames(in: closure, given: given)
    }
    var values = given
    // One tuple can fill several parameters.
    if names.count > 1, given.count == 1, case .tuple(let parts) = given[0].likely { values = parts.map(\.value) }
    for (index, name) in names.enumerated() {
      run.declare(name, index < values.count ? values[index] : .unknown, at: Syntax(closure), in: scope)
    }
    for capture in closure.signature?.capture?.items ?? [] {
      guard let source = capture.initializer?.value else { continue }
      run.declare(capture.name.name, run.expressions.value(of: source, in: scope), in: scope)
    }
  }

  private static func shorthandNames(in closure: ClosureExprSyntax, given: [Value]) -> [String] {
    var count = given.count
    if count == 1, case .tuple(let parts) = given[0].likely {
      if closure.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == "$1" }) { count = parts.count }
    }
    return (0..<count).map { "$\($0)" }
  }
}
