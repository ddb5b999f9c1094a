import SpeakboardText

/// Abbreviations that are lone letters with stops, such as e.g. and U.S.A.
struct Initials {
  let conventions: TextConventions

  /// Whether the text ends as "e. " and "c.-à-d. " do, which a sentence seldom does.
  static func endsInSmallOne(_ text: Substring) -> Bool {
    guard text.hasSuffix(". ") else { return false }
    let word = text.dropLast(2).suffix { !$0.isBlank && !Marks.opening.contains($0) }
    return word.contains(".-") || (word.only?.isASCII == true && word.only?.isLowercase == true)
  }

  /// The run's spaced form, without the spaces inside an abbreviation that its last key has shown to be one.
  func closedUp(_ run: KeyRun) -> String {
    let keyed = run.keyed.drop { !$0.isWordPart }
    guard let abbreviation = keyed.wholeMatch(of: /(\p{L})\.(?:-|(?:-?\p{L}\.)+-?)/) else { return run.spaced }
    // A letter that the language lists as an abbreviation is a word, with a space after it, as in the German "z. B."
    if !keyed.contains("-"), isListed(abbreviation.1.lowercased()) { return run.spaced }
    return String(run.spaced.dropLast()).replacing(". ", with: ".") + run.spaced.suffix(1)
  }

  private func isListed(_ letter: String) -> Bool {
    !WordAtCaret.breaksSentence(after: "so \(letter). ", conventions: conventions)
  }
}
