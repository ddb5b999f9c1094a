import SpeakboardText

/// What is kept of the user's writing: counts, and no sentences.
package struct LearntWords: Equatable, Sendable {
  package var words: WordCounts = WordCounts()
  /// A word in small letters, a space, and the word that followed it.
  package var pairs: WordCounts = WordCounts()
  /// Kana, a space, and what they were converted to.
  package var conversions: WordCounts = WordCounts()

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

  /// What was typed into a text that has just been saved or submitted.
  package init(typedIn document: Document) {
    guard document.privacy.sharesWords else { return }
    let passages = document.typed.passages(in: document.buffer)
    for passage in passages { add(LearntWords(from: passage)) }
    let kept = document.typed.conversions.filter { choice, _ in
      let written = choice.drop { $0 != " " }.dropFirst()
      return passages.contains { $0.contains(written) }
    }
    conversions.add(kept)
  }

  package mutating func add(_ other: LearntWords) {
    words.add(other.words.counts)
    pairs.add(other.pairs.counts)
    conversions.add(other.conversions.counts)
  }

  /// Capitals do not count, here or in `remove`.
  package func holds(_ word: String) -> Bool {
    let isMention = Self.test(forMentionOf: word)
    return [words, pairs, conversions].contains { $0.counts.keys.contains(where: isMention) }
  }

  /// Removes the word's count, the pairs that it is part of, and the choices of it as kanji.
  package mutating func remove(_ word: String) {
    let isMention = Self.test(forMentionOf: word)
    words.remove(where: isMention)
    pairs.remove(where: isMention)
    conversions.remove(where: isMention)
  }

  private static func test(forMentionOf word: String) -> (String) -> Bool {
    let wanted = word.lowercased()[...]
    return { $0.lowercased().split(separator: " ").contains(wanted) }
  }

  private static func isPlainWord(_ word: String) -> Bool {
    guard (1...WordAtCaret.longestWord).contains(word.utf8.count) else { return false }
    return word.allSatisfy { $0.isLetter || $0.isApostrophe } && !word.unicodeScalars.contains(where: Script.isUnspaced)
  }
}
