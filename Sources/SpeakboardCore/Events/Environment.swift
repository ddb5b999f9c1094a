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

/// What every part of a session may read.
package struct Environment: Sendable {
  package var vocabulary: Vocabulary
  package var services: Services
  package var screenWidth: Int = 80
  /// Someone is at a terminal, which may keep some keys for itself.
  package var isAtTerminal: Bool = false
  /// They have print and no speech, so nothing paces reading on but their own keys.
  package var readsInPieces: Bool = false
  /// Seconds, from any fixed point.
  var time: Double = 0

  package var settings: Settings {
    get { vocabulary.settings }
    set { vocabulary.settings = newValue }
  }
  package var narrator: Narrator { Narrator(vocabulary) }
  package var language: Language { vocabulary.language }

  package init(_ vocabulary: Vocabulary, services: Services = Services()) {
    self.vocabulary = vocabulary
    self.services = services
  }
}
