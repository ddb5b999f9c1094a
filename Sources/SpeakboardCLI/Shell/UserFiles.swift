import SpeakboardCore
import SpeakboardSystem

/// The real files of a session: the documents that are open, and their journals.
struct UserFiles: FileStore {
  private let folders: UserFolders
  private let memory: UserMemory
  private let variables: [String: String]
  /// Every file is read in it.
  private let encoding: String?
  private var edited: [DocumentID: OpenDocument] = [:]
  /// Every document that has a file, whether it is edited or only read.
  private var watched: [DocumentID: WatchedFile] = [:]
  private var nextID = DocumentID.first
  private var notes: [Content] = []
  /// Where aborting has put the unsaved texts.
  private(set) var keptPaths: [String] = []

  init(context: Context) {
    folders = context.folders
    memory = UserMemory(folders: folders, learntWords: context.learntWords)
    variables = context.variables
    encoding = context.arguments[.encoding]
  }

  /// A text that has no file. `identity` names its journal.
  mutating func open(_ text: TextBuffer, identity: String) -> DocumentOpening {
    var document = OpenDocument(nil, text: text, identity: identity, folders: folders)
    var opening = document.opening(of: text)
    opening.id = exchange(&nextID, with: nextID.next)
    edited[opening.id] = document
    return opening
  }

  /// From inside the editor, a file that cannot be edited is opened for reading.
  mutating func open(_ name: String, isForReading: Bool, progress: JobProgress) throws(Refusal) -> Opened {
    let path = folders.expanded(name.fileExists ? name : name.trimmed)
    let target = FileTarget(path)
    return try open(target, isForReading: isForReading || PackedFormat.isBinaryFile(target.path), progress: progress)
  }

  mutating func open(_ target: FileTarget, isForReading: Bool, progress: JobProgress) throws(Refusal) -> Opened {
    let file = WatchedFile(target.path)
    if let id = watched.first(where: { $0.value.identity == file.identity })?.key { return .already(id) }
    var opening = try Self.refusing(target.path) { () throws(Refusal) in
      try isForReading ? openForReading(target.path, progress) : openForEditing(target.path, progress)
    }
    opening.id = exchange(&nextID, with: nextID.next)
    opening.folders = file.identity.split(separator: "/").dropLast().map(String.init)
    watched[opening.id] = file
    opening.document.bookmarks = memory.places.bookmarks(in: file.identity)
    if let place = target.place {
      opening.document.move(to: place.nearestOffset(in: opening.document.buffer))
    } else if !opening.document.isModified, let caret = folders.caret(in: file.identity) {
      opening.document.move(to: caret)
    }
    return .new(opening)
  }

  mutating func journal(_ changes: [Change], of id: DocumentID) { edited[id]?.journal(changes) }

  func syncJournalsSoon() {
    for document in edited.values { document.syncJournalSoon() }
  }

  mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome {
    let id = request.document
    guard let target = edited[id]?.target(of: request) else { return .failed(reason: .phrase(.noFile)) }
    if watched.contains(where: { $0.key != id && $0.value.identity == target.identity }) {
      return .failed(reason: .phrase(.openElsewhere))
    }
    if !target.exists, PackedFormat.isBinaryFile(target.path) { return .failed(reason: .phrase(.wouldRuin)) }
    guard let outcome = edited[id]?.save(text, to: target, as: request, progress: progress) else { return .stopped }
    switch outcome {
    // Either way, the user knows what is there now.
    case .saved, .changedOnDisk: watched[id] = WatchedFile(target.path)
    default: break
    }
    return outcome
  }

  func savedText(of id: DocumentID, progress: JobProgress) throws(Refusal) -> TextBuffer {
    guard let path = watched[id]?.path else { return TextBuffer() }
    return try Self.refusing(path) { () throws(Refusal) in try DocumentFile.open(path, encoding: encoding).1 }
  }

  mutating func reload(_ id: DocumentID, progress: JobProgress) throws(Refusal) -> TextBuffer {
    guard let path = watched[id]?.path else { throw Refusal(.phrase(.hasNoFile)) }
    let seen = WatchedFile(path)
    let text = try Self.refusing(path) { () throws(Refusal) in
      guard edited[id] != nil else { return try openForReading(path, progress).document.buffer }
      let (file, text) = try DocumentFile.open(path, encoding: encoding)
      guard file.exists else { throw Refusal(.phrase(.noFile)) }
      guard !progress.isStopped else { throw .cancelled }
      edited[id]?.restart(from: text, in: file)
      return text
    }
    watched[id] = seen
    return text
  }

  /// Tells of each change once.
  mutating func noticeChange(to id: DocumentID) -> DiskChange? {
    guard let old = watched[id], let file = old.ifChanged else { return nil }
    watched[id] = file
    guard file.exists else { return edited[id] == nil ? nil : .removed }
    return file.isQuickToRead && edited[id]?.matchesFile == true ? nil : .rewritten
  }

  mutating func close(_ id: DocumentID, as document: Document) {
    keepPlaces(of: [(id, document)])
    edited.removeValue(forKey: id)?.discardJournal()
    watched[id] = nil
  }

  /// Leaves each journal that holds edits which the user has neither saved nor thrown away. Returns what to tell them.
  mutating func closeAll(of session: Session, after ending: EventLoop.Ending) -> [Content] {
    // The one that was shown last is the most recent.
    let documents = session.documents.sorted { $0.key == session.documentID && $1.key != session.documentID }
    keepPlaces(of: documents.map { ($0.key, $0.value) })
    for (id, document) in documents {
      if ending == .quit || !session.hasUnsavedText(in: id) {
        edited[id]?.discardJournal()
      } else if ending == .aborted {
        if let path = edited[id]?.setAside(document.buffer) { keptPaths.append(path) }
      } else {
        edited[id]?.keepJournal()
      }
    }
    notes += memory.saveLearntWords()
    return (keptPaths.isEmpty ? [] : [.phrase(.editsSetAside)]) + takeNotes()
  }

  mutating func answerRecovery(of id: DocumentID, isWanted: Bool, over text: TextBuffer) -> TextBuffer? {
    edited[id]?.answerRecovery(isWanted: isWanted, over: text)
  }

  mutating func store(_ preference: Preference) {
    notes += memory.store(preference) { watched[$0]?.identity }
  }

  mutating func takeNotes() -> [Content] {
    for (id, document) in edited where !document.notes.isEmpty {
      notes += document.notes
      edited[id]?.notes = []
    }
    return exchange(&notes, with: [])
  }

  private static func refusing<Value>(_ path: String, _ work: () throws(Refusal) -> Value) throws(Refusal) -> Value {
    do {
      return try work()
    } catch {
      throw Refusal(.phrase(.cannotOpen, ["name": .name(path), "reason": error.content]))
    }
  }

  private mutating func openForEditing(_ path: String, _ progress: JobProgress) throws(Refusal) -> DocumentOpening {
    guard !PackedFormat.isBinaryFile(path) else {
      throw Refusal(.phrase(.isForReading, ["command": .name("speakboard read " + path)]))
    }
    let (file, text) = try DocumentFile.open(path, encoding: encoding)
    guard !progress.isStopped else { throw .cancelled }
    var document = OpenDocument(file, text: text, identity: file.identity, folders: folders)
    let opening = document.opening(of: text)
    edited[nextID] = document
    return opening
  }

  /// It takes no journal, so edits that wait to be recovered stay as they are.
  private func openForReading(_ path: String, _ progress: JobProgress) throws(Refusal) -> DocumentOpening {
    let readable = try ReadableText(path, encoding: encoding, variables: variables, progress: progress)
    var opening = DocumentOpening(Document(readable.text), name: readable.name)
    opening.title = .name(path.fileName)
    opening.syntax = readable.syntax
    opening.isForReading = true
    if readable.isCut { opening.notes = [PrintedText.cutShort] }
    return opening
  }

  private mutating func keepPlaces(of documents: [(id: DocumentID, document: Document)]) {
    let files = documents.compactMap { id, document in watched[id].map { ($0.identity, document) } }
    notes += memory.keepPlaces(in: files)
  }
}
