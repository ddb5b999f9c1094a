import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Typing, deleting, moving and the clipboard, in any text, with what each should say.
package struct TextEditor: Sendable {
  private var clipboard = ""
  private var caretSpeech = CaretSpeech()

  package init() {}

  package static func announce(_ result: InputResult, in text: some EditableText, isBackward: Bool = true) -> [Event] {
    switch result {
    case .refused(let refusal): return [.refuse(refusal)]
    case .inserted(let inserted): return [.say(.excerpt(inserted), cue: .entry, isEdit: true)]
    case .deleted(""): return [CaretSpeech.edge(isBackward: isBackward, isMultiLine: text.isMultiLine)]
    case .deleted(let removed): return [deletion(of: removed)]
    }
  }

  package static func announce(choice: String) -> Event { .say(.choice(choice), cue: .entry, isEdit: true) }

  package static func deletion(of removed: String) -> Event {
    .say(content(ofDeleted: removed), cue: .deletion, isEdit: true)
  }

  package static func content(ofDeleted removed: String) -> Content {
    removed.only == nil ? .phrase(.deleted, ["text": .excerpt(removed)]) : .excerpt(removed)
  }

  package mutating func describeLine(of document: Document, in environment: Environment) -> [Event] {
    caretSpeech.line(of: document, in: environment).inText
  }

  /// With a `speller`, finishing a misspelt word sounds a cue.
  package mutating func handle(
    _ input: Input, in text: inout some EditableText, speller: SpellChecker? = nil, _ environment: Environment
  ) -> [Event] {
    text.document.follow(environment.conventions)
    let echo = TypingEcho(mode: environment.settings.echo, speller: speller, environment: environment)
    switch input {
    case .text(let pasted, .pasted): return paste(Self.withOwnLineEnds(pasted, for: text), into: &text)
    case .text(let tapped, .onScreen): return Self.announce(text.insert(tapped, as: .typing), in: text)
    case .text(let typed, .typed): return type(typed, into: &text, echo: echo)
    case .retract(let word):
      retract(word, from: &text)
      return []
    case .rewrite(let rewrite):
      let result =
        rewrite.old.isEmpty
        ? text.insert(rewrite.new, as: .choice)
        : text.replace(rewrite.range(in: text.document), with: rewrite.new, as: .choice)
      guard case .inserted = result else { return Self.announce(result, in: text) }
      return [Self.announce(choice: rewrite.new)]
    case .command(.backspace, _): return Self.announce(text.deleteBackward(), in: text)
    case .command where !text.hasCaret, .route where !text.hasCaret, .clear where !text.hasCaret, .action, .key,
      .menuEntry:
      return [.refuse(.notHere)]
    case .clear: return Self.announce(text.replace(0..<text.document.buffer.count, with: ""), in: text)
    case .route(let routing): return CaretSpeech.follow(routing, in: &text.document).inText
    case .command(.tab, _): return type("\t", into: &text, echo: echo)
    case .command(.enter, _): return startLine(in: &text, echo: echo, environment)
    case .command(let command, let isExtending):
      guard let motion = command.motion else { return run(command, in: &text, environment) }
      return caretSpeech.move(motion, isExtending: isExtending, in: &text, environment).inText
    }
  }

  private mutating func run(_ command: Command, in text: inout some EditableText, _ environment: Environment) -> [Event]
  {
    let caret = text.document.caret
    switch command {
    case .delete: return deleteForward(in: &text, environment)
    case .deleteWord:
      let buffer = text.document.buffer
      // At a line's start only the line end goes, since beside a word it would go unheard.
      let limit = min(buffer.lineStart(at: caret), buffer.offset(before: caret))
      let start = max(buffer.previousWordStop(before: caret), limit)
      return Self.announce(text.delete(to: start, as: .single), in: text)
    case .deleteNextWord:
      let buffer = text.document.buffer
      // Deleting a word joins no lines, unless the caret is at the line's end already.
      let limit = max(buffer.lineEnd(at: caret), buffer.offset(after: caret))
      let result = text.delete(to: min(buffer.nextWordStop(after: caret), limit), as: .single)
      return Self.announce(result, in: text, isBackward: false)
    case .undo, .redo: return undo(isRedo: command == .redo, in: &text)
    case .mark:
      let wasSelecting = text.document.isMarking || !text.document.selection.range.isEmpty
      text.document.move(to: caret)
      text.document.isMarking = !wasSelecting
      return [.say(wasSelecting ? .selectionDropped : .selectionStarted)]
    case .selectAll:
      guard text.document.buffer.count > 0 else { return [.refuse(.blank)] }
      text.document.select(Selection(anchor: 0, caret: text.document.buffer.count))
      return [.say(.selected, ["text": .excerpt(text.document.text)])]
    case .cut, .copy: return copy(isCut: command == .cut, from: &text)
    case .paste: return pasteClipboard(into: &text, environment)
    case .readLine: return caretSpeech.line(of: text.document, isAsked: true, in: environment).inText
    default: return [.refuse(.notHere)]
    }
  }

  private func type(_ typed: String, into text: inout some EditableText, echo: TypingEcho) -> [Event] {
    let start = text.document.selection.range.lowerBound
    let replaced = text.document.selectedText
    let result = text.insert(typed, as: .typing)
    guard case .inserted(let inserted) = result, let first = inserted.first else {
      return Self.announce(result, in: text)
    }
    // A number field drops the marks that group thousands, so `start` may now be past the end of its text.
    let buffer = text.document.buffer
    var events = echo.events(for: first, typedAt: min(start, buffer.count), in: buffer)
    if !replaced.isEmpty { events.append(.say(.deleted, ["text": .excerpt(replaced)])) }
    return events
  }

  private func startLine(in text: inout some EditableText, echo: TypingEcho, _ environment: Environment) -> [Event] {
    let buffer = text.document.buffer
    let caret = text.document.selection.range.lowerBound
    let lineEnd = buffer.newline(at: text.document.caret)
    guard environment.settings.autoIndent == .on else { return type(lineEnd, into: &text, echo: echo) }
    let start = buffer.lineStart(at: caret)
    let indentation = buffer.string(in: start..<min(buffer.indentationEnd(ofLineAt: start), caret))
    guard text.document.selection.range.isEmpty, caret > start, caret == start + indentation.utf8.count else {
      return type(lineEnd + indentation, into: &text, echo: echo)
    }
    // The indentation goes down with the caret, so that the line above is not left with blanks that nobody hears.
    let result = text.replace(start..<caret, with: lineEnd + indentation, as: .typing)
    guard case .inserted(let inserted) = result, let first = inserted.first else {
      return Self.announce(result, in: text)
    }
    return echo.events(for: first, typedAt: start, in: text.document.buffer)
  }

  private func deleteForward(in text: inout some EditableText, _ environment: Environment) -> [Event] {
    let result = text.delete(to: text.document.buffer.offset(after: text.document.caret))
    guard environment.settings.deleteSpeech == .next, case .deleted(let removed) = result, removed.only != nil else {
      return Self.announce(result, in: text, isBackward: false)
    }
    return [.say(text.document.contentAtCaret, cue: .deletion)]
  }

  private func retract(_ word: String, from text: inout some EditableText) {
    let caret = text.document.caret
    let before = text.document.buffer.string(in: max(caret - word.utf8.count, 0)..<caret)
    guard !text.hasCaret || before == word else { return }
    for _ in word { _ = text.deleteBackward() }
  }

  /// Terminals send a pasted line end as CR, so pasted text takes the document's own.
  private static func withOwnLineEnds(_ pasted: String, for text: some EditableText) -> String {
    var lines = pasted.split(omittingEmptySubsequences: false) { $0.isLineEnd || $0 == "\r" }
    while !text.isMultiLine, lines.count > 1, lines.last?.isEmpty == true { lines.removeLast() }
    return lines.joined(separator: text.document.buffer.newline(at: text.document.caret))
  }

  private func pasteClipboard(into text: inout some EditableText, _ environment: Environment) -> [Event] {
    do {
      guard let theirs = try environment.services.clipboard?.text(), theirs != clipboard
      else { return paste(clipboard, into: &text) }
      guard !theirs.hasStrayBytes else { return [.refuse(.pasteNotText)] }
      return paste(Self.withOwnLineEnds(theirs, for: text), into: &text)
    } catch {
      return [.refuse(error)]
    }
  }

  private func paste(_ pasted: String, into text: inout some EditableText) -> [Event] {
    guard !pasted.isEmpty else { return [.refuse(.clipboardEmpty)] }
    let result = text.insert(pasted, as: .single)
    guard case .inserted(let inserted) = result else { return Self.announce(result, in: text) }
    return [.say(.phrase(.pasted, ["text": .excerpt(inserted)]), isEdit: true)]
  }

  private mutating func copy(isCut: Bool, from text: inout some EditableText) -> [Event] {
    let selected = text.document.selectedText
    guard !selected.isEmpty else { return [.refuse(isCut ? .nothingSelected : .quitHint)] }
    if isCut, case .refused(let refusal) = text.delete(to: text.document.caret) { return [.refuse(refusal)] }
    if text.document.isMarking { text.document.move(to: text.document.caret) }
    clipboard = selected
    return [.say(isCut ? .cut : .copied, ["text": .excerpt(selected)]), .request(.copy(selected))]
  }

  private func undo(isRedo: Bool, in text: inout some EditableText) -> [Event] {
    guard let edit = text.document.nextStep(isRedo: isRedo) else {
      return [.refuse(isRedo ? .nothingToRedo : .nothingToUndo)]
    }
    let part = edit.parts[0]
    let reversal = isRedo ? part.doing : part.undoing
    if let refusal = text.refusal(toReplace: reversal.range, with: reversal.text, isUndo: true) {
      return [.refuse(refusal)]
    }
    if isRedo { text.document.redo() } else { text.document.undo() }
    let change: Content
    if case .replacing(let count) = edit.kind {
      change = .counted(.replacedCount, count)
    } else if case .command(let name) = edit.kind {
      change = .term(name)
    } else if case .choice = edit.kind, !isRedo, part.removed.allSatisfy(\.isBlank) {
      change = .phrase(.removed, ["text": .choice(part.inserted)])
    } else if reversal.text.isEmpty {
      change = .phrase(.removed, ["text": .excerpt(isRedo ? part.removed : part.inserted)])
    } else {
      change = .phrase(.putBack, ["text": .excerpt(reversal.text)])
    }
    return [.say(.phrase(isRedo ? .redone : .undone, ["change": change]), isEdit: true)]
  }
}
