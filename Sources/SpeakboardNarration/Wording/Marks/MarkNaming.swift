import SpeakboardText

/// Decides which of a text's marks are named. The others are pauses, or only part its words.
struct MarkNaming {
  /// From this many of one symbol in a row, they are counted.
  static let shortestRun: Int = 4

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
    for nest in BracketNest.all(in: characters) {
      if manner.isTerminal, manner.level == .some, nest.isAside {
        asides.formUnion(nest.brackets.map(\.index))
      } else if nest.brackets.contains(where: { isNamed(at: $0) || isCounted(at: $0) }) {
        namedBrackets.formUnion(nest.brackets.map(\.index))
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
    return !BracketNest.isBracket(mark) || namedBrackets.contains(cursor.index)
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
    let isThreeEnough =
      manner.isTerminal && !manner.isExact && cursor.here != "." && !BracketNest.isBracket(cursor.here)
    return (1..<Self.shortestRun - (isThreeEnough ? 1 : 0)).allSatisfy { cursor[$0] == cursor.here }
  }

  /// The name of the symbol whose run starts here.
  func nameOfRun(at cursor: TextCursor) -> Wording {
    let names = CharacterNames(vocabulary)
    return isBrief(at: cursor) && !BracketNest.isBracket(cursor.here)
      ? names.briefName(cursor.here) : names.name(cursor.here)
  }
}
