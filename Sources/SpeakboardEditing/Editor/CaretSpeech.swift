import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Moves the caret, and says where it landed.
package struct CaretSpeech: Sendable {
  private var indentation = IndentationSpeech()

  package init() {}

  static func edge(isBackward: Bool, isMultiLine: Bool) -> Event {
    if isMultiLine { return .edge(isBackward ? .top : .bottom) }
    return .edge(isBackward ? .start : .end)
  }

  static func follow(_ routing: Routing, in document: inout Document) -> [Event] {
    let hadSelection = !document.selection.range.isEmpty
    document.jump(to: routing.offset(in: document.buffer))
    if routing.isPanning { return [] }
    if document.isMarking { return [.say(document.selectionContent)] }
    return [.say(document.contentAtCaret)] + (hadSelection ? [.say(.selectionDropped)] : [])
  }

  mutating func move(
    _ motion: Motion, isExtending: Bool, in text: inout some EditableText, _ environment: Environment
  ) -> [Event] {
    let before = text.document.selection
    let isExtending = isExtending || text.document.isMarking
    let rows = text.isMultiLine && (motion == .up || motion == .down) ? environment.conditions.screenRows : nil
    let destination = Self.destination(of: motion, isExtending: isExtending, in: text.document, rows: rows)
    let caret = destination?.offset ?? before.caret
    text.document.select(Selection(anchor: isExtending ? before.anchor : caret, caret: caret))
    text.document.goalColumn = destination?.goalColumn
    let dropsSelection = !isExtending && !before.range.isEmpty
    let suffix: [Event] = dropsSelection ? [.say(.selectionDropped)] : []
    guard destination != nil, !isExtending || caret != before.caret else {
      return [Self.edge(isBackward: motion.isBackward, isMultiLine: text.isMultiLine)] + suffix
    }
    if isExtending { return selectionChange(from: before, in: text.document) }
    let buffer = text.document.buffer
    if let row = rows?.row(at: caret, in: buffer), !buffer.isWholeLine(row) {
      let content = LineSpeech(buffer: buffer, style: environment.style, after: before.caret).text(row)
      return indented(content, in: text.document, environment) + suffix
    }
    return landing(after: motion, from: before.caret, in: text.document, environment) + suffix
  }

  private static func destination(of motion: Motion, isExtending: Bool, in document: Document, rows: (any ScreenRows)?)
    -> Motion.Destination?
  {
    let selected = document.selection.range
    if !isExtending, !selected.isEmpty {
      if motion == .left { return Motion.Destination(selected.lowerBound) }
      if motion == .right { return Motion.Destination(selected.upperBound) }
    }
    let destination =
      rows.map { $0.destination(isBackward: motion.isBackward, in: document) } ?? motion.destination(in: document)
    if let destination {
      // The signs that show a document's marks are no words.
      guard motion == .wordLeft || motion == .wordRight, let marks = document.buffer.marks,
        marks.endOfSigns(at: destination.offset) > destination.offset
      else { return destination }
      var moved = document
      moved.move(to: destination.offset)
      return self.destination(of: motion, isExtending: isExtending, in: moved, rows: rows)
    }
    guard isExtending, motion == .up || motion == .down else { return nil }
    // There is no line to go to, but the rest of this one can still be selected.
    let end = motion == .up ? 0 : document.buffer.count
    return end == document.caret ? nil : Motion.Destination(end)
  }

  /// The caret's line, after its indentation if that has changed.
  package mutating func line(of document: Document, isAsked: Bool = false, in environment: Environment) -> [Event] {
    indented(document.lineContent(environment.style), isAsked: isAsked, in: document, environment)
  }

  private mutating func indented(
    _ content: Content, isAsked: Bool = false, in document: Document, _ environment: Environment
  ) -> [Event] {
    let speech = LineSpeech(buffer: document.buffer, style: environment.style)
    let setting = environment.settings.indentation
    return [
      .announce(indentation.announcement(of: content, at: document.caret, of: speech, as: setting, isAsked: isAsked))
    ]
  }

  private mutating func landing(
    after motion: Motion, from origin: Int, in document: Document, _ environment: Environment
  )
    -> [Event]
  {
    let buffer = document.buffer
    let caret = document.caret
    let speech = LineSpeech(buffer: buffer, style: environment.style, after: origin)
    switch motion {
    case .right where environment.settings.caretSpeech == .crossed && caret > origin:
      return [.say(document.content(at: buffer.offset(before: caret)))]
    case .left, .right, .lineStart, .lineEnd: return [.say(document.contentAtCaret)]
    case .wordRight where caret == buffer.count, .paragraphDown where caret == buffer.count,
      .sentenceForward where caret == buffer.count:
      return [.say(.end, cue: .edge)]
    case .wordLeft, .wordRight: return [.say(document.wordContent)]
    case .sentenceBack, .sentenceForward:
      return [.say(speech.stop(caret..<buffer.nextSentenceStart(after: caret)))]
    case .paragraphUp, .paragraphDown:
      let end = buffer.paragraphEnd(at: caret)
      if end - caret > Document.longLine { return line(of: document, in: environment) }
      return [.say(speech.paragraph(caret..<end))]
    case .down where speech.row(at: origin).map({ caret <= $0.end }) == true:
      // The caret is still in a table row that has just been said whole, so only the new line is said.
      return [.say(speech.text(buffer.line(at: caret)))]
    case .up, .down, .pageUp, .pageDown, .documentStart, .documentEnd:
      return indented(speech.content(at: caret), in: document, environment)
    }
  }

  private func selectionChange(from before: Selection, in document: Document) -> [Event] {
    let crossed = Selection(anchor: before.caret, caret: document.caret).range
    let changes: KeyValuePairs<Phrase, Range<Int>> = [
      .unselected: crossed.clamped(to: before.range), .selected: crossed.clamped(to: document.selection.range),
    ]
    return changes.filter { !$0.value.isEmpty }.map { phrase, range in
      .say(phrase, ["text": .excerpt(document.buffer.string(in: range))])
    }
  }
}
