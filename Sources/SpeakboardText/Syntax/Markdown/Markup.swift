/// Finds the bytes of Markdown that are only markup, so that the rest can be read as prose. It changes no offset.
package struct Markup {
  struct Link {
    var range: Range<Int>
    /// An address or, for a reference, the name of one.
    var destination: String
    var isReference: Bool
  }

  /// In bytes. A link or an emphasis is looked for this far around what is read.
  private static let reach = 2000

  private var bytes: [UInt8]
  private var isHidden: [Bool]
  /// Struck text and the boxes of tasks.
  private var marks: [TextMark] = []
  private var links: [Link] = []

  /// The text of `range` with marks, as a converted document would have it. Entities are replaced, and padded so that
  /// no offset changes.
  package static func marked(_ range: Range<Int>, of buffer: TextBuffer) -> TextBuffer {
    var start = buffer.lineStart(at: range.lowerBound, reach: reach)
    var end = buffer.lineEnd(at: range.upperBound, reach: reach)
    // An emphasis may open or close on another line of its paragraph.
    while range.lowerBound - start < reach, let above = buffer.previousLineStart(before: start),
      start - above < reach, !buffer.isBlankLine(at: above)
    {
      start = above
    }
    while end - range.upperBound < reach, let below = buffer.nextLineStart(after: end), !buffer.isBlankLine(at: below) {
      end = buffer.lineEnd(at: below, reach: reach)
    }
    let markup = Markup(buffer.string(in: start..<end), hasBlocks: true)
    return markup.marked(range.shifted(by: -start))
  }

  /// The text of a cell with marks.
  static func marked(_ text: String) -> TextBuffer { Markup(text, hasBlocks: false).marked(0..<text.utf8.count) }

  private func marked(_ range: Range<Int>) -> TextBuffer {
    func own(_ part: Range<Int>) -> Range<Int> { part.clamped(to: range).shifted(by: -range.lowerBound) }
    let told = marks.filter { $0.range.overlaps(range) }.map {
      TextMark($0.kind, range: own($0.range), inner: own($0.inner))
    }
    let signs = range.filter { isHidden[$0] }.map { TextMark(.layout, range: own($0..<$0 + 1), inner: own($0..<$0)) }
    let all = (told + signs).sorted {
      ($0.range.lowerBound, $1.range.upperBound) < ($1.range.lowerBound, $0.range.upperBound)
    }
    return TextBuffer(Array(bytes[range]), marks: TextMarks(all))
  }

  /// The links on a line that starts at `offset`.
  static func links(in line: ArraySlice<UInt8>, at offset: Int) -> [Link] {
    Markup(String(decoding: line, as: UTF8.self), hasBlocks: false).links.map {
      Link(range: $0.range.shifted(by: offset), destination: $0.destination, isReference: $0.isReference)
    }
  }

  /// The text of a heading or a cell, without its inline markup. Struck text keeps its tildes.
  static func plain(_ text: String) -> String {
    let markup = Markup(text, hasBlocks: false)
    return String(decoding: zip(markup.bytes, markup.isHidden).filter { !$1 }.map(\.0), as: UTF8.self)
  }

  private init(_ text: String, hasBlocks: Bool) {
    bytes = Array(text.utf8)
    isHidden = bytes.map { _ in false }
    if hasBlocks {
      for line in bytes.split(separator: .lineFeed) { hideBlockMarks(of: line) }
    }
    hideInlineMarks()
  }

  private mutating func hideBlockMarks(of line: ArraySlice<UInt8>) {
    let marks = line.filter { !$0.isBlank }
    let isRule = marks.count >= 3 && marks.allSatisfy("-=*_|:".utf8.contains)
    var rest = line.drop(while: \.isBlank)
    if isRule || Fence(rest) != nil || MarkdownLine(rest).isLinkDefinition { return hide(line.indices) }
    var item = MarkdownLine(rest)
    if item.takeItemMark(isInParagraph: false) { markTaskBox(startingAt: item.text) }
    while true {
      let word = rest.prefix { !$0.isBlank }
      let isBullet = word.count == 1 && word.allSatisfy("-*+".utf8.contains)
      guard !word.isEmpty, isBullet || word.allSatisfy("#>".utf8.contains) else { return }
      hide(word.indices)
      rest = rest[word.endIndex...].drop(while: \.isBlank)
      // A heading may end with its marks too.
      if word.first == UInt8(ascii: "#"), let last = rest.split(whereSeparator: \.isBlank).last, last == word {
        hide(last.indices)
      }
    }
  }

  private mutating func markTaskBox(startingAt text: ArraySlice<UInt8>) {
    guard let box = ["[ ] ", "[x] ", "[X] "].first(where: { text.starts(with: $0.utf8) }) else { return }
    let range = text.prefix(box.count).indices
    marks.append(TextMark(.notice(box == "[ ] " ? .taskNotDone : .taskDone), range: range, inner: range))
  }

  private mutating func hideInlineMarks() {
    var brackets: [Int] = []
    var emphases: [Range<Int>] = []
    var index = 0
    while index < bytes.count {
      defer { index += 1 }
      guard !isHidden[index] else { continue }
      switch Unicode.Scalar(bytes[index]) {
      case "\\" where byte(index + 1).isPunctuation:
        isHidden[index] = true
        index += 1
      case "`": index = hideCodeMarks(at: index) - 1
      case "&": index = replaceEntity(at: index) - 1
      case "<": hideTag(at: index)
      case "[": brackets.append(index)
      case "]": if let open = brackets.popLast() { hideLinkMarks(from: open, to: index) }
      case "*", "_", "~":
        let marks = run(at: index)
        pair(marks, with: &emphases)
        index = marks.upperBound - 1
      default: break
      }
    }
  }

  /// Writes an entity's character over its start, hides the rest, and returns where the entity ends.
  private mutating func replaceEntity(at start: Int) -> Int {
    guard let (text, length) = Entities.first(in: bytes[start...]), text.utf8.count <= length else { return start + 1 }
    bytes.replaceSubrange(
      start..<start + length, with: Array(text.utf8) + repeatElement(.space, count: length - text.utf8.count))
    hide(start + text.utf8.count..<start + length)
    return start + length
  }

  /// Hides the backquotes around a code span, and returns where the span ends. Nothing inside the span is markup.
  private mutating func hideCodeMarks(at start: Int) -> Int {
    let opening = run(at: start)
    var rest = bytes[opening.upperBound...].prefix(Self.reach)
    while let found = rest.firstIndex(of: bytes[start]) {
      let closing = run(at: found)
      rest = rest.dropFirst(closing.upperBound - rest.startIndex)
      guard closing.count == opening.count else { continue }
      hide(opening)
      hide(closing)
      return closing.upperBound
    }
    return opening.upperBound
  }

  /// Hides an HTML tag or comment. An address in angle brackets is still read, and so is a name such as `<file>`.
  private mutating func hideTag(at start: Int) {
    guard let close = bytes[start...].prefix(Self.reach).firstIndex(of: UInt8(ascii: ">")) else { return }
    let inside = String(decoding: bytes[start + 1..<close], as: UTF8.self)
    let name = inside.drop { $0 == "/" }.prefix { $0.isLetter || $0.isNumber }.lowercased()
    if inside.hasPrefix("!--") || Keywords.htmlTags.contains(name) {
      hide(start..<close + 1)
    } else if inside.contains("://"), !inside.contains(" ") {
      isHidden[start] = true
      isHidden[close] = true
    }
  }

  private mutating func hideLinkMarks(from open: Int, to close: Int) {
    guard let end = endOfBrackets(at: close + 1) else { return }
    // Brackets straight after a word are subscripts, as in table[row][column].
    if byte(close + 1) == UInt8(ascii: "["), byte(open - 1).isWordPart { return }
    isHidden[open] = true
    hide(close..<end)
    guard byte(open - 1) != UInt8(ascii: "!") else { return hide(open - 1..<open) }
    let written = bytes[close + 2..<end - 1]
    let destination = String(decoding: written.isEmpty ? bytes[open + 1..<close] : written, as: UTF8.self)
    links.append(Link(range: open..<end, destination: destination, isReference: byte(close + 1) == UInt8(ascii: "[")))
  }

  private func endOfBrackets(at start: Int) -> Int? {
    let opener = byte(start)
    guard "([".utf8.contains(opener) else { return nil }
    let closer = UInt8(ascii: opener == UInt8(ascii: "(") ? ")" : "]")
    var depth = 0
    for index in bytes.indices[start...].prefix(Self.reach) {
      if bytes[index] == opener { depth += 1 }
      if bytes[index] == closer { depth -= 1 }
      if depth == 0 { return index + 1 }
    }
    return nil
  }

  /// Hides emphasis marks once they have a partner. Marks with no partner are text, as in `*.txt`.
  private mutating func pair(_ marks: Range<Int>, with open: inout [Range<Int>]) {
    let mark = bytes[marks.lowerBound]
    let before = byte(marks.lowerBound - 1)
    let after = byte(marks.upperBound)
    if mark == UInt8(ascii: "~"), marks.count != 2 { return }
    // A mark inside a word is no emphasis, as in snake_case or 2*3.
    if before.isWordPart, after.isWordPart, mark == UInt8(ascii: "_") || marks.count == 1 { return }
    if !before.isBlank, let partner = open.lastIndex(where: { bytes[$0.lowerBound] == mark }) {
      if mark == UInt8(ascii: "~") {
        let inner = open[partner].upperBound..<marks.lowerBound
        self.marks.append(TextMark(.role(.struck), range: open[partner].lowerBound..<marks.upperBound, inner: inner))
      } else {
        hide(open[partner])
        hide(marks)
      }
      // In `***`, one mark and two may be closed separately, so a longer opening stays open.
      open.removeSubrange((open[partner].count > marks.count ? partner + 1 : partner)...)
    } else if !after.isBlank {
      open.append(marks)
    }
  }

  private func run(at start: Int) -> Range<Int> { bytes[start...].prefix { $0 == bytes[start] }.indices }

  /// The text's edge counts as a space.
  private func byte(_ index: Int) -> UInt8 { bytes.indices.contains(index) ? bytes[index] : .space }

  private mutating func hide(_ range: Range<Int>) {
    for index in range { isHidden[index] = true }
  }
}

extension UInt8 {
  fileprivate var isWordPart: Bool { !UTF8.isASCII(self) || Character(Unicode.Scalar(self)).isWordPart }
  fileprivate var isPunctuation: Bool { self == UInt8(ascii: "_") || (!isWordPart && !isBlank) }
}
