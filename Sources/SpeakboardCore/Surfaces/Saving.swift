/// A document's name, and the questions on the way to saving it or leaving it.
struct Saving: Sendable {
  private(set) var name: String?

  var title: Content {
    guard let name else { return .phrase(.untitled) }
    return .name(name)
  }

  func save(_ request: SaveRequest, of document: Document) -> Event {
    if name == nil, request.name == nil { return askForName(thenQuits: request.thenQuits) }
    if request.name?.allSatisfy(\.isBlank) == true { return .refuse(.needsName) }
    return .request(.save(request, document.buffer))
  }

  func askForName(thenQuits: Bool) -> Event {
    .open(Prompt(.phrase(.namePrompt)) { .document(.save(SaveRequest(name: $0, thenQuits: thenQuits))) })
  }

  func quit(_ document: Document) -> [Event] {
    guard document.isModified else { return [.say(.closed), .request(.quit)] }
    let save = Event.send(.document(.save(SaveRequest(thenQuits: true))))
    return [.open(Question(.phrase(.saveBeforeQuitting), yes: [save], no: [.say(.discarded), .request(.quit)]))]
  }

  mutating func finish(_ request: SaveRequest, _ outcome: SaveOutcome, of document: inout Document) -> [Event] {
    var retry = request
    switch outcome {
    case .saved(let saved):
      name = saved
      document.markSaved()
      return [.say(.saved, ["name": title])] + (request.thenQuits ? [.request(.quit)] : [])
    case .changedOnDisk:
      retry.overwrites = true
      return [Self.ask(.phrase(.overwriteChanged), before: retry)]
    case .alreadyExists:
      retry.overwrites = true
      return [Self.ask(.phrase(.overwriteExisting), before: retry)]
    case .cannotEncode(let reason):
      retry.convertsToUTF8 = true
      return [Self.ask(.phrase(.saveAsUnicode, ["reason": reason]), before: retry)]
    case .failed(let reason): return [.refuse(.saveFailed, ["reason": reason])]
    case .stopped: return [.refuse(.notSaved)]
    }
  }

  private static func ask(_ question: Content, before retry: SaveRequest) -> Event {
    .open(Question(question, yes: [.send(.document(.save(retry)))], no: [.say(.notSaved)]))
  }
}
