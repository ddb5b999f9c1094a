/// Finds the lack of a space after a mark, and a space after a mark that takes none.
struct SpaceAfterCheck {
  let prose: Prose

  var slips: [Slip] {
    prose.places(of: .mark).compactMap {
      missingSpace(after: $0) ?? missingSpace(aroundQuoteAfter: $0) ?? extraSpace(after: $0)
    }
  }

  private func extraSpace(after index: Int) -> Slip? {
    let mark = prose[index]
    let gap = prose[index + 1]
    guard gap.isGapInLine, prose.rules.noSpaceAfter.contains(mark.text), prose[index + 2].hasWords else { return nil }
    let range = mark.range.lowerBound..<gap.range.upperBound
    return Slip(kind: .spaceAfterMark, range: range, subject: mark.text, mends: [gap.replaced(by: "")])
  }

  private func missingSpace(after index: Int) -> Slip? {
    let mark = prose[index]
    let next = prose[index + 1]
    guard next.isWord, !next.isLiteral else { return nil }
    if prose.rules.spacedOpeners.contains(mark.text) {
      return mark.slip(.noSpaceAfterMark, mends: ["\u{A0}", " "].map(mark.followed))
    }
    let partsWords = prose.rules.spaceAfter.contains(mark.text) && standsBetweenWords(index)
    guard partsWords || endsAside(index) || endsQuotation(index) else { return nil }
    return lackOfSpace(after: index)
  }

  private func lackOfSpace(after index: Int) -> Slip {
    let mend = opensMarkup(after: index) ? prose[index].followed(by: " ") : prose[index + 1].preceded(by: " ")
    return prose[index].slip(.noSpaceAfterMark, mends: [mend])
  }

  /// Whether emphasis or a link starts between the mark and the next word. A space inside either would undo it.
  private func opensMarkup(after index: Int) -> Bool {
    func hasMarkup(after place: Int) -> Bool { prose[place].range.upperBound < prose[place + 1].range.lowerBound }
    guard hasMarkup(after: index) else { return false }
    let end = prose.skip(from: index + 1, by: 1) { _ in true }
    return (index + 1..<end).first(where: hasMarkup).map { !prose[$0].isBlank } ?? false
  }

  /// As in `"Go"he`.
  private func endsQuotation(_ index: Int) -> Bool {
    let mark = prose[index]
    guard mark.isQuote, !mark.isMark(in: Marks.wordApostrophes), prose[index - 1].isPlainWord,
      prose[index + 1].isPlainWord, prose[index + 1].text.count > 1
    else { return false }
    return !doubleQuotes(before: index).isMultiple(of: 2)
  }

  private func doubleQuotes(before index: Int) -> Int {
    let start = prose.skip(from: index, by: -1) { _ in true }
    return (start..<index).count { prose[$0].isQuote && !prose[$0].isMark(in: Marks.wordApostrophes) }
  }

  /// In `said,"Go` the space belongs before the quote, and in `"Go,"he` after it.
  private func missingSpace(aroundQuoteAfter index: Int) -> Slip? {
    let mark = prose[index]
    let quote = prose[index + 1]
    let word = prose[index + 2]
    guard prose.rules.spaceAfter.contains(mark.text), prose[index - 1].isPlainWord, word.isPlainWord,
      !quote.isMark(in: Marks.wordApostrophes), !quote.isLiteral, !prose.isAbbreviation(endingAt: index),
      let side = PairedMark(at: index + 1, in: prose)?.side
    else { return nil }
    let opens = side == .opens || (side == .either && doubleQuotes(before: index).isMultiple(of: 2))
    return lackOfSpace(after: opens ? index : index + 1)
  }

  /// A bracket that holds only a part of a word needs no space, as in "(re)write".
  private func endsAside(_ index: Int) -> Bool {
    prose[index].text == ")" && prose[index + 1].isPlainWord && prose[index - 1].isPlainWord
      && prose[index - 1].text.count > 1 && prose[index - 2].isGap
  }

  /// Whether the mark parts two words, and is not inside a number, an abbreviation or a name.
  private func standsBetweenWords(_ index: Int) -> Bool {
    let mark = prose[index].text
    let next = prose[index + 1]
    let isSpaced = prose.rules.spaceBefore.contains(mark) && prose[index - 1].isGap
    let previous = prose[prose.placeBeforeClosers(isSpaced ? index - 1 : index)]
    guard previous.isWord, previous.text.count > 1 || next.text.count > 1 else { return false }
    if next.isNumber { return mark == "," && previous.isPlainWord && previous.text.count > 1 }
    switch mark {
    case ".": return startsSentence(after: index)
    case ":": return next.isPlainWord && (isSpaced || prose.isStarter(next.text) && !isEnding(next))
    default: return next.startsSmall || next.startsWithCapital
    }
  }

  private func startsSentence(after stop: Int) -> Bool {
    let previous = prose[stop - 1]
    let next = prose[stop + 1]
    guard next.isPlainWord, prose[stop + 2].text != "(" else { return false }
    // Initials, and abbreviations such as Ph.D. and p.ex., have stops inside them.
    if prose[stop + 2].text == ".", prose.isAbbreviation(endingAt: stop + 2) { return false }
    if prose.isStarter(next.text) { return next.startsWithCapital || (!isEnding(next) && previous.text.count > 1) }
    let isName = previous.isWord && !previous.isNumber && (!previous.isPlainWord || previous.text.count == 1)
    return next.startsWithCapital && next.text.count > 1 && !isName
  }

  private func isEnding(_ word: ProseToken) -> Bool { prose.rules.endings.contains(word.text) }
}
