import SpeakboardNarration
import SpeakboardText

/// Says how a text differs from its saved file, a place at a time.
package enum ChangeSpeech {
  private static let mostWordChanges = 6
  /// In bytes. Longer stretches are told by their lines.
  private static let longestComparedByWord = 20_000

  /// The first difference after the caret's line, or else the first of all. Nil if `progress` was stopped.
  package static func next(in document: Document, from saved: TextBuffer, progress: JobProgress) -> DocumentStep? {
    let buffer = document.buffer
    // Each reversal turns lines of the document back into the saved lines.
    guard let reversals = buffer.lineChanges(to: saved, progress: progress) else { return nil }
    guard !reversals.isEmpty else { return .jump(to: document.caret, saying: [.say(.noChanges)]) }
    let ahead = reversals.firstIndex { $0.range.lowerBound > buffer.lineEnd(at: document.caret) }
    let index = ahead ?? 0
    let reversal = reversals[index]
    let line = Content.phrase(.lineNumber, ["line": .number(buffer.lineNumber(at: reversal.range.lowerBound))])
    let (differences, distance) = differences(from: reversal.text, to: buffer.string(in: reversal.range))
    let said = Event.say(.list(differences + [line, .position(index + 1, of: reversals.count)]))
    let wrapping: [Event] = ahead == nil && reversals.count > 1 ? [.edge(.wrapped)] : []
    return .jump(to: reversal.range.lowerBound + distance, saying: wrapping + [said])
  }

  /// The differences in words, and how many bytes into `new` the first of them lies.
  static func differences(from old: String, to new: String) -> (contents: [Content], distance: Int) {
    guard !old.isEmpty, !new.isEmpty, old.utf8.count + new.utf8.count <= longestComparedByWord else {
      return ([change(from: lines(old), to: lines(new))], 0)
    }
    let shift = IndentationChange(from: old, to: new)
    let words = wordDifferences(from: shift.old, to: new)
    return (words.contents + shift.contents, words.distance)
  }

  /// The changes one after another, each as a sentence. Nil if there are none.
  static func inTurn(_ changes: [Content]) -> Content? {
    guard let first = changes.first else { return nil }
    return changes.dropFirst().reduce(first) { .phrase(.inTurn, ["first": $0, "next": $1]) }
  }

  static func wordDifferences(from old: String, to new: String) -> (contents: [Content], distance: Int) {
    let oldWords = words(in: old)
    let newWords = words(in: new)
    let all = joined(Difference.all(from: oldWords.map { Array($0.utf8) }, to: newWords.map { Array($0.utf8) }))
    var contents = all.prefix(mostWordChanges).map { difference in
      let before = oldWords[difference.old].joined()
      let after = newWords[difference.new].joined()
      // Words that differ only in their capitals or their spaces would sound the same.
      let isSubtle = !before.isEmpty && !after.isEmpty && letters(of: before) == letters(of: after)
      return change(from: excerpt(before, isInFull: isSubtle), to: excerpt(after, isInFull: isSubtle))
    }
    if all.count > contents.count { contents.append(.counted(.moreChanges, all.count - contents.count)) }
    let first = min(all.first?.new.lowerBound ?? 0, newWords.count - 1)
    return (contents, newWords.prefix(max(first, 0)).reduce(0) { $0 + $1.utf8.count })
  }

  static func change(from old: Content?, to new: Content?) -> Content {
    switch (old, new) {
    case (let old?, let new?): .phrase(.changedTo, ["old": old, "new": new])
    case (let old?, nil): .phrase(.removed, ["text": old])
    case (nil, let new): .phrase(.added, ["text": new ?? .phrase(.blank)])
    }
  }

  static func lines(_ text: String) -> Content? {
    guard !text.isEmpty else { return nil }
    let count = text.utf8.dropLast().count { $0 == .lineFeed } + 1
    let isShort = text.utf8.count < Content.longestExcerpt && !text.allSatisfy(\.isBlank)
    return isShort ? .text(text) : .counted(.lines, count)
  }

  /// The changed words, with every symbol named, since a symbol may be the only difference.
  private static func excerpt(_ text: String, isInFull: Bool) -> Content? {
    guard !text.isEmpty else { return nil }
    if text.count > 1, text.allSatisfy(\.isSpaceOrTab), !isInFull { return .list(IndentationSpeech.words(for: text)) }
    if isInFull, text.count < Content.longestExcerpt, !text.contains(where: \.isLineEnd) { return .inFull(text) }
    let isPlain = text.allSatisfy { $0.isWordPart || $0.isBlank }
    return isPlain || text.count == 1 || text.count >= Content.longestExcerpt ? .excerpt(text) : .exactly(text)
  }

  static func letters(of text: String) -> String { text.lowercased().filter { !$0.isSpaceOrTab } }

  /// Runs of letters, numbers, operators and runs of spaces, and each other character by itself.
  static func words(in text: String) -> [Substring] {
    var words: [Substring] = []
    var rest = text[...]
    while let first = rest.first {
      var run = first.isWordPart ? rest.prefix(while: \.isWordPart) : rest.prefix { $0 == first && $0.isSpaceOrTab }
      if first.isDecimalDigit, let number = rest.prefixMatch(of: /\w+(\.\d\w*)+/) { run = number.0 }
      if Marks.operators.contains(first) { run = rest.prefix(while: Marks.operators.contains) }
      words.append(run.isEmpty ? rest.prefix(1) : run)
      rest = rest[words[words.count - 1].endIndex...]
    }
    return words
  }

  /// Joins differences with only a space or a symbol between them, so that they are heard as one.
  private static func joined(_ differences: [Difference]) -> [Difference] {
    var joined: [Difference] = []
    for difference in differences {
      if let last = joined.last, difference.old.lowerBound - last.old.upperBound <= 1 {
        joined[joined.count - 1] = Difference(
          old: last.old.lowerBound..<difference.old.upperBound, new: last.new.lowerBound..<difference.new.upperBound)
      } else {
        joined.append(difference)
      }
    }
    return joined
  }
}
