/// The words of one language. Each file is parsed when it is first needed.
package struct Language: Sendable {
  private static let shippedByCode: [String: Language] = Dictionary(
    uniqueKeysWithValues: VoicesFolder.languages.map { ($0, Language(shipped: $0)) })

  package static let english: Language = Language(shipped: "en")
  package static let japanese: Language = shipped("ja") ?? english

  package let code: String
  package let file: @Sendable (String) -> String?
  private let phraseTable: Lazy<[String: Entry]>
  private let characterTable: Lazy<[String: Entry]>
  private let cldrTable: Lazy<[String: Entry]>
  private let labelTable: Lazy<[String: Entry]>
  private let numberTable: Lazy<[String: Entry]>
  private let sentenceTable: Lazy<SentenceWords>
  private let proofreadingTable: Lazy<ProofreadingRules>
  private let wordTable = Locked<WordTable?>(nil)
  private let kanjiTable: Lazy<[String: Entry]>

  package var phrases: [String: Entry] { phraseTable.value }
  package var characters: [String: Entry] { characterTable.value }
  package var cldr: [String: Entry] { cldrTable.value }
  /// The labels of built-in keys and keyboards, keyed by their printed text, so that a label's reading can be found.
  package var labels: [String: Entry] { labelTable.value }
  /// How numbers are said, with their money, units, dates and times.
  package var numberRules: [String: Entry] { numberTable.value }
  package var sentenceWords: SentenceWords { sentenceTable.value }
  var proofreadingRules: ProofreadingRules { proofreadingTable.value }
  /// The language's alphabet, with the most used letter first.
  package var letters: String { Table.lines(in: file("letters.txt") ?? "").last ?? "" }
  /// For each kanji, a description that tells it from others with the same sound.
  package var kanji: [String: Entry] { kanjiTable.value }
  /// The espeak-ng language that speaks these words.
  package var voice: String { phrases["language.voice"]?.text ?? code }

  package init(code: String, file: @escaping @Sendable (String) -> String?) {
    let phrases = Lazy { Table.phrases(in: file("phrases.txt") ?? "") }
    self.code = code
    self.file = file
    phraseTable = phrases
    characterTable = Lazy { Table.characters(in: file("characters.txt") ?? "") }
    cldrTable = Lazy { Table.characters(in: file("cldr.txt") ?? "") }
    labelTable = Lazy { Self.labelsByText(in: phrases.value) }
    numberTable = Lazy { Table.phrases(in: ["measures.txt", "numbers.txt"].compactMap(file).joined(separator: "\n")) }
    sentenceTable = Lazy { SentenceWords(file("sentences.txt") ?? "") }
    proofreadingTable = Lazy {
      ProofreadingRules(file("proofreading.txt") ?? "", spacedPunctuation: Self.spacedPunctuation(in: phrases.value))
    }
    kanjiTable = Lazy { Table.phrases(in: file("kanji.txt") ?? "") }
  }

  private init(shipped code: String) {
    self.init(code: code) { name in VoicesFolder.text(at: "\(code)/\(name)") }
  }

  package static func shipped(_ code: String) -> Language? { code == "en" ? english : shippedByCode[code] }

  /// The shipped word list followed by the user's own.
  /// The caller supplies the shipped list, which is in another target.
  package func words(over shipped: () -> String) -> WordTable {
    wordTable.withLock { table in
      let made = table ?? WordTable(shipped() + "\n" + (file("words.txt") ?? ""))
      table = made
      return made
    }
  }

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
  package var spacedPunctuation: String { Self.spacedPunctuation(in: phrases) }

  /// This language's name for a script, by the first word of its letters' Unicode names. Few scripts have one.
  package func name(ofScript word: some StringProtocol) -> Entry? { phrases["script.\(word)"] }

  private static func spacedPunctuation(in phrases: [String: Entry]) -> String {
    phrases["language.spacedPunctuation"]?.text ?? ""
  }

  private static func labelsByText(in phrases: [String: Entry]) -> [String: Entry] {
    let labels = phrases.filter { $0.key.hasPrefix("key") || $0.key.hasPrefix("label.") }
    return Dictionary(labels.values.map { ($0.text, $0) }) { first, _ in first }
  }

  private func ownPhrase(_ key: String, count: Int?) -> Entry? {
    if let count, let form = pluralForm(for: count), let plural = nonEmptyPhrase("\(key).\(form)") { return plural }
    return nonEmptyPhrase(key)
  }

  private func nonEmptyPhrase(_ key: String) -> Entry? {
    guard let entry = phrases[key], !entry.text.isEmpty else { return nil }
    return entry
  }

  /// The name of the plural form for `count`, by the language's rules, such as `other: *11; one: 0 *1`.
  package func pluralForm(for count: Int) -> String? {
    let rules = phrases["language.plurals"]?.text ?? ""
    let digits = String(count)
    for rule in rules.split(separator: ";") {
      let words = rule.split { $0 == " " || $0 == ":" }
      guard let form = words.first else { continue }
      let patterns = words.dropFirst()
      if patterns.contains(where: { Self.matches(digits, pattern: $0) }) { return String(form) }
    }
    return nil
  }

  /// In `pattern`, a star stands for any leading digits.
  private static func matches(_ digits: String, pattern: Substring) -> Bool {
    guard pattern.first == "*" else { return pattern == digits }
    return digits.hasSuffix(pattern.dropFirst())
  }
}
