/// The words of one language. Each file is parsed when it is first needed.
package struct Language: Sendable {
  private static let shipped: [String: Language] = Dictionary(
    uniqueKeysWithValues: VoicesFolder.languages.map { code in
      (code, Language(code: code) { VoicesFolder.text(at: "\(code)/\($0)") })
    })

  package static let english: Language = Language(code: "en") { VoicesFolder.text(at: "en/\($0)") }

  package let code: String
  package let file: @Sendable (String) -> String?
  private let phraseTable: Lazy<[String: Entry]>
  private let characterTable: Lazy<[String: Entry]>
  private let cldrTable: Lazy<[String: Entry]>
  private let labelTable: Lazy<[String: Entry]>

  package var phrases: [String: Entry] { phraseTable.value }
  package var characters: [String: Entry] { characterTable.value }
  package var cldr: [String: Entry] { cldrTable.value }
  /// The labels of built-in keys and keyboards by their printed text, which leads back to their readings.
  package var labels: [String: Entry] { labelTable.value }
  /// The espeak-ng language that speaks these words.
  package var voice: String { phrases["language.voice"]?.text ?? code }

  package init(code: String, file: @escaping @Sendable (String) -> String?) {
    let phrases = Lazy { Table.phrases(in: file("phrases.txt") ?? "") }
    self.code = code
    self.file = file
    phraseTable = phrases
    characterTable = Lazy { Table.characters(in: file("characters.txt") ?? "") }
    cldrTable = Lazy { Table.characters(in: file("cldr.txt") ?? "") }
    labelTable = Lazy {
      let labels = phrases.value.filter { $0.key.hasPrefix("key") || $0.key.hasPrefix("label.") }
      return Dictionary(labels.values.map { ($0.text, $0) }) { first, _ in first }
    }
  }

  package static func shipped(_ code: String) -> Language? { code == "en" ? english : shipped[code] }

  /// The phrase in the plural form for `count`, and the language that has it: this one, else English.
  ///
  /// A phrase that is missing or empty there too is said by its key, since silence would hide the fault.
  package func phrase(_ key: some PhraseKey, count: Int? = nil) -> (entry: Entry, language: Language) {
    if let entry = ownPhrase(key.phraseKey, count: count) { return (entry, self) }
    if let entry = Self.english.ownPhrase(key.phraseKey, count: count) { return (entry, .english) }
    return (Entry(text: key.phraseKey), .english)
  }

  package func text(_ key: some PhraseKey) -> String { phrase(key).entry.text }

  /// Marks that this language writes with a space before them.
  var spacedPunctuation: String { phrases["language.spacedPunctuation"]?.text ?? "" }

  /// This language's name for a script, by the first word of its letters' Unicode names. Few scripts have one.
  func name(ofScript word: some StringProtocol) -> Entry? { phrases["script.\(word)"] }

  private func ownPhrase(_ key: String, count: Int?) -> Entry? {
    if let count, let form = pluralForm(count), let entry = phrases["\(key).\(form)"], !entry.text.isEmpty {
      return entry
    }
    guard let entry = phrases[key], !entry.text.isEmpty else { return nil }
    return entry
  }

  /// Reads rules such as `other: *11; one: 0 *1`, where a star stands for any leading digits.
  private func pluralForm(_ count: Int) -> String? {
    let digits = String(count)
    for rule in (phrases["language.plurals"]?.text ?? "").split(separator: ";") {
      let words = rule.split { $0 == " " || $0 == ":" }
      let matches = words.dropFirst().contains { $0.first == "*" ? digits.hasSuffix($0.dropFirst()) : $0 == digits }
      if matches { return words.first.map(String.init) }
    }
    return nil
  }
}
