import SpeakboardText

/// The insides of a text's strings, as code and programs write them: between quotes, on one line.
struct Quotations {
  private static let curlyPartners: [Character: Character] = ["‘": "’", "“": "”"]
  /// The most letters before the quote of a string, as in Python's rb''.
  private static let longestPrefix = 2

  private var insides = RangeSet<Int>()
  private var quotes: Set<Int> = []

  init(in characters: [Character]) {
    var cursor = TextCursor(characters: characters)
    // Remembering where a quote has no partner keeps a line of such quotes from being searched again for each.
    var unclosedUntil: [Character: Int] = [:]
    while !cursor.isAtEnd {
      let quote = cursor.here
      if !quote.isASCIILetter, quote != " ", let closer = Self.closer(of: quote),
        cursor.index >= unclosedUntil[quote] ?? 0,
        Self.opens(cursor)
      {
        let end = Self.end(ofQuotationAt: cursor, closer: closer)
        if end[0] == closer {
          insides.insert(contentsOf: cursor.index + 1..<end.index)
          quotes.formUnion([cursor.index, end.index])
          cursor = end
        } else {
          unclosedUntil[quote] = end.index
        }
      }
      cursor.index += 1
    }
  }

  func contains(_ index: Int) -> Bool { insides.contains(index) }

  /// Whether a string opens or closes at `index`.
  func hasQuote(at index: Int) -> Bool { quotes.contains(index) }

  private static func closer(of quote: Character) -> Character? {
    Marks.stringQuotes.contains(quote) ? quote : curlyPartners[quote]
  }

  /// An apostrophe in or after a word opens nothing.
  private static func opens(_ cursor: TextCursor) -> Bool {
    // Nor does the mark of a lifetime in Rust.
    if cursor.here == "'", cursor[-1] == "&" || cursor[-1] == "<", cursor[1]?.isLowercase == true { return false }
    guard cursor.here == "'", cursor[-1]?.isWordPart == true else { return cursor[-1] != "\\" }
    let prefix = cursor.wordBefore.lowercased()
    return (1...longestPrefix).contains(prefix.count) && prefix.allSatisfy("bfru".contains)
  }

  /// The closing quote, or else the end of the line.
  private static func end(ofQuotationAt start: TextCursor, closer: Character) -> TextCursor {
    var cursor = start.advanced(by: 1)
    while let character = cursor[0], !character.isLineEnd {
      let isInWord = character.isApostrophe && cursor[-1]?.isLetter == true && cursor[1]?.isLetter == true
      if character == closer, !isInWord { break }
      cursor.index += character == "\\" ? 2 : 1
    }
    return cursor
  }
}
