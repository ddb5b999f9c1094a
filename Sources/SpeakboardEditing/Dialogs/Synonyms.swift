import SpeakboardText

/// The other words that people use for a command or a setting, from a language's `synonyms.txt`.
struct Synonyms {
  private let tables: [[String: Entry]]

  /// English words work in every language, as the names of commands do.
  init(in language: Language) {
    tables = [language, .english].map { Table.phrases(in: $0.file("synonyms.txt") ?? "") }
  }

  func words(for key: some PhraseKey) -> [String] {
    tables.compactMap { $0[key.phraseKey] }.flatMap { $0.text.split(separator: ",").map { String($0).trimmed } }
  }
}
