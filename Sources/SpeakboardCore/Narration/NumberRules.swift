/// The lines of a language's `numbers.txt`.
struct NumberRules {
  /// Digits at the end of a number that can decide how its ending is said.
  private static let decidingDigits = 2

  private let vocabulary: Vocabulary
  private let language: Language

  /// Nil for a language that has none of its own.
  init?(_ vocabulary: Vocabulary) {
    guard let language = vocabulary.locale.ownLanguage, !language.numberRules.isEmpty else { return nil }
    self.vocabulary = vocabulary
    self.language = language
  }

  /// For what would otherwise have English names.
  init(orEnglish vocabulary: Vocabulary) {
    self.vocabulary = vocabulary
    language = NumberRules(vocabulary)?.language ?? .english
  }

  func text(_ key: String) -> String? { language.numberRules[key]?.text }

  func list(_ key: String) -> [String] { Table.words(listedIn: text(key)) }

  /// The line of this kind for a number with an ending, and the part of the number that its star stands for.
  func match(_ kind: String, _ value: Int, ending: String) -> (key: String, starred: Int)? {
    let digits = String(value)
    let exact = "\(kind).\(digits)\(ending)"
    if text(exact) != nil { return (exact, 0) }
    for length in (0...Self.decidingDigits).reversed() {
      let last = digits.suffix(length)
      let key = "\(kind).*\(last)\(ending)"
      if text(key) != nil { return (key, value - (Int(last) ?? 0)) }
    }
    return nil
  }

  /// A line with its placeholders filled in, in the plural form for `count`. Nil if there is no such line.
  func wording(_ key: String, count: Int? = nil, _ arguments: [String: Wording] = [:]) -> Wording? {
    var entry = language.numberRules[key]
    if let count, let form = language.pluralForm(for: count), let plural = language.numberRules["\(key).\(form)"] {
      entry = plural
    }
    guard let entry else { return nil }
    return vocabulary.fill(entry, in: language) { arguments[$0] }
  }
}
