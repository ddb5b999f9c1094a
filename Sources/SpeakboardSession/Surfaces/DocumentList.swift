import SpeakboardEditing
import SpeakboardKeyboards
import SpeakboardNarration
import SpeakboardText

/// The open documents in order, which of them is shown, and the way back through the jumps among them.
///
/// A newly shown document is described by a follow-up, so that its own profile decides the wording.
struct DocumentList: Sendable {
  struct Position: Equatable {
    var document: DocumentID
    var caret: Int
  }

  private static let longestTrail = 100

  /// Never empty.
  private(set) var panes: [DocumentPane]
  private var index = 0
  /// The document that each jump started in. The jump's offset is in that document's `TrackedOffsets`, to follow edits.
  private var trail: [DocumentID] = []

  var current: DocumentPane {
    get { panes[index] }
    _modify { yield &panes[index] }
  }

  var position: Position { Position(document: current.id, caret: current.body.document.caret) }
  var documents: [DocumentID: Document] { Dictionary(uniqueKeysWithValues: panes.map { ($0.id, $0.body.document) }) }
  var title: Content {
    panes.count > 1 ? .list([name(of: current), .position(index + 1, of: panes.count)]) : current.title
  }

  var projectScope: ProjectScope {
    let unsaved = panes.filter(\.body.document.isModified).compactMap { pane in
      pane.path.map { ($0, pane.body.document.buffer) }
    }
    return ProjectScope(path: current.path, unsaved: Dictionary(unsaved) { first, _ in first })
  }

  var menu: Menu {
    Menu(.term(Command.documents), items: panes.map { Menu.Item(label(of: $0), .documents(.show($0.id))) })
  }

  init(_ first: DocumentPane, others: [DocumentPane]) {
    panes = [first] + others
  }

  subscript(id: DocumentID) -> DocumentPane? { panes.first { $0.id == id } }

  mutating func takeChanges() -> [DocumentChanges] {
    panes.indices.compactMap { index in
      let changes = panes[index].body.document.takeChanges()
      return changes.isEmpty ? nil : DocumentChanges(id: panes[index].id, changes: changes)
    }
  }

  /// A new document goes last, or replaces the document with the same id.
  @discardableResult
  mutating func add(_ opened: Opened) -> DocumentID {
    switch opened {
    case .already(let id, _): return id
    case .new(let opening):
      if let old = paneIndex(of: opening.id) {
        panes[old] = DocumentPane(opening)
        trail.removeAll { $0 == opening.id }
      } else {
        panes.append(DocumentPane(opening))
      }
      return opening.id
    }
  }

  /// The caret's line, after the document's name if that is news.
  func place(comingFrom origin: DocumentID) -> [Content] {
    let text = current.body.document
    let line = Content.phrase(.lineNumber, ["line": .number(text.buffer.lineNumber(at: text.caret))])
    return current.id == origin ? [line] : [name(of: current), line]
  }

  mutating func changeDocuments(_ change: (_ pane: inout DocumentPane) -> Void) {
    for index in panes.indices { change(&panes[index]) }
  }

  /// Shows a document, and says nothing.
  mutating func select(_ id: DocumentID) {
    if let found = paneIndex(of: id) { index = found }
  }

  mutating func show(_ id: DocumentID) -> [Event] {
    select(id)
    return [.say(label(of: current)), .document(.describe)]
  }

  mutating func step(by step: Int) -> [Event] {
    guard panes.count > 1 else { return [.refuse(.onlyDocument)] }
    return show(panes[(index + step + panes.count) % panes.count].id)
  }

  /// Closes the current document, which must not be the only one, and shows the document that the user came from.
  mutating func removeCurrent() -> [Event] {
    let closed = panes.remove(at: index)
    trail.removeAll { $0 == closed.id }
    index = min(index, panes.count - 1)
    return show(trail.last ?? current.id)
  }

  mutating func remember(_ origin: Position) {
    guard let found = paneIndex(of: origin.document) else { return }
    panes[found].body.document.tracked.trail.append(origin.caret)
    trail.append(origin.document)
    guard trail.count > Self.longestTrail, let oldest = paneIndex(of: trail.removeFirst()) else { return }
    panes[oldest].body.document.tracked.trail = Array(panes[oldest].body.document.tracked.trail.dropFirst())
  }

  mutating func goBack() -> [Event] {
    let shown = current.id
    guard let id = trail.popLast() else { return [.edge(.noWayBack)] }
    select(id)
    if let offset = current.body.document.tracked.trail.popLast() { current.body.document.jump(to: offset) }
    return id == shown ? [.document(.describe)] : show(id)
  }

  /// Shows the saved document again, since keys that waited may have moved to another and the save may have a question.
  mutating func finish(_ request: SaveRequest, _ outcome: SaveOutcome) -> [Event] {
    guard self[request.document] != nil else { return [.refuse(.notSaved)] }
    let isElsewhere = request.document != current.id
    select(request.document)
    return (isElsewhere ? [.say(current.title)] : []) + current.finish(request, outcome)
  }

  mutating func handle(_ news: DiskNews) -> [Event] {
    guard let found = paneIndex(of: news.id) else { return [] }
    let isEdited = !panes[found].body.isReadOnly
    panes[found].body.document.hasLostFile = isEdited && news.change != nil
    let arguments = ["name": name(of: panes[found])]
    switch news.change {
    case nil: return []
    case .removed where !isEdited: return []
    // A document that is not shown gets no advice on Reload or Save, since those keys would act on the one that is.
    case _ where found != index: return [.say(.fileLost, arguments)]
    case .rewritten: return [.say(.changedOnDisk, arguments)]
    case .removed: return [.say(.goneFromDisk, arguments)]
    }
  }

  mutating func receive(_ step: PipeStep) -> [Event] {
    guard let found = paneIndex(of: .pipe) else { return [] }
    var events: [Event] = panes[found].receive(step) && found == index ? [.document(.describe)] : []
    if case .end(let note?) = step { events.append(.say(note, cue: .refusal)) }
    return events
  }

  /// Files of one name are told apart by the innermost folder that differs.
  func name(of pane: DocumentPane) -> Content {
    let namesakes = panes.filter { $0.id != pane.id && $0.saving.name == pane.saving.name }
    guard !namesakes.isEmpty, !pane.folders.isEmpty else { return pane.title }
    let depth = (1...pane.folders.count).first { depth in
      namesakes.allSatisfy { $0.folders.suffix(depth) != pane.folders.suffix(depth) }
    }
    let folder = pane.folders[pane.folders.count - (depth ?? 1)]
    return .list([pane.title, .phrase(.inside, ["name": .name(folder)])])
  }

  private func label(of pane: DocumentPane) -> Content {
    pane.body.document.isModified ? .list([name(of: pane), .phrase(.isUnsaved)]) : name(of: pane)
  }

  private func paneIndex(of id: DocumentID) -> Int? { panes.firstIndex { $0.id == id } }
}
