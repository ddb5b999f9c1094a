/// Finds a space before a mark that takes none, and the lack of one before a mark that takes one.
struct SpaceBeforeCheck {
  /// A wider gap is layout, as before a ditto mark.
  private static let widestGap = 2

  let prose: Prose

  var slips: [Slip] {
    let marks = prose.places(of: .mark)
    return marks.compactMap(extraSpace) + marks.compactMap(missingSpaceBeforeAside) + missingSpaces(before: marks)
  }

  private func extraSpace(before index: Int) -> Slip? {
    let gap = prose[index - 1]
    let mark = prose[index]
    let next = prose[index + 1]
    guard gap.isGapInLine, prose.rules.noSpaceBefore.contains(mark.text), endsWords(index - 2) else { return nil }
    let touchesMark = gap.range.upperBound == mark.range.lowerBound
    guard touchesMark, gap.text.count <= Self.widestGap, !prose.isEllipsis(index) else { return nil }
    let isRatio = mark.text == ":" && prose[index - 2].isNumber && prose[index + 2].isNumber
    // Printers part two quotes with a thin space.
    let partsQuotes = mark.isQuote && prose[index - 2].isQuote
    guard !isRatio, !partsQuotes, !next.isLiteral else { return nil }
    let range = gap.range.lowerBound..<mark.range.upperBound
    var mend = gap.replaced(by: "")
    if next.isWord {
      // A stop may start a file's ending or a fraction.
      guard mark.text == "," || (next.isPlainWord && next.startsWithCapital && prose.isStarter(next.text)) else {
        return nil
      }
      mend = Change(range: range, text: mark.text + " ")
    }
    return Slip(kind: .spaceBeforeMark, range: range, subject: mark.text, mends: [mend])
  }

  /// A bracket that holds several words stands apart. One that holds less may belong to its word, as in "cat(s)".
  private func missingSpaceBeforeAside(at index: Int) -> Slip? {
    let previous = prose[index - 1]
    let mark = prose[index]
    guard mark.text == "(", previous.isPlainWord, previous.text.count > 1, !previous.isLiteral else { return nil }
    guard prose[index + 1].isPlainWord, prose[index + 2].isGap, prose[index + 3].isPlainWord else { return nil }
    return mark.slip(.noSpaceBeforeMark, mends: [mark.preceded(by: " ")])
  }

  private func missingSpaces(before marks: [Int]) -> [Slip] {
    let spaced = marks.filter { prose.rules.spaceBefore.contains(prose[$0].text) }
    let missing = spaced.filter(lacksSpace)
    func isOptional(_ index: Int) -> Bool { prose.rules.optionalSpaceBefore.contains(prose[index].text) }
    let usualCases = spaced.count { isOptional($0) && prose[$0 - 1].isGap }
    let isHouseStyle = Habit.isShown(by: missing.count(where: isOptional), against: usualCases)
    return missing.filter { !isHouseStyle || !isOptional($0) }.map { index in
      prose[index].slip(.noSpaceBeforeMark, mends: ["\u{A0}", " "].map(prose[index].preceded))
    }
  }

  private func lacksSpace(before index: Int) -> Bool {
    let previous = prose[index - 1]
    let next = prose[index + 1]
    // A colon stands inside a time, too.
    guard !next.isNumber, !next.isLiteral, !(previous.isLiteral && !previous.text.isEmpty) else { return false }
    let closesQuotation = prose.rules.closers.contains(prose[index].text)
    return endsWords(index - 1) || (closesQuotation && previous.isMark(in: Marks.sentenceEnd))
  }

  private func endsWords(_ index: Int) -> Bool {
    let token = prose[index]
    return token.hasWords || (prose.rules.closers.contains(token.text) && !token.isLiteral)
  }
}
