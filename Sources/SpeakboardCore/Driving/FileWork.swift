extension FileTask {
  var activity: Activity {
    switch self {
    case .save: .saving
    case .open, .reload: .opening
    case .compare: .working
    }
  }

  /// Returns what the session has to know.
  func run(on files: inout some FileStore, progress: JobProgress) -> Message {
    do {
      switch self {
      case .save(let request, let text):
        return .documents(.saveEnded(request, files.save(text, as: request, progress: progress)))
      case .open(let path, let goal):
        return .documents(.opened(try files.open(path, isForReading: goal.isForReading, progress: progress), goal))
      case .reload(let id, var document):
        document.reload(try files.reload(id, progress: progress), as: .command(AnyPhraseKey(Command.reload)))
        return .document(.reloaded(document))
      case .compare(let id, let document):
        let step = ChangeSpeech.next(in: document, from: try files.savedText(of: id, progress: progress))
        return progress.isStopped ? .documents(.failed(.cancelled)) : .document(step)
      }
    } catch {
      return .documents(.failed(progress.isStopped ? .cancelled : error))
    }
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
