/// Has a copy of the surface take a message that may be slow, as a job. The copy takes the surface's place only if the
/// job comes to its end, so stopping it changes nothing.
///
/// Where nobody is waiting, as in a script, it passes everything down.
struct JobLayer: Layer {
  private var running: Promised<(stage: Stage, events: [Event])>?

  mutating func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    switch message {
    case .jobEnded:
      stage.isWaitingForJob = false
      guard let result = running.take()?.value else { return [] }
      stage.surface = result.stage.surface
      stage.tools = result.stage.tools
      return result.events
    case .jobStopped:
      stage.isWaitingForJob = false
      running = nil
      return [.say(.cancelled)]
    case .prepare(let prepare):
      guard stage.environment.conditions.isLive else { return prepare() }
      return start(.working, onCopyOf: &stage) { _ in prepare() }
    default:
      guard stage.environment.conditions.isLive, let activity = stage.surface.activity(for: message) else { return nil }
      return start(activity, onCopyOf: &stage) { $0.handOverToSurface(message) }
    }
  }

  private mutating func start(
    _ activity: Activity, onCopyOf stage: inout Stage, work: @escaping @Sendable (inout Stage) -> [Event]
  ) -> [Event] {
    let promised = Promised(activity) { [stage] progress in
      var copy = stage
      copy.environment.progress = progress
      // The surface itself hands these to the journal.
      _ = copy.surface.takeChanges()
      let events = work(&copy).changingAnnouncements { $0.content = $0.content.condensed }
      return (stage: copy, events: events)
    }
    running = promised
    stage.isWaitingForJob = true
    return [.request(.run(promised.job))]
  }
}
