import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// A terminal's scrollback and screen as one text, with the places of its commands.
package struct ReviewText: Sendable {
  private struct Stop {
    var offset: Int
    var status: Int?
  }

  /// The text, with its caret at the focused item or else the terminal's cursor.
  package private(set) var document: Document = Document()
  /// Nil where no command is known.
  private(set) var lastOutput: Range<Int>?
  private var stops: [Stop] = []
  private var panes: [(range: Range<Int>, name: Content)] = []

  package init() {}

  /// `entered` are the lines in which Enter was pressed, which stand for commands where the shell marks none.
  init(of screen: TerminalScreen, focus: FocusedItem?, entered: [Int], hasScrollback: Bool = true) {
    let cursor = screen.place(of: screen.cursor)
    let caret = focus.map { screen.place(of: $0.position) } ?? cursor
    var lines = screen.lines
    if hasScrollback { lines = screen.scrollback.last(Scrollback.capacity * 2) + screen.linesBehind + lines }
    while let last = lines.last, last.text.isEmpty, last.id != cursor.id { lines.removeLast() }
    var text = ""
    var starts: [Int: Int] = [:]
    for line in lines {
      if !starts.isEmpty { text += "\n" }
      starts[line.id] = text.utf8.count
      text += line.id == cursor.id && cursor.before.hasPrefix(line.text) ? cursor.before : line.text
    }
    document = Document(TextBuffer(text))
    document.move(to: min((starts[caret.id] ?? 0) + caret.before.utf8.count, text.utf8.count))
    panes = screen.layout.panes.compactMap { [buffer = document.buffer] pane in
      let own = screen.lines(in: pane).compactMap { starts[$0.id] }
      guard let first = own.first, let last = own.last else { return nil }
      return (first..<buffer.line(at: last).upperBound, screen.layout.name(of: pane))
    }

    let marked = screen.marks.commands
    let unmarked = entered.map { ShellCommand(prompt: $0, line: $0) }
    let commands = marked.isEmpty ? unmarked : marked.filter { $0.output != nil || $0.status != nil }
    stops = commands.compactMap { command in starts[command.line].map { Stop(offset: $0, status: command.status) } }
    guard let last = commands.last else { return }
    let afterCommand = starts[last.line].map { document.buffer.nextLineStart(after: $0) ?? text.utf8.count }
    let start = last.output.flatMap { starts[$0] } ?? afterCommand ?? 0
    let nextPrompt = marked.isEmpty ? cursor.id : marked.first { $0.prompt > last.line }?.prompt
    lastOutput = start..<max(nextPrompt.flatMap { starts[$0] } ?? text.utf8.count, start)
  }

  /// Moves to the first words of the next or the previous pane, and says them.
  package func goToPane(isBackward: Bool, in document: inout Document) -> [Event] {
    let caret = document.caret
    let next = isBackward ? panes.last { $0.range.upperBound < caret } : panes.first { $0.range.lowerBound > caret }
    guard let next else { return [.edge(.noMorePanes)] }
    let buffer = document.buffer
    let starts = sequence(first: next.range.lowerBound, next: buffer.nextLineStart).prefix {
      $0 < next.range.upperBound
    }
    let lines = starts.map { (start: $0, text: Borders.removed(from: buffer.string(in: buffer.line(at: $0)))) }
    // A frame's top has the title, which is in the pane's name.
    let first = lines.first {
      !$0.text.isEmpty && !buffer.string(in: buffer.line(at: $0.start)).contains(where: Marks.boxTops.contains)
    }
    document.jump(to: first?.start ?? next.range.lowerBound)
    return [.say(next.name), .say(.text(first?.text ?? ""))]
  }

  /// Moves to the next or the previous command, and says it.
  package func goToCommand(isBackward: Bool, in document: inout Document) -> [Event] {
    let line = document.buffer.lineStart(at: document.caret)
    guard let stop = isBackward ? stops.last(where: { $0.offset < line }) : stops.first(where: { $0.offset > line })
    else { return [.edge(.noMoreCommands)] }
    document.jump(to: stop.offset)
    let command = Event.say(.text(document.buffer.string(in: document.buffer.line(at: stop.offset))))
    guard let status = stop.status, status != 0 else { return [command] }
    return [command, .say(.commandFailed, ["status": .number(status)], cue: .refusal)]
  }
}
