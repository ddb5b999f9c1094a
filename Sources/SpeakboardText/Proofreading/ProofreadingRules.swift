/// A language's `proofreading.txt`, added to the one in `Voices/tables`, which explains each list.
struct ProofreadingRules: Sendable {
  static let shared: ProofreadingRules = ProofreadingRules("", spacedPunctuation: "")

  let noSpaceBefore: Set<String>
  let spaceBefore: Set<String>
  let optionalSpaceBefore: Set<String>
  let noSpaceAfter: Set<String>
  let spaceAfter: Set<String>
  /// The opening marks that have a space after them, such as the French guillemet.
  let spacedOpeners: Set<String>
  let capitalAfter: Set<String>
  let capitalAfterGreeting: Set<String>
  let capitalWords: Set<String>
  let beforeLetters: Set<String>
  let interjections: Set<String>
  let abbreviations: Set<String>
  let elisions: Set<String>
  let mixedCase: Set<String>
  let doubleCapitals: Set<String>
  let rightDoubles: Set<String>
  let afterNumerals: Set<String>
  let endings: Set<String>
  let headers: Set<String>
  let smileys: Set<String>
  /// The usual pair for each mark comes first.
  let pairs: [(opener: String, closer: String)]
  let openers: Set<String>
  let closers: Set<String>

  init(_ file: String, spacedPunctuation: String) {
    let tables = [Table.phrases(in: file), Table.sharedByKey("proofreading.txt")]
    func list(_ key: String) -> [String] { tables.flatMap { Table.words(listedIn: $0[key]?.text) } }
    let spaced = Set(spacedPunctuation.map(String.init))
    pairs = list("pairs").filter { $0.count == 2 }.map { (String($0.prefix(1)), String($0.suffix(1))) }
    openers = Set(pairs.map(\.opener))
    closers = Set(pairs.map(\.closer))
    spacedOpeners = spaced.intersection(openers)
    spaceBefore = spaced.subtracting(openers)
    noSpaceBefore = Set(list("no-space-before")).subtracting(spaced)
    optionalSpaceBefore = Set(list("optional-space-before"))
    noSpaceAfter = Set(list("no-space-after"))
    spaceAfter = Set(list("space-after"))
    capitalAfter = Set(list("capital-after"))
    capitalAfterGreeting = Set(list("capital-after-greeting"))
    capitalWords = Set(list("capital-words"))
    beforeLetters = Set(list("before-letters"))
    interjections = Set(list("interjections"))
    abbreviations = Set(list("abbreviations"))
    elisions = Set(list("elisions"))
    mixedCase = Set(list("mixed-case"))
    doubleCapitals = Set(list("double-capitals"))
    rightDoubles = Set(list("right-doubles"))
    afterNumerals = Set(list("after-numerals"))
    endings = Set(list("endings"))
    headers = Set(list("headers"))
    smileys = Set(list("smileys"))
  }

  func arePartners(_ opener: String, _ closer: String) -> Bool { pairs.contains { $0 == (opener, closer) } }
}

extension Language {
  /// Whether the word may rightly stand twice in a row, as in "had had".
  package func mayDouble(_ word: String) -> Bool { proofreadingRules.rightDoubles.contains(word.lowercased()) }
}
