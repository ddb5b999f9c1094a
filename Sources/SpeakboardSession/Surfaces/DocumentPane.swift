import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// One open document: its text, its name, and the commands that involve no other document.
struct DocumentPane: Sendable {
  let id: DocumentID
  /// The absolute path of the document's file.
  private(set) var path: String?
  var body: PlainText
  var style: Style
  private(set) var saving: Saving
  private let ownTitle: Content?
  private var isGrowing: Bool
  /// What has yet to be said about the document, when it is first shown.
  private var notes: [Content]
  private var asksToRecover: Bool
  private let encodings: [EncodingChoice]
  private var knownOutline: (revision: Int, outline: Outline)?
  private var knownMarks: (revision: Int, marks: TextMarks)?
  private var cells = CellSpeech()
  var layoutRules: LayoutRules = LayoutRules()
  /// The file that `layoutRules` were read for.
  var pathOfLayoutRules: String?
  /// Only in code, or a text that has had conflicts, is a lone closing marker taken for what is left of one.
  private(set) var hasHadConflicts: Bool = false

  var title: Content { ownTitle ?? saving.title }
  /// The folders in the file's path, outermost first.
  var folders: [String] { path?.parentFolder.pathParts ?? [] }
  private var text: Document { body.document }

  init(_ opening: DocumentOpening) {
    id = opening.id
    path = opening.path
    encodings = opening.encodings
    body = PlainText(
      document: opening.document, isMultiLine: true, isReadOnly: opening.isForReading || !encodings.isEmpty)
    let syntax = opening.syntax ?? Syntax.of(opening.document.buffer, named: opening.name)
    style = Style(syntax: syntax, isForReading: opening.isForReading)
    style.language = opening.language
    style.isDocument = true
    saving = Saving(id: opening.id, name: opening.name)
    ownTitle = opening.title
    isGrowing = opening.isGrowing
    notes = opening.notes + (opening.document.privacy.leavesTraces ? [] : [.phrase(.isPrivate)])
    if !body.isReadOnly, let warning = NonTextFileName.objection(to: opening.name ?? "", for: opening.document.buffer) {
      notes.append(warning)
    }
    notes += opening.document.buffer.marks.map(MarkMoves.summary) ?? []
    asksToRecover = opening.asksToRecover
    noteConflicts()
  }

  /// Whether the command needs a new outline that may be slow to make. For code, that means running Ctags.
  func mayBeSlowToOutline(for command: Command) -> Bool {
    guard [.nextHeading, .previousHeading, .outline, .whereAmI].contains(command) else { return false }
    guard knownOutline?.revision != text.revision else { return false }
    return style.kind == .code || (command == .whereAmI && namesEnclosing && text.buffer.count > SlowWork.largeSize)
  }

  mutating func takeNotes() -> [Event] { exchange(&notes, with: []).map { .say($0) } }

  mutating func takeOpeningQuestion() -> Event? {
    guard encodings.isEmpty else { return .open(EncodingMenu.menu(of: encodings, for: id)) }
    guard exchange(&asksToRecover, with: false) else { return nil }
    // Escape counts as no. Either way the edits are kept, in a file of their own.
    let no = [Event.document(.answerRecovery(isWanted: false))]
    var question = Question(.phrase(.recoverQuestion), yes: [.document(.answerRecovery(isWanted: true))], no: no)
    question.cancellation = no
    question.isYesSafest = true
    return .open(question)
  }

  func describePlace(with tools: inout EditingTools, in environment: Environment) -> [Event] {
    guard style.isForReading else { return tools.editor.describeLine(of: text, in: environment) }
    if text.buffer.count == 0 { return [.say(isGrowing ? .waitingForText : .emptyText)] }
    guard !style.kind.isReadByLine else { return tools.editor.describeLine(of: text, in: environment) }
    return [.say(text.placeContent(environment.style))]
  }

  /// Nil for a command that works the same in any text.
  mutating func run(_ command: Command, with tools: inout EditingTools, in environment: Environment) -> [Event]? {
    if let events = write(command, in: environment) { return events }
    switch command {
    case .export: return [Exporting(pane: self).prompt]
    case .save: return [saving.save(SaveRequest(document: id), of: text)]
    case .saveAs: return [saving.askForName(pendingDeparture: nil)]
    case .reload: return [saving.askToReload(text)]
    case .changes: return [.request(.files(.compare(id, text)))]
    case .restore: return [.request(.files(.restore(id, text.buffer)))]
    case .goToLine: return [.open(Prompt(.phrase(.linePrompt)) { .document(.goToLine($0)) })]
    case .goToPage:
      guard text.buffer.marks?.pages.isEmpty == false else { return [.refuse(.noPages)] }
      return [.open(Prompt(.term(Command.goToPage)) { .document(.goToPage($0)) })]
    case .readLine where Reading.isLongLine(text): return [.then(.read(.caretLine))]
    case .bookmark:
      return [Bookmarks.toggle(in: &body.document), .request(.store(.bookmarks(text.bookmarks, id)))]
    case _ where command.group == .spelling:
      return tools.speller.run(command, on: &body.document, syntax: style.syntax, in: environment)
    default:
      if let events = move(by: command, with: &tools, in: environment) { return events }
      let around = command == .whereAmI ? surroundings(in: environment) : []
      let subject = Review.Reviewed.document(
        title: title, around: around, canBeSaved: !style.isForReading, hasCells: !around.isEmpty && grid != nil)
      return tools.review.answer(command, about: text, subject: subject, in: environment).map { [$0] }
    }
  }

  mutating func handle(_ step: DocumentStep, with tools: inout EditingTools, in environment: Environment) -> [Event] {
    switch step {
    case .save(let request):
      guard let name = request.name, environment.services.exporter != nil,
        Exporting(pane: self).takesOver(savingAs: name)
      else { return [saving.save(request, of: text)] }
      return [.document(.export(name.trimmed, overwrites: false))]
    case .export(let target, let overwrites):
      return Exporting(pane: self).export(to: target, overwrites: overwrites, in: environment)
    case .goToLine(let typed): return goToLine(typed, in: environment)
    case .goToPage(let typed): return [markMoves(in: environment).goToPage(typed)]
    case .jump(let offset, let events):
      body.document.jump(to: offset)
      return events ?? describePlace(with: &tools, in: environment)
    case .describe:
      let notes = takeNotes()
      if let question = takeOpeningQuestion() { return notes + [question] }
      let selection: [Event] = text.selection.range.isEmpty ? [] : [.say(text.selectionContent)]
      return notes + describePlace(with: &tools, in: environment) + selection
    case .correct(let range, let word): return TextEditor.announce(body.replace(range, with: word), in: body)
    case .mend(let change, let start): return [mend(by: change, at: start)]
    case .reload: return [.request(.files(.reload(id, text, keepsOld: !body.isReadOnly && text.privacy.leavesTraces)))]
    case .reloaded(let document, let note):
      body.document = document
      if let note { notes.append(note) }
      noteConflicts()
      return [.say(.reloaded)] + describePlace(with: &tools, in: environment) + takeNotes()
    case .answerRecovery(let isWanted): return [.request(.answerRecovery(id, isWanted: isWanted, text.buffer))]
    case .restore(let recovered):
      restore(recovered)
      return [.say(.restored)] + describePlace(with: &tools, in: environment)
    case .restoreDiscarded(let discarded, let position):
      restore(discarded)
      let news = Content.list([.phrase(.discardedRestored), position].compactMap(\.self))
      return [.say(news)] + describePlace(with: &tools, in: environment)
    }
  }

  mutating func finish(_ request: SaveRequest, _ outcome: SaveOutcome) -> [Event] {
    var events = saving.finish(request, outcome, of: &body.document)
    guard case .saved(_, let savedPath, _) = outcome else { return events }
    path = savedPath
    // This follows the word that the text is saved, and comes before any step of leaving.
    if let summary = conflicts?.summary { events.insert(.say(summary, cue: .refusal), at: 1) }
    // The new name, or the first lines, may now reveal the syntax.
    style.syntax.revise(to: Syntax.of(text.buffer, named: saving.name))
    knownOutline = nil
    knownMarks = nil
    let learning: [Event] = style.kind.isReadByLine ? [] : [.then(.learn(LearntWords(typedIn: text)))]
    body.document.typed = TypedText()
    return [.request(.store(.bookmarks(text.bookmarks, id)))] + learning + events
  }

  /// Adds a pipe's text. Returns true for the first text, or the end of an empty pipe, which should be announced.
  mutating func receive(_ step: PipeStep) -> Bool {
    let size = text.buffer.count
    switch step {
    case .text(let more):
      body.document.append(more)
      if size < Syntax.sampleSize { style.syntax.revise(to: Syntax.of(text.buffer, named: nil)) }
      return size == 0 && !more.isEmpty
    case .end:
      isGrowing = false
      return size == 0
    }
  }

  private mutating func noteConflicts() {
    guard let summary = conflicts?.summary else { return }
    hasHadConflicts = true
    notes.append(summary)
  }

  /// The caret is kept off the empty line after the last, where it would sound as if nothing had been restored.
  private mutating func restore(_ recovered: TextBuffer) {
    body.document.restore(recovered)
    let isPastLastLine = text.caret == text.buffer.count && text.buffer.line(at: text.caret).isEmpty
    if isPastLastLine { body.document.move(to: text.buffer.offset(before: text.caret)) }
  }

  private var namesEnclosing: Bool { style.kind != .prose || style.isForReading }

  /// Nil unless the command is one of the moves that only documents have.
  private mutating func move(by command: Command, with tools: inout EditingTools, in environment: Environment)
    -> [Event]?
  {
    switch command {
    case .nextHeading, .previousHeading:
      return outline(in: environment).go(isBackward: command == .previousHeading, in: &body.document)
    case .outline:
      guard style.kind == .table, let grid else { return [outline(in: environment).menu()] }
      return [CellSpeech.menu(of: grid, in: text)]
    case .matchingBracket: return Brackets.goToPartner(in: &body.document, syntax: style.syntax, environment)
    case .nextBookmark, .previousBookmark:
      return Bookmarks.go(isBackward: command == .previousBookmark, in: &body.document, style: environment.style)
    case .firstNonBlank:
      body.document.jump(to: text.buffer.indentationEnd(ofLineAt: text.buffer.lineStart(at: text.caret)))
      return [.say(text.contentAtCaret)]
    case .nextSameIndent, .previousSameIndent, .outerIndent:
      if let edge = IndentationMoves.go(by: command, in: &body.document, progress: environment.progress) {
        return [edge]
      }
      return tools.editor.describeLine(of: text, in: environment)
    case .follow:
      if let link = markMoves(in: environment).follow() { return [link] }
      // In a text for reading, this command has Enter, which otherwise goes on to the next line.
      if style.isForReading { return [.run(.down)] }
      guard style.kind.isReadByLine else { return [.refuse(.noLinkHere)] }
      return [ProjectCommands.name(in: text).map { .project(.follow($0)) } ?? .refuse(.noWord)]
    case _ where MarkMoves.commands.contains(command): return [markMoves(in: environment).go(by: command)]
    case .useAsHeader: return [CellSpeech.chooseHeader(in: text, syntax: &style.syntax)]
    case .down where isGrowing && text.buffer.nextLineStart(after: text.caret) == nil: return [.edge(.moreMayCome)]
    case _ where command.group == .tables: return cells.move(by: command, in: &body.document, syntax: style.syntax)
    default: return nil
    }
  }

  private var grid: (any Grid)? { style.syntax.grid(at: text.caret, in: text.buffer) }

  private mutating func surroundings(in environment: Environment) -> [Content] {
    guard environment.settings.usesProfiles == .on, namesEnclosing else { return [] }
    if let grid { return CellSpeech.place(in: grid, of: text) }
    return outline(in: environment).enclosing(text.caret, in: text.buffer)
  }

  private mutating func outline(in environment: Environment) -> Outline {
    if let knownOutline, knownOutline.revision == text.revision { return knownOutline.outline }
    let outline = Outline(of: text.buffer, named: saving.name, syntax: style.syntax, in: environment)
    knownOutline = (text.revision, outline)
    return outline
  }

  private mutating func markMoves(in environment: Environment) -> MarkMoves {
    if knownMarks?.revision != text.revision {
      knownMarks = (text.revision, style.syntax.marks(in: text.buffer, progress: environment.progress))
    }
    return MarkMoves(knownMarks?.marks ?? TextMarks([]), in: text, style: style)
  }

  private mutating func goToLine(_ typed: String, in environment: Environment) -> [Event] {
    let buffer = text.buffer
    guard let start = LineAndColumn(typed.filter { !$0.isBlank })?.offset(in: buffer) else {
      return [.refuse(.noSuchLine, ["last": .number(buffer.lineNumber(at: buffer.count))])]
    }
    body.document.jump(to: start)
    // A new `CaretSpeech` is used, so that the indentation is not compared with that of the line before the jump.
    var speech = CaretSpeech()
    return speech.line(of: text, in: environment)
  }
}
