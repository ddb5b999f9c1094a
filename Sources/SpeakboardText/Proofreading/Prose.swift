/// The tokens of some paragraphs, with what the checks need to know about their language.
struct Prose {
  let rules: ProofreadingRules
  let sentenceWords: SentenceWords
  private let isWord: (@Sendable (String) -> Bool)?
  private let tokens: [ProseToken]

  var indices: Range<Int> { tokens.indices }

  init(_ blocks: [ProseBlocks.Block], of buffer: TextBuffer, language: Language, isWord: (@Sendable (String) -> Bool)?)
  {
    rules = language.proofreadingRules
    sentenceWords = language.sentenceWords
    self.isWord = isWord
    var tokens: [ProseToken] = []
    for block in blocks {
      if block.role == .prose || block.role == .heading {
        var paragraph = ProseScanner.tokens(in: block.range, of: buffer)[...].drop(while: \.isGap)
        while paragraph.last?.isGap == true { paragraph.removeLast() }
        var flagged = Array(paragraph)
        Literals.flag(in: &flagged, rules: rules)
        tokens += flagged
      }
      let end = block.range.upperBound
      tokens.append(ProseToken(kind: .edge(block.role), text: "", range: end..<end))
    }
    self.tokens = tokens
  }

  /// Beyond the first and the last token there is an edge.
  subscript(index: Int) -> ProseToken {
    tokens.indices.contains(index) ? tokens[index] : ProseToken(kind: .edge(.blank), text: "", range: 0..<0)
  }

  /// The places of the tokens of a kind that the rules of prose apply to.
  func places(of kind: ProseToken.Kind) -> [Int] { indices.filter { tokens[$0].kind == kind && !tokens[$0].isLiteral } }

  /// The first place from `index` on, in steps of 1 or -1, whose token does not match. It stops at an edge.
  func skip(from index: Int, by step: Int, while matches: (ProseToken) -> Bool) -> Int {
    // No question needs to look further, and the limit keeps a huge paragraph quick.
    let reach = TextBuffer.longestUnit
    var place = index
    while abs(place - index) < reach, !self[place].isEdge, matches(self[place]) { place += step }
    return place
  }

  /// The places of the tokens on the same line as the one at `index`.
  func line(at index: Int) -> Range<Int> {
    let before = skip(from: index - 1, by: -1) { !$0.breaksLine }
    return before + 1..<skip(from: index + 1, by: 1) { !$0.breaksLine }
  }

  /// Whether the dictionary has `word`. Nil if there is no dictionary.
  func isInDictionary(_ word: String) -> Bool? { isWord?(word) }

  /// Whether `word` is one of the few that start most sentences, even in a contraction such as "it's".
  func isStarter(_ word: String) -> Bool { sentenceWords.startsSentences(String(word.prefix { !$0.isApostrophe })) }

  /// Whether the token is a mark that may end a sentence. An ellipsis is not counted.
  func isSentenceEnd(_ index: Int) -> Bool {
    let token = self[index]
    return token.isMark(in: Marks.sentenceEnd) && !token.isLiteral && !isEllipsis(index)
  }

  /// Whether the token is an ellipsis, or a stop of one that is written with spaces.
  func isEllipsis(_ index: Int) -> Bool {
    let text = self[index].text
    guard text == "." else { return text == "…" || text.hasPrefix("..") }
    let followsStop = self[index - 1].isGap && self[index - 2].text == "."
    let precedesStop = self[index + 1].isGap && self[index + 2].text == "." && !self[index + 3].isWord
    return followsStop || precedesStop
  }

  /// The place of the last token before `index` that is not a closing quote or bracket.
  func placeBeforeClosers(_ index: Int) -> Int {
    skip(from: index - 1, by: -1) { $0.isMark(in: Marks.closing) }
  }

  /// Whether the full stop at `stop` may belong to the word before it.
  func isAbbreviation(endingAt stop: Int) -> Bool {
    let token = self[stop - 1]
    guard token.isWord, !token.text.isEmpty else { return false }
    if token.isNumber { return sentenceWords.hasOrdinalStops && token.text.count <= 3 }
    if token.text.count == 1 || (token.text.count == 2 && self[stop - 2].text == ".") { return true }
    let word = token.text.lowercased()
    let hasNoVowel = token.isPlainWord && word.allSatisfy(Marks.abbreviationConsonants.contains)
    let isNumeral = token.text.allSatisfy("IVX".contains)
    return hasNoVowel || isNumeral || rules.abbreviations.contains(word) || sentenceWords.isTitle(word)
      || sentenceWords.isAbbreviation(word)
  }
}
