import SpeakboardText

/// Decides which of a text's marks are named. The others are pauses, or only part its words.
struct MarkNaming {
  /// From this many of one symbol in a row, they are counted.
  static let shortestRun: Int = 4
  private static let partners: [Character: Character] = [")": "(", "]": "[", "}": "{"]

  private let manner: Manner
  private let vocabulary: Vocabulary
  private let addresses: Addresses
  private let quotations: Quotations
  /// The places of the brackets that have partners, and are named because one in the same nest is.
  private var namedBrackets: Set<Int> = []
  /// The places of the brackets around an aside in a terminal's sentence, which are pauses.
  private(set) var asides: Set<Int> = []

  init(of characters: [Character], addresses: Addresses, quotations: Quotations, manner: Manner, vocabulary: Vocabulary)
  {
    self.manner = manner
    self.vocabulary = vocabulary
    self.addresses = addresses
    self.quotations = quotations
    guard !manner.isExact else { return }
    for nest in Self.nests(in: characters) {
      let cursors = nest.map { TextCursor(characters: characters, index: $0) }
      if manner.isTerminal, manner.level == .some, cursors.count == 2, Self.isAside(from: cursors[0], to: cursors[1]) {
        asides.formUnion(nest)
      } else if cursors.contains(where: { isNamed(at: $0) || isCounted(at: $0) }) {
        namedBrackets.formUnion(nest)
      }
    }
  }

  /// Nil for a mark that is not named.
  func name(at cursor: TextCursor) -> Wording? {
    guard isNamed(at: cursor) else { return nil }
    let names = CharacterNames(vocabulary)
    return isBrief(at: cursor) ? names.briefName(cursor.here) : names.name(cursor.here)
  }

  private func isNamed(at cursor: TextCursor) -> Bool {
    let symbol = cursor.here
    if manner.level >= PunctuationLevel(naming: symbol) || namedBrackets.contains(cursor.index) { return true }
    if vocabulary.settings.dictionary[String(symbol)] != nil { return true }
    guard manner.level >= .some, !asides.contains(cursor.index) else { return false }
    let inText = SymbolInText(cursor: cursor)
    if manner.isTerminal { return !inText.endsPhrase(in: vocabulary.language) }
    return addresses.namesMark(at: cursor.index) || inText.carriesMeaning(in: vocabulary.language)
  }

  /// A terminal names nearly every mark, so it has short names. A bracket or a quote with no partner keeps its own.
  private func isBrief(at cursor: TextCursor) -> Bool {
    let mark = cursor.here
    guard !manner.isExact else { return false }
    if mark == "@" { return cursor[-1]?.isWordPart == true && cursor[1]?.isWordPart == true }
    guard manner.isTerminal else { return false }
    if Marks.quotation.contains(mark) { return quotations.hasQuote(at: cursor.index) }
    return !Self.isBracket(mark) || namedBrackets.contains(cursor.index)
  }

  /// Whether three stops that are not followed by a name start here, in a terminal. One word stands for them.
  func isEllipsis(at cursor: TextCursor) -> Bool {
    guard manner.isTerminal, manner.level == .some || manner.level == .most else { return false }
    return cursor.here == "." && cursor[1] == "." && cursor[2] == "." && cursor[3]?.isWordPart != true
  }

  /// Whether a run of one symbol starts here, and is said by its length.
  func isCounted(at cursor: TextCursor) -> Bool {
    guard manner.level != .none || !cursor.here.isPunctuation else { return false }
    // Programs are fond of three, as in a prompt's >>> and a diff's +++.
    let isThreeEnough = manner.isTerminal && !manner.isExact && cursor.here != "." && !Self.isBracket(cursor.here)
    return (1..<Self.shortestRun - (isThreeEnough ? 1 : 0)).allSatisfy { cursor[$0] == cursor.here }
  }

  /// The name of the symbol whose run starts here.
  func nameOfRun(at cursor: TextCursor) -> Wording {
    let names = CharacterNames(vocabulary)
    return isBrief(at: cursor) && !Self.isBracket(cursor.here) ? names.briefName(cursor.here) : names.name(cursor.here)
  }

  private static func isBracket(_ mark: Character) -> Bool { partners[mark] != nil || partners.values.contains(mark) }

  /// Whether round brackets follow a word and a space, and start with a word. At a line's start they need two words.
  private static func isAside(from opener: TextCursor, to closer: TextCursor) -> Bool {
    guard opener.here == "(", opener[-1]?.isWhitespace != false, closer.advanced(by: 1).endsItem else { return false }
    let first = opener.advanced(by: 1).word
    guard !first.isEmpty else { return false }
    guard let before = opener.beforeBlanks[-1], !before.isWhitespace else { return opener[first.count + 1] == " " }
    return before.isWordPart || before == "."
  }

  /// For each outermost pair of brackets, the places of that pair and of the pairs inside it.
  private static func nests(in characters: [Character]) -> [ArraySlice<Int>] {
    var paired: [Int] = []
    var nests: [Range<Int>] = []
    var open: [(place: Int, pairedBefore: Int)] = []
    for (place, character) in characters.enumerated() where !character.isASCIILetter && character != " " {
      if partners.values.contains(character) {
        open.append((place, paired.count))
      } else if let opener = open.last, characters[opener.place] == partners[character] {
        open.removeLast()
        paired += [opener.place, place]
        while let inner = nests.last, inner.lowerBound >= opener.pairedBefore { nests.removeLast() }
        nests.append(opener.pairedBefore..<paired.count)
      }
    }
    return nests.map { paired[$0] }
  }
}
