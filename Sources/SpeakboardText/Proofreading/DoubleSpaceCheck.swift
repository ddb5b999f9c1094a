/// Finds two or three spaces between words, unless they line up columns or are the writer's way to end a sentence.
struct DoubleSpaceCheck {
  /// A wider gap is layout.
  private static let widest = 3
  /// A line with this many wide gaps inside its sentences is a table's row, or is justified.
  private static let gapsInLayout = 3

  let prose: Prose

  var slips: [Slip] {
    let gaps = prose.places(of: .gap).filter(isWide)
    guard !gaps.isEmpty else { return [] }
    let isHouseStyle = spacesSentencesWidely(wideGaps: gaps)
    return gaps.compactMap { index in
      let gap = prose[index]
      guard gap.text.count <= Self.widest, !(isHouseStyle && followsEnd(index)), !isLayout(index) else { return nil }
      return gap.slip(.doubleSpace, mends: [gap.replaced(by: " ")])
    }
  }

  private func isWide(_ index: Int) -> Bool {
    let gap = prose[index]
    return gap.isGap && gap.text.utf8.count > 1 && gap.text.utf8.allSatisfy { $0 == .space }
  }

  private func spacesSentencesWidely(wideGaps: [Int]) -> Bool {
    let narrow = prose.places(of: .gap).count { index in
      prose[index - 1].isMark && prose[index].text == " " && prose[index + 1].startsWithCapital
        && prose.isSentenceEnd(index - 1) && !prose.isAbbreviation(endingAt: index - 1)
    }
    return Habit.isShown(by: wideGaps.count(where: followsEnd), against: narrow)
  }

  /// Those who put two spaces after a sentence often do so after a colon too.
  private func followsEnd(_ gap: Int) -> Bool {
    let mark = prose[prose.placeBeforeClosers(gap)]
    let isBeforeSentence = prose[gap - 1].isMark(in: Marks.closing) && prose[gap + 1].startsWithCapital
    return mark.isMark(in: Marks.sentenceEnd) || mark.text == ":" || isBeforeSentence
  }

  private func isLayout(_ gap: Int) -> Bool {
    let line = prose.line(at: gap)
    let followsMarker = (line.lowerBound..<gap).allSatisfy { prose[$0].isLiteral && !prose[$0].text.isEmpty }
    if followsMarker || line.count(where: { isWide($0) && !followsEnd($0) }) >= Self.gapsInLayout { return true }
    let column = column(after: gap)
    let ends = [(line.lowerBound - 1, -1), (line.upperBound, 1)].filter { prose[$0.0].isGap }
    return ends.contains { end, step in
      prose.line(at: end + step).contains { isWide($0) && self.column(after: $0) == column }
    }
  }

  /// Counts from the line's first word.
  private func column(after gap: Int) -> Int {
    (prose.line(at: gap).lowerBound...gap).reduce(0) { $0 + prose[$1].text.count }
  }
}
