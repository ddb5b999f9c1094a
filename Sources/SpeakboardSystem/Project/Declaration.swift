/// A place in a text that may define a name.
struct Declaration: Sendable {
  /// What is defined there, with the likeliest to be wanted first.
  enum Role: Comparable {
    /// A function, a type or a macro.
    case named
    /// A constant, a variable or a field.
    case value
    /// A function or a value inside a function.
    case inner
    /// No sure definition: a prototype, an alias, a local variable, a heading, or what only looks like a definition.
    case mention
  }

  /// Where the name starts.
  var offset: Int
  var role: Role
}
