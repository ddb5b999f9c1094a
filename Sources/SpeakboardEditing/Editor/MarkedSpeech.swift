import SpeakboardNarration
import SpeakboardText

/// What a stretch of a converted document says: its words, with its notes, changes, pictures and formulas.
struct MarkedSpeech {
  /// A mark that is being spoken.
  private struct OpenMark {
    let mark: TextMark
    /// What has yet to be said before the mark's text. It waits, so that a mark with no words here says nothing.
    var opening: Content?
  }

  private let buffer: TextBuffer
  private let range: Range<Int>
  /// The speech is for a table's cell, where a comma is no separator and brackets matter.
  private let isCell: Bool
  private var parts: [PassagePart] = []
  private var open: [OpenMark] = []
  /// The start of the text that is in no part yet.
  private var position: Int
  /// The signs in that text, which are not spoken.
  private var hidden: Set<Int> = []
  private var joint = PassagePart.Joint.space

  /// Nil if `range` holds only signs and blanks.
  static func content(of range: Range<Int>, in buffer: TextBuffer, isCell: Bool = false) -> Content? {
    var speech = MarkedSpeech(buffer: buffer, range: range, isCell: isCell, position: range.lowerBound)
    for mark in speech.marks { speech.enter(mark) }
    speech.leaveMarks(endingBy: .max)
    speech.addText(upTo: range.upperBound)
    guard let first = speech.parts.first else { return nil }
    return speech.parts.count == 1 && first.offset == 0 ? first.content : .passage(speech.parts)
  }

  /// In a row that is read as text, the bars between cells are pauses.
  private var marks: [TextMark] {
    guard let all = buffer.marks else { return [] }
    let bars = all.table(at: range.lowerBound)?.separators(in: range) ?? []
    let pauses = bars.map { TextMark(.pause, range: $0, inner: $0) }
    return (all.marks(in: range) + pauses).sorted { $0.range.lowerBound < $1.range.lowerBound }
  }

  private mutating func enter(_ mark: TextMark) {
    leaveMarks(endingBy: mark.range.lowerBound)
    guard mark.range.upperBound > position else { return }
    guard !mark.isIndivisible, mark.kind != .pause else { return addWhole(mark) }
    if let word = ChangedWord(around: mark, in: buffer) { return add(word.content, for: word.range, isSetOff: true) }
    let opening = Self.opening(of: mark)
    if Self.changesSpeech(mark) { addText(upTo: mark.range.lowerBound) }
    hide(mark.range.lowerBound..<mark.inner.lowerBound)
    open.append(OpenMark(mark: mark, opening: opening))
  }

  private mutating func addWhole(_ mark: TextMark) {
    // A lone variable is a word of its sentence.
    let isWord = if case .formula(let formula, _) = mark.kind { formula.isSingle } else { false }
    add(whole(mark), for: mark.range, isSetOff: !isWord)
  }

  /// Says `content` in place of the text in `replaced`.
  private mutating func add(_ content: Content?, for replaced: Range<Int>, isSetOff: Bool) {
    addText(upTo: replaced.lowerBound)
    if isSetOff { joint = .pause }
    if let content { add(content, at: position) }
    // A pause stands for the mark that closes a clause, which would be named if it stood alone.
    position = endOfClause(from: replaced.upperBound)
    if isSetOff || position > replaced.upperBound { joint = .pause }
  }

  private func endOfClause(from offset: Int) -> Int {
    let end = buffer.skip(from: offset, upTo: max(offset, range.upperBound), while: Marks.clause.contains)
    // A full stop before a digit is a decimal point.
    return buffer.character(at: end)?.isWordPart == true ? offset : end
  }

  private mutating func leaveMarks(endingBy offset: Int) {
    while let mark = open.last?.mark, mark.range.upperBound <= offset {
      hide(mark.inner.upperBound..<mark.range.upperBound)
      let hasOpening = Self.opening(of: mark) != nil
      if Self.changesSpeech(mark) {
        // The marks that close a clause stay with the words before them, unless those have their own.
        let end = endOfClause(from: mark.range.upperBound)
        if buffer.character(before: mark.inner.upperBound).map(Marks.clause.contains) == true {
          hide(mark.range.upperBound..<end)
        }
        addText(upTo: end)
      }
      let wasSaid = open.removeLast().opening == nil
      guard hasOpening, wasSaid else { continue }
      joint = .pause
      if let role = mark.role, needsEnding(mark) {
        add(.phrase(.roleEnd, ["role": .term(role)]), at: mark.inner.upperBound)
        joint = .pause
      }
    }
  }

  /// A pause shows the end of one word. After more words, a pause could be one of their own commas.
  private func needsEnding(_ mark: TextMark) -> Bool {
    mark.range.upperBound <= range.upperBound && buffer.bytes(in: mark.inner).contains(where: \.isBlank)
  }

  private static func opening(of mark: TextMark) -> Content? {
    switch mark.kind {
    case .role(let role): .term(role)
    case .picture: .phrase(.image)
    default: nil
    }
  }

  private static func changesSpeech(_ mark: TextMark) -> Bool {
    switch mark.kind {
    case .role, .picture, .language, .code: true
    default: false
    }
  }

  private func whole(_ mark: TextMark) -> Content? {
    switch mark.kind {
    case .note: .phrase(.noteLabel, ["label": .name(buffer.string(in: mark.inner))])
    case .formula(let formula, let authorsWords): authorsWords.map(Content.text) ?? .formula(formula)
    case .notice(let phrase): .phrase(phrase)
    default: nil
    }
  }

  private mutating func hide(_ signs: Range<Int>) { hidden.formUnion(signs.clamped(to: range)) }

  private mutating func addText(upTo offset: Int) {
    let end = min(offset, range.upperBound)
    guard end > position else { return }
    let start = exchange(&position, with: end)
    let signs = Set(exchange(&hidden, with: []).map { $0 - start })
    let text = buffer.string(in: start..<end)
    let shown = String(
      decoding: text.utf8.enumerated().filter { !signs.contains($0.offset) }.map(\.element), as: UTF8.self)
    guard !shown.allSatisfy(\.isWhitespace) else { return }
    let content = isCell ? .cell(shown.trimmed) : content(of: text, without: signs, isAll: start..<end == range)
    add(language.map { .foreign(content, language: $0) } ?? content, at: start)
  }

  private func content(of text: String, without signs: Set<Int>, isAll: Bool) -> Content {
    guard signs.isEmpty else { return .prose(text, hidden: signs) }
    if open.contains(where: { $0.mark.kind == .code }) { return .exactly(text) }
    // As plain text, a part of one letter would be named, and not read as a word.
    return isAll ? .text(text) : .prose(text, hidden: [])
  }

  private var language: String? {
    open.reversed().lazy.compactMap { if case .language(let tag) = $0.mark.kind { tag } else { nil } }.first
  }

  private mutating func add(_ content: Content, at offset: Int) {
    let place = max(offset - range.lowerBound, 0)
    for index in open.indices {
      guard let opening = open[index].opening.take() else { continue }
      parts.append(PassagePart(opening, at: place, .pause))
      joint = open[index].mark.isComment || open[index].mark.kind == .picture ? .pause : .space
    }
    parts.append(PassagePart(content, at: place, exchange(&joint, with: .space)))
  }
}
