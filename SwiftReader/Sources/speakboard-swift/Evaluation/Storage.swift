import SwiftSyntax

/// One side of a condition that only the running app can decide. Both sides are followed.
final class Branch {
  let outer: Branch?
  /// True for the likelier side, whose writes are kept. The other side's writes only turn values into guesses.
  let isTaken: Bool

  init(in outer: Branch?, isTaken: Bool) {
    self.outer = outer
    self.isTaken = isTaken
  }
}

/// A variable, or a stored property.
final class Slot {
  var value: Value
  let type: TypeSyntax?
  /// The branch in which the slot was created.
  let branch: Branch?
  /// A local variable's written type, or the pattern or closure that declares it, and the names in sight there.
  var origin: (syntax: Syntax, scope: Scope)?

  init(_ value: Value, type: TypeSyntax? = nil, branch: Branch?) {
    self.value = value
    self.type = type
    self.branch = branch
  }
}

/// The names that code can see.
final class Scope {
  let outer: Scope?
  let file: SourceFile
  /// The type in which the code is written.
  let owner: DeclaredType?
  var slots: [String: Slot] = [:]
  /// Whether the running app may have another function in place of the one that this scope belongs to.
  private(set) var isGuess: Bool = false

  var receiver: Value? { slot(named: "self")?.value }

  /// A scope with the same names, for a function that is only a guess.
  var guessed: Scope {
    if isGuess { return self }
    let scope = outer == nil ? Scope(file: file, owner: owner) : Scope(in: self)
    if outer == nil { scope.slots = slots }
    scope.isGuess = true
    return scope
  }

  /// A scope with the names that this one has now, which a later declaration does not hide.
  var snapshot: Scope {
    let scope = outer.map(Scope.init(in:)) ?? Scope(file: file, owner: owner)
    scope.slots = slots
    return scope
  }

  init(file: SourceFile, owner: DeclaredType?) {
    outer = nil
    self.file = file
    self.owner = owner
  }

  init(in outer: Scope) {
    self.outer = outer
    file = outer.file
    owner = outer.owner
  }

  /// The scope of a function's body. `home` holds `self`, or the variables around a local function.
  convenience init(for function: Declaration, in home: Scope) {
    if home.outer == nil {
      self.init(file: function.file, owner: function.owner)
      slots = home.slots
    } else {
      self.init(in: home)
    }
  }

  func slot(named name: String) -> Slot? { slots[name] ?? outer?.slot(named: name) }
  func place(of syntax: some SyntaxProtocol) -> SourceLine { SourceLine(file: file, syntax: Syntax(syntax)) }
}

/// An instance of a struct or a class, the project's or a framework's.
final class Object {
  /// The object's type, followed by all that the type inherits.
  let lineage: [DeclaredType]
  let place: SourceLine
  let branch: Branch?
  /// A stored property that is not here yet gets its initial value when it is first read.
  var fields: [String: Slot] = [:]
  /// What a struct was made with, which tells where its bindings lead.
  var arguments: [Argument] = []
  /// Whether the reader made the object up, in place of one that the app would supply.
  var isStandIn: Bool = false
  /// Whether the object's initialiser was skipped.
  var isBare: Bool = false
  /// Property observers do not run inside an initializer.
  var isBeingMade: Bool = false
  var uiKit: UIKitState = UIKitState()

  var type: DeclaredType { lineage[0] }
  var isValue: Bool { type.kind == .structure || type.name == "Configuration" }

  init(lineage: [DeclaredType], place: SourceLine, branch: Branch?) {
    self.lineage = lineage
    self.place = place
    self.branch = branch
  }

  subscript(field: String) -> Value? { fields[field]?.value }

  func isKind(of name: String) -> Bool { lineage.contains { $0.name == name } }

  func copy(in branch: Branch?) -> Object {
    let copy = Object(lineage: lineage, place: place, branch: branch)
    copy.fields = fields.mapValues { Slot($0.value, type: $0.type, branch: $0.branch) }
    copy.arguments = arguments
    copy.isStandIn = isStandIn
    copy.isBeingMade = isBeingMade
    return copy
  }
}
