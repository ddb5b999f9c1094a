import SpeakboardCore
import SpeakboardSystem

/// The text and the marks of a document, as a format's reader writes them.
///
/// Gaps, marks and anchors wait for the next word. So an empty element leaves nothing, and no line starts with a space.
struct MarkedText {
  /// What stands between two words.
  enum Gap: Comparable {
    case none
    /// Two elements touch, and may or may not stand apart on the page. The characters on each side decide.
    case seam
    case space, tab, line, paragraph
  }

  private struct OpenMark {
    let kind: TextMark.Kind
    /// Its place in `marks`, once it has text.
    var index: Int?
  }

  /// A cell takes this many bytes of memory even when it is empty, so it counts as that much text.
  private static let cellSize = 16
  /// No text has room for more cells than this.
  static let mostCells: Int = PrintedText.byteLimit / cellSize

  /// The language of the user's messages, for the notices that are written into the text.
  let language: Language
  let progress: JobProgress
  var places: DocumentPlaces = DocumentPlaces()
  var tables: [MarkedTable] = []
  private(set) var bytes: [UInt8] = []
  /// Where the last words started, before the signs of their marks.
  private(set) var wordStart: Int = 0
  private(set) var isInCell: Bool = false
  private var marks: [TextMark] = []
  private var open: [OpenMark] = []
  /// The marks that have ended since the last word, outermost last.
  private var justEnded: [Int] = []
  private var gap = Gap.none
  /// The widest that the next gap may be.
  private var widestGap = Gap.none
  private var cellCount = 0

  /// Whether the size limit has been reached, after which nothing more is written.
  var isFull: Bool { bytes.count + cellCount * Self.cellSize > PrintedText.byteLimit }
  var openKinds: [TextMark.Kind] { open.map(\.kind) }

  init(language: Language, progress: JobProgress) {
    self.language = language
    self.progress = progress
  }

  mutating func separate(by wanted: Gap) { gap = max(gap, wanted) }

  /// Two line breaks in a row end a paragraph.
  mutating func breakLine() { gap = gap >= .line ? .paragraph : .line }

  /// Writes words. Any run of blanks and control characters is one space.
  mutating func write(_ text: String) {
    guard !isFull else { return }
    // A lone no-break space is how many files make an empty paragraph or cell.
    if text == "\u{A0}", gap > .none || widestGap == .none { return }
    if gap == .seam, let next = text.first, !next.isBlank { gap = isOneWord(across: next) ? .none : .tab }
    var isInWord = false
    var hasWord = false
    for byte in text.utf8 {
      guard byte > .space, byte != 0x7F else {
        isInWord = false
        separate(by: .space)
        continue
      }
      if !isInWord { hasWord ? closeGap() : startWord() }
      isInWord = true
      hasWord = true
      bytes.append(byte)
    }
  }

  /// Writes text whose spaces and lines matter.
  mutating func writeExactly(_ text: String) {
    for (index, line) in text.lines.enumerated() where !isFull {
      if index > 0 { breakLine() }
      guard !line.isEmpty else { continue }
      startWord()
      bytes += line.utf8.map { $0 < .space && $0 != .tab ? .space : $0 }
    }
  }

  /// Writes signs that are only for print and braille.
  mutating func writeSigns(_ signs: String) {
    startWord()
    let start = bytes.count
    bytes += signs.utf8
    marks.append(TextMark(.layout, range: start..<bytes.count, inner: bytes.count..<bytes.count))
  }

  /// Keeps the next words on this line, even if they start a paragraph. It is for what follows a label.
  mutating func keepLine() {
    gap = .space
    widestGap = .space
  }

  /// Lets the next words go on with the last one, even if they start a paragraph. It is for a large initial.
  mutating func keepWord() { widestGap = .none }

  /// Undoes `keepLine` if no words came.
  mutating func endLine() {
    if widestGap == .space { widestGap = .paragraph }
    separate(by: .line)
  }

  mutating func begin(_ kind: TextMark.Kind) { open.append(OpenMark(kind: kind)) }

  /// Ends the mark that was begun last.
  mutating func end() {
    guard let index = open.popLast()?.index else { return }
    let start = marks[index].range.lowerBound
    marks[index].inner = marks[index].inner.lowerBound..<bytes.count
    bytes += marks[index].kind.signs.after.utf8
    marks[index].range = start..<bytes.count
    justEnded.append(index)
  }

  /// Starts a table's cell where the line has got to, or a row's first cell on a new line.
  mutating func beginCell(isFirst: Bool) {
    if isFirst { startWord() } else { bytes += " | ".utf8 }
    cellCount += 1
    isInCell = true
    gap = .none
    widestGap = .none
    justEnded = []
  }

  mutating func endCell() {
    isInCell = false
    gap = .none
    widestGap = .paragraph
    justEnded = []
  }

  mutating func finish() -> TextBuffer {
    if isFull {
      separate(by: .paragraph)
      begin(.notice(.cutHere))
      startWord()
      bytes += language.text(Phrase.cutHere).utf8
      end()
    }
    places.settle(at: wordStart)
    let all = Self.withoutSharedWords(marks)
    let textMarks = TextMarks(
      all, tables: tables, pages: places.pages, contents: places.contents, anchors: places.anchors)
    return TextBuffer(bytes, marks: textMarks)
  }

  /// A small letter goes on with a word, and a sign with an amount. A digit or a capital starts something new.
  private func isOneWord(across next: Character) -> Bool {
    let before = String(decoding: bytes.suffix(8), as: UTF8.self)
    guard next.isDecimalDigit || next.isUppercase else { return true }
    return before.last?.isDecimalDigit == false && before.last { !$0.isPunctuation }?.isLetter != true
  }

  private mutating func startWord() {
    resumeMarks()
    closeGap()
    wordStart = bytes.count
    places.settle(at: wordStart)
    for place in open.indices where open[place].index == nil {
      let start = bytes.count
      bytes += open[place].kind.signs.before.utf8
      open[place].index = marks.count
      marks.append(TextMark(open[place].kind, range: start..<bytes.count, inner: bytes.count..<bytes.count))
    }
  }

  /// Word processors cut a link or a change into many runs. A mark that begins where its like ended goes on with it.
  private mutating func resumeMarks() {
    defer { justEnded.removeAll(keepingCapacity: true) }
    for place in open.indices where open[place].index == nil {
      guard gap <= .space, open[place].kind.canResume, let last = justEnded.popLast(),
        marks[last].kind == open[place].kind
      else { return }
      bytes.removeLast(marks[last].kind.signs.after.utf8.count)
      open[place].index = last
    }
  }

  private mutating func closeGap() {
    let wanted = min(exchange(&gap, with: .none), exchange(&widestGap, with: .paragraph))
    guard wanted > .space else {
      bytes += wanted == .space ? [.space] : []
      return
    }
    let isInHeading = open.contains { $0.index != nil && $0.kind.isHeading }
    if wanted == .tab || isInHeading || isInCell {
      // A heading stays on one line, and a row has no blank lines.
      let place = bytes.count..<bytes.count + 1
      marks.append(TextMark(.pause, range: place, inner: place))
      bytes.append(wanted == .tab || isInHeading ? .space : .lineFeed)
    } else {
      bytes += wanted == .line ? [.lineFeed] : [.lineFeed, .lineFeed]
    }
  }

  /// Words that an author gives for two different formulas are a placeholder, and describe neither.
  private static func withoutSharedWords(_ marks: [TextMark]) -> [TextMark] {
    var described: [String: Set<Formula>] = [:]
    for case .formula(let formula, let words?) in marks.lazy.map(\.kind) {
      described[words, default: []].insert(formula)
    }
    return marks.map { mark in
      guard case .formula(let formula, let words?) = mark.kind, described[words, default: []].count > 1 else {
        return mark
      }
      return TextMark(.formula(formula, authorsWords: nil), range: mark.range, inner: mark.inner)
    }
  }
}
