import SpeakboardNarration
import SpeakboardText

/// Where a composition's text would go.
package struct TypingTarget {
  package var environment: Environment
  package var text: Document
  /// The other open documents.
  package var others: [Document]
  /// The target is a terminal's program, which acts on each character and shows it a moment later.
  package var isProgram: Bool
  /// The text holds sentences, and not code, a name or a secret.
  package var isProse: Bool
  /// Whether the cells from a braille display may be read as contractions.
  package var allowsContractions: Bool
  package var isMultiLine: Bool

  package var word: WordAtCaret { WordAtCaret(before: text.selection.range.lowerBound, in: text.buffer, table: table) }
  package var isInsideWord: Bool { text.buffer.character(at: text.caret)?.isWordPart == true }

  var table: WordTable { environment.vocabulary.textLocale.ownLanguage?.words ?? .empty }
  var addresses: Addresses { Addresses(table: table, sentenceWords: text.buffer.conventions.language.sentenceWords) }

  package init(
    environment: Environment, text: Document, others: [Document], isProgram: Bool, isProse: Bool,
    allowsContractions: Bool, isMultiLine: Bool
  ) {
    self.environment = environment
    self.text = text
    self.others = others
    self.isProgram = isProgram
    self.isProse = isProse
    self.allowsContractions = allowsContractions
    self.isMultiLine = isMultiLine
  }

  package func predictions() -> [String] { predictor(with: table).words(for: word, capitalizes: isProse) }

  package func predictions(readAs kana: String) -> [String] {
    predictor(with: Language.japanese.words).words(readAs: kana)
  }

  /// Needs no word table, so that the first conversion does not wait for one to load.
  func usualConversion(of kana: String) -> String? { predictor(with: .empty).usualConversion(of: kana) }

  /// Puts the chosen word in place of the word being typed.
  package func completion(_ chosen: String, isSpaced: Bool) -> Rewrite {
    let rest = text.buffer.character(at: text.selection.range.upperBound)
    let endsWord = chosen.last?.isApostrophe == false && !chosen.unicodeScalars.contains(where: Script.isUnspaced)
    let addsSpace = isSpaced && (isProse || isProgram) && endsWord && rest?.isLineEnd != false
    return Rewrite(old: word.typed, new: addsSpace ? chosen + " " : chosen)
  }

  private func predictor(with table: WordTable) -> Predictor {
    let stored = environment.settings.learning == .on ? environment.services.learntWords?() : nil
    var unsaved = LearntWords()
    unsaved.conversions.add(text.typed.conversions)
    return Predictor(table: table, texts: [text] + others, learnt: stored.map { $0 + [unsaved] } ?? [])
  }
}
