import SwiftSyntax

/// Follows the calls in a key's action. A call is unfollowable unless its code is in the project or is modelled here.
struct TapCalls {
  private static let harmless: Set<String> = ["print", "debugPrint", "playInputClick", "AudioServicesPlaySystemSound"]
  private static let keyboardCommands: [String: TapEffect.Kind] = [
    "advanceToNextInputMode": .nextKeyboard, "dismissKeyboard": .dismiss,
  ]
  private static let vetoLabels: Set<String> = ["shouldChangeCharactersIn", "shouldChangeTextIn"]
  private static let stringMethods: Set<String> = [
    "uppercased", "lowercased", "appending", "contains", "hasPrefix", "hasSuffix",
  ]

  let path: TapPath

  private var run: Run { path.run }

  func value(of syntax: FunctionCallExprSyntax, in scope: Scope) throws -> Value {
    // Whether a field's delegate allows a change is the host's affair, and not the key's.
    let asksDelegate = syntax.arguments.contains { Self.vetoLabels.contains($0.label?.text ?? "") }
    if asksDelegate, syntax.calledExpression.is(OptionalChainingExprSyntax.self) { return .flag(true) }
    guard syntax.additionalTrailingClosures.isEmpty else { throw Unfollowable() }
    var arguments = try syntax.arguments.map {
      Argument($0, try path.expressions.value(of: $0.expression, in: scope), in: scope)
    }
    if let closure = syntax.trailingClosure {
      arguments.append(Argument(nil, .function(.closure(closure, scope)), isTrailing: true))
    }
    if let reference = syntax.calledExpression.as(DeclReferenceExprSyntax.self) {
      return try value(
        of: Call(name: reference.baseName.name, arguments: arguments, place: scope.place(of: syntax)), in: scope)
    }
    guard let access = syntax.calledExpression.as(MemberAccessExprSyntax.self) else {
      return try call(path.expressions.value(of: syntax.calledExpression, in: scope), arguments)
    }
    let name = access.declName.baseName.name
    guard let base = access.base else { return .choice(Choice(name: name, payload: arguments)) }
    let receiver = try path.expressions.value(of: base, in: scope)
    return try send(Call(name: name, arguments: arguments, place: scope.place(of: syntax)), to: receiver) {
      try path.assignments.assign($0, to: base, in: scope)
    }
  }

  func call(_ callee: Value, _ arguments: [Argument]) throws -> Value {
    switch callee.withoutGuess {
    case .nothing: return .nothing
    case .choice(let choice): return .choice(Choice(name: choice.name, payload: arguments, type: choice.type))
    case .function(.closure(let closure, let outer)):
      // A capture list's own values were taken when the view was built, and may be stale.
      guard closure.signature?.capture?.items.allSatisfy(Self.isLive) != false else { throw Unfollowable() }
      let scope = Scope(in: outer)
      run.functions.bind(arguments.map(\.value), to: closure, in: scope)
      return try path.statements.value(of: closure.statements, in: scope)
    case .function(.declared(let overloads, let home)):
      // A function that is passed by its name loses its labels.
      let fitting = overloads.filter { $0.signature?.parameters.count == arguments.count }
      return try call(only: fitting, arguments.map { [$0.value] }, in: home)
    default: throw Unfollowable()
    }
  }

  /// Calls the method that a selector names.
  func perform(_ name: String, on target: Value, from sender: Value) throws {
    let overloads = run.members.declarations(named: name, of: target).filter { $0.signature != nil }
    guard let first = overloads.first else { return try sendToView(name, [], target) }
    _ = try call(only: overloads, [[sender], [.unknown]], in: run.members.home(of: first, on: target))
  }

  private static func isLive(_ capture: ClosureCaptureSyntax) -> Bool {
    capture.initializer == nil && (capture.specifier != nil || capture.name.text == "self")
  }

  /// Follows a call that has no explicit receiver.
  private func value(of call: Call, in scope: Scope) throws -> Value {
    if let local = scope.slot(named: call.name) { return try self.call(local.value, call.arguments) }
    for receiver in TapMembers.receivers(in: scope) {
      if let result = try sendToOwnCode(call, to: receiver) { return result }
    }
    let globals = run.project.globals(named: call.name, from: scope.file)
    if let result = try follow(call, among: globals, on: nil) { return result }
    if call.name.hasPrefix("UI"), call.name.hasSuffix("FeedbackGenerator") { return .duringTap(.haptics) }
    switch call.name {
    case "withAnimation": return try self.call(call.arguments.closures.first ?? .unknown, [])
    case "String", "Character":
      guard call.arguments.count == 1, let only = call.arguments.first, [nil, "describing"].contains(only.label)
      else { break }
      return try path.expressions.printed(run.doubts.subject(of: only))
    case "Int" where call.arguments.count == 1: return Conversions(run: run).make(call) ?? .unknown
    default: break
    }
    return try send(call, to: scope.receiver ?? .unknown) { _ in throw Unfollowable() }
  }

  private func send(_ call: Call, to receiver: Value, store: (Value) throws -> Void) throws -> Value {
    if let result = try sendToOwnCode(call, to: receiver) { return result }
    if Self.harmless.contains(call.name) || receiver.isNothing || Self.isHaptic(receiver) { return .nothing }
    if let draft = receiver.draft { return try path.texts.send(call.name, call.arguments, to: draft, store: store) }
    if case .text(let text) = receiver, Self.stringMethods.contains(call.name), call.arguments.closures.isEmpty {
      return Strings(run: run).send(call, to: text) ?? .unknown
    }
    if call.name == "title", call["for"]?.choice?.name == "normal" {
      return try path.members.value(named: "currentTitle", of: receiver)
    }
    try sendToView(call.name, call.arguments, receiver)
    return .unknown
  }

  private func sendToView(_ name: String, _ arguments: [Argument], _ receiver: Value) throws {
    if let input = TapTexts.input(being: receiver) { return try path.texts.send(name, arguments, toInput: input) }
    guard receiver.object?.isKind(of: "UIInputViewController") == true, let command = Self.keyboardCommands[name] else {
      throw Unfollowable()
    }
    try path.carryOut(command)
  }

  private static func isHaptic(_ value: Value) -> Bool {
    if case .haptics = value.tapValue { return true }
    return value.object.map { $0.type.place == nil && $0.type.name.hasSuffix("FeedbackGenerator") } == true
  }

  /// Nil unless the project declares the method, or a property or case of that name.
  private func sendToOwnCode(_ call: Call, to receiver: Value) throws -> Value? {
    let declarations = run.members.declarations(named: call.name, of: receiver)
    let resolved = run.types.resolved(receiver, having: call.name)
    if let result = try follow(call, among: declarations, on: resolved) { return result }
    guard declarations.contains(where: { $0.signature == nil }) else { return nil }
    return try self.call(path.members.value(named: call.name, of: receiver), call.arguments)
  }

  /// Nil if the arguments fit no overload.
  private func follow(_ call: Call, among overloads: [Declaration], on receiver: Value?) throws -> Value? {
    let fitting = overloads.filter { $0.signature?.match(call.arguments) != nil }
    guard let first = fitting.first, let matched = first.signature?.match(call.arguments) else { return nil }
    return try self.call(only: fitting, matched, in: run.members.home(of: first, on: receiver))
  }

  /// Calls the first overload. Types are not checked, so it must be the only one apart from those that it overrides.
  private func call(only overloads: [Declaration], _ matched: [[Value]], in home: Scope) throws -> Value {
    guard let chosen = overloads.first, case .function(let signature, let body) = chosen.form, !signature.isMutating,
      overloads.count(where: { $0.owner === chosen.owner }) == 1
    else { throw Unfollowable() }
    // An empty method of a stand-in is most likely there for a subclass to override.
    if body.isEmpty, home.receiver?.object?.isStandIn == true { throw Unfollowable() }
    let scope = Scope(for: chosen, in: home)
    for (parameter, values) in zip(signature.parameters, matched) {
      guard !parameter.isVariadic else { throw Unfollowable() }
      let given = try values.first ?? parameter.defaultValue.map { try path.expressions.value(of: $0, in: scope) }
      let fitted = run.types.fit(given ?? .unknown, to: parameter.type, at: body, in: scope)
      run.declare(parameter.name, fitted, at: Syntax(parameter.type), in: scope)
    }
    return run.types.fit(try path.statements.value(of: body, in: scope), to: signature.result, at: body, in: scope)
  }
}
