/// Typing, deleting, moving and the clipboard, in any text field, with what each should say.
package struct TextEditor: Sendable {
  private var clipboard = ""
  private var caretSpeech = CaretSpeech()

  static func announce(_ result: InputResult, on field: Field, isBackward: Bool = true) -> [Event] {
    switch result {
    case .refused(let refusal): return [.refuse(refusal)]
    case .inserted(let text): return [.say(.excerpt(text), cue: .entry, isEdit: true)]
    case .deleted(""): return [CaretSpeech.edge(isBackward: isBackward, in: field)]
    case .deleted(let text):
      let content: Content = text.count == 1 ? .excerpt(text) : .phrase(.deleted, ["text": .excerpt(text)])
      return [.say(content, cue: .deletion, isEdit: true)]
    }
  }

  mutating func describeLine(of document: Document, in environment: Environment) -> [Event] {
    caretSpeech.line(of: document, in: environment)
  }

  mutating func perform(
    _ input: Input, on field: inout Field, speller: SpellChecker? = nil, in environment: Environment
  )
    -> [Event]
  {
    switch input {
    case .text(let text, .pasted): return paste(text, into: &field)
    case .text(let text, .onScreen):
      return Self.announce(field.insertText(text), on: field)
    case .text(let text, .typed): return type(text, into: &field, speller: speller, in: environment)
    case .retract(let text):
      let start = max(field.document.caret - text.utf8.count, 0)
      guard field.target != nil || field.document.buffer.string(in: start..<field.document.caret) == text else {
        return []
      }
      for _ in text { _ = field.deleteBackward() }
      return []
    case .command(.backspace, _): return Self.announce(field.deleteBackward(), on: field)
    case .command where field.target != nil, .action: return [.refuse(.notHere)]
    case .command(let command, let isExtending):
      if let motion = command.motion {
        return caretSpeech.move(motion, isExtending: isExtending, in: &field, environment)
      }
      return perform(command, on: &field, speller: speller, in: environment)
    }
  }

  private mutating func perform(
    _ command: Command, on field: inout Field, speller: SpellChecker?, in environment: Environment
  )
    -> [Event]
  {
    let caret = field.document.caret
    switch command {
    case .tab: return type("\t", into: &field, speller: speller, in: environment)
    case .enter:
      let start = field.document.buffer.lineStart(at: caret)
      let indentation = environment.settings.autoIndent == .on ? field.document.buffer.indentation(ofLineAt: start) : ""
      let text = field.document.buffer.newline(at: caret) + indentation.prefix(caret - start)
      return type(text, into: &field, speller: speller, in: environment)
    case .delete:
      let result = field.delete(to: field.document.buffer.offset(after: caret))
      guard environment.settings.deleteSpeech == .next, case .deleted(let text) = result, text.count == 1 else {
        return Self.announce(result, on: field, isBackward: false)
      }
      return [.say(field.document.contentAtCaret, cue: .deletion)]
    case .deleteWord:
      return Self.announce(
        field.delete(to: field.document.buffer.previousWordStop(before: caret), as: .single), on: field)
    case .undo, .redo: return undo(isRedo: command == .redo, in: &field)
    case .mark:
      let wasSelecting = field.document.isMarking || !field.document.selection.range.isEmpty
      field.document.move(to: caret)
      field.document.isMarking = !wasSelecting
      return [.say(wasSelecting ? .selectionDropped : .selectionStarted)]
    case .selectAll:
      guard field.hasText else { return [.refuse(.blank)] }
      field.document.select(Selection(anchor: 0, caret: field.document.buffer.count))
      return [.say(.selected, ["text": .excerpt(field.document.text)])]
    case .cut, .copy: return copy(isCut: command == .cut, from: &field)
    case .paste: return clipboard.isEmpty ? [.refuse(.clipboardEmpty)] : paste(clipboard, into: &field, isOwn: true)
    case .readLine: return caretSpeech.line(of: field.document, isAsked: true, in: environment)
    default: return [.refuse(.notHere)]
    }
  }

  private func type(_ text: String, into field: inout Field, speller: SpellChecker?, in environment: Environment)
    -> [Event]
  {
    let (start, replaced) = (field.document.selection.range.lowerBound, field.document.selectedText)
    let result = field.insertText(text)
    guard case .inserted(let inserted) = result, let first = inserted.first else {
      return Self.announce(result, on: field)
    }
    let echo = field.kind == .secure ? .characters : environment.settings.echo
    var events: [Event] = []
    if field.target == nil, field.kind != .secure,
      let word = finishedWord(before: start, by: first, in: field.document.buffer)
    {
      if echo == .words || (echo == .both && word.count > 1) { events.append(.say(.text(word), isEdit: true)) }
      if speller?.deservesCue(word, in: environment) == true {
        events.append(.announce(Announcement(content: .phrase(.misspelt), cue: .misspelling, isCueOnly: true)))
      }
    }
    if echo == .both || echo == .characters { events.append(.say(.character(first), isEdit: true)) }
    if !replaced.isEmpty { events.append(.say(.deleted, ["text": .excerpt(replaced)])) }
    return events
  }

  /// The word that `typed` has just ended. An apostrophe, or a separator after digits, may still be inside one.
  private func finishedWord(before offset: Int, by typed: Character, in buffer: TextBuffer) -> String? {
    guard !typed.isWordPart, !typed.isApostrophe, let last = buffer.character(before: offset), last.isWordPart,
      !(last.isDecimalDigit && ".,\u{66B}".contains(typed))
    else { return nil }
    return buffer.string(in: buffer.word(at: offset).lowerBound..<offset)
  }

  /// Terminals send a pasted line end as CR, so pasted text takes the document's own.
  private func paste(_ text: String, into field: inout Field, isOwn: Bool = false) -> [Event] {
    var lines = text.split(omittingEmptySubsequences: false) { $0.isLineEnd || $0 == "\r" }
    while field.kind != .multiLine, lines.count > 1, lines.last?.isEmpty == true { lines.removeLast() }
    let text = isOwn ? text : lines.joined(separator: field.document.buffer.newline(at: field.document.caret))
    guard !text.isEmpty else { return [.refuse(.clipboardEmpty)] }
    let result = field.target?.insertText(text) ?? field.insert(text, as: .single)
    guard case .inserted(let inserted) = result else { return Self.announce(result, on: field) }
    return [.say(.phrase(.pasted, ["text": .excerpt(inserted)]), isEdit: true)]
  }

  private mutating func copy(isCut: Bool, from field: inout Field) -> [Event] {
    let text = field.document.selectedText
    guard !text.isEmpty else { return [.refuse(isCut ? .nothingSelected : .quitHint)] }
    guard field.kind != .secure else { return [.refuse(.notHere)] }
    if isCut, case .refused(let refusal) = field.delete(to: field.document.caret) { return [.refuse(refusal)] }
    if field.document.isMarking { field.document.move(to: field.document.caret) }
    clipboard = text
    return [.say(isCut ? .cut : .copied, ["text": .excerpt(text)]), .request(.copy(text))]
  }

  private func undo(isRedo: Bool, in field: inout Field) -> [Event] {
    guard let edit = field.document.nextStep(isRedo: isRedo) else {
      return [.refuse(isRedo ? .nothingToRedo : .nothingToUndo)]
    }
    let (gone, back) = isRedo ? (edit.removed, edit.inserted) : (edit.inserted, edit.removed)
    if let refusal = field.refusal(toReplace: edit.offset..<edit.offset + gone.utf8.count, with: back, isUndo: true) {
      return [.refuse(refusal)]
    }
    _ = isRedo ? field.document.redo() : field.document.undo()
    var change: Content =
      back.isEmpty ? .phrase(.removed, ["text": .excerpt(gone)]) : .phrase(.putBack, ["text": .excerpt(back)])
    if case .replacing(let count) = edit.kind { change = .counted(.replacedCount, count) }
    return [.say(.phrase(isRedo ? .redone : .undone, ["change": change]), isEdit: true)]
  }
}
