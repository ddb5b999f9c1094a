package struct SaveRequest: Equatable, Sendable {
  /// A new name, or nil for the file that is open.
  package var name: String?
  /// The user has agreed to replace what is on disk.
  package var overwrites: Bool = false
  package var thenQuits: Bool = false
  package var convertsToUTF8: Bool = false
}

package enum SaveOutcome: Sendable {
  case saved(name: String)
  case changedOnDisk
  case alreadyExists
  case cannotEncode(reason: Content)
  case failed(reason: Content)
}

/// What only a document has: a name, saving and quitting, going to a line, and searching.
package struct Editor: Sendable {
  /// The answer to one of the editor's prompts or questions.
  package enum Step: Sendable {
    case save(SaveRequest)
    case goToLine(String)
    case search(Finder.Step)
  }

  package private(set) var name: String?
  var finder: Finder = Finder()

  var title: Content { name.map(Content.name) ?? .phrase(.untitled) }

  init(name: String?) {
    self.name = name
  }

  /// Nil for a command that is not the editor's.
  mutating func perform(_ command: Command, on document: inout Document, in environment: Environment) -> [Event]? {
    switch command {
    case .save: return save(SaveRequest())
    case .saveAs: return [askForName(thenQuits: false)]
    case .quit:
      let quit: [Event] = [.say(.closed), .request(.quit)]
      guard document.isModified else { return quit }
      let question = Question(
        .phrase(.saveBeforeQuitting), yes: .edit(.save(SaveRequest(thenQuits: true))),
        no: .report([.say(.discarded), .request(.quit)]))
      return [.open(question)]
    case .goToLine: return [.open(Prompt(.phrase(.linePrompt)) { .edit(.goToLine($0)) })]
    case .nextHeading, .previousHeading:
      return Structure.goToHeading(isBackward: command == .previousHeading, in: &document)
    case .matchingBracket: return Structure.goToMatchingBracket(in: &document)
    default: return finder.perform(command, on: &document)
    }
  }

  mutating func carryOut(_ step: Step, on document: inout Document, in environment: Environment) -> [Event] {
    switch step {
    case .save(let request): return request.name?.allSatisfy(\.isBlank) == true ? [.refuse(.needsName)] : save(request)
    case .search(let step): return finder.carryOut(step, on: &document)
    case .goToLine(let text):
      guard let start = Place(text.filter { !$0.isBlank })?.offset(in: document.buffer) else {
        return [.refuse(.noSuchLine, ["last": .number(document.buffer.lineNumber(at: document.buffer.count))])]
      }
      document.move(to: start)
      var speech = CaretSpeech()
      return speech.line(of: document, in: environment)
    }
  }

  mutating func finishSave(_ request: SaveRequest, _ outcome: SaveOutcome, document: inout Document) -> [Event] {
    var forced = request
    forced.overwrites = true
    let notSaved = Intent.report([.say(.notSaved)])
    switch outcome {
    case .saved(let saved):
      name = saved
      document.markSaved()
      return [.say(.saved, ["name": title])] + (request.thenQuits ? [.request(.quit)] : [])
    case .changedOnDisk: return [.open(Question(.phrase(.overwriteChanged), yes: .edit(.save(forced)), no: notSaved))]
    case .alreadyExists: return [.open(Question(.phrase(.overwriteExisting), yes: .edit(.save(forced)), no: notSaved))]
    case .cannotEncode(let reason):
      var converting = request
      converting.convertsToUTF8 = true
      return [.open(Question(.phrase(.saveAsUnicode, ["reason": reason]), yes: .edit(.save(converting)), no: notSaved))]
    case .failed(let reason): return [.refuse(.saveFailed, ["reason": reason])]
    }
  }

  private func save(_ request: SaveRequest) -> [Event] {
    [name == nil && request.name == nil ? askForName(thenQuits: request.thenQuits) : .request(.save(request))]
  }

  private func askForName(thenQuits: Bool) -> Event {
    .open(Prompt(.phrase(.namePrompt)) { .edit(.save(SaveRequest(name: $0, thenQuits: thenQuits))) })
  }
}
