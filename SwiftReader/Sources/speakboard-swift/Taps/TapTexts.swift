import SwiftSyntax

/// What is known of the texts that keys change: strings, and the inputs that take `insertText`.
struct TapTexts {
  private static let inputProtocols: Set<String> = ["UIKeyInput", "UITextInput"]
  private static let inputClasses: Set<String> = ["UITextField", "UITextView", "UILabel"]
  private static let stateWrappers: Set<String> = ["State", "Published", "Binding"]
  /// The methods that only ask about a string.
  private static let questions: Set<String> = ["contains", "hasPrefix", "hasSuffix"]

  let path: TapPath

  /// The input that a variable stands for, if its type is an input's and the app supplies its value.
  static func input(in slot: Slot, ofType declared: TypeSyntax?) -> Value? {
    guard slot.value.isUnknown || slot.value.isNothing, let type = declared?.plain else { return nil }
    let names = type.as(CompositionTypeSyntax.self)?.elements.compactMap(\.type.name) ?? [type.name ?? ""]
    if names.contains("UITextDocumentProxy") { return .duringTap(.input(.documentProxy)) }
    guard !inputProtocols.union(inputClasses).isDisjoint(with: names) else { return nil }
    return .duringTap(.input(.stored(ObjectIdentifier(slot))))
  }

  /// Nil for a view that starts with a text, as a script's does not, or whose own actions may change that text.
  static func input(being view: Object) -> TextIdentity? {
    guard inputClasses.contains(where: view.isKind), !view.uiKit.isTappable, view["text"]?.text ?? "" == "" else {
      return nil
    }
    return .stored(ObjectIdentifier(view))
  }

  static func input(being value: Value) -> TextIdentity? {
    if case .input(let text) = value.tapValue { return text }
    return value.object.flatMap(input(being:))
  }

  /// Nil unless the property is a string that starts empty and lasts from one tap to the next.
  static func text(in slot: Slot, for property: Property, of object: Object) -> TextIdentity? {
    let type = property.type?.name == "Binding" ? property.type?.element : property.type
    let isString = type.map { $0.name == "String" } ?? (slot.value.text != nil)
    let wrappers = property.wrappers.map { $0.attributeName.name ?? "" }
    guard isString, slot.value.text ?? "" == "", stateWrappers.isSuperset(of: wrappers) else { return nil }
    // Only the outermost view's binding is the host's. Any other leads somewhere that was not traced.
    let lasts = property.isBinding ? object.isStandIn : !object.isValue || !wrappers.isEmpty
    return lasts ? .stored(ObjectIdentifier(slot)) : nil
  }

  func replace(_ text: TextIdentity, with value: Value) throws {
    var draft = value.draft
    if case .text(let literal) = value { draft = Draft(identity: text, edit: TextEdit(clears: true, added: literal)) }
    guard let draft, draft.identity == text else { throw Unfollowable() }
    try path.store(draft, isAtEnd: true)
  }

  func property(_ name: String, of value: TapValue) -> Value {
    switch (value, name) {
    case (.text(let draft), "isEmpty"): return isEmpty(draft)
    case (.text(let draft), "count") where draft.edit == TextEdit(): return .duringTap(.length(draft.identity))
    case (.input(let text), "text"): return .draft(path.draft(of: text))
    case (.input(let text), "hasText"): return isEmpty(path.draft(of: text)).flag.map { .flag(!$0) } ?? .unknown
    case (.input(let text), "selectedRange"), (.input(let text), "selectedTextRange"):
      return .duringTap(.selection(text))
    default: return .unknown
    }
  }

  func apply(_ symbol: String, _ left: Value, _ right: Value) throws -> Value {
    switch (left.tapValue, symbol) {
    case (.text(let draft), "+"): return .draft(try draft.appending(right))
    case (.text(let draft), "==") where right.text == "", (.text(let draft), "!=") where right.text == "":
      return Arithmetic.apply(symbol, isEmpty(draft), .flag(true)).withoutGuess
    case (.length(let text), _): return right.integer.map { compareLength(of: text, symbol, $0) } ?? .unknown
    default: return .unknown
    }
  }

  /// Calls a method of a string. `store` is given the string if the method changes it.
  func send(_ name: String, _ arguments: [Argument], to draft: Draft, store: (Value) throws -> Void) throws -> Value {
    let first = arguments.first?.value ?? .unknown
    let isForOne = arguments.isEmpty || (arguments.count == 1 && first.integer == 1)
    switch name {
    case "appending": return .draft(try draft.appending(first))
    case "dropLast" where isForOne: return .draft(try draft.droppingLast())
    case "append": try store(.draft(draft.appending(first)))
    case "removeAll" where arguments.isEmpty: try store(.text(""))
    case "popLast": try store(.draft(draft.droppingLast()))
    case "removeLast" where isForOne:
      path.require(draft.identity)
      try store(.draft(draft.droppingLast()))
    default: guard Self.questions.contains(name), arguments.closures.isEmpty else { throw Unfollowable() }
    }
    return .unknown
  }

  func send(_ name: String, _ arguments: [Argument], toInput text: TextIdentity) throws {
    let draft = path.draft(of: text)
    switch name {
    case "insertText": try path.store(draft.appending(arguments.unlabelled ?? .unknown), isAtEnd: false)
    case "deleteBackward": try path.store(draft.droppingLast(), isAtEnd: false)
    case "replace":
      guard case .selection(text) = arguments.unlabelled?.tapValue, let typed = arguments["withText"], typed.text != ""
      else { throw Unfollowable() }
      try path.store(draft.appending(typed), isAtEnd: false)
    case "resignFirstResponder", "endEditing": try path.carryOut(.dismiss)
    default: throw Unfollowable()
    }
  }

  private func isEmpty(_ draft: Draft) -> Value {
    if draft.edit.clears || !draft.edit.added.isEmpty { return .flag(draft.edit.added.isEmpty) }
    return draft.edit.removesLast ? .unknown : .flag(path.decideIsEmpty(draft.identity))
  }

  /// Known only for a comparison that does no more than tell an empty text from any other.
  private func compareLength(of text: TextIdentity, _ symbol: String, _ number: Int) -> Value {
    guard (0...1).contains(number) else { return .unknown }
    let lengths = path.decideIsEmpty(text) ? [0] : [1, 2]
    let results = Set(lengths.map { Arithmetic.apply(symbol, .integer($0), .integer(number)).flag })
    guard results.count == 1, let result = results.first ?? nil else { return .unknown }
    return .flag(result)
  }
}
