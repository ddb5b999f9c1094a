import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

extension FileTask {
  var activity: Activity {
    switch self {
    case .save: .saving
    case .open, .reload, .decode: .opening
    case .compare, .check, .setAside, .restore: .working
    }
  }

  /// Does the task, and returns the step that tells the session its result.
  func run(on files: inout some FileStore, progress: JobProgress) -> DocumentsStep {
    do throws(IOError) {
      switch self {
      case .save(let request, let text):
        return .saveEnded(request, files.save(text, as: request, progress: progress))
      case .open(let path, let goal):
        return .opened(try files.open(path, isForReading: goal.isForReading, progress: progress), goal)
      case .reload(let id, let old, let keepsOld):
        var document = old
        let text = try files.reload(id, progress: progress) { text in
          document.reload(text, as: .command(AnyPhraseKey(Command.reload)), progress: progress)
        }
        let note = keepsOld ? Self.setAside(old, of: id, replacedBy: text, in: &files) : nil
        return .current(.reloaded(document, note: note))
      case .compare(let id, let document):
        let saved = try files.savedText(of: id, progress: progress)
        guard let step = ChangeSpeech.next(in: document, from: saved, progress: progress), !progress.isStopped else {
          return .failed(.stopped)
        }
        return .current(step)
      case .decode(let id, let encoding):
        return .opened(try files.decode(id, as: encoding, progress: progress), .editing)
      case .check(let departure):
        guard !progress.isStopped else { throw IOError.stopped }
        return .checked(files.takeDiskNews(isThorough: true), departure)
      case .setAside(let documents, let departure):
        let failure = Self.setAside(documents, in: &files)
        return progress.isStopped ? .failed(.stopped) : .setAside(departure, failure)
      case .restore(let id, let text):
        guard let found = files.discardedText(of: id, after: text) else { throw IOError(.phrase(.nothingDiscarded)) }
        return .current(.restoreDiscarded(found.text, position: found.position))
      }
    } catch {
      return .failed(progress.isStopped ? .stopped : error)
    }
  }

  /// Keeps the text that a reload replaces, since Undo lasts only until closing. Returns what to tell the user.
  private static func setAside(
    _ old: Document, of id: DocumentID, replacedBy new: TextBuffer, in files: inout some FileStore
  )
    -> Content?
  {
    // Nothing is lost if the new text starts with all of the old, as when a log has grown.
    let whole = old.buffer.whole
    if new.count >= whole.count, new.bytes(in: whole) == old.buffer.bytes(in: whole) { return nil }
    guard let failure = setAside([id: old], in: &files) else { return .phrase(.earlierEditsKept) }
    return .phrase(.editsNotKept, ["reason": failure.content])
  }

  /// A document that cannot be kept does not stop the others from being kept. Returns the last failure.
  private static func setAside(_ documents: [DocumentID: Document], in files: inout some FileStore) -> IOError? {
    var failure: IOError?
    for (id, document) in documents {
      do { try files.setAside(document.buffer, of: id) } catch { failure = error }
    }
    return failure
  }
}

extension OpeningGoal {
  fileprivate var isForReading: Bool {
    switch self {
    case .editing, .place: false
    case .reading: true
    case .error(_, let isForReading): isForReading
    }
  }
}
