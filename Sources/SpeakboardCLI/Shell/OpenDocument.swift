import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The file behind a document that is edited, and its recovery journal.
struct OpenDocument: Sendable {
  /// What the user has yet to be told.
  var notes: [Content] = []
  private let folders: UserFolders
  private var file: DocumentFile?
  private var journal: Journal?
  private var earlierEdits = Journal.EarlierEdits.nothing
  private var isJournalFailing = false

  /// Whether the file on disk is still what was last read or written.
  var matchesFile: Bool { (try? file?.wouldOverwrite()) == false }

  /// `identity` names the journal of a text that has no file.
  init(_ file: DocumentFile?, text: TextBuffer, identity: String, folders: UserFolders) {
    self.file = file
    self.folders = folders
    if file?.exists == false { notes.append(.phrase(.newFile)) }
    if file?.isReadOnly == true { notes.append(.phrase(.readOnly)) }
    openJournal(for: file?.identity ?? identity, text: text)
  }

  /// Restores what an earlier editor left.
  mutating func opening(of text: TextBuffer) -> DocumentOpening {
    var document = Document(text)
    if case .edits(let recovered) = earlierEdits {
      earlierEdits = .nothing
      document.restore(recovered)
      // The journal has these edits already.
      _ = document.takeChanges()
      notes.insert(.phrase(.restored), at: 0)
    }
    var opening = DocumentOpening(document, name: file?.name)
    opening.notes = exchange(&notes, with: [])
    if case .editsToOlderFile = earlierEdits { opening.asksToRecover = true }
    return opening
  }

  /// A failure is told the first time.
  mutating func journal(_ changes: [Change]) {
    do {
      try journal?.append(changes)
      isJournalFailing = false
    } catch {
      if !exchange(&isJournalFailing, with: true) { noteJournalFailure(error) }
    }
  }

  func syncJournalSoon() { journal?.syncSoon() }

  mutating func answerRecovery(isWanted: Bool, over text: TextBuffer) -> TextBuffer? {
    guard case .editsToOlderFile(let recovered) = earlierEdits else { return nil }
    earlierEdits = .nothing
    if let path = keep(recovered) {
      journal?.restart(from: text)
      if !isWanted { notes.append(.phrase(.editsKept, ["name": .name(path)])) }
    }
    return isWanted ? recovered : nil
  }

  mutating func save(_ text: TextBuffer, to target: DocumentFile, as request: SaveRequest, progress: JobProgress)
    -> SaveOutcome
  {
    var target = target
    let isSameFile = target.identity == file?.identity
    do {
      if !request.overwrites, try target.wouldOverwrite() { return isSameFile ? .changedOnDisk : .alreadyExists }
    } catch {
      return .failed(reason: error.content)
    }
    if request.convertsToUTF8 { target.convertToUTF8() }
    journal?.waitForCopy()
    do {
      try target.save(text, tag: journal?.tag ?? String(getpid()), progress: progress)
    } catch {
      switch error {
      case .cannotEncode(let refusal): return .cannotEncode(reason: refusal.content)
      case .cannotWrite(let refusal): return progress.isStopped ? .stopped : .failed(reason: refusal.content)
      }
    }
    file = target
    if isSameFile, let journal {
      journal.restart(from: text)
    } else {
      journal.take()?.remove()
      openJournal(for: target.identity, text: text)
      setAsideEarlierEdits(startingFrom: text)
    }
    return .saved(name: target.name)
  }

  /// Later edits count from this text, which was just read from the file.
  mutating func restart(from text: TextBuffer, in reread: DocumentFile) {
    file = reread
    journal?.restart(from: text)
  }

  /// Earlier edits that the user has yet to be asked about stay.
  func discardJournal() {
    if case .editsToOlderFile = earlierEdits { return }
    journal?.remove()
  }

  /// Leaves the edits for the next editor to restore.
  mutating func keepJournal() {
    if case .editsToOlderFile = earlierEdits { return }
    do { try journal?.keep() } catch { noteJournalFailure(error) }
  }

  /// Keeps the text in a file of its own. Its journal would bring the edits back into the next commit or rebase.
  /// Returns where it is kept.
  mutating func setAside(_ text: TextBuffer) -> String? {
    guard let path = keep(text) else { return nil }
    discardJournal()
    return path
  }

  /// The open file, unless the request names another.
  func target(of request: SaveRequest) -> DocumentFile? {
    guard let name = request.name?.trimmed else { return file }
    let named = DocumentFile.new(folders.expanded(name), like: file)
    return named.identity == file?.identity ? file : named
  }

  private mutating func openJournal(for identity: String, text: TextBuffer) {
    do {
      let opened = try Journal(for: identity, text: text, checksum: file?.textChecksum, in: folders)
      earlierEdits = try opened.recover()
      journal = opened
      if opened.hasOtherEditor, file != nil { notes.append(.phrase(.secondEditor)) }
      if case .unreadable(let path) = earlierEdits { notes.append(.phrase(.journalUnreadable, ["name": .name(path)])) }
    } catch {
      noteJournalFailure(error)
    }
  }

  /// The file that was saved over had unsaved edits of its own.
  private mutating func setAsideEarlierEdits(startingFrom text: TextBuffer) {
    switch exchange(&earlierEdits, with: .nothing) {
    case .edits(let old), .editsToOlderFile(let old):
      if let path = keep(old) { notes.append(.phrase(.editsKept, ["name": .name(path)])) }
      journal?.restart(from: text)
    case .nothing, .unreadable: break
    }
  }

  /// If the text cannot be kept, its journal is left as it is, and no more is written to it.
  private mutating func keep(_ text: TextBuffer) -> String? {
    do {
      return try folders.keep(text, named: file?.name ?? "text")
    } catch {
      noteJournalFailure(error)
      journal = nil
      return nil
    }
  }

  private mutating func noteJournalFailure(_ refusal: Refusal) {
    notes.append(.phrase(.journalFailed, ["reason": refusal.content]))
  }
}
