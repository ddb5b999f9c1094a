import CLinux
import SpeakboardCore

/// The real files of a session: the documents that are open, and their journals.
package struct UserFiles: FileStore {
  package let alarm: FileAlarm = FileAlarm()
  /// Where unsaved texts have been set aside.
  package private(set) var keptPaths: [String] = []
  /// The documents whose text could not be set aside at the last try.
  package private(set) var unkept: Set<DocumentID> = []
  private let opener: FileOpener
  /// Someone is there to answer a question.
  private let isLive: Bool
  private var preferences: PreferenceStore
  private var edited: [DocumentID: OpenDocument] = [:]
  /// Every document that has a file, whether it is edited or only read.
  private var watched: [DocumentID: WatchedFile] = [:]
  private var waitingForEncoding: [DocumentID: FileOpener.Order] = [:]
  private var nextID = DocumentID.first
  private var notes: [Content] = []

  package init(opener: FileOpener, learntWords: LearntWordStore, isLive: Bool) {
    self.opener = opener
    preferences = PreferenceStore(folders: opener.folders, learntWords: learntWords)
    self.isLive = isLive
    if !opener.leastPrivacy.leavesTraces { speakboard_forbid_core_dump() }
  }

  /// A text that has no file. `scratchName` names its journal.
  package mutating func open(_ text: TextBuffer, scratchName: String) -> DocumentOpening {
    let privacy = opener.leastPrivacy
    // A private untitled text must not share a journal with an ordinary one.
    let scratchName = privacy.leavesTraces ? scratchName : "private-" + scratchName
    var document = OpenDocument(nil, text: text, scratchName: scratchName, privacy: privacy, folders: opener.folders)
    var opening = document.opening(of: text)
    opening.id = exchange(&nextID, with: nextID.next)
    opening.document.privacy = privacy
    edited[opening.id] = document
    return opening
  }

  /// From inside the editor, a file that cannot be edited is opened for reading.
  package mutating func open(_ name: String, isForReading: Bool, progress: JobProgress) throws(IOError) -> Opened {
    let target = FileTarget(opener.folders.expanded(name.fileExists ? name : name.trimmed))
    let order = FileOpener.Order(target: target, isForReading: isForReading || PackedFormat.isBinaryFile(target.path))
    return try open(order, progress: progress)
  }

  package mutating func open(_ order: FileOpener.Order, progress: JobProgress) throws(IOError) -> Opened {
    let identity = order.target.path.resolvedPath
    if let id = id(of: identity) { return .already(id, at: order.target.place) }
    // The user is not asked for an encoding that the command line has named.
    let result = try opener.open(order, asksForEncoding: isLive && order.encoding == nil, progress: progress)
    if let named = order.encoding, preferences.places.encoding(of: identity) != nil {
      preferences.remember(encoding: named.name, of: result.file)
    }
    return adopt(result, of: order, as: exchange(&nextID, with: nextID.next))
  }

  package mutating func decode(_ id: DocumentID, as encoding: String, progress: JobProgress) throws(IOError) -> Opened {
    guard var order = waitingForEncoding[id] else { return .already(id) }
    order.encoding = EncodingName(encoding)
    let result = try opener.open(order, asksForEncoding: true, progress: progress)
    if result.opening.encodings.isEmpty { preferences.remember(encoding: encoding, of: result.file) }
    return adopt(result, of: order, as: id)
  }

  package mutating func journal(_ changes: [Change], of id: DocumentID) { edited[id]?.journal(changes) }

  package func syncJournalsSoon() {
    for document in edited.values { document.syncJournalSoon() }
  }

  package mutating func save(_ text: TextBuffer, as request: SaveRequest, progress: JobProgress) -> SaveOutcome {
    let id = request.document
    guard var document = edited[id], let target = document.target(of: request) else {
      return .failed(reason: .phrase(.noFile))
    }
    let holder = self.id(of: target.identity)
    guard holder == nil || holder == id else { return .failed(reason: .phrase(.openElsewhere)) }
    if !target.exists, PackedFormat.isBinaryFile(target.path) { return .failed(reason: .phrase(.wouldRuin)) }
    // The target may be a link to a name, such as a PDF's, that plain text must not be saved under.
    if let reason = NonTextFileName.objection(to: target.identity, for: text) { return .failed(reason: reason) }
    let privacy = holder == id ? document.privacy : max(document.privacy, opener.privacy(of: target.path))
    let outcome = document.save(text, to: target, privacy: privacy, as: request, progress: progress)
    edited[id] = document
    switch outcome {
    case .saved:
      let file = WatchedFile(target.path, privacy: privacy, size: document.file?.savedSize)
      watch(file, as: id)
      if holder == nil, let encoding = document.file?.encodingName {
        preferences.remember(encoding: encoding.name, of: file)
      }
    case .changedOnDisk:
      look(at: id, isThorough: true)
      // The news is dropped, since the question whether to overwrite the file tells of the change.
      _ = watched[id]?.takeNews(of: id)
    default: break
    }
    return outcome
  }

  package func savedText(of id: DocumentID, progress: JobProgress) throws(IOError) -> TextBuffer {
    guard let file = edited[id]?.file else { return TextBuffer() }
    return try FileOpener.naming(file.path) { () throws(IOError) in
      try DocumentFile.open(file.path, encoding: file.encodingName).1
    }
  }

  package mutating func reload(_ id: DocumentID, progress: JobProgress, prepare: (TextBuffer) -> Void) throws(IOError)
    -> TextBuffer
  {
    guard let old = watched[id] else { throw IOError(.phrase(.hasNoFile)) }
    var seen = WatchedFile(old.path, privacy: old.privacy)
    seen.encoding = old.encoding
    let (reread, text) = try FileOpener.naming(old.path) { () throws(IOError) -> (DocumentFile?, TextBuffer) in
      guard let stored = edited[id]?.file else {
        return (nil, try opener.openForReading(seen, progress).document.buffer)
      }
      let (file, text) = try DocumentFile.open(old.path, encoding: stored.encodingName)
      guard file.exists else { throw IOError(.phrase(.noFile)) }
      return (file, text)
    }
    prepare(text)
    guard !progress.isStopped else { throw .stopped }
    if let reread { edited[id]?.restart(from: text, in: reread) }
    watch(seen, as: id)
    return text
  }

  /// Journals the text of any file that has just been changed or removed. The user is told after their next key.
  package mutating func answerAlarm() {
    alarm.clear()
    for id in edited.keys {
      if let file = watched[id], file.change == nil { alarm.watch(file.path) }
      look(at: id, isThorough: false)
    }
  }

  package mutating func takeDiskNews(isThorough: Bool) -> [DiskNews] {
    watched.keys.sorted().compactMap { id in
      look(at: id, isThorough: isThorough)
      return watched[id]?.takeNews(of: id)
    }
  }

  package mutating func setAside(_ text: TextBuffer, of id: DocumentID) throws(IOError) {
    unkept.insert(id)
    if let path = try edited[id]?.setAside(text) { keptPaths.append(path) }
    unkept.remove(id)
  }

  package func discardedText(of id: DocumentID, after text: TextBuffer) -> DiscardedText? {
    edited[id]?.discardedText(after: text)
  }

  package mutating func close(_ id: DocumentID, as document: Document) {
    keepPlaces(of: [(id, document)])
    edited.removeValue(forKey: id)?.discardJournal()
    watched[id] = nil
    waitingForEncoding[id] = nil
  }

  /// Unless the user has chosen to leave, each unsaved text stays in its journal. Returns what to tell the user.
  package mutating func closeAll(of session: Session, isChosen: Bool) -> [Content] {
    // The current document goes first, as the most recent file.
    let documents = session.documents.sorted { $0.key == session.documentID && $1.key != session.documentID }
    keepPlaces(of: documents.map { ($0.key, $0.value) })
    for id in edited.keys {
      if !isChosen { look(at: id, isThorough: true) }
      if isChosen || (!session.hasUnsavedText(in: id) && watched[id]?.change == nil) {
        edited[id]?.discardJournal()
      } else {
        edited[id]?.keepJournal()
      }
    }
    notes += preferences.saveLearntWords()
    return takeNotes()
  }

  package mutating func answerRecovery(of id: DocumentID, isWanted: Bool, over text: TextBuffer) -> TextBuffer? {
    let recovered = edited[id]?.answerRecovery(isWanted: isWanted, over: text)
    if watched[id]?.change != nil { edited[id]?.journalWholeText() }
    return recovered
  }

  package mutating func store(_ preference: Preference) { notes += preferences.store(preference, files: watched) }

  package mutating func takeNotes() -> [Content] {
    for (id, document) in edited where !document.notes.isEmpty {
      notes += document.notes
      edited[id]?.notes = []
    }
    return exchange(&notes, with: [])
  }

  private func id(of identity: String) -> DocumentID? {
    watched.first { $0.value.identity == identity }?.key
      ?? waitingForEncoding.first { $0.value.target.path.resolvedPath == identity }?.key
  }

  private mutating func adopt(_ result: FileOpener.Result, of order: FileOpener.Order, as id: DocumentID) -> Opened {
    var opening = result.opening
    opening.id = id
    opening.path = result.file.identity
    opening.document.privacy = result.file.privacy
    waitingForEncoding[id] = opening.encodings.isEmpty ? nil : order
    guard opening.encodings.isEmpty else { return .new(opening) }
    edited[id] = result.edited
    watch(result.file, as: id)
    preferences.recallPlaces(in: &opening.document, of: result.file)
    if let place = order.target.place { opening.document.move(to: place.nearestOffset(in: opening.document.buffer)) }
    return .new(opening)
  }

  private mutating func watch(_ file: WatchedFile, as id: DocumentID) {
    watched[id] = file
    if !file.privacy.leavesTraces { speakboard_forbid_core_dump() }
    if edited[id] != nil { alarm.watch(file.path) }
  }

  private mutating func look(at id: DocumentID, isThorough: Bool) {
    guard var file = watched[id] else { return }
    let wasWhole = file.change == nil
    file.look(isThorough: isThorough && edited[id] != nil) { edited[id]?.matchesFile == true }
    watched[id] = file
    if wasWhole, file.change != nil { edited[id]?.journalWholeText() }
    if !wasWhole, file.change == nil { watch(file, as: id) }
  }

  private mutating func keepPlaces(of documents: [(id: DocumentID, document: Document)]) {
    notes += preferences.keepPlaces(in: documents.compactMap { id, document in watched[id].map { ($0, document) } })
  }
}
