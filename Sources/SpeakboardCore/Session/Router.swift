/// Sends each key to the one part of the session that should have it.
package struct Router: Sendable {
  package var workspace: Workspace
  package var editor: Editor?
  package var environment: Environment
  package private(set) var dialog: (any Dialog)?
  package var reading: Reading?
  package var speller: SpellChecker = SpellChecker()
  package var characterSearch: CharacterSearch = CharacterSearch()
  var text: TextEditor = TextEditor()
  private var scanner = SwitchScanner()
  private var review = Review()
  private var isInKeyHelp = false
  private var keyboardHadFocus = false
  private var replayStep: Int?

  private var isScanning: Bool { environment.settings.scanning != .off }

  /// How long after speech ends `endPause` is due.
  var pause: Double? { isScanning ? scanner.pause(in: environment) : workspace.panel.pause }

  /// An unfinished braille word, as the text that it would put in the document.
  var draft: Change? {
    guard editor != nil, dialog == nil, let text = workspace.panel.draft(in: environment) else { return nil }
    let caret = workspace.field.document.caret
    return Change(range: caret..<caret, text: text)
  }

  init(workspace: Workspace, editor: Editor?, environment: Environment) {
    self.workspace = workspace
    self.editor = editor
    self.environment = environment
  }

  mutating func start() -> [Event] {
    workspace.panel.isForDocument = editor != nil
    var events: [Event]
    if let editor {
      events = [.say(editor.title)] + text.describeLine(of: workspace.field.document, in: environment)
      events += workspace.beginEditing(in: environment) + [Help.hint(in: environment)]
    } else {
      events = workspace.form.title.isEmpty ? [] : [.say(.label(workspace.form.title))]
      events += workspace.focus(on: 0, in: environment)
    }
    return isScanning ? events + scanner.start(&workspace, dialog: dialog, in: environment) : events
  }

  mutating func handle(_ key: Keystroke) -> [Event] {
    let input = environment.settings.keyMap.input(for: key, in: environment.vocabulary.locale)
    if case .release = key.code { return perform(workspace.panel.release(key, for: workspace.field, in: environment)) }
    if isInKeyHelp {
      isInKeyHelp = input != .command(.escape) && input != .command(.keyHelp)
      return [isInKeyHelp ? Help.describe(key, input) : .say(.keyHelpOff)]
    }
    if let interrupted = reading {
      reading = nil
      if let events = resume(interrupted, after: input) { return events }
    }
    if isScanning, let outcome = scanner.handle(key, &workspace, dialog: dialog, in: environment) {
      guard case .chose(let item) = outcome else { return outcome.events }
      let events = openDialogs(in: item.key.map { press($0) } ?? item.input.map { perform($0) } ?? [])
      return events + scanner.restart(after: events, &workspace, dialog: dialog, in: environment)
    }
    guard let input else { return [.refuse(.unboundKey, ["key": .keystroke(key)])] }
    // Answers and the names of commands are not typed through another alphabet's layout.
    if dialog is Question || dialog is Menu, !workspace.panel.hasFocus { return perform(input) }
    noteSurroundings()
    return perform(workspace.panel.filter(input, for: workspace.field, in: environment))
  }

  mutating func press(_ key: Key) -> [Event] {
    guard workspace.isEditing else { return [.refuse(.noKeyboard)] }
    noteSurroundings()
    return perform(workspace.panel.press(key, for: workspace.field, in: environment))
  }

  mutating func focusKeyboard(on position: KeyboardState.Position? = nil) -> [Event] {
    let events = workspace.beginEditing(in: environment)
    guard workspace.isEditing else { return events }
    return events + workspace.panel.takeFocus(on: position, for: workspace.field, in: environment)
  }

  mutating func endPause() -> [Event] {
    if isScanning { return scanner.step(&workspace, dialog: dialog, in: environment) }
    return workspace.panel.endPause(for: workspace.field)
  }

  mutating func continueReading() -> [Event] {
    guard let next = reading?.next(in: workspace.field.document.buffer) else { return [] }
    return [next]
  }

  /// Leaves the caret at the word being heard. Nil means that the reading came to its end.
  package mutating func noteHeard(_ offset: Int?) {
    guard let current = reading else { return }
    if current.movesCaret { workspace.field.document.move(to: offset ?? current.end) }
    if offset == nil { reading = nil }
  }

  mutating func takeReplayStep() -> Int? { replayStep.take() }

  mutating func openDialogs(in events: [Event]) -> [Event] {
    events.flatMap { event -> [Event] in
      guard case .open(let opened) = event else { return [event] }
      if dialog == nil { keyboardHadFocus = keyboardHadFocus || workspace.panel.hasFocus }
      workspace.panel.hasFocus = false
      dialog = opened
      return opened.isPrivate ? opened.opening.spokenOnly : opened.opening
    }
  }

  mutating func perform(_ input: Input) -> [Event] {
    review.note(input)
    if case .command(let command, _) = input, let events = performAnywhere(command) { return events }
    if dialog != nil { return performInDialog(input) }
    if case .command(let command, _) = input, let events = performOutsideDialog(command) { return events }
    if editor == nil, let events = FormKeys.perform(input, in: &workspace, environment) { return events }
    if case .action(let action) = input {
      return perform(.command(action == .return ? .enter : .hideKeyboard))
    }
    var events = workspace.beginEditing(in: environment)
    guard workspace.isEditing else { return events }
    if workspace.field.picker != nil { return events + workspace.turnPicker(input, in: environment) }
    events += text.perform(input, on: &workspace.field, speller: editor == nil ? nil : speller, in: environment)
    return workspace.field.kind == .secure ? events.concealed : events
  }

  private mutating func noteSurroundings() {
    workspace.panel.noteSurroundings(in: dialog?.typed ?? workspace.field.document)
  }

  private mutating func perform(_ reaction: Reaction) -> [Event] {
    reaction.inputs.reduce(reaction.events) { events, input in openDialogs(in: events + perform(input)) }
  }

  private mutating func performAnywhere(_ command: Command) -> [Event]? {
    switch command {
    case .repeatLast, .earlier, .later:
      replayStep = command == .repeatLast ? 0 : command == .earlier ? -1 : 1
      return []
    case .keyHelp:
      isInKeyHelp = true
      return [.say(.keyHelpOn)]
    case .keyboard where workspace.panel.hasFocus:
      workspace.panel.hasFocus = false
      return [.say(.backInText)]
    case .keyboard: return focusKeyboard()
    case .nextKeyboard:
      let events = workspace.beginEditing(in: environment)
      return workspace.isEditing ? events + workspace.panel.showNext(for: workspace.field, in: environment) : events
    case .matchCase, .regex: return editor?.finder.toggle(command)
    default: return SettingsCommands.perform(command, on: &environment.settings)
    }
  }

  private mutating func performOutsideDialog(_ command: Command) -> [Event]? {
    let isSecure = workspace.field.kind == .secure
    if command.has(.needsDocument), editor == nil { return [.refuse(.notHere)] }
    if isSecure, command.group == .spelling || [.insertCharacter, .readOn, .wordCount].contains(command) {
      return [.refuse(.notHere)]
    }
    switch command {
    case .escape: return []
    case .help: return [.open(Help.menu(isEditor: editor != nil))]
    case .palette: return [.open(Help.palette(isEditor: editor != nil, in: environment))]
    case .settings: return [.open(SettingsCommands.menu(environment.settings))]
    case .insertCharacter: return [.open(characterSearch.menu(in: environment))]
    case .hideKeyboard: return workspace.dismiss(in: environment)
    case .alternates: return [.refuse(.noAlternates)]
    case .readOn where workspace.field.picker == nil && workspace.field.target == nil:
      return startReading(Reading(on: workspace.field.document))
    case .readLine where editor != nil && Reading.isLongLine(workspace.field.document):
      return startReading(Reading(lineOf: workspace.field.document))
    case .nextMistake, .previousMistake, .suggest, .addWord:
      return speller.perform(command, on: &workspace.field.document, in: environment)
    default:
      if let events = review.perform(command, on: workspace.field, name: editor?.title) {
        return isSecure ? events.concealed : events
      }
      return editor?.perform(command, on: &workspace.field.document, in: environment)
    }
  }

  private mutating func performInDialog(_ input: Input) -> [Event] {
    guard var current = dialog else { return [] }
    let isQuitting = input == .command(.quit) && !(current is Question)
    let step: DialogStep =
      switch input {
      case .command(.escape, _), .action(.cancel): .close(nil)
      case .command(.quit, _) where isQuitting: .close(.input(input))
      case .action: current.handle(.command(.enter), text: &text, in: environment)
      default: current.handle(input, text: &text, in: environment)
      }
    switch step {
    case .stay(let events):
      dialog = current
      return current.isPrivate ? events.spokenOnly : events
    case .close(let intent):
      dialog = nil
      workspace.panel.hasFocus = keyboardHadFocus && workspace.panel.visible != nil
      keyboardHadFocus = false
      return (intent ?? current.cancellation).map { carryOut($0) } ?? [.say(.cancelled)]
    }
  }

  mutating func carryOut(_ intent: Intent) -> [Event] {
    switch intent {
    case .input(let input): return perform(input)
    case .report(let events): return events
    case .edit(let step): return editor?.carryOut(step, on: &workspace.field.document, in: environment) ?? []
    case .correct(let range, let word):
      return TextEditor.announce(workspace.field.replace(range, with: word), on: workspace.field)
    case .insertCharacter(let character):
      return [characterSearch.remember(character)] + perform(.text(character, .onScreen))
    case .changeSetting(let setting, let value):
      let wasScanning = isScanning
      let events = SettingsCommands.change(setting, to: value, in: &environment.settings)
      return isScanning && !wasScanning ? events + scanner.start(&workspace, dialog: nil, in: environment) : events
    }
  }

  private mutating func startReading(_ new: Reading) -> [Event] {
    reading = new
    let isInPieces = new.movesCaret && environment.readsInPieces
    let events = isInPieces ? readPiece() : continueReading()
    guard !events.isEmpty else {
      reading = nil
      return [.edge(.bottom)]
    }
    return isInPieces && reading?.hasMore == true ? events + [.say(.moreToRead)] : events
  }

  /// The caret stays at the piece's start, where the user is reading, until the next one is asked for.
  private mutating func readPiece() -> [Event] {
    guard let piece = reading?.nextPiece(in: workspace.field.document.buffer) else { return [] }
    noteHeard(piece.start)
    return piece.sentences
  }

  /// Skipping a sentence or changing the voice carries on reading. Any other key has stopped it.
  private mutating func resume(_ interrupted: Reading, after input: Input?) -> [Event]? {
    guard interrupted.movesCaret, let input else { return nil }
    // Space is the natural key to pause with, and must not end up in the book.
    if input.edits { return [.announce(Announcement(content: .phrase(.readingStopped), cue: .edge, isCueOnly: true))] }
    guard case .command(let command, false) = input else { return nil }
    if command == .readOn, environment.readsInPieces {
      reading = interrupted
      let piece = readPiece()
      if piece.isEmpty { noteHeard(nil) }
      return piece.isEmpty ? [.edge(.bottom)] : piece
    }
    let changed = command == .speech ? nil : SettingsCommands.perform(command, on: &environment.settings)
    guard changed != nil || Reading.skip(command, in: &workspace.field.document) else { return nil }
    return (changed ?? []) + startReading(Reading(on: workspace.field.document))
  }
}
