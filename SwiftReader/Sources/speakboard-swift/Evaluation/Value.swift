import SwiftSyntax

/// What an expression comes to. An optional is its content or `nothing`, and a character is text.
indirect enum Value {
  /// A value that only the running app knows.
  case unknown
  /// An initial or likeliest value, which the running app may change.
  case guess(Value)
  case nothing
  case flag(Bool)
  case integer(Int)
  case real(Double)
  case text(String)
  case list([Value])
  case range(Range<Int>)
  case dictionary([(key: Value, value: Value)])
  case tuple([Argument])
  case choice(Choice)
  case object(Object)
  case type(DeclaredType)
  case function(Function)
  case keyPath([String])
  case view(Node)
  /// Only while a key's action is followed.
  case duringTap(TapValue)

  /// The most items in a list, or bytes in a text. More than that is unknown.
  static let sizeLimit: Int = 10_000
  /// An enum, a switch or a literal with more entries is a generated table, such as one of icons, and is unknown.
  static let tableLimit: Int = 500

  var likely: Value { if case .guess(let value) = self { value } else { self } }
  var isGuess: Bool { if case .guess = self { true } else { false } }
  var isUnknown: Bool { if case .unknown = self { true } else { false } }
  var isCertain: Bool { !isGuess && !isUnknown }
  var isNothing: Bool { if case .nothing = likely { true } else { false } }
  /// Whether this is nothing, or text of only spaces.
  var isBlank: Bool { isNothing || text?.allSatisfy(\.isWhitespace) == true }

  var flag: Bool? { if case .flag(let flag) = likely { flag } else { nil } }
  var integer: Int? { if case .integer(let integer) = likely { integer } else { nil } }
  var text: String? { if case .text(let text) = likely { text } else { nil } }
  var choice: Choice? { if case .choice(let choice) = likely { choice } else { nil } }
  var object: Object? { if case .object(let object) = likely { object } else { nil } }
  var type: DeclaredType? { if case .type(let type) = likely { type } else { nil } }
  var function: Function? { if case .function(let function) = likely { function } else { nil } }

  var parts: [Argument]? { if case .tuple(let parts) = likely { parts } else { nil } }

  var number: Double? {
    switch likely {
    case .integer(let integer): Double(integer)
    case .real(let real): real
    default: nil
    }
  }

  /// The items that a `for` loop over this value would visit.
  var items: [Value]? {
    switch likely {
    case .list(let items): items
    case .range(let range) where range.upperBound <= range.lowerBound &+ Self.sizeLimit: range.map(Value.integer)
    case .text(let text): text.map { .text(String($0)) }
    case .dictionary(let pairs): pairs.map { .pair(("key", $0.key), ("value", $0.value)) }
    default: nil
    }
  }

  /// The value as a string interpolation would print it.
  var printed: String? {
    switch likely {
    case .text(let text): text
    case .integer(let integer): String(integer)
    case .real(let real): String(real)
    case .flag(let flag): String(flag)
    case .choice(let choice) where choice.payload.isEmpty: choice.name
    default: nil
    }
  }

  /// The names in `.button` or `[.button, .selected]`.
  var choiceNames: [String] { (items ?? [self]).compactMap { $0.choice?.name } }

  /// This value, marked as a guess. A view or an object is never marked, since the only doubt is whether it is shown.
  var guessed: Value {
    switch self {
    case .function(.closure(let closure, let scope)): .function(.closure(closure, scope.guessed))
    case .function(.declared(let overloads, let scope)): .function(.declared(overloads, scope.guessed))
    case .unknown, .guess, .view, .object, .function, .type: self
    default: .guess(self)
    }
  }

  func guessed(if isInDoubt: Bool) -> Value { isInDoubt ? guessed : self }

  static func pair(_ first: (String?, Value), _ second: (String?, Value)) -> Value {
    .tuple([Argument(first.0, first.1), Argument(second.0, second.1)])
  }

  /// A list as it is written, where one floating-point number makes the other numbers such too.
  static func listLiteral(_ items: [Value]) -> Value {
    let numbers = items.compactMap(\.number)
    guard numbers.count == items.count, items.contains(where: { $0.integer == nil }) else { return .list(items) }
    return .list(zip(numbers, items).map { Value.real($0).guessed(if: $1.isGuess) })
  }

  static func bounded(_ items: [Value]) -> Value { items.count > sizeLimit ? .unknown : .list(items) }
  static func bounded(_ text: String) -> Value { text.utf8.count > sizeLimit ? .unknown : .text(text) }

  /// Nil if equality cannot be decided.
  func equals(_ other: Value) -> Bool? {
    if let number, let otherNumber = other.number { return number == otherNumber }
    switch (likely, other.likely) {
    case (.unknown, _), (_, .unknown): return nil
    case (.nothing, _), (_, .nothing): return isNothing == other.isNothing
    case (.text(let left), .text(let right)): return left == right
    case (.flag(let left), .flag(let right)): return left == right
    case (.object(let left), .object(let right)): return left === right || !left.isValue ? left === right : nil
    case (.list(let left), .list(let right)): return Self.allEqual(left, right)
    case (.tuple(let left), .tuple(let right)): return Self.allEqual(left.map(\.value), right.map(\.value))
    case (.choice(let left), .choice(let right)):
      guard left.name == right.name else { return false }
      return Self.allEqual(left.payload.map(\.value), right.payload.map(\.value))
    default: return nil
    }
  }

  private static func allEqual(_ left: [Value], _ right: [Value]) -> Bool? {
    guard left.count == right.count else { return false }
    let results = zip(left, right).map { $0.equals($1) }
    if results.contains(false) { return false }
    return results.contains(nil) ? nil : true
  }
}

/// A case of an enum, or anything written as `.name` whose type is not known yet.
struct Choice {
  var name: String
  var payload: [Argument] = []
  var type: DeclaredType?
}

struct Argument {
  var label: String?
  var value: Value
  var isTrailing: Bool = false
  var written: WrittenExpression?

  init(_ label: String?, _ value: Value, isTrailing: Bool = false) {
    self.label = label
    self.value = value
    self.isTrailing = isTrailing
  }

  init(_ syntax: LabeledExprSyntax, _ value: Value, in scope: Scope) {
    self.init(syntax.label?.name, value)
    written = WrittenExpression(syntax: syntax.expression, scope: scope)
  }
}

extension [Argument] {
  /// The value of the first argument that has no label and is not a trailing closure.
  var unlabelled: Value? { first { $0.label == nil && !$0.isTrailing }?.value }
  var closures: [Value] { map(\.value).filter { $0.function != nil } }
  var hasGuess: Bool { contains { $0.value.isGuess } }

  subscript(label: String) -> Value? { first { $0.label == label }?.value }
}

enum Function {
  case closure(ClosureExprSyntax, Scope)
  /// Overloads, and the scope that holds their `self`.
  case declared([Declaration], Scope)
  /// A method of UIKit's that is passed by its name.
  case method(String, Object)
  /// An operator that is passed as a function, such as the `+` in `reduce(0, +)`.
  case symbol(String)
}
