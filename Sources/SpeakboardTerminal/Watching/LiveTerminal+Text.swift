import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// A terminal's text, for views and for the commands that read it.
extension LiveTerminal {
  private static let mostLinesOfOutput = 100

  /// The scrollback and the screen.
  package var reviewText: ReviewText { ReviewText(of: watcher.screen, focus: watcher.focus, entered: entered) }

  /// The screen alone, with the caret at the focused item or else the cursor.
  package var screenText: Document {
    ReviewText(of: watcher.screen, focus: watcher.focus, entered: [], hasScrollback: false).document
  }

  package var cursorLine: Document {
    let line = watcher.screen.cursorLine
    var document = Document(TextBuffer(line.before + line.after))
    document.move(to: line.before.utf8.count)
    return document
  }

  package var wholeScreen: [Event] {
    let lines = watcher.screen.spokenLines
    return lines.isEmpty ? [.say(.blank)] : lines.map { .say(.text($0)) }
  }

  /// Where in `reviewText` the last command's output is, and its lines that are not blank. Nil before any command.
  package var lastOutput: (range: Range<Int>, lines: [String])? {
    let text = reviewText
    guard let range = text.lastOutput else { return nil }
    return (range, text.document.buffer.string(in: range).lines.filter { !$0.allSatisfy(\.isBlank) })
  }

  package var startOfLastOutput: [Event] {
    guard let lines = lastOutput?.lines else { return [.refuse(.noMoreCommands)] }
    guard !lines.isEmpty else { return [.say(.noOutput)] }
    let texts = lines.prefix(Self.mostLinesOfOutput).map(Borders.removed)
    return OutputPace.start(of: texts.map { FreshLines.Line(id: 0, text: $0, whole: $0, number: 0) })
  }

  package var status: [Event] {
    let lines = watcher.statusLines
    return lines.isEmpty ? [.say(.noStatus)] : lines.map { .say(.text($0)) }
  }
}

extension TerminalScreen {
  /// The lines that have a spinner, the last of each that is worded like one of `counters`, and a page's bars.
  func statusLines(counters: [String]) -> [String] {
    let all = lines.map { (line: $0, text: Borders.removed(from: $0.text)) }.filter { !$0.text.isEmpty }
    let counting = counters.compactMap { wording in
      all.last { entry in
        let hasFigure = entry.text.contains { wording.isEmpty ? $0 == "%" : $0.isNumber }
        return hasFigure && Counter.wording(of: entry.text) == wording
      }?.line.id
    }
    let bars = rows.suffix(layout.isPage ? 2 : 0).filter { row in
      row.id == rows.last?.id || row.cells.allSatisfy { $0.pen.ground != Pen().ground }
    }
    let rowIDs = spinningRowIDs.union(bars.map(\.id))
    return all.filter { counting.contains($0.line.id) || rowIDs.contains($0.line.rowID) }.map(\.text)
  }
}
