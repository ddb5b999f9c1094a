import Foundation
import SpeakboardCore
import SpeakboardSystem

/// The file behind an editing session, and its recovery journal.
final class OpenDocument {
  private let folders: UserFolders
  private var file: DocumentFile?
  private var journal: Journal?
  private var remains = Journal.Remains.nothing
  private var notes: [Content] = []
  private var isJournalFailing = false
  private var hasPreloadedSpeller = false
  private let place: Place?

  /// `identity` names the journal of a text that has no file.
  init(_ file: DocumentFile?, text: TextBuffer, identity: String, place: Place?, folders: UserFolders) {
    self.file = file
    self.place = place
    self.folders = folders
    if let file, !file.exists || file.isReadOnly { notes.append(.phrase(file.exists ? .readOnly : .newFile)) }
    openJournal(for: file?.identity ?? identity, text: text)
  }

  /// Restores what an earlier editor left, places the caret, and says where the user is.
  func start(_ session: inout Session) -> Response {
    var document: Document { session.router.workspace.field.document }
    var caret = file.flatMap { folders.caret(in: $0.identity) }
    if case .edits(let text) = remains, let change = Change(from: document.buffer, to: text) {
      // The journal has these edits already.
      _ = session.restore(change)
      (remains, caret) = (.nothing, document.caret)
      notes.insert(.phrase(.restored), at: 0)
    }
    if let place {
      caret = place.offset(in: document.buffer) ?? document.buffer.lineStart(at: document.buffer.count)
    }
    session.router.workspace.field.document.move(to: caret ?? 0)
    var response = session.start()
    response.utterances.insert(contentsOf: takeNotes().map(session.router.environment.narrator.utterance), at: 1)
    if case .editsToOlderFile = remains {
      response.utterances = response.utterances.prefix(1) + session.askToRecover().utterances
    }
    return response
  }

  func takeNotes() -> [Content] { exchange(&notes, with: []) }

  /// Returns a problem the first time that the journal fails.
  func journal(_ changes: [Change]) -> Content? {
    guard !changes.isEmpty else { return nil }
    do {
      try journal?.append(changes)
      isJournalFailing = false
      return nil
    } catch {
      return exchange(&isJournalFailing, with: true) ? nil : .phrase(.journalFailed, ["reason": error.content])
    }
  }

  func syncJournalSoon() { journal?.syncSoon() }

  func answerRecovery(_ isWanted: Bool, in session: inout Session) throws(Refusal) -> Response? {
    guard case .editsToOlderFile(let text) = remains else { return nil }
    let buffer = session.router.workspace.field.document.buffer
    remains = .nothing
    if let path = keep(text) {
      journal?.restart(from: buffer)
      if !isWanted { return session.announce(.phrase(.editsKept, ["name": .name(path)])) }
    }
    return isWanted ? Change(from: buffer, to: text).map { session.restore($0) } : nil
  }

  func save(_ request: SaveRequest, _ text: TextBuffer) -> SaveOutcome {
    let named = request.name.map(\.trimmed).map {
      DocumentFile.new($0.hasPrefix("~/") ? folders.home + $0.dropFirst() : $0, like: file)
    }
    let isSameFile = named == nil || named?.identity == file?.identity
    guard var target = isSameFile ? file : named else { return .failed(reason: .phrase(.noFile)) }
    do {
      if !request.overwrites, try target.wouldOverwrite() { return isSameFile ? .changedOnDisk : .alreadyExists }
    } catch {
      return .failed(reason: error.content)
    }
    if request.convertsToUTF8 { target.convertToUTF8() }
    journal?.waitForCopy()
    do {
      try target.save(text, tag: journal?.tag ?? String(getpid()))
    } catch {
      switch error {
      case .cannotEncode(let refusal): return .cannotEncode(reason: refusal.content)
      case .cannotWrite(let refusal): return .failed(reason: refusal.content)
      }
    }
    file = target
    if isSameFile, let journal {
      journal.restart(from: text)
    } else {
      journal.take()?.remove()
      openJournal(for: target.identity, text: text)
      setAsideRemains(startingFrom: text)
    }
    return .saved(name: target.name)
  }

  /// The journal stays if it holds edits that the user has neither saved nor thrown away.
  func close(_ session: Session, isQuitting: Bool) throws(Refusal) {
    let document = session.router.workspace.field.document
    if let file, file.exists { try? folders.storeCaret(document.caret, in: file.identity) }
    if case .editsToOlderFile = remains { return }
    if isQuitting || !session.hasUnsavedText {
      journal?.remove()
    } else {
      try journal?.keep()
    }
  }

  func preloadSpeller(of session: Session) {
    let environment = session.router.environment
    guard environment.settings.spellingCue == .on, !exchange(&hasPreloadedSpeller, with: true) else { return }
    Thread.detachNewThread { [speller = environment.services.speller] in _ = speller?.value }
  }

  private func openJournal(for identity: String, text: TextBuffer) {
    do {
      let opened = try Journal(for: identity, text: text, in: folders)
      (remains, journal) = (try opened.recover(), opened)
      if opened.hasOtherEditor, file != nil { notes.append(.phrase(.secondEditor)) }
      if case .unreadable(let path) = remains { notes.append(.phrase(.journalUnreadable, ["name": .name(path)])) }
    } catch {
      notes.append(.phrase(.journalFailed, ["reason": error.content]))
    }
  }

  /// The file that was saved over had unsaved edits of its own.
  private func setAsideRemains(startingFrom text: TextBuffer) {
    switch exchange(&remains, with: .nothing) {
    case .edits(let old), .editsToOlderFile(let old):
      if let path = keep(old) { notes.append(.phrase(.editsKept, ["name": .name(path)])) }
      journal?.restart(from: text)
    case .nothing, .unreadable: break
    }
  }

  /// If the text cannot be kept, its journal is left as it is, and no more is written to it.
  private func keep(_ text: TextBuffer) -> String? {
    do {
      return try folders.keep(text, named: file?.name ?? "text")
    } catch {
      notes.append(.phrase(.journalFailed, ["reason": error.content]))
      journal = nil
      return nil
    }
  }
}
