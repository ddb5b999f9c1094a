import SwiftSyntax

/// Reads variables and properties in a key's action. Whatever may change between taps is unknown, except a text.
struct TapMembers {
  let path: TapPath

  private var run: Run { path.run }

  func value(named written: String, in scope: Scope) throws -> Value {
    let name = Self.variableName(written, in: scope)
    if let slot = scope.slot(named: name) { return TapTexts.input(in: slot, ofType: slot.type) ?? slot.value }
    for receiver in Self.receivers(in: scope) where !run.members.declarations(named: name, of: receiver).isEmpty {
      return try value(named: name, of: receiver)
    }
    if name == "Self" { return scope.owner.map(Value.type) ?? .unknown }
    if let type = run.project.type(named: name, from: scope.file, inside: scope.owner) { return .type(type) }
    let globals = run.project.globals(named: name, from: scope.file)
    if !globals.isEmpty { return try value(of: globals, on: nil) }
    return try value(named: name, of: scope.receiver ?? .unknown)
  }

  func value(named name: String, of base: Value) throws -> Value {
    if name == "wrappedValue" || name == "self" || base.isNothing { return base }
    if let value = base.tapValue { return path.texts.property(name, of: value) }
    let declarations = run.members.declarations(named: name, of: base)
    if !declarations.isEmpty { return try value(of: declarations, on: run.types.resolved(base, having: name)) }
    switch base {
    case .object(let object): return property(name, ofView: object)
    case .type(let type): return run.project.type(named: name, nestedIn: type).map(Value.type) ?? .unknown
    case .tuple(let parts): return parts[name] ?? .unknown
    case .choice(let choice) where name == "rawValue": return Enumerations.property(name, of: choice, run: run)
    case .integer where name == "description": return StringLiterals.joined([base])
    case .text(let text) where name == "description": return .text(text)
    case .text, .list: return Lists(run: run).property(name, of: base)
    default: return .unknown
    }
  }

  /// A binding such as `$text` stands for its variable, while `$0` is a variable itself.
  static func variableName(_ written: String, in scope: Scope) -> String {
    written.hasPrefix("$") && scope.slot(named: written) == nil ? String(written.dropFirst()) : written
  }

  /// The values whose members code can name with no receiver.
  static func receivers(in scope: Scope) -> [Value] {
    [scope.receiver, scope.owner.map(Value.type)].compactMap(\.self)
  }

  private func value(of declarations: [Declaration], on receiver: Value?) throws -> Value {
    guard let declaration = declarations.first(where: { $0.property != nil }), let property = declaration.property
    else {
      guard let first = declarations.first else { return .unknown }
      if first.enumCase != nil { return .choice(Choice(name: first.name, type: first.owner)) }
      return .function(.declared(declarations, run.members.home(of: first, on: receiver)))
    }
    if let getter = property.getter {
      let home = run.members.home(of: declaration, on: receiver)
      return run.types.fit(try path.statements.value(of: getter, in: home), to: property.type, at: getter, in: home)
    }
    let object = receiver?.object
    if let source = object?.source(ofBinding: declaration) {
      return try path.expressions.value(of: source.syntax, in: source.scope)
    }
    guard let slot = run.members.slot(for: declaration, on: receiver) else { return .unknown }
    if let input = TapTexts.input(in: slot, ofType: property.type) { return input }
    if isFixed(property, holding: slot.value, in: object) { return slot.value }
    guard let object, let text = TapTexts.text(in: slot, for: property, of: object) else { return .unknown }
    let draft = path.draft(of: text)
    return .duringTap(property.type?.isOptional == true ? .optionalText(draft) : .text(draft))
  }

  /// Whether a stored property is taken to hold the same at every tap.
  private func isFixed(_ property: Property, holding value: Value, in object: Object?) -> Bool {
    // The host may supply what a stand-in lacks, and may replace the environment's default.
    if (object?.isStandIn == true && value.isNothing) || property.wrapper(among: ["Environment"]) != nil {
      return false
    }
    if property.isConstant || value.object?.isValue == false { return true }
    guard let object, property.wrappers.allSatisfy({ $0.attributeName.name == "objc" }) else { return false }
    if object.isValue || value.function != nil { return true }
    // A key's own digit, letter or case is what it was given when the keyboard was built.
    return object === path.sender && value.flag == nil && !value.isNothing
  }

  private func property(_ name: String, ofView view: Object) -> Value {
    if name == "textDocumentProxy" { return .duringTap(.input(.documentProxy)) }
    if let input = TapTexts.input(being: view) {
      let mayBeNil = name == "text" && view.isKind(of: "UILabel") && view["text"]?.text == nil
      return mayBeNil ? .duringTap(.optionalText(path.draft(of: input))) : path.texts.property(name, of: .input(input))
    }
    guard view === path.sender else { return .unknown }
    switch name {
    case "tag", "accessibilityIdentifier": return Self.given(view[name])
    case "accessibilityLabel", "title", "text": return Self.words(view[name], of: view)
    case "currentTitle": return Self.words(view.currentTitle, of: view)
    case "titleLabel": return .tuple([Argument("text", Self.words(view.currentTitle, of: view))])
    default: return .unknown
    }
  }

  /// Unknown for a property that was not seen to be set, since code that was not evaluated may set it.
  private static func given(_ value: Value?) -> Value {
    value.flatMap { $0.isNothing ? nil : $0 } ?? .unknown
  }

  private static func words(_ value: Value?, of view: Object) -> Value {
    let mayDiffer = view.uiKit.isInDoubt || view.uiKit.isNamedUnseen || view["configuration"]?.isNothing == false
    return mayDiffer ? .unknown : given(value)
  }
}

extension Object {
  /// What the maker of this SwiftUI view bound a property to. Nil for a property that is no binding, or has no maker.
  func source(ofBinding declaration: Declaration) -> WrittenExpression? {
    guard declaration.property?.isBinding == true else { return nil }
    let name = declaration.name
    let passesItOn = type.membersByName["init", default: []].allSatisfy { initializer in
      let lines = initializer.body?.map { $0.item.trimmedDescription.trimmingPrefix("self.") } ?? []
      return lines.contains("_\(name) = \(name)") || lines.contains("\(name) = \(name)")
    }
    return passesItOn ? arguments.first { $0.label == name }?.written : nil
  }
}

extension Property {
  var isBinding: Bool { wrapper(among: ["Binding"]) != nil || type?.name == "Binding" }
}
