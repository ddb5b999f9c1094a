import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// Runs shell commands, keeps the last one's output as a document, and goes to the places that it names.
struct ShellCommands: Sendable {
  /// In bytes. Output of up to this size and three lines is said whole. Of any other output, the last line is said.
  private static let longestSaid = 200
  private static let longestQuotation = 2000

  private var commands = PromptHistory()
  private var filters = PromptHistory()
  private var errors = ErrorTour()

  mutating func run(_ command: Command, among list: inout DocumentList, isForReading: Bool, in environment: Environment)
    -> [Event]
  {
    if command == .nextError || command == .previousError {
      return errors.step(
        isBackward: command == .previousError, among: list, isForReading: isForReading, in: environment)
    }
    guard environment.services.shell != nil else { return [.refuse(.notHere)] }
    guard command == .runCommand else {
      guard !list.current.body.document.selection.range.isEmpty else { return [.refuse(.nothingSelected)] }
      return [.open(Prompt(.phrase(.filterPrompt), history: filters) { .shell(.ask($0, isFilter: true)) })]
    }
    // The prompt names the unsaved documents, since the command will see only what is on disk.
    let unsaved = list.panes.filter(\.body.document.isModified).map { Content.phrase(.unsavedName, ["name": $0.title]) }
    let title = Content.list([.phrase(.commandPrompt)] + unsaved)
    return [.open(Prompt(title, history: commands) { .shell(.ask($0, isFilter: false)) })]
  }

  mutating func handle(_ step: ShellStep, among list: inout DocumentList, in environment: Environment) -> [Event] {
    guard let programs = environment.services.shell else { return [.refuse(.notHere)] }
    do {
      switch step {
      case .ask(let line, _) where line.allSatisfy(\.isBlank): return [.say(.cancelled)]
      case .ask(let line, isFilter: true):
        filters.add(line)
        return [.shell(.filter(line))]
      case .ask(let line, isFilter: false):
        commands.add(line)
        return [.shell(.run(line))]
      case .run(let line):
        let result = try programs.run(line, input: nil, progress: environment.progress)
        return keep(result, of: line, among: &list, in: environment)
      case .filter(let line):
        let input = list.current.body.document.selectedText.replacing("\r\n", with: "\n")
        let result = try programs.run(line, input: input, progress: environment.progress)
        return Self.replace(input, with: result, in: &list.current.body)
      }
    } catch {
      return [.refuse(error)]
    }
  }

  mutating func arrive(at index: Int, in opened: Opened, among list: inout DocumentList) -> [Event] {
    errors.arrive(at: index, in: opened, among: &list)
  }

  /// Lists a project's matches as grep would, in place of the last command's output.
  mutating func keep(_ found: ProjectPlaces, matching text: String, among list: inout DocumentList) {
    var listing = ""
    var places: [ErrorLocation] = []
    for match in found.places {
      let place = match.lineAndColumn
      places.append(
        ErrorLocation(path: match.path.path(from: found.root), place: place, message: "", source: listing.utf8.count))
      listing += "\(match.path):\(match.line): \(match.text)\n"
    }
    Self.keep(TextBuffer(listing), titled: .phrase(.matchesTitle, ["text": .name(text)]), among: &list)
    errors = ErrorTour(places, matching: text, among: &list)
  }

  private static func keep(_ output: TextBuffer, titled title: Content, among list: inout DocumentList) {
    var opening = DocumentOpening(Document(output), name: nil)
    opening.id = .output
    opening.title = title
    opening.isForReading = true
    list.add(.new(opening))
  }

  private static func ending(of result: CommandResult) -> Content {
    result.status == 0 ? .phrase(.commandDone) : .phrase(.commandFailed, ["status": .number(Int(result.status))])
  }

  private mutating func keep(
    _ result: CommandResult, of line: String, among list: inout DocumentList, in environment: Environment
  ) -> [Event] {
    let buffer = TextBuffer(result.output)
    Self.keep(buffer, titled: .phrase(.outputTitle, ["command": .name(line)]), among: &list)
    errors = ErrorTour(in: buffer, of: .output, command: line, environment)
    var events = [Event.say(result.shortfall ?? Self.ending(of: result), cue: result.status == 0 ? nil : .refusal)]
    events.append(.say(Self.summary(of: buffer)))
    if errors.count > 0 { events.append(.say(.counted(.placesFound, errors.count))) }
    return events
  }

  private static func summary(of output: TextBuffer) -> Content {
    let end = output.skip(from: output.count, downTo: 0, while: \.isBlank)
    guard end > 0 else { return .phrase(.noOutput) }
    let count = output.lineNumber(at: end)
    guard end > longestSaid || count > 3 else {
      return .list(output.string(in: 0..<end).lines.filter { !$0.isEmpty }.map(Content.label))
    }
    let tail = output.string(in: output.lineStart(at: max(end - longestQuotation, 0), reach: longestSaid)..<end).lines
    // A compiler ends by quoting the code with a pointer under it, so those lines are skipped to reach its message.
    let line = tail.last { !$0.isEmpty && !$0.starts(with: /\s+[0-9]* +\|/) } ?? ""
    let last = Content.label(String(line.suffix(longestSaid)))
    return count == 1 ? last : .phrase(.outputEnding, ["count": .number(count), "text": last])
  }

  /// The text stays as it is unless the command succeeds.
  private static func replace(_ input: String, with result: CommandResult, in text: inout PlainText) -> [Event] {
    guard result.status == 0, result.shortfall == nil else {
      let cause = result.errors.trimmed.isEmpty ? [] : [Event.say(summary(of: TextBuffer(result.errors)))]
      return [.say(.list([.phrase(.unchanged), result.shortfall ?? ending(of: result)]), cue: .refusal)] + cause
    }
    var output = result.output.replacing("\r\n", with: "\n")
    // Most programs end their last line, so that line end is dropped if the selection had none.
    if !input.hasSuffix("\n"), output.hasSuffix("\n") { output.removeLast() }
    guard !output.utf8.elementsEqual(input.utf8) else { return [.say(.unchanged)] }
    let selected = text.document.selection.range
    let own = output.replacing("\n", with: text.document.buffer.newline(at: selected.lowerBound))
    let outcome = text.replace(selected, with: own, as: .command(AnyPhraseKey(Command.filter)))
    guard case .inserted = outcome else { return TextEditor.announce(outcome, in: text) }
    return [.say(.phrase(.filtered, ["text": .excerpt(output)]), isEdit: true)]
  }
}
