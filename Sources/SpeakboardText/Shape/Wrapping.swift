/// Wraps and joins lines. Only the gaps between words change, so the caret and the bookmarks stay with their words.
package struct Wrapping {
  private struct Word {
    var range: Range<Int>
    var width: Int
    /// What parts the word from the one before it, when they share a line.
    var gap: String
  }

  private static let tabWidth = 8

  private let buffer: TextBuffer
  private let syntax: Syntax

  package init(_ buffer: TextBuffer, syntax: Syntax) {
    self.buffer = buffer
    self.syntax = syntax
  }

  /// The changes that fill each line of the paragraph as far as `width` allows. A longer word has a line to itself.
  package func changes(toFit paragraph: WrappedParagraph, in width: Int) -> [Change] {
    let first = paragraph.lines[0]
    let continuation = paragraph.continuation
    let lineBreak = buffer.newline(at: first.range.lowerBound) + continuation
    let words = words(of: paragraph)
    var changes: [Change] = []
    var column = Self.width(of: first.lead + first.marker)
    for (index, word) in words.enumerated() {
      defer { column += word.width }
      guard index > 0 else { continue }
      var gap = word.gap
      column += Self.width(of: gap)
      if mayBreak(before: index, of: words), column + widthOfRun(from: index, of: words) > width {
        gap = lineBreak
        column = Self.width(of: continuation)
      }
      let old = words[index - 1].range.upperBound..<word.range.lowerBound
      if !buffer.string(in: old).utf8.elementsEqual(gap.utf8) { changes.append(Change(range: old, text: gap)) }
    }
    return changes
  }

  /// The changes that make one line of those in `span`. Marks that each line repeats are kept once.
  package func changes(toJoin span: Range<Int>) -> [Change] {
    let first = PrefixedLine(at: span.lowerBound, in: buffer, syntax: syntax)
    var changes: [Change] = []
    var end = buffer.skip(from: first.range.upperBound, downTo: first.body.lowerBound, while: \.isSpaceOrTab)
    var hasWords = end > first.body.lowerBound
    for start in sequence(first: span.lowerBound, next: buffer.nextLineStart).dropFirst() {
      guard start <= span.upperBound else { break }
      let line = PrefixedLine(at: start, in: buffer, syntax: syntax)
      let kept = line.marks == first.marks ? start + line.lead.utf8.count : buffer.indentationEnd(ofLineAt: start)
      let isBlank = kept == line.range.upperBound
      changes.append(Change(range: end..<kept, text: hasWords && !isBlank ? joint(from: end, to: kept) : ""))
      // A blank line leaves the last word where it was, so the next line is still parted from that word.
      end = buffer.skip(from: line.range.upperBound, downTo: kept, while: \.isSpaceOrTab)
      hasWords = hasWords || !isBlank
    }
    return changes
  }

  private static func width(of text: String) -> Int {
    text.reduce(0) { column, character in
      character == "\t" ? (column / tabWidth + 1) * tabWidth : column + (isWide(character) ? 2 : 1)
    }
  }

  /// Whether the character is a letter or a mark of Chinese or Japanese, which take two columns and no spaces.
  private static func isWide(_ character: Character?) -> Bool {
    guard let scalar = character?.unicodeScalars.first, !scalar.isASCII else { return false }
    let isMark = (0x3000...0x303F).contains(scalar.value) || (0xFF01...0xFF60).contains(scalar.value)
    return isMark || Script.han.holds(scalar) || Script.kana.holds(scalar)
  }

  /// What takes the place of a line end.
  private func joint(from end: Int, to start: Int) -> String {
    Self.isWide(buffer.character(before: end)) && Self.isWide(buffer.character(at: start)) ? "" : " "
  }

  private func words(of paragraph: WrappedParagraph) -> [Word] {
    var words: [Word] = []
    for line in paragraph.lines {
      var start = line.body.lowerBound
      while start < line.body.upperBound {
        let end = endOfWord(at: start, upTo: line.body.upperBound)
        let last = words.last?.range.upperBound ?? start
        let gap = last < line.body.lowerBound ? joint(from: last, to: start) : buffer.string(in: last..<start)
        words.append(Word(range: start..<end, width: Self.width(of: buffer.string(in: start..<end)), gap: gap))
        start = buffer.skip(from: end, upTo: line.body.upperBound, while: \.isSpaceOrTab)
      }
    }
    return words
  }

  /// Between two wide letters, a line may break with no space.
  private func endOfWord(at start: Int, upTo limit: Int) -> Int {
    var last: Character?
    return buffer.skip(from: start, upTo: limit) { character in
      defer { last = character }
      let followsOpening = last?.unicodeScalars.first?.properties.generalCategory == .openPunctuation
      let mayBreak = Self.isWide(last) && Self.isWide(character) && character.isLetter && !followsOpening
      return !character.isSpaceOrTab && !mayBreak
    }
  }

  /// The width of the word, and of those after it that may not start a line.
  private func widthOfRun(from index: Int, of words: [Word]) -> Int {
    let bound = words.indices.dropFirst(index + 1).prefix { !mayBreak(before: $0, of: words) }
    return bound.reduce(words[index].width) { $0 + Self.width(of: words[$1].gap) + words[$1].width }
  }

  /// No line may start with what would be taken for a list, a heading, a quotation or a comment, or with a lone mark.
  private func mayBreak(before index: Int, of words: [Word]) -> Bool {
    let word = buffer.string(in: words[index].range)
    let before = buffer.string(in: words[index - 1].range)
    // A space between two wide letters would be lost when the lines are joined again.
    if !words[index].gap.isEmpty, Self.isWide(before.last), Self.isWide(word.first) { return false }
    if before.allSatisfy(Marks.opening.contains) || before.hasSuffix("\\") { return false }
    if PrefixedLine.isMarker(word[...]) || !word.contains(where: \.isWordPart) { return false }
    if let mark = syntax.lineComment, word.hasPrefix(mark) { return false }
    let starts = syntax.kind == .markdown ? [">", "<", "|", "```", "~~~"] : [">"]
    return !starts.contains(where: word.hasPrefix)
  }
}
