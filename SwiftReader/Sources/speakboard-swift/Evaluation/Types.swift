import SwiftSyntax

/// What little of Swift's type checking is needed: mostly, to give `.name` the type that its place asks for.
struct Types {
  static let realNames: Set<String> = ["CGFloat", "Double", "Float"]
  private static let sequenceNames = ["Collection", "Sequence", "RandomAccessCollection", "RangeReplaceableCollection"]

  let run: Run

  /// The types in which to look for a value's members.
  func lineage(of value: Value) -> [DeclaredType] {
    let names: [String]
    switch value.likely {
    case .object(let object): return object.lineage
    case .type(let type): return lineage(ofInstanceOf: type)
    case .choice(let choice): return choice.type.map(run.project.lineage) ?? []
    case .text: names = ["String", "Character", "StringProtocol"]
    case .integer: names = ["Int"]
    case .real: names = ["Double", "CGFloat"]
    case .flag: names = ["Bool"]
    case .list, .range: names = ["Array"] + Self.sequenceNames
    case .view(let node): names = [node.frameworkName, "View"]
    default: names = []
    }
    return names.map(run.project.frameworkType)
  }

  func lineage(ofInstanceOf type: DeclaredType) -> [DeclaredType] {
    let own = run.project.lineage(of: type)
    let likely = UIKitObjects.likelyClass(behind: own).map { [$0] } ?? []
    let all = likely + UIKitObjects.superclasses(of: likely + own.map(\.name)).filter { !likely.contains($0) }
    let implied = all.filter { name in !own.contains { $0.name == name } }
    return own + implied.map(run.project.frameworkType)
  }

  /// Gives an untyped `.name` the type of an enum that has both that case and `member`.
  func resolved(_ value: Value, having member: String) -> Value {
    guard case .choice(var choice) = value, choice.type == nil else { return value }
    let candidates = run.project.enumerations(withCase: choice.name)
    choice.type = candidates.first { member == "rawValue" || !run.project.members(named: member, of: $0).isEmpty }
    return .choice(choice)
  }

  func fit(_ value: Value, to type: TypeSyntax?, at syntax: some SyntaxProtocol, in scope: Scope) -> Value {
    fit(value, to: type, at: scope.place(of: syntax), in: scope)
  }

  func fit(_ value: Value, to type: TypeSyntax?, at place: SourceLine, in scope: Scope) -> Value {
    guard let type else { return value }
    switch value {
    case .guess(let inner): return fit(inner, to: type, at: place, in: scope).guessed
    case .integer(let integer) where Self.realNames.contains(type.name ?? ""): return .real(Double(integer))
    case .text where type.name == "LocalizedStringKey" || type.name == "LocalizedStringResource":
      return Localization(run: run).translation(of: value)
    case .list(let items):
      guard let element = type.element, run.spend(items.count / 16) else { return value }
      return .list(items.map { fit($0, to: element, at: place, in: scope) })
    case .dictionary(let pairs):
      guard let content = type.plain.as(DictionaryTypeSyntax.self)?.value else { return value }
      return .dictionary(pairs.map { ($0.key, fit($0.value, to: content, at: place, in: scope)) })
    case .tuple(let parts):
      guard let elements = type.plain.as(TupleTypeSyntax.self)?.elements, elements.count == parts.count else { break }
      return .tuple(
        zip(parts, elements).map { part, element in
          Argument(element.firstName?.name ?? part.label, fit(part.value, to: element.type, at: place, in: scope))
        })
    case .choice(let choice) where choice.type == nil: return fit(choice, to: type, at: place, in: scope)
    default: break
    }
    return value
  }

  /// The case with `payload` as its associated values, each fitted to its declared type.
  func filled(_ choice: Choice, with payload: [Argument], at place: SourceLine) -> Choice {
    guard let declaration = choice.type?.members.first(where: { $0.name == choice.name }) else { return choice }
    let scope = run.members.home(of: declaration, on: nil)
    var filled = choice
    filled.payload = zip(payload, declaration.enumCase?.parameterClause?.parameters ?? []).map { argument, parameter in
      Argument(argument.label, fit(argument.value, to: parameter.type, at: place, in: scope))
    }
    return filled
  }

  /// Whether `value` may be of `type`. False only where it plainly is not.
  func mayBe(_ value: Value, _ type: TypeSyntax?) -> Bool {
    guard let name = type?.name else { return true }
    switch value.likely {
    case .text: return ["String", "Character", "LocalizedStringKey"].contains(name)
    case .integer: return name.hasPrefix("Int") || Self.realNames.contains(name)
    case .list: return name == "Array" || name == "Set"
    case .object(let object): return object.isKind(of: name)
    case .choice(let choice): return choice.type.map { $0.name == name } ?? !["String", "Int"].contains(name)
    default: return true
    }
  }

  func test(_ value: Value, is type: TypeSyntax) -> Value {
    guard let name = type.name, !value.isUnknown else { return .unknown }
    if value.isNothing { return .flag(false) }
    return .flag(lineage(of: value).contains { $0.name == name })
  }

  func cast(_ value: Value, by syntax: AsExprSyntax, in scope: Scope) -> Value {
    let mayFail = syntax.questionOrExclamationMark?.text != "!" && syntax.questionOrExclamationMark != nil
    if mayFail, test(value, is: syntax.type).flag == false { return .nothing }
    return fit(value, to: syntax.type, at: syntax, in: scope)
  }

  /// The value as `"\(value)"` would print it, or a guess where the way that its type prints is not known.
  func described(_ value: Value, at place: SourceLine) -> Value {
    let form = PrintedForm.of(value, in: run.project)
    if form == .plain { return value }
    let words = run.members.declared("description", of: value.likely, at: place)
    return words?.guessed(if: value.isGuess || form == .unknown) ?? value.guessed
  }

  private func fit(_ choice: Choice, to syntax: TypeSyntax, at place: SourceLine, in scope: Scope) -> Value {
    if choice.name == "constant" || choice.name == "some", let content = choice.payload.first { return content.value }
    let declared = run.project.type(syntax, from: scope.file, inside: scope.owner)
    let type = declared ?? run.project.frameworkType(syntax.name ?? "")
    let call = Call(name: choice.name, arguments: choice.payload, place: place)
    let isProperty = choice.payload.isEmpty && choice.name != "init"
    if isProperty, let member = run.members.declared(choice.name, of: .type(type), at: place), member.function == nil {
      return member
    }
    if let result = run.calls.sendToOwnCode(call, to: .type(type)) { return result }
    if choice.name == "none", syntax.isOptional { return .nothing }
    if type.name == "Configuration", declared == nil { return UIKitObjects(run: run).make(type.name, [], at: place) }
    return .choice(choice)
  }
}
