import SpeakboardText

/// Tells a run of spaces and tabs, where it carries meaning.
struct GapText {
  let manner: Manner
  let vocabulary: Vocabulary
  let addresses: Addresses
  let quotations: Quotations

  /// What is said for a gap.
  enum Telling {
    case words(Wording)
    case pause
    /// The empty cells between tabs, with a pause on each side.
    case cells(Wording)
  }

  /// Nil where the gap only parts two words. It lies between `start` and `end`.
  func telling(from start: TextCursor, to end: TextCursor) -> Telling? {
    let gap = start.characters[start.index..<end.index]
    if manner.isInFull || isInString(from: start, to: end) { return .words(names(of: gap)) }
    if !manner.isExact, isStatusColumn(from: start, to: end) { return .words(names(of: gap.prefix(1))) }
    guard let before = start[-1], !before.isLineEnd else { return nil }
    let after = end[0].flatMap { $0.isLineEnd ? nil : $0 }
    if gap.contains("\t"), let tabs = telling(ofTabsIn: gap, isLast: after == nil, at: start) { return tabs }
    if !manner.isProse, before == "\\" { return .words(names(of: gap)) }
    guard let after else { return nil }
    if before.isDecimalDigit, after.isDecimalDigit {
      if manner.isExact { return .words(names(of: gap.prefix(1))) }
      return runsTogether(from: start, to: end) ? .pause : nil
    }
    let besidePath = GapBesidePath(start: start, end: end, manner: manner)
    guard manner.level >= .some, besidePath.mayBeInCommand(with: addresses) else { return nil }
    if besidePath.followsSlash { return .words(names(of: gap.prefix(1))) }
    return besidePath.partsTwoPaths(sentenceWords: vocabulary.language.sentenceWords) ? .pause : nil
  }

  private func names(of gap: ArraySlice<Character>) -> Wording {
    var runs: [Wording] = []
    var rest = gap
    while let blank = rest.first {
      let count = rest.prefix { $0 == blank }.count
      let counted = vocabulary.phrase(blank == " " ? .spaces : .tabs, ["count": vocabulary.number(count)], count: count)
      runs.append(count == 1 ? CharacterNames(vocabulary).name(blank) : counted)
      rest = rest.dropFirst(count)
    }
    return Wording(joining: runs, with: " ")
  }

  /// In a string, only one space between two letters goes without saying. In prose, only a string of blanks is told.
  private func isInString(from start: TextCursor, to end: TextCursor) -> Bool {
    guard manner.level >= .some, quotations.contains(start.index) else { return false }
    if manner.isProse { return !quotations.contains(start.index - 1) && !quotations.contains(end.index) }
    return end.index - start.index > 1 || start.here != " " || start[-1]?.isLetter != true || end[0]?.isLetter != true
  }

  /// Whether the gap is an empty one of the two columns that `git status -s` puts before a file's name.
  private func isStatusColumn(from start: TextCursor, to end: TextCursor) -> Bool {
    let column = start[-1]?.isLineEnd != false ? 0 : 1
    let line = start.advanced(by: -column)
    guard line[-1]?.isLineEnd != false, end.index - start.index == column + 1, line[2] == " ",
      line[1 - column].map(Marks.statuses.contains) == true, line[3]?.isBlank == false
    else { return false }
    return manner.isTerminal || addresses.contains(line.index + 3)
  }

  /// In prose a tab parts cells, so two make an empty one. In code they may as well be alignment, and are counted.
  private func telling(ofTabsIn gap: ArraySlice<Character>, isLast: Bool, at start: TextCursor) -> Telling? {
    let tabs = gap.count { $0 == "\t" }
    guard manner.isProse else { return tabs > 1 && !isLast ? .words(names(of: gap.filter { $0 == "\t" }[...])) : nil }
    if isLast, !start.lineBefore.contains("\t") { return nil }
    let count = isLast ? tabs : tabs - 1
    guard count > 0 else { return .pause }
    let blank = vocabulary.phrase(.blank)
    guard count >= MarkNaming.shortestRun else {
      return .cells(Wording(joining: Array(repeating: blank, count: count), with: ", "))
    }
    return .cells(vocabulary.phrase(.repeated, ["count": vocabulary.number(count), "name": blank]))
  }

  /// Whether the numbers on each side would be heard as one, as 20 1 is heard as 21, and 0.5 2 as 0.52.
  private func runsTogether(from start: TextCursor, to end: TextCursor) -> Bool {
    let left = start.digitsBefore
    let right = end.digits
    let mark = start[-left.count - 1]
    let isFraction = mark == vocabulary.locale.numbers.decimalSeparator
    if isFraction || left.hasPrefix("0") { return right.count == 1 || right.hasPrefix("0") }
    let zeros = left.reversed().prefix { $0 == "0" }.count
    if right.drop(while: { $0 == "0" }).count <= min(zeros, left.count - 1), zeros > 0 { return true }
    // In a terminal, 16:23 is said with no word between its numbers.
    guard manner.isTerminal, end[2] != ":", mark != ":", right.count == 2 else { return false }
    return Int(left).map(WrittenTime.hours.contains) == true && Int(right).map(WrittenTime.minutes.contains) == true
  }
}
