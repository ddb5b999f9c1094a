import Foundation
import SpeakboardText

/// The lines of a language's `numbers.txt` and `measures.txt`.
struct NumberRules {
  /// By locale. Making one takes longer than wording a whole line.
  private static let spellers = Memo { identifier in
    let formatter = NumberFormatter()
    formatter.locale = Locale(identifier: identifier)
    formatter.numberStyle = .spellOut
    return formatter
  }

  let vocabulary: Vocabulary
  let language: Language

  /// Nil for a language that has no number rules of its own.
  init?(_ vocabulary: Vocabulary) {
    guard let language = vocabulary.locale.ownLanguage, !language.numberRules.isEmpty else { return nil }
    self.vocabulary = vocabulary
    self.language = language
  }

  /// Falls back to the English rules, for symbols that would otherwise have English names anyway.
  init(orEnglish vocabulary: Vocabulary) {
    self.vocabulary = vocabulary
    language = NumberRules(vocabulary)?.language ?? .english
  }

  func text(_ key: String) -> String? { language.numberRules[key]?.text }

  func list(_ key: String) -> [String] { Table.words(listedIn: text(key)) }

  /// A line with its placeholders filled in, in the plural form for `count`. Nil if there is no such line.
  func wording(_ key: String, count: Int? = nil, _ arguments: [String: Wording] = [:]) -> Wording? {
    var entry = language.numberRules[key]
    if let count, let form = language.pluralForm(for: count), let plural = language.numberRules["\(key).\(form)"] {
      entry = plural
    }
    guard let entry else { return nil }
    return vocabulary.fill(entry, in: language) { arguments[$0] }
  }

  /// The month that `word` names or abbreviates. Some abbreviations count only with their full stop.
  func month(_ word: String, hasStop: Bool) -> Wording? {
    let key = "month." + word.lowercased()
    return wording(key) ?? (hasStop ? wording(key + ".") : nil)
  }

  func spelledOut(_ value: Int) -> String {
    let words = Self.spellers[vocabulary.locale.identifier].string(from: NSNumber(value: value)) ?? String(value)
    return words.filter { !Marks.silentInWords.contains($0) }
  }
}
