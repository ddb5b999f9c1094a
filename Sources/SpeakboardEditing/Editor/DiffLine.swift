import SpeakboardNarration
import SpeakboardText

/// A line of a unified diff, or of the combined diff of a merge.
struct DiffLine {
  /// How many lines on each side are searched for the other version of a changed line.
  private static let mostNeighbours = 100
  private static let leastLikeness = 0.3

  let buffer: TextBuffer
  /// Without the line end.
  let range: Range<Int>
  /// How many columns of signs stand before the text.
  private let signCount: Int

  init(_ range: Range<Int>, in buffer: TextBuffer, signCount: Int? = nil) {
    self.range = range
    self.buffer = buffer
    let start = buffer.bytes(in: range.prefix(2))
    let mayBeCombined = start.count == 2 && start.allSatisfy(" +-".utf8.contains)
    self.signCount = signCount ?? (mayBeCombined ? DiffHunk.signCount(at: range.lowerBound, in: buffer) : 1)
  }

  init(at offset: Int, in buffer: TextBuffer) {
    self.init(ShortLine(at: offset, in: buffer).range, in: buffer)
  }

  private var signs: ArraySlice<UInt8> { buffer.bytes(in: range.prefix(signCount)) }

  /// Nil unless the line was added or removed.
  private var sign: UInt8? {
    guard signs.allSatisfy(" +-".utf8.contains), let sign = signs.first(where: { $0 != .space }) else { return nil }
    return namesFile ? nil : sign
  }

  private var isAdded: Bool { sign == UInt8(ascii: "+") }

  /// The line as it stands in its file.
  private var body: String { buffer.string(in: range.dropFirst(signCount)) }

  /// Nil for a blank line, and for a header.
  var indentation: String? {
    guard sign != nil || (!range.isEmpty && buffer[range.lowerBound] == .space) else { return nil }
    return body.allSatisfy(\.isBlank) ? nil : String(body.prefix(while: \.isSpaceOrTab))
  }

  var content: Content {
    guard sign == nil else { return change }
    let text = buffer.string(in: range)
    return DiffHunk.content(ofHeader: text) ?? .text(text)
  }

  /// Only the words in which the line differs from its other version. Nil unless it was added or removed.
  var changedWords: Content? {
    guard sign != nil else { return nil }
    guard let other = otherVersion else { return content }
    guard isWhole, other.isWhole else { return .phrase(.tooLongToCompare) }
    let old = isAdded ? other : self
    let new = isAdded ? self : other
    var changes = ChangeSpeech.wordDifferences(from: old.body, to: new.body).contents
    if old.lineEnd != new.lineEnd {
      changes.append(ChangeSpeech.change(from: old.lineEnd, to: new.lineEnd))
    }
    return ChangeSpeech.inTurn(changes) ?? .phrase(.sameText)
  }

  /// In a merge, a plus sign marks each parent that lacks the line, and a minus sign each parent that had it.
  private var change: Content {
    let text = ["text": bodyContent]
    guard signs.contains(.space) else { return .phrase(isAdded ? .lineAdded : .lineRemoved, text) }
    let holders = signs.enumerated().filter { ($1 == .space) == isAdded }.map(\.offset)
    let sides: [Content] =
      signCount == 2
      ? holders.map { .term($0 == 0 ? Conflict.Role.ours : .theirs) } : holders.map { .counted(.parent, $0 + 1) }
    return .phrase(isAdded ? .lineFromSide : .lineRemovedFromSide, text.merging(["name": .list(sides)]) { $1 })
  }

  private var isWhole: Bool { ShortLine(range, in: buffer).isWhole }

  /// Nil where the diff notes, in a line that starts with a backslash, that the file ends with no line end.
  private var lineEnd: Content? {
    guard buffer.nextLineStart(after: range.upperBound).flatMap(buffer.character(at:)) != "\\" else {
      return nil
    }
    return .list(carriageReturn.map(Content.character) + [.character("\n")])
  }

  /// The blanks at the end are told too, since they are often the whole change.
  private var bodyContent: Content {
    let blanks = isWhole ? String(body[...].suffix(while: \.isSpaceOrTab)) : ""
    let text = Content.text(String(body.dropLast(blanks.count)))
    let ending = (blanks.isEmpty ? [] : IndentationSpeech.words(for: blanks)) + carriageReturn.map(Content.character)
    return ending.isEmpty ? text : .list([text, .phrase(.atLineEnd, ["blanks": .list(ending)])])
  }

  /// Empty unless the line has one that the diff's own first line lacks, so that it belongs to the changed file.
  private var carriageReturn: String {
    guard buffer.character(at: range.upperBound) == "\r\n" else { return "" }
    return buffer.character(at: ShortLine(at: 0, in: buffer).range.upperBound) == "\r\n" ? "" : "\r"
  }

  /// Whether the line is a diff's `---` or `+++` header.
  /// Changed lines can look the same, so both headers must be there, and a hunk after them.
  private var namesFile: Bool {
    let start = range.lowerBound
    // Looking for other lines is slow in a huge one, so the line's own start is tried first.
    guard ["--- ", "+++ "].contains(where: { buffer.bytes(in: range.prefix(4)).elementsEqual($0.utf8) }) else {
      return false
    }
    return [start, buffer.previousLineStart(before: start)].contains { first in
      guard let first else { return false }
      let starts = sequence(first: first, next: buffer.nextLineStart)
      let marks = ["--- ", "+++ ", "@@"]
      let matching = zip(marks, starts).prefix { mark, start in
        buffer.bytes(in: start..<min(start + mark.count, buffer.count)).elementsEqual(mark.utf8)
      }
      return matching.count == marks.count
    }
  }

  /// The most alike of the lines that this one replaces, or that replace it. Nil if none is much like it.
  private var otherVersion: DiffLine? {
    let above = changedLines(by: buffer.previousLineStart).reversed()
    let block = above + [self] + changedLines(by: buffer.nextLineStart)
    let own = block.filter { $0.sign == sign }
    let others = block.filter { $0.sign != sign }
    let rank = above.count { $0.sign == sign }
    // Of lines that are equally alike, the one at the same place among its own counts.
    let words = words
    let scored = others.enumerated().map {
      (line: $1, likeness: Self.likeness(of: words, to: $1.words), nearness: -abs($0 - rank))
    }
    let best = scored.max { ($0.likeness, $0.nearness) < ($1.likeness, $1.nearness) }
    guard let best, best.likeness >= Self.leastLikeness || own.count == others.count else { return nil }
    return best.line
  }

  /// The changed lines that follow one another from this one, in the direction of `step`.
  private func changedLines(by step: @escaping (Int) -> Int?) -> [DiffLine] {
    let starts = sequence(first: range.lowerBound, next: step).dropFirst().prefix(Self.mostNeighbours)
    let lines = starts.lazy.map { DiffLine(ShortLine(at: $0, in: buffer).range, in: buffer, signCount: signCount) }
    // A line that starts with a backslash notes that the file has no last line end.
    let isNote = { (line: DiffLine) in buffer.character(at: line.range.lowerBound) == "\\" }
    return lines.prefix { $0.sign != nil || isNote($0) }.filter { !isNote($0) }
  }

  /// The line's words and marks.
  private var words: Set<Substring> { Set(ChangeSpeech.words(in: body).filter { !$0.allSatisfy(\.isBlank) }) }

  /// The share of their words that two lines have in common.
  private static func likeness(of words: Set<Substring>, to others: Set<Substring>) -> Double {
    Double(words.intersection(others).count) / Double(max(words.union(others).count, 1))
  }
}
