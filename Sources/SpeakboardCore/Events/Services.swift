/// Checks spelling in the user's language.
package protocol Speller: Sendable {
  func isCorrect(_ word: String) -> Bool
  func suggestions(for word: String) -> [String]
}

/// Turns Unicode braille cells into print.
package protocol BrailleTranslator: Sendable {
  func text(for cells: String, table: String) throws(Refusal) -> String
  /// The print that the cells add to a word. Nil if they cannot be told apart from its letters.
  func text(for cells: String, between letters: Surroundings, table: String) throws(Refusal) -> String?
}

/// Combines dead keys with the key that follows them.
package protocol Composer: Sendable {
  /// Nil where the locale has no such combination.
  func compose(deadKeys: [String], then text: String?) -> String?
}

/// The outside libraries that a session can use. A missing one says what to install.
package struct Services: Sendable {
  package var speller: Lazy<Result<any Speller, Refusal>>?
  package var braille: (any BrailleTranslator)?
  package var composer: (any Composer)?

  package init() {}
}
