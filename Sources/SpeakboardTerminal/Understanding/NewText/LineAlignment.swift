import SpeakboardText

/// Compares the lines that a program has drawn with those that they replace, wherever each now stands.
struct LineAlignment {
  struct Line {
    var id: Int
    /// With no borders.
    var text: String
    var hasSpinner: Bool
  }

  enum Verdict: Equatable {
    case heard
    /// The line's first characters have been heard, in this line or wrapped in another way.
    case continued(heardCount: Int)
    /// The line takes the place of a counter or a spinner's caption that had this text.
    case counted(old: String)
    case new(isRewritten: Bool)
  }

  /// Past this many lines, a comparison would take long, and so much has changed that it is all news.
  private static let mostLinesMatched = 2000
  private static let mostLinesFollowed = 60

  /// One for each new line.
  private(set) var verdicts: [Verdict]
  private let old: [Line]
  private let new: [Line]
  private let words: WordFlow.Strictness?

  /// With no `words`, only whole lines are compared. The old line at `pinned` is known to have stayed where it was.
  init(old: [Line], new: [Line], words: WordFlow.Strictness?, pinned: Int?) {
    self.old = old
    self.new = new
    self.words = words
    verdicts = new.map { $0.hasSpinner ? .counted(old: "") : .new(isRewritten: false) }
    guard !old.isEmpty else { return }
    var start = (old: 0, new: 0)
    for match in matches(without: pinned) {
      compare(old: start.old..<match.old, new: start.new..<match.new)
      verdicts[match.new] = .heard
      start = (match.old + 1, match.new + 1)
    }
    compare(old: start.old..<old.count, new: start.new..<new.count)
  }

  /// The lines that have only moved, in order.
  private func matches(without pinned: Int?) -> [(old: Int, new: Int)] {
    let newTexts = Set(new.map(\.text))
    let olds = old.indices.filter { old[$0].id != pinned && newTexts.contains(old[$0].text) }
    let oldTexts = Set(olds.map { old[$0].text })
    let news = new.indices.filter { oldTexts.contains(new[$0].text) }.prefix(Self.mostLinesMatched)
    var keptOld = RangeSet(olds.indices)
    var keptNew = RangeSet(news.indices)
    for change in news.map({ new[$0].text }).difference(from: olds.map { old[$0].text }) {
      switch change {
      case .remove(let offset, _, _): keptOld.remove(offset, within: olds)
      case .insert(let offset, _, _): keptNew.remove(offset, within: news)
      }
    }
    return zip(olds[keptOld], news[keptNew]).map { (old: $0, new: $1) }
  }

  /// Judges the lines between two that have only moved.
  private mutating func compare(old olds: Range<Int>, new news: Range<Int>) {
    guard !olds.isEmpty else { return }
    var left = Array(old[olds].suffix(Self.mostLinesFollowed))
    var texts: [Int] = []
    for index in news.suffix(Self.mostLinesFollowed).reversed() {
      guard let counter = left.lastIndex(where: { Self.isStatus(new[index], after: $0) }) else { continue }
      verdicts[index] = .counted(old: left.remove(at: counter).text)
    }
    for index in news.prefix(Self.mostLinesFollowed) where verdicts[index] == .new(isRewritten: false) {
      texts.append(index)
    }
    left.removeAll(where: \.hasSpinner)
    // The loose comparison is blind to marks, so the exact one is always made too.
    let strictnesses: [WordFlow.Strictness] = words == .letters ? [.exact, .letters] : [.exact]
    var flows = strictnesses.map { WordFlow(left.map(\.text), strictness: $0) }
    for (place, index) in texts.enumerated() where words != nil {
      let next = texts.dropFirst(place + 1).first.map { new[$0].text }
      guard let count = heardCount(of: new[index].text, before: next, in: &flows) else { continue }
      verdicts[index] = count == new[index].text.count ? .heard : .continued(heardCount: count)
    }
    let replaced = Set(
      left.indices.filter { old in flows.allSatisfy { $0.isUntouched(line: old) } }.map { left[$0].id })
    for index in texts where verdicts[index] == .new(isRewritten: false) {
      verdicts[index] = .new(isRewritten: replaced.contains(new[index].id))
    }
  }

  /// The loose count is taken only where it has found more letters, since it passes over marks that are new.
  private func heardCount(of text: String, before next: String?, in flows: inout [WordFlow]) -> Int? {
    let counts = flows.indices.compactMap { flows[$0].take(text, before: next) }
    let letters = { (count: Int) in text.prefix(count).count(where: \.isWordPart) }
    return counts.max { letters($0) < letters($1) }
  }

  private static func isStatus(_ new: Line, after old: Line) -> Bool {
    (new.hasSpinner && old.hasSpinner) || (new.hasSpinner == old.hasSpinner && Counter.isSame(old.text, as: new.text))
  }
}
