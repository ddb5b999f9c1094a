import SpeakboardNarration
import SpeakboardText

/// Edits the caret's line, or all the lines that are selected, as one undo step.
package struct LineEditor {
  private static let defaultIndent = "    "
  /// How many lines around the caret tell the file's own step of indentation.
  private static let sampleLines = 200

  private let command: Command
  private let buffer: TextBuffer
  /// From the start of the first line to the end of the last, without the final line end.
  private let span: Range<Int>

  private var starts: [Int] {
    Array(sequence(first: span.lowerBound, next: buffer.nextLineStart).prefix { $0 <= span.upperBound })
  }

  /// The starts of the lines that are not blank, or of all the lines if all are blank.
  private var writtenStarts: [Int] {
    let written = starts.filter { !buffer.isBlankLine(at: $0) }
    return written.isEmpty ? starts : written
  }

  /// Whether the selection is of lines, and not of words within one.
  package static func selectsLines(in document: Document) -> Bool {
    let selected = document.selection.range
    guard !selected.isEmpty else { return false }
    let line = document.buffer.line(at: selected.lowerBound)
    if selected.upperBound > line.upperBound { return true }
    return selected.upperBound == line.upperBound
      && selected.lowerBound <= document.buffer.indentationEnd(ofLineAt: line.lowerBound)
  }

  package static func run(_ command: Command, on document: inout Document, syntax: Syntax, style: Style) -> [Event] {
    let editor = LineEditor(command, in: document)
    switch command {
    case .indent, .outdent: return editor.shift(&document)
    case .toggleComment: return editor.toggleComment(in: &document, marks: syntax.commentMarks)
    case .deleteLine: return editor.delete(from: &document)
    default: return LineSwap.run(command, on: editor.span, in: &document, style: style)
    }
  }

  private init(_ command: Command, in document: Document) {
    self.command = command
    buffer = document.buffer
    let selected = document.selection.range
    // A selection that ends at a line's start has none of that line.
    let last = selected.isEmpty ? selected.upperBound : buffer.offset(before: selected.upperBound)
    span = buffer.lineStart(at: selected.lowerBound)..<buffer.lineEnd(at: last)
  }

  private func shift(_ document: inout Document) -> [Event] {
    let unit = indentUnit()
    let lines = writtenStarts
    let changes = lines.compactMap { start -> Change? in
      guard command == .outdent else { return Change(range: start..<start, text: unit) }
      let indentation = buffer.indentation(ofLineAt: start)
      let width = unit == "\t" ? Self.defaultIndent.count : unit.count
      let count = indentation.first == "\t" ? 1 : indentation.prefix(width).prefix { $0 == " " }.count
      return count == 0 ? nil : Change(range: start..<start + count, text: "")
    }
    guard !changes.isEmpty else { return [.refuse(.noIndent)] }
    apply(changes, to: &document)
    let indentation = document.buffer.indentation(ofLineAt: lines[0])
    // "No indent" is what a refusal says.
    let depth = (indentation.isEmpty ? [.phrase(.outdented)] : []) + IndentationSpeech.words(for: indentation)
    return [.say(.list((starts.count > 1 ? [.counted(.lines, starts.count)] : []) + depth), isEdit: true)]
  }

  /// A tab, or the commonest step of spaces, as the lines nearby have it.
  private func indentUnit() -> String {
    let above = sequence(first: span.lowerBound, next: buffer.previousLineStart).prefix(Self.sampleLines)
    let lines = sequence(first: Array(above).last ?? 0, next: buffer.nextLineStart).prefix(2 * Self.sampleLines)
    let indentations = lines.filter { !buffer.isBlankLine(at: $0) }.map(buffer.indentation(ofLineAt:))
    var counts: [String: Int] = [:]
    for (outer, inner) in zip(indentations, indentations.dropFirst()) where inner.hasPrefix(outer) {
      let step = String(inner.dropFirst(outer.count))
      // A step of one space only lines up a comment, and is not indentation.
      if step == "\t" || (step.count > 1 && !step.contains("\t")) { counts[step, default: 0] += 1 }
    }
    return counts.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key ?? Self.defaultIndent
  }

  private func toggleComment(in document: inout Document, marks: [String]) -> [Event] {
    guard let opening = marks.first else { return [.refuse(.noComments)] }
    let closing = marks.dropFirst().first
    let lines = writtenStarts.map { buffer.indentationEnd(ofLineAt: $0)..<buffer.lineEnd(at: $0) }
    let isCommented = lines.allSatisfy { buffer.string(in: $0).hasPrefix(opening) }
    if isCommented {
      apply(lines.flatMap { uncommenting($0, opening: opening, closing: closing) }, to: &document)
    } else {
      let column = zip(writtenStarts, lines).map { $1.lowerBound - $0 }.min() ?? 0
      var changes: [Change] = []
      for (start, line) in zip(writtenStarts, lines) {
        changes.append(Change(range: start + column..<start + column, text: opening + " "))
        if let closing { changes.append(Change(range: line.upperBound..<line.upperBound, text: " " + closing)) }
      }
      apply(changes, to: &document)
    }
    let result = Content.phrase(isCommented ? .uncommented : .commented)
    return [.say(starts.count > 1 ? .list([result, .counted(.lines, starts.count)]) : result, isEdit: true)]
  }

  private func uncommenting(_ line: Range<Int>, opening: String, closing: String?) -> [Change] {
    let text = buffer.string(in: line)
    let start = line.lowerBound + opening.utf8.count + (text.hasPrefix(opening + " ") ? 1 : 0)
    let removal = Change(range: line.lowerBound..<start, text: "")
    guard let closing, text.hasSuffix(closing) else { return [removal] }
    let end = line.upperBound - closing.utf8.count - (text.hasSuffix(" " + closing) ? 1 : 0)
    return [removal, Change(range: max(end, start)..<line.upperBound, text: "")]
  }

  private func delete(from document: inout Document) -> [Event] {
    guard buffer.count > 0 else { return [.refuse(.blank)] }
    let text = buffer.string(in: span)
    if let next = buffer.nextLineStart(after: span.upperBound) {
      document.replace(span.lowerBound..<next, with: "")
    } else {
      document.replace(buffer.offset(before: span.lowerBound)..<span.upperBound, with: "")
      document.move(to: document.buffer.lineStart(at: document.caret))
    }
    let removed: Content = starts.count > 1 ? .counted(.lines, starts.count) : .excerpt(text)
    return [.say(.phrase(.deleted, ["text": text.isEmpty ? .phrase(.blank) : removed]), cue: .deletion, isEdit: true)]
  }

  /// The selection stays with its text.
  private func apply(_ changes: [Change], to document: inout Document) {
    let old = document.selection
    func moved(_ offset: Int) -> Int {
      if offset == span.lowerBound, !old.range.isEmpty { return offset }
      return changes.reversed().reduce(offset) { $1.moving($0) }
    }
    document.replace(changes, as: .command(AnyPhraseKey(command)))
    document.select(Selection(anchor: moved(old.anchor), caret: moved(old.caret)))
  }
}
