import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// Carrying out what a session has answered.
extension Driver {
  mutating func deliver(_ response: Response) {
    guard journal(response) else { return }
    for case .hush in response.requests { _ = outputs.stopSpeech() }
    outputs.say(response.utterances)
    outputs.observe(response.events)
    if response.events.contains(.didSubmit) { ending = .submitted }
    if response.events.contains(.didCancel) { ending = .cancelled }
    for request in response.requests { carryOut(request) }
    for note in files?.takeNotes() ?? [] { announce(note, cue: .refusal) }
    if !outputs.conditions.isLive { readToEnd() }
  }

  /// An edit is on disk before the user hears that it was made. Returns false if the writing has become a job, which
  /// delivers the rest of the response when it ends.
  private mutating func journal(_ response: Response) -> Bool {
    let edits = response.edits
    guard !edits.isEmpty else { return true }
    guard SlowWork.isSlowToJournal(response.changes), let lent = files.take() else {
      for edit in edits { files?.journal(edit.changes, of: edit.id) }
      return true
    }
    let work = JobWithResult(endingWait?.job.activity ?? .working) { _ in
      var files = lent
      for edit in edits { files.journal(edit.changes, of: edit.id) }
      return files
    }
    var rest = response
    rest.edits = []
    start(work.job, for: .journal(work, rest))
    return false
  }

  private mutating func carryOut(_ request: Request) {
    switch request {
    case .quit: ending = .quit
    case .abort: ending = .aborted
    case .close(let id, let document): files?.close(id, as: document)
    case .copy(let text): outputs.copy(text)
    case .type(let key): outputs.type(key)
    case .hush: break
    case .followSettings: outputs.adopt(session.presentation.environment.vocabulary)
    case .store(let preference):
      outputs.adopt(session.presentation.environment.vocabulary)
      if case .setting(Setting.voice.name, _, _) = preference { outputs.retryVoice() }
      files?.store(preference)
    case .files(let task):
      guard let lent = files.take() else { return }
      let work = JobWithResult(task.activity) { progress in
        var files = lent
        let result = task.run(on: &files, progress: progress)
        return (files: files, result: result)
      }
      start(work.job, for: .files(task, work))
    case .answerRecovery(let id, let isWanted, let text):
      guard let recovered = files?.answerRecovery(of: id, isWanted: isWanted, over: text) else { return }
      deliver(session.respond(to: .document(.restore(recovered))))
    case .run(let job): start(job, for: .surface)
    case .runInBackground(let job):
      wantsBackgroundResult = true
      guard backgroundJob?.isSame(as: job) != true else { return }
      backgroundJob?.progress.stop()
      backgroundJob = job
      outputs.run(job, isAwaited: false)
    }
  }

  /// Says all that is left to read at once, for output that is not live and so has no pace to keep.
  private mutating func readToEnd() {
    while session.presentation.reading != nil {
      let sentence = session.reading(.more).utterances
      if sentence.isEmpty { _ = session.reading(.finished) }
      outputs.say(sentence)
    }
  }
}
