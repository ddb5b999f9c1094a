/// The sets of punctuation marks and symbols. `Voices/tables/marks.txt` lists each set, and says what it does.
package enum Marks {
  private static let table = Table.sharedByKey("marks.txt")

  package static let clause: Set<Character> = listed("clause")
  package static let quotation: Set<Character> = listed("quotation")
  package static let stringQuotes: Set<Character> = listed("string-quotes")
  package static let sentenceEnd: Set<Character> = listed("sentence-end")
  package static let opening: Set<Character> = listed("opening")
  package static let spaceAfter: Set<Character> = listed("space-after")
  package static let unclearKana: Set<Character> = listed("unclear-kana")
  package static let closing: Set<Character> = listed("closing")
  static let unspacedSentenceEnd: Set<Character> = listed("unspaced-sentence-end")
  static let unspacedClosing: Set<Character> = listed("unspaced-closing")
  static let afterQuotation: Set<Character> = listed("after-quotation")
  static let bullets: Set<Character> = listed("bullets")
  static let dialogueDashes: Set<Character> = listed("dialogue-dashes")
  package static let wordApostrophes: Set<Character> = listed("word-apostrophes")
  package static let silentInWords: Set<Character> = listed("silent-in-words")
  package static let hyphens: Set<Character> = listed("hyphens")
  package static let dashes: Set<Character> = listed("dashes")
  package static let unspacedBrackets: Set<Character> = listed("unspaced-brackets")
  package static let inAddresses: Set<Character> = listed("in-addresses")
  package static let endsPaths: Set<Character> = listed("ends-paths")
  package static let beforeLetters: Set<Character> = listed("before-letters")
  package static let operators: Set<Character> = listed("operators")
  package static let inUnits: Set<Character> = listed("in-units")
  package static let terminalPauses: Set<Character> = listed("terminal-pauses")
  package static let statuses: Set<Character> = listed("statuses")
  package static let minusSigns: Set<Character> = listed("minus-signs")
  package static let rangeSigns: Set<Character> = listed("range-signs")
  package static let besideNumbers: Set<Character> = listed("beside-numbers")
  package static let betweenNumbers: Set<Character> = listed("between-numbers")
  package static let superscripts: Set<Character> = listed("superscripts")
  package static let subscripts: Set<Character> = listed("subscripts")
  static let blockStart: Set<Character> = listed("block-start")
  static let abbreviationConsonants: Set<Character> = listed("abbreviation-consonants")
  package static let decimalSeparators: Set<Character> = listed("decimal-separators")
  static let wordDigitJoiners: Set<Character> = listed("word-digit-joiners")
  package static let spokenDigitJoiners: Set<Character> = listed("spoken-digit-joiners")
  static let rule: Set<Character> = listed("rule")
  static let scrollBar: Set<Character> = listed("scroll-bar")
  package static let pointers: Set<Character> = listed("pointers")
  package static let boxSides: Set<Character> = listed("box-sides")
  package static let boxTops: Set<Character> = listed("box-tops")
  package static let boxTopEnds: Set<Character> = listed("box-top-ends")
  package static let rightSidesByLeft: [Character: Character] = Dictionary(
    zip(Table.characters(listedIn: table["block-lefts"]?.text), Table.characters(listedIn: table["block-rights"]?.text))
  ) { first, _ in first }
  package static let blockLids: Set<Character> = listed("block-lids")
  package static let barBlocks: Set<Character> = listed("bar-blocks")
  package static let scrollArrows: Set<Character> = listed("scroll-arrows")
  package static let dropArrows: Set<Character> = listed("drop-arrows")
  package static let dividers: Set<Character> = listed("dividers")
  package static let paneRules: Set<Character> = listed("pane-rules")
  package static let streamPauses: Set<Character> = listed("stream-pauses")
  package static let on: Set<Character> = listed("on")
  package static let onInBrackets: Set<Character> = listed("on-in-brackets")
  package static let off: Set<Character> = listed("off")
  package static let spinners: Set<Character> = listed("spinners")
  package static let plainSpinner: Set<Character> = listed("plain-spinner")
  package static let neverSpinners: Set<Character> = listed("never-spinners")

  private static func listed(_ kind: String) -> Set<Character> {
    Set(Table.characters(listedIn: table[kind]?.text))
  }
}

extension Character {
  /// Whether this character is part of a word when it stands between two letters.
  package var joinsLetters: Bool {
    if isASCII { return isApostrophe }
    return Marks.wordApostrophes.contains(self) || Marks.silentInWords.contains(self) || self == "·"
  }
}
