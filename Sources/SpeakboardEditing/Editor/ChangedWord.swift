import SpeakboardNarration
import SpeakboardText

/// A word or a number of which a tracked change has touched only a part. Its pieces alone would mislead, so it is said
/// whole, as it was and as it is.
struct ChangedWord {
  /// In bytes. Anything longer is text with no spaces, such as Japanese, and no one word.
  private static let longest = 60

  let range: Range<Int>
  let content: Content

  /// Nil unless `change` lies inside such a word.
  init?(around change: TextMark, in buffer: TextBuffer) {
    guard change.isTrackedChange, let marks = buffer.marks else { return nil }
    let start = buffer.skip(from: change.range.lowerBound, downTo: max(change.range.lowerBound - Self.longest, 0)) {
      !$0.isBlank
    }
    let blank = buffer.skip(from: start, upTo: min(start + Self.longest, buffer.count)) { !$0.isBlank }
    let word = start..<buffer.skip(from: blank, downTo: start, while: Marks.clause.contains)
    let inside = marks.marks(in: word).filter { $0.range != $0.inner }
    let changes = inside.filter(\.isTrackedChange)
    guard word.count < Self.longest, changes.allSatisfy({ $0.range.clamped(to: word) == $0.range }),
      changes.contains(change),
      !inside.contains(where: { $0.isIndivisible || $0.isComment })
    else { return nil }
    func text(without left: [TextMark]) -> String {
      RangeSet(word).subtracting(RangeSet(left.map(\.range))).ranges.map { marks.plainText(in: $0, of: buffer) }
        .joined()
    }
    guard text(without: changes).contains(where: \.isWordPart) else { return nil }
    let versions = [(TextMark.Role.deleted, TextMark.Role.inserted), (.inserted, .deleted)].flatMap { role, other in
      [
        PassagePart(.term(role), at: 0, .pause),
        PassagePart(.text(text(without: changes.filter { $0.role == other })), at: 0, .space),
      ]
    }
    range = word
    content = .passage(versions)
  }
}
