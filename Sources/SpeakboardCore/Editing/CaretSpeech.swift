/// Moves the caret, and says where it landed.
struct CaretSpeech: Sendable {
  /// The indentation of the last line that was spoken.
  private var indentation = ""

  static func edge(isBackward: Bool, in field: Field) -> Event {
    .edge(field.kind == .multiLine ? (isBackward ? .top : .bottom) : (isBackward ? .start : .end))
  }

  mutating func move(_ motion: Motion, isExtending: Bool, in field: inout Field, _ environment: Environment) -> [Event]
  {
    let before = field.document.selection
    let isExtending = isExtending || field.document.isMarking
    let dropsSelection = !isExtending && !before.range.isEmpty
    var destination = motion.destination(in: field.document)
    if dropsSelection, motion == .left || motion == .right {
      destination = (motion == .left ? before.range.lowerBound : before.range.upperBound, nil)
    } else if isExtending, destination == nil, motion == .up || motion == .down {
      // There is no line to go to, but the rest of this one can still be selected.
      let end = motion == .up ? 0 : field.document.buffer.count
      if end != before.caret { destination = (end, nil) }
    }
    let caret = destination?.offset ?? before.caret
    field.document.select(Selection(anchor: isExtending ? before.anchor : caret, caret: caret))
    field.document.goalColumn = destination?.goalColumn
    let suffix: [Event] = dropsSelection ? [.say(.selectionDropped)] : []
    guard destination != nil, !isExtending || caret != before.caret else {
      return [Self.edge(isBackward: motion.isBackward, in: field)] + suffix
    }
    if isExtending { return selectionChange(from: before, in: field.document) }
    return landing(after: motion, from: before.caret, in: field.document, environment) + suffix
  }

  /// The caret's line, after its indentation if that has changed.
  mutating func line(of document: Document, isAsked: Bool = false, in environment: Environment) -> [Event] {
    let buffer = document.buffer
    let start = buffer.lineStart(at: document.caret, reach: Document.longLine)
    let content = document.lineContent(at: document.caret)
    guard !buffer.isBlankLine(at: start), environment.settings.indentation != .off else { return [.say(content)] }
    let new = buffer.indentation(ofLineAt: start)
    defer { indentation = new }
    guard new != indentation || (isAsked && !new.isEmpty) else { return [.say(content)] }
    let tabs = new.count { $0 == "\t" }
    if environment.settings.indentation == .tone {
      return [.say(content, cue: .indentation(columns: new.count + 3 * tabs))]
    }
    let counts: [Content] = [(Phrase.tabs, tabs), (.spaces, new.count - tabs)].filter { $0.1 > 0 }.map {
      .counted($0.0, $0.1)
    }
    return [.say(.list((new.isEmpty ? [.phrase(.noIndent)] : counts) + [content]))]
  }

  private mutating func landing(
    after motion: Motion, from origin: Int, in document: Document, _ environment: Environment
  )
    -> [Event]
  {
    let (buffer, caret) = (document.buffer, document.caret)
    switch motion {
    case .right where environment.settings.caretSpeech == .crossed && caret > origin:
      return [.say(buffer.character(before: caret).map(Content.character) ?? document.contentAtCaret)]
    case .left, .right, .lineStart, .lineEnd: return [.say(document.contentAtCaret)]
    case .wordRight where caret == buffer.count, .paragraphDown where caret == buffer.count,
      .sentenceForward where caret == buffer.count:
      return [.say(.end, cue: .edge)]
    case .wordLeft, .wordRight: return [.say(.text(buffer.string(in: buffer.wordUnit(at: caret))))]
    case .sentenceBack, .sentenceForward:
      return [.say(.text(buffer.string(in: caret..<buffer.nextSentenceStart(after: caret))))]
    case .paragraphUp, .paragraphDown:
      let end = buffer.paragraphEnd(at: caret)
      return end - caret > Document.longLine
        ? line(of: document, in: environment) : [.say(.text(buffer.string(in: caret..<end)))]
    case .up, .down, .pageUp, .pageDown, .documentStart, .documentEnd: return line(of: document, in: environment)
    }
  }

  private func selectionChange(from before: Selection, in document: Document) -> [Event] {
    let crossed = Selection(anchor: before.caret, caret: document.caret).range
    return [(Phrase.unselected, before.range), (.selected, document.selection.range)].compactMap { phrase, range in
      let part = crossed.clamped(to: range)
      return part.isEmpty ? nil : .say(phrase, ["text": .excerpt(document.buffer.string(in: part))])
    }
  }
}

extension Document {
  /// Moving onto a line says at most this many bytes of it.
  static let longLine: Int = 4000

  var contentAtCaret: Content { buffer.character(at: caret).map(Content.character) ?? .phrase(.end) }

  /// A huge line is cut at a word, and says so.
  func lineContent(at offset: Int) -> Content {
    var start = buffer.lineStart(at: offset, reach: Self.longLine)
    if start > 0, buffer[start - 1] != buffer.lineBreak { start = buffer.word(at: offset).lowerBound }
    let end = buffer.lineEnd(at: start, reach: Self.longLine)
    guard buffer.character(at: end)?.isLineEnd == false else { return .text(buffer.string(in: start..<end)) }
    let cut = max(start, buffer.previousWordStop(before: end))
    return .list([.text(buffer.string(in: start..<cut)), .phrase(.lineContinues)])
  }
}
