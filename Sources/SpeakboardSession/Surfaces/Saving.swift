import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// A document's name, and the questions on the way to saving it or reloading it.
struct Saving: Sendable {
  let id: DocumentID
  private(set) var name: String?

  var title: Content {
    guard let name else { return .phrase(.untitled) }
    return .name(name)
  }

  func save(_ request: SaveRequest, of document: Document) -> Event {
    if name == nil, request.name == nil { return askForName(pendingDeparture: request.pendingDeparture) }
    if request.name?.allSatisfy(\.isBlank) == true { return .refuse(.needsName) }
    if let reason = NonTextFileName.objection(to: request.name ?? name ?? "", for: document.buffer) {
      return .refuse(.saveFailed, ["reason": reason])
    }
    return .request(.files(.save(request, document.buffer)))
  }

  func askForName(pendingDeparture: Departure?) -> Event {
    .open(
      Prompt(.phrase(.namePrompt)) { [id] in
        .document(.save(SaveRequest(document: id, name: $0, pendingDeparture: pendingDeparture)))
      })
  }

  func askToReload(_ document: Document) -> Event {
    guard name != nil else { return .refuse(.hasNoFile) }
    let reload = Event.document(.reload)
    // Reloading asks first if there are edits. A text that was only changed or removed on disk is set aside with no
    // question, unless it is private and so cannot be kept.
    return document.hasEdits || (document.isModified && !document.privacy.leavesTraces)
      ? .open(Question(.phrase(.reloadQuestion), yes: [reload], no: [.say(.cancelled)])) : reload
  }

  mutating func finish(_ request: SaveRequest, _ outcome: SaveOutcome, of document: inout Document) -> [Event] {
    var retry = request
    switch outcome {
    case .saved(let saved, _, let privacy):
      name = saved
      let hasBecomePrivate = exchange(&document.privacy, with: privacy).leavesTraces && !privacy.leavesTraces
      document.markSaved()
      if let pendingDeparture = request.pendingDeparture {
        return [.say(.saved, ["name": title]), .documents(.leave(pendingDeparture))]
      }
      return [.say(.saved, ["name": title])] + (hasBecomePrivate ? [.say(.isPrivate)] : [])
    case .changedOnDisk:
      document.hasLostFile = true
      retry.overwrites = true
      let no: [Event] = [.say(.notSaved), .say(.changedOnDisk, ["name": title])]
      return [.open(Question(.phrase(.overwriteChanged), yes: [.document(.save(retry))], no: no))]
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
    .open(Question(question, yes: [.document(.save(retry))], no: [.say(.notSaved)]))
  }
}
