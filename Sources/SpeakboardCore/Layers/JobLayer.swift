/// Has a copy of the surface take a message that may be slow, as a job. The copy takes the surface's place only if the
/// job comes to its end, so stopping it changes nothing.
///
/// Where nobody is waiting, as in a script, it passes everything down.
struct JobLayer: Layer {
  private var running: Promised<(stage: Stage, events: [Event])>?

  mutating func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    switch message {
    case .jobEnded:
      guard let result = running.take()?.value else { return [] }
      stage.surface = result.stage.surface
      stage.tools = result.stage.tools
      return result.events
    case .jobStopped:
      running = nil
      return [.say(.cancelled)]
    default:
      guard stage.environment.conditions.isLive, let activity = stage.surface.activity(for: message) else { return nil }
      let promised = Promised(activity) { [stage] progress in Self.work(message, onCopyOf: stage, progress: progress) }
      running = promised
      return [.request(.run(promised.job))]
    }
  }

  private static func work(_ message: Message, onCopyOf stage: Stage, progress: JobProgress) -> (
    stage: Stage, events: [Event]
  ) {
    var stage = stage
    stage.environment.progress = progress
    // The surface itself hands these to the journal.
    _ = stage.surface.text.takeChanges()
    let events = stage.handOverToSurface(message).changingAnnouncements { $0.content = $0.content.condensed }
    return (stage, events)
  }
}
