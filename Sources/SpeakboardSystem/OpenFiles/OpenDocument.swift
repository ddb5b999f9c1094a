import Foundation
import SpeakboardCore

/// The file behind a document that is edited, and its recovery journal.
struct OpenDocument: Sendable {
  /// What the user has yet to be told.
  var notes: [Content] = []
  private let folders: UserFolders
  private(set) var privacy: Privacy
  private(set) var file: DocumentFile?
  /// Names the journal and the discarded copies of a text that has no file.
  private let scratchName: String
  private var journal: Journal?
  private var earlierEdits = Journal.EarlierEdits.nothing
  private var isJournalFailing = false

  /// Whether the file on disk is still what was last read or written.
  var matchesFile: Bool { (try? file?.wouldOverwrite()) == false }

  private var identity: String { file?.identity ?? scratchName }

  /// Earlier edits were found for an older file. The journal holds them, and must stay as it is until the user answers.
  private var asksAboutEarlierEdits: Bool {
    guard case .editsToOlderFile = earlierEdits else { return false }
    return true
  }

  init(_ file: DocumentFile?, text: TextBuffer, scratchName: String = "", privacy: Privacy, folders: UserFolders) {
    self.file = file
    self.scratchName = scratchName
    self.privacy = privacy
    self.folders = folders
    if file?.exists == false { notes.append(.phrase(.newFile)) }
    if file?.isReadOnly == true { notes.append(.phrase(.readOnly)) }
    openJournal(text: text)
  }

  /// Restores what an earlier editor left.
  mutating func opening(of text: TextBuffer) -> DocumentOpening {
    var document = Document(text)
    if case .edits(let recovered) = earlierEdits {
      earlierEdits = .nothing
      document.restore(recovered)
      // The restored edits are dropped from the pending changes, since the journal has them already.
      _ = document.takeChanges()
      notes.insert(.phrase(.restored), at: 0)
    }
    var opening = DocumentOpening(document, name: file?.name)
    opening.notes = exchange(&notes, with: [])
    opening.asksToRecover = asksAboutEarlierEdits
    return opening
  }

  mutating func journal(_ changes: [Change]) { write { journal throws(IOError) in try journal.append(changes) } }

  /// For when another program has removed or rewritten the file, and the text may have no other copy.
  mutating func journalWholeText() {
    if !asksAboutEarlierEdits { write { journal throws(IOError) in try journal.markFileUnreliable() } }
  }

  func syncJournalSoon() { journal?.syncSoon() }

  mutating func answerRecovery(isWanted: Bool, over text: TextBuffer) -> TextBuffer? {
    guard case .editsToOlderFile(let recovered) = earlierEdits else { return nil }
    earlierEdits = .nothing
    if keepEarlier(recovered, isTold: !isWanted) { journal?.restart(from: text) }
    return isWanted ? recovered : nil
  }

  /// `privacy` is the privacy of `target`.
  mutating func save(
    _ text: TextBuffer, to target: DocumentFile, privacy: Privacy, as request: SaveRequest, progress: JobProgress
  ) -> SaveOutcome {
    var target = target
    let isSameFile = target.identity == file?.identity
    if request.overwrites, privacy.leavesTraces { keepText(in: target, privacy: privacy) }
    if request.convertsToUTF8 { target.convertToUTF8() }
    journal?.waitForCopy()
    do {
      try target.save(text, overwrites: request.overwrites, options: options(for: privacy), progress: progress)
    } catch {
      switch error {
      case .wouldOverwrite: return isSameFile ? .changedOnDisk : .alreadyExists
      case .cannotEncode(let failure): return .cannotEncode(reason: failure.content)
      case .cannotWrite(let failure): return failure == .stopped ? .stopped : .failed(reason: failure.content)
      }
    }
    self.privacy = privacy
    file = target
    if isSameFile, let journal {
      journal.restart(from: text)
    } else {
      journal.take()?.remove()
      openJournal(text: text)
      setAsideEarlierEdits(startingFrom: text)
    }
    return .saved(name: target.name, path: target.identity, privacy: privacy)
  }

  /// Later edits count from this text, which was just read from the file.
  mutating func restart(from text: TextBuffer, in reread: DocumentFile) {
    file = reread
    journal?.restart(from: text)
  }

  /// The journal stays if it holds earlier edits that the user has yet to answer about.
  func discardJournal() {
    if !asksAboutEarlierEdits { journal?.remove() }
  }

  /// Leaves the edits for the next editor to restore.
  mutating func keepJournal() {
    guard !asksAboutEarlierEdits else { return }
    do { try journal?.keep() } catch { noteJournalFailure(error) }
  }

  /// Keeps a copy of the text, and returns its path. Leaving the text in the journal would not do, since for one of
  /// Git's files it would be restored into the next commit or rebase.
  func setAside(_ text: TextBuffer) throws(IOError) -> String {
    try DiscardedTexts(for: privacy, in: folders).keep(text, of: identity)
  }

  func discardedText(after text: TextBuffer) -> DiscardedText? {
    try? DiscardedTexts(for: privacy, in: folders).text(of: identity, after: text)
  }

  /// The open file, unless the request names another.
  func target(of request: SaveRequest) -> DocumentFile? {
    guard let name = request.name?.trimmed else { return file }
    let named = DocumentFile.new(folders.expanded(name), like: file)
    return named.identity == file?.identity ? file : named
  }

  /// Sets aside the text of a file that is about to be overwritten, since a stray Y is enough to agree to that.
  private mutating func keepText(in target: DocumentFile, privacy: Privacy) {
    // Naming UTF-8 keeps stray bytes, so any file at all can be read that way.
    let readings = [target.encodingName, EncodingName("utf-8")].lazy
    guard let text = readings.compactMap({ try? DocumentFile.open(target.path, encoding: $0).1 }).first, text.count > 0
    else { return }
    do {
      _ = try DiscardedTexts(for: privacy, in: folders).keep(text, of: target.identity)
    } catch {
      notes.append(.phrase(.editsNotKept, ["reason": error.content]))
    }
  }

  private func options(for privacy: Privacy) -> SafeWrite.Options {
    var options = SafeWrite.Options(tag: journal?.tag)
    options.isInPlace = !privacy.leavesTraces
    options.isOwnerOnly = !privacy.sharesWords
    // A failing journal does not stop the save, which is then the only way to keep the text.
    options.willOverwrite = { [journal] in
      try? journal?.markFileUnreliable()
      try? journal?.keep()
    }
    return options
  }

  /// Of a run of failures to write the journal, only the first is told.
  private mutating func write(_ work: (Journal) throws(IOError) -> Void) {
    guard let journal else { return }
    do {
      try work(journal)
      isJournalFailing = false
    } catch {
      if !exchange(&isJournalFailing, with: true) { noteJournalFailure(error) }
    }
  }

  private mutating func openJournal(text: TextBuffer) {
    do {
      let opened = try Journal(for: identity, text: text, checksum: file?.textChecksum, privacy: privacy, in: folders)
      earlierEdits = try opened.recover()
      journal = opened
      if opened.hasOtherEditor, file != nil { notes.append(.phrase(.secondEditor)) }
      if case .unreadable(let path) = earlierEdits { notes.append(.phrase(.journalUnreadable, ["name": .name(path)])) }
    } catch {
      noteJournalFailure(error)
    }
  }

  /// Sets aside any unsaved edits that an earlier editor left for the file that was just saved over.
  private mutating func setAsideEarlierEdits(startingFrom text: TextBuffer) {
    switch exchange(&earlierEdits, with: .nothing) {
    case .edits(let old), .editsToOlderFile(let old):
      if keepEarlier(old, isTold: true) { journal?.restart(from: text) }
    case .nothing, .unreadable: break
    }
  }

  /// If the text cannot be kept, its journal is left as it is, and no more is written to it.
  private mutating func keepEarlier(_ text: TextBuffer, isTold: Bool) -> Bool {
    do {
      _ = try setAside(text)
      if isTold { notes.append(.phrase(.earlierEditsKept)) }
      return true
    } catch {
      noteJournalFailure(error)
      journal = nil
      return false
    }
  }

  private mutating func noteJournalFailure(_ failure: IOError) {
    notes.append(.phrase(.journalFailed, ["reason": failure.content]))
  }
}
