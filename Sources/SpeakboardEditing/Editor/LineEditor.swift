import SpeakboardNarration
import SpeakboardText

/// Edits the caret's line, or all the lines that are selected, as one undo step.
package struct LineEditor {
  private static let defaultIndent = IndentUnit.spaces(4)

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

  /// Types a step of the file's own indentation. Nil where Tab stands for itself, between the words of a line.
  package static func typeIndentation(in document: inout Document, syntax: Syntax, rules: LayoutRules) -> Event? {
    guard document.selection.range.isEmpty else { return nil }
    let caret = document.caret
    let start = document.buffer.lineStart(at: caret, reach: Document.longLine)
    let before = document.buffer.string(in: start..<caret)
    let unit = rules.indentUnit(at: caret, in: document.buffer, syntax: syntax) ?? .tab
    let isIndenting = before.allSatisfy(\.isSpaceOrTab)
    // In a table such as fstab, a tab parts the fields.
    guard isIndenting || (unit != .tab && syntax.kind == .code) else { return nil }
    let typed = unit.filling(after: before)
    document.replace(caret..<caret, with: typed, as: .typing)
    let blanks = isIndenting ? document.buffer.indentation(ofLineAt: start) : typed
    return .say(.list(IndentationSpeech.words(for: blanks)), isEdit: true)
  }

  package static func run(
    _ command: Command, on document: inout Document, syntax: Syntax, rules: LayoutRules, in environment: Environment
  ) -> [Event] {
    let editor = LineEditor(command, in: document)
    switch command {
    case .indent, .outdent:
      let unit = rules.indentUnit(at: editor.span.lowerBound, in: document.buffer, syntax: syntax)
      return editor.shift(&document, by: unit ?? defaultIndent)
    case .toggleComment: return editor.toggleComment(in: &document, marks: syntax.commentMarks)
    case .deleteLine: return editor.delete(from: &document)
    default: return LineSwap.run(command, on: editor.span, in: &document, style: environment.style)
    }
  }

  private init(_ command: Command, in document: Document) {
    self.command = command
    buffer = document.buffer
    span = document.selectedLines
  }

  private func shift(_ document: inout Document, by unit: IndentUnit) -> [Event] {
    let lines = writtenStarts
    let changes = lines.compactMap { start -> Change? in
      guard command == .outdent else { return Change(range: start..<start, text: unit.text) }
      let indentation = buffer.indentation(ofLineAt: start)
      let width = (unit == .tab ? Self.defaultIndent : unit).text.count
      let count = indentation.first == "\t" ? 1 : indentation.prefix(width).prefix { $0 == " " }.count
      return count == 0 ? nil : Change(range: start..<start + count, text: "")
    }
    guard !changes.isEmpty else { return [.refuse(.noIndent)] }
    document.replaceKeepingSelection(changes, as: command)
    let indentation = document.buffer.indentation(ofLineAt: lines[0])
    // "No indent" is what a refusal says.
    let depth = (indentation.isEmpty ? [.phrase(.outdented)] : []) + IndentationSpeech.words(for: indentation)
    return [.say(.list((starts.count > 1 ? [.counted(.lines, starts.count)] : []) + depth), isEdit: true)]
  }

  private func toggleComment(in document: inout Document, marks: [String]) -> [Event] {
    guard let opening = marks.first else { return [.refuse(.noComments)] }
    let closing = marks.dropFirst().first
    let lines = writtenStarts.map { buffer.indentationEnd(ofLineAt: $0)..<buffer.lineEnd(at: $0) }
    let isCommented = lines.allSatisfy { buffer.string(in: $0).hasPrefix(opening) }
    if isCommented {
      document.replaceKeepingSelection(
        lines.flatMap { uncommenting($0, opening: opening, closing: closing) }, as: command)
    } else {
      let column = zip(writtenStarts, lines).map { $1.lowerBound - $0 }.min() ?? 0
      var changes: [Change] = []
      for (start, line) in zip(writtenStarts, lines) {
        changes.append(Change(range: start + column..<start + column, text: opening + " "))
        if let closing { changes.append(Change(range: line.upperBound..<line.upperBound, text: " " + closing)) }
      }
      document.replaceKeepingSelection(changes, as: command)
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
}
