import SpeakboardText

/// A space that may stand beside a path. `rm a /b` and `rm a/ b` must not sound like `rm a/b`.
struct GapBesidePath {
  let start: TextCursor
  /// At the character after the gap, which must be there.
  let end: TextCursor
  let manner: Manner

  /// Whether the gap follows a path's slash, which is unusual.
  var followsSlash: Bool {
    let isComment = start[-2] == "/" || start[-2] == "*"
    // In prose, one letter and a slash are an abbreviation, as in w/ and the Spanish C/.
    let isAbbreviation = manner.isProse && start[-2]?.isLetter == true && start[-3]?.isWhitespace != false
    return start[-1] == "/" && !isComment && !isAbbreviation
  }

  private var isAfterLoneSlash: Bool { start[-1] == "/" && start[-2]?.isBlank != false }
  private var isBeforeLoneSlash: Bool { end.here == "/" && end[1]?.isBlank != false }

  private var followsOption: Bool {
    let words = start.lineBefore.split(whereSeparator: \.isBlank)
    return words.contains { $0.first == "-" && $0.drop { $0 == "-" }.first?.isLetter == true }
  }

  /// In prose that takes an option or a path before the gap. In code, a slash between spaces divides.
  func mayBeInCommand(with addresses: Addresses) -> Bool {
    if manner.isProse { return addresses.contains(start.index - (isAfterLoneSlash ? " / ".count : 1)) }
    return !manner.isExact || !(isAfterLoneSlash || isBeforeLoneSlash) || followsOption
  }

  /// Whether a path or a pattern starts after the gap, and could be heard as going on from what is before it.
  func partsTwoPaths(sentenceWords: SentenceWords) -> Bool {
    let startsComment = end[1] == "/" || end[1] == "*" || end[1] == ">"
    let startsPattern = end.here == "*" && (manner.isTerminal || followsOption)
    guard end.here == "." || (end.here == "/" && !startsComment) || startsPattern, let before = start[-1] else {
      return false
    }
    // After a word such as "in" or "from", a path can only be starting.
    let word = start.wordBefore
    if word.count > 1, start.atPreviousWord[-1] == " ", sentenceWords.startsSentences(word) { return false }
    return before.isWordPart || Marks.endsPaths.contains(before)
  }
}
