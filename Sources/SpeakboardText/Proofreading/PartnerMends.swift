/// The ways to mend a quote or a bracket with no partner: to give it one at its sentence's end, or to delete it.
struct PartnerMends {
  let prose: Prose

  func forOpener(at index: Int) -> [Change] { [closing(index), deleting(index)].compactMap { $0 } }

  /// Where a quotation or a bracket began is a guess, but a Spanish question most often is its whole sentence.
  func forCloser(at index: Int) -> [Change] {
    let opening = opening(index)
    let mends = prose.isSentenceEnd(index) ? [opening, prose[index].replaced(by: ".")] : [deleting(index), opening]
    return mends.compactMap { $0 }
  }

  private func deleting(_ index: Int) -> Change {
    let previous = prose[index - 1]
    let mark = prose[index]
    let next = prose[index + 1]
    // No double space, and no space before a stop, should be left. Markup between a gap and the mark must stay.
    let touchesNext = next.range.lowerBound == mark.range.upperBound
    let touchesPrevious = previous.range.upperBound == mark.range.lowerBound
    if touchesNext, next.isGapInLine, previous.isBlank {
      return Change(range: mark.range.lowerBound..<next.range.upperBound, text: "")
    }
    if touchesPrevious, previous.isGapInLine, next.isBlank || next.isMark(in: Marks.clause) {
      return Change(range: previous.range.lowerBound..<mark.range.upperBound, text: "")
    }
    return mark.replaced(by: "")
  }

  private func closing(_ index: Int) -> Change? {
    let opener = prose[index]
    guard let closer = prose.rules.pairs.first(where: { $0.opener == opener.text })?.closer else { return nil }
    guard let end = sentenceEdge(from: index, by: 1), (index..<end).contains(where: { prose[$0].hasWords }) else {
      return nil
    }
    let text = prose.rules.spaceBefore.contains(closer) ? "\u{A0}" + closer : closer
    guard prose[end].isMark else { return prose[end - 1].followed(by: text) }
    if closer.allSatisfy(Marks.sentenceEnd.contains) { return prose[end].replaced(by: closer) }
    // The stop goes inside only if the whole sentence does.
    let followsWord = prose[prose.skip(from: index - 1, by: -1, while: \.isGap)].hasWords
    let holdsSentence = !followsWord && (opener.isQuote || prose[index + 1].startsWithCapital)
    let last = holdsSentence ? end : prose.skip(from: end - 1, by: -1, while: \.isGap)
    return prose[last].followed(by: text)
  }

  private func opening(_ index: Int) -> Change? {
    guard let opener = prose.rules.pairs.first(where: { $0.closer == prose[index].text })?.opener else { return nil }
    let lastWord = prose.skip(from: index - 1, by: -1) { !$0.hasWords }
    guard prose[lastWord].hasWords, let edge = sentenceEdge(from: lastWord, by: -1) else { return nil }
    let first = prose.skip(from: edge + 1, by: 1) { !$0.hasWords }
    return prose[first].preceded(by: prose.rules.spacedOpeners.contains(opener) ? opener + "\u{A0}" : opener)
  }

  /// The nearest end of a sentence, a paragraph or an item. Nil if it is far, or a mark like the lone one comes first.
  private func sentenceEdge(from index: Int, by step: Int) -> Int? {
    for place in stride(from: index + step, to: index + step * TextBuffer.longestUnit, by: step) {
      let token = prose[place]
      if token.isEdge || (token.breaksLine && prose[place + 1].isLiteral) { return place }
      if token.text == prose[index].text, token.isMark { return nil }
      guard prose.isSentenceEnd(place), !prose[place + 1].isWord else { continue }
      if token.text != "." || !prose.isAbbreviation(endingAt: place) { return place }
    }
    return nil
  }
}
