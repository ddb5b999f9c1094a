/// Finds a small letter at the start of a sentence, or of a word that always has a capital.
struct SmallLetterCheck {
  /// In tokens, which include the gaps.
  private static let shortLine = 12
  private static let fewestCries = 3

  let prose: Prose

  var slips: [Slip] {
    let words = prose.places(of: .word)
    let starts = words.filter(startsSentence)
    // Older books go on in small letters after a question or a cry. A careless writer does so after a stop as well.
    let afterCries = starts.filter(followsCry)
    let isHouseStyle = afterCries.count >= Self.fewestCries && afterCries.count > 2 * (starts.count - afterCries.count)
    let places = Set(starts).subtracting(isHouseStyle ? afterCries : []).union(words.filter(isCapitalWord))
    return places.map { index in
      let word = prose[index]
      return word.slip(.smallLetter, mends: [word.replaced(by: word.text.withCapital)])
    }
  }

  private func followsCry(_ index: Int) -> Bool {
    let mark = prose[prose.skip(from: index - 1, by: -1) { $0.isGap || $0.isMark(in: Marks.opening) }]
    return mark.text == "?" || mark.text == "!"
  }

  private func isCapitalWord(_ index: Int) -> Bool {
    let word = prose[index].text
    let previous = prose[index - 1]
    let next = prose[index + 1]
    guard prose.rules.capitalWords.contains(word) else { return false }
    if word.count > 1 { return true }
    // A lone letter may also be a numeral or a name in a formula.
    guard previous.isBlank || previous.isMark(in: Marks.opening) || previous.isMark(in: Marks.dialogueDashes),
      !prose.rules.beforeLetters.contains(prose[index - 2].text.lowercased())
    else { return false }
    if next.isGap { return prose[index + 2].isPlainWord }
    let endsClause = next.isMark(in: Marks.clause) && !prose[index + 2].isWord && !prose[index + 3].isNumber
    return endsClause && prose[index - 2].isPlainWord
  }

  private func startsSentence(_ index: Int) -> Bool {
    if prose[index - 1].isGap, prose[index - 2].isWord { return false }
    let word = prose[index]
    guard word.startsSmall, word.isPlainWord, !prose.rules.capitalAfter.isEmpty else { return false }
    // A bracket after a sentence may hold a mere note, such as "(see above)".
    let before = prose.skip(from: index - 1, by: -1) { $0.isMark(in: Marks.opening) && !"([".contains($0.text) }
    let isStart = prose[before].isEdge ? startsParagraph(after: before) : followsSentence(gap: before, word: word.text)
    return isStart && !isNameOrLabel(index)
  }

  /// A file's name, a program's name and the label of an item keep their small letter.
  private func isNameOrLabel(_ index: Int) -> Bool {
    let word = prose[index].text
    let next = prose[index + 1]
    if prose.sentenceWords.isTitle(word), next.text == ".", prose[index + 3].startsWithCapital { return false }
    if next.text == "(" || next.text == ")" { return true }
    let after = prose.skip(from: index, by: 1) { $0.isWord || $0.text == "-" }
    if prose[index - 1].isQuote, prose[after].isQuote { return true }
    if next.text == ".", prose[index + 2].isWord || prose.isAbbreviation(endingAt: index + 1) { return true }
    return !prose.isStarter(word) && prose.isInDictionary(word) == false
  }

  private func followsSentence(gap: Int, word: String) -> Bool {
    guard prose[gap].isGap else { return false }
    let end = prose.placeBeforeClosers(gap)
    guard prose.isSentenceEnd(end), prose.rules.capitalAfter.contains(prose[end].text) else { return false }
    let previous = prose[prose.placeBeforeClosers(end)]
    let isSectionNumber = previous.isLiteral && previous.isNumber
    guard previous.isWord, !isSectionNumber else { return false }
    let isEnclosed = end < gap - 1
    guard prose[end].text == "." else {
      // A sentence goes on after a cry, and after a question that it quotes.
      let isCry = prose[end].text == "!" && prose.rules.interjections.contains(previous.text.lowercased())
      return !isEnclosed && !isCry && prose.isStarter(word)
    }
    guard !prose.isAbbreviation(endingAt: end) else { return false }
    let mayBeAbbreviation =
      prose.sentenceWords.standsBeforeNumbers(previous.text)
      || previous.isPlainWord && prose.isInDictionary(previous.text) == false
    return prose.isStarter(word) || !(isEnclosed || mayBeAbbreviation)
  }

  /// Whether the paragraph's first line is only a term, which the next line explains.
  private func startsWithTerm(after edge: Int, sentenceEnd: Int) -> Bool {
    let line = prose.line(at: edge + 1)
    return line.count <= Self.shortLine && line.upperBound < sentenceEnd && !prose[line.upperBound + 1].startsSmall
  }

  /// A paragraph may go on with the sentence before it, and a line of an address or a title is no sentence at all.
  private func startsParagraph(after edge: Int) -> Bool {
    let firstEnd = prose.skip(from: edge + 1, by: 1) { !$0.isMark(in: Marks.sentenceEnd) || $0.isLiteral }
    guard prose.isSentenceEnd(firstEnd), !startsWithTerm(after: edge, sentenceEnd: firstEnd) else { return false }
    guard prose[edge].kind == .edge(.prose) else { return prose[edge].kind != .edge(.skipped) }
    let last = prose.placeBeforeClosers(edge)
    let lineBefore = prose.line(at: edge - 1)
    if lineBefore.count <= Self.shortLine, prose[lineBefore.lowerBound].startsWithCapital {
      let isGreeting = prose.rules.capitalAfterGreeting.contains(prose[last].text)
      let isTitle = prose[last].isWord && prose[lineBefore.lowerBound - 1].isEdge
      if isGreeting || (isTitle && prose.isStarter(prose[edge + 1].text)) { return true }
    }
    return prose.isSentenceEnd(last) && prose.rules.capitalAfter.contains(prose[last].text)
  }
}
