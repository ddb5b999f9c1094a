/// What is kept of the user's writing: counts, and no sentences.
package struct LearntWords: Equatable, Sendable {
  package var words: Tally = Tally()
  /// A word in small letters, a space, and the word that followed it.
  package var pairs: Tally = Tally()
  /// Kana, a space, and what they were converted to.
  package var conversions: Tally = Tally()

  package init() {}

  /// Anything with a digit in it may be a code or a password, and is left out.
  init(from text: String) {
    var previous: String?
    for piece in text.split(whereSeparator: \.isBlank) {
      let word = String(piece.drop(while: \.isPunctuation).dropLast(while: \.isPunctuation))
      guard Self.isPlainWord(word) else {
        previous = nil
        continue
      }
      words.add([word: 1])
      if let previous, piece.hasPrefix(word) { pairs.add([previous.lowercased() + " " + word: 1]) }
      previous = piece.hasSuffix(word) ? word : nil
    }
  }

  package mutating func add(_ other: LearntWords) {
    words.add(other.words.counts)
    pairs.add(other.pairs.counts)
    conversions.add(other.conversions.counts)
  }

  private static func isPlainWord(_ word: String) -> Bool {
    guard (1...WordAtCaret.longestWord).contains(word.utf8.count) else { return false }
    return word.allSatisfy { $0.isLetter || $0.isApostrophe } && !word.unicodeScalars.contains(where: Script.isUnspaced)
  }
}
