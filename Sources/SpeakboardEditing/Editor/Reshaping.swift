import SpeakboardNarration
import SpeakboardText

/// Changes the shape of a text and none of its words, as one undo step.
package enum Reshaping {
  /// Wraps the caret's paragraph, or each one that is selected. In code, only a comment is wrapped unasked.
  package static func reflow(_ document: inout Document, syntax: Syntax, width: Int, progress: JobProgress) -> Event {
    let buffer = document.buffer
    let isSelected = !document.selection.range.isEmpty
    let paragraphs = WrappedParagraph.all(
      touching: document.selectedLines, in: buffer, syntax: syntax, progress: progress
    )
    .filter { isSelected || !syntax.kind.isReadByLine || $0.isComment }
    guard let first = paragraphs.first, let last = paragraphs.last else { return .refuse(.nothingToReflow) }
    let wrapping = Wrapping(buffer, syntax: syntax)
    let changes = paragraphs.flatMap { wrapping.changes(toFit: $0, in: width) }
    guard !changes.isEmpty else { return .say(.unchanged) }
    document.replaceKeepingSelection(changes, as: .reflow)
    let end = last.range.upperBound + document.buffer.count - buffer.count
    let count = document.buffer.lineBreakCount(in: first.range.lowerBound..<end) + 1
    return .say(.list([.phrase(.reflowed), .counted(.lines, count)]), isEdit: true)
  }

  /// Joins the selected lines, or the caret's line and the next. The caret goes to the last joint.
  package static func joinLines(_ document: inout Document, syntax: Syntax, style: Style) -> Event {
    let buffer = document.buffer
    var span = document.selectedLines
    if buffer.lineBreakCount(in: span) == 0 {
      // The line end that closes a file is not taken away.
      guard let next = buffer.nextLineStart(after: span.upperBound), next < buffer.count else { return .edge(.bottom) }
      span = span.lowerBound..<buffer.lineEnd(at: next)
    }
    document.replace(
      Wrapping(buffer, syntax: syntax).changes(toJoin: span), as: .command(AnyPhraseKey(Command.joinLines)))
    return .say(.list([.phrase(.joined), document.lineContent(style)]), isEdit: true)
  }

  /// Takes the selection, or the word at the caret, to its next form. A selection stays, for the form after that.
  package static func changeCase(_ document: inout Document, locale: UserLocale) -> Event {
    let old = document.selection
    let range = old.range.isEmpty ? document.buffer.word(at: old.caret) : old.range
    guard let next = LetterCase.next(of: document.buffer.string(in: range), locale: locale) else {
      return .refuse(range.isEmpty ? .noWord : .unchanged)
    }
    document.replace(range, with: next.text, as: .command(AnyPhraseKey(Command.changeCase)))
    let end = document.caret
    if old.range.isEmpty {
      document.move(to: old.caret == range.upperBound ? end : min(old.caret, end))
    } else {
      document.select(Selection(anchor: range.lowerBound, caret: end))
    }
    return .say(.list([.term(next.form), .excerpt(next.text)]), isEdit: true)
  }
}

extension Document {
  /// From the start of the first selected line to the end of the last, without the final line end.
  var selectedLines: Range<Int> {
    let selected = selection.range
    // A selection that ends at a line's start has none of that line.
    let last = selected.isEmpty ? selected.upperBound : buffer.offset(before: selected.upperBound)
    return buffer.lineStart(at: selected.lowerBound)..<buffer.lineEnd(at: last)
  }

  /// Makes the changes as one undo step. The selection stays with its text.
  mutating func replaceKeepingSelection(_ changes: [Change], as command: Command) {
    let old = selection
    let start = selectedLines.lowerBound
    func moved(_ offset: Int) -> Int {
      if offset == start, !old.range.isEmpty, offset <= changes.first?.range.lowerBound ?? 0 { return offset }
      return changes.reversed().reduce(offset) { $1.moving($0) }
    }
    replace(changes, as: .command(AnyPhraseKey(command)))
    select(Selection(anchor: moved(old.anchor), caret: moved(old.caret)))
  }
}
