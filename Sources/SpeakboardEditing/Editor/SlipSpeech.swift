import SpeakboardNarration
import SpeakboardText

/// Names a slip and its mends. A mark is told with a word beside it, since the mark alone does not say where it is.
struct SlipSpeech {
  /// In bytes. A word that is further off would not help to place a mark.
  private static let reach = 40

  let slip: Slip
  let buffer: TextBuffer

  var content: Content {
    let mark = ["mark": Self.mark(in: slip.subject)]
    switch slip.kind {
    case .smallLetter: return .phrase(.needsCapital, ["word": .word(slip.subject)])
    case .strayCapitals: return strayCapitals
    case .doubleSpace: return placed(.phrase(.doubleSpace), at: slip.range)
    case .spaceBeforeMark: return placed(.phrase(.spaceBeforeMark, mark), at: slip.range)
    case .spaceAfterMark: return placed(.phrase(.spaceAfterMark, mark), at: slip.range, byNextWord: true)
    case .noSpaceBeforeMark: return placed(.phrase(.noSpaceBeforeMark, mark), at: slip.range)
    case .noSpaceAfterMark:
      let opens = slip.subject.allSatisfy { Marks.opening.contains($0) && !Marks.closing.contains($0) }
      return placed(.phrase(.noSpaceAfterMark, mark), at: slip.range, byNextWord: opens)
    case .unclosed: return placed(.phrase(.unclosedMark, mark), at: slip.range, byNextWord: true)
    case .unopened: return placed(.phrase(.unopenedMark, mark), at: slip.range)
    }
  }

  var menu: Menu {
    let items = slip.mends.map { Menu.Item(content(of: $0), .document(.mend($0, at: slip.range.lowerBound))) }
    return Menu(.phrase(.suggestions), items: items)
  }

  /// The word is said in small letters, since speech would break it up at its capitals.
  private var strayCapitals: Content {
    let right = slip.mends.first?.text ?? ""
    let stray = zip(slip.subject, right).filter { $0 != $1 && $0.isUppercase }.map(\.0)
    return .phrase(.strayCapitals, ["word": .word(slip.subject.lowercased()), "letters": .spelled(String(stray))])
  }

  private func content(of mend: Change) -> Content {
    let old = buffer.string(in: mend.range)
    let new = mend.text
    switch slip.kind {
    case .smallLetter, .strayCapitals: return .list([.text(new), .spelled(new)])
    case .doubleSpace: return .phrase(.keepOneSpace)
    default: break
    }
    if new.isEmpty { return .phrase(.deleteMark, ["mark": Self.mark(in: old)]) }
    if old.isEmpty {
      let addition = Content.phrase(.addMark, ["mark": Self.mark(in: new)])
      let isElsewhere = slip.kind == .unclosed || slip.kind == .unopened
      return isElsewhere ? placed(addition, at: mend.range, byNextWord: slip.kind == .unopened) : addition
    }
    if slip.kind == .spaceBeforeMark { return .phrase(.moveSpace, ["mark": Self.mark(in: new)]) }
    return .phrase(.replaceMark, ["old": Self.mark(in: old), "new": Self.mark(in: new)])
  }

  /// The mark without the spaces that go with it, or else the space.
  /// It is named in print too, since a screen reader may pass over a bare mark.
  private static func mark(in text: String) -> Content {
    .character(text.first { !$0.isWhitespace } ?? text.first ?? " ")
  }

  private func placed(_ fault: Content, at range: Range<Int>, byNextWord: Bool = false) -> Content {
    let before = buffer.string(in: buffer.scalarStart(range.lowerBound - TextBuffer.longestUnit)..<range.lowerBound)
    let linkEnd = range.lowerBound - (before.firstMatch(of: /\]\([^)\s]*\)$/)?.0.utf8.count ?? 0)
    let end = buffer.skip(from: linkEnd, downTo: max(linkEnd - Self.reach, 0)) { !$0.isWordPart }
    let start = buffer.skip(from: range.upperBound, upTo: range.upperBound + Self.reach) { !$0.isWordPart }
    let sides: [(Phrase, Range<Int>)] = [
      (.afterWord, buffer.word(at: buffer.offset(before: end))), (.beforeWord, buffer.word(at: start)),
    ]
    let usable = sides.filter { side, word in !word.isEmpty && (side == .beforeWord || end > 0) }
    guard let (side, word) = byNextWord ? usable.last : usable.first else { return fault }
    return .list([fault, .phrase(side, ["word": .word(buffer.string(in: word))])])
  }
}
