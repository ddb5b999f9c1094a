/// Finds the quotes and brackets that have no partner. A partner may stand in a later paragraph.
struct PartnerCheck {
  private struct Opener {
    var index: Int
    var text: String
    var paragraph: Int
    var isDoubtful: Bool
    /// Whether something that may be its partner has been met.
    var isExcused = false
    /// Whether another quotation has opened since, so that this is not the one that runs on.
    var isOvertaken = false
  }

  /// Only this many of the latest open marks are tried as partners, so that a flood of them stays quick.
  private static let deepest = 40

  private let prose: Prose
  private var open: [Opener] = []
  private var unopened: [Int] = []
  private var paragraph = 0

  static func slips(in prose: Prose) -> [Slip] {
    var check = PartnerCheck(prose: prose)
    for index in prose.indices {
      if prose[index].kind == .edge(.prose) { check.paragraph += 1 }
      if prose[index].isMark, let mark = PairedMark(at: index, in: prose) { check.pass(mark, at: index) }
    }
    let mends = PartnerMends(prose: prose)
    let unclosed = check.unclosed
    return unclosed.map { prose[$0].slip(.unclosed, mends: mends.forOpener(at: $0)) }
      + check.unopened.map { prose[$0].slip(.unopened, mends: mends.forCloser(at: $0)) }
  }

  private var unclosed: [Int] {
    let lone = open.filter { !$0.isDoubtful && !$0.isExcused }.map(\.index)
    // A tale that is told over many chapters opens its quotation again in each.
    return Habit.isShown(by: lone.count(where: startsChapter), against: 0) ? lone.filter { !startsChapter($0) } : lone
  }

  private init(prose: Prose) {
    self.prose = prose
  }

  private mutating func pass(_ mark: PairedMark, at index: Int) {
    var partner = latestOpener(before: index) { prose.rules.arePartners($0, prose[index].text) }
    // A Spanish question or cry does not run on past a full stop.
    if let opener = partner, prose.isSentenceEnd(index), (open[opener].index..<index).contains(where: isFullStop) {
      partner = nil
    }
    let isPartnerNear = partner.map { open[$0].paragraph == paragraph } == true
    if mark.side == .opens || (mark.side == .either && !isPartnerNear && !endsParagraph(index)) {
      return push(index, isDoubtful: mark.isDoubtful)
    }
    if resumesQuotation(index) {
      // It stands in for the opening mark, which may be too far back to be seen.
      if let partner { open.remove(at: partner) }
      return open.append(Opener(index: index, text: "«", paragraph: paragraph, isDoubtful: true))
    }
    guard let partner else {
      if !mark.isDoubtful { unopened.append(index) }
      return
    }
    if !mark.isDoubtful || open[partner].isDoubtful {
      open.remove(at: partner)
    } else if isPartnerNear || endsParagraph(index) {
      open[partner].isExcused = true
    }
  }

  private mutating func push(_ index: Int, isDoubtful: Bool) {
    let text = prose[index].text
    if !isDoubtful, prose[index].isQuote, let earlier = latestOpener(before: index, where: { $0 == text }) {
      // A quotation that runs over paragraphs opens again in each, and closes only in the last.
      let before = prose.skip(from: index - 1, by: -1) { $0.isQuote || $0.isGapInLine }
      let runsOn = prose[before].breaksLine && paragraph - open[earlier].paragraph <= 1 && !open[earlier].isOvertaken
      open[earlier].isOvertaken = true
      if runsOn || open[earlier].isExcused { open.remove(at: earlier) }
    }
    open.append(Opener(index: index, text: text, paragraph: paragraph, isDoubtful: isDoubtful))
  }

  /// Two lone marks that are far apart are two slips, and no pair.
  private func latestOpener(before index: Int, where matches: (String) -> Bool) -> Int? {
    let earliest = prose[index].range.lowerBound - Proofreader.margin
    return open.suffix(Self.deepest).lastIndex { matches($0.text) && prose[$0.index].range.lowerBound >= earliest }
  }

  /// Spanish and French start each later paragraph of a quotation with its closing mark.
  private func resumesQuotation(_ index: Int) -> Bool {
    prose[index].text == "»" && prose[index - 1].isEdge && !endsParagraph(index)
  }

  /// Whether the mark starts the paragraph after a title, which is a line with no marks.
  private func startsChapter(_ index: Int) -> Bool {
    prose[index - 1].isEdge && prose[index - 2].hasWords
      && prose[prose.skip(from: index - 2, by: -1) { !$0.isMark }].isEdge
  }

  private func isFullStop(_ index: Int) -> Bool {
    prose[index].text == "." && prose.isSentenceEnd(index) && prose[index + 1].isBlank
      && !prose.isAbbreviation(endingAt: index)
  }

  private func endsParagraph(_ index: Int) -> Bool { prose[prose.skip(from: index + 1, by: 1, while: \.isMark)].isEdge }
}
