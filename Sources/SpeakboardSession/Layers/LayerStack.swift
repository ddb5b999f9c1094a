import SpeakboardEditing

/// The layers over a surface, and the one loop that offers them each message.
struct LayerStack: Sendable {
  var state: SessionState
  var jobs: SurfaceJobs = SurfaceJobs()

  /// Top first. This order alone decides which layer gets a message.
  private var layers: [any Layer] = [
    WaitingLayer(),
    DotsLayer(),
    RepeatLayer(),
    KeyHelpLayer(),
    ReadingLayer(),
    ScanningLayer(),
    KeyboardLayer(),
    ComposingLayer(),
    LearningLayer(),
    HistoryLayer(),
    SettingsLayer(),
    DialogLayer(),
    Secrecy(),
    MenuLayer(),
  ]

  /// How many seconds after speech ends `endPause` is due.
  var pause: Double? { layers.compactMap { $0.pause(on: state) }.first }

  init(_ state: SessionState) {
    self.state = state
  }

  /// Carries out `first`, and lets each layer conclude. The result has no `Event.send` or `Event.then` left in it.
  mutating func complete(_ first: [Event]) -> [Event] {
    var events = resolve(first)
    for index in layers.indices {
      events += resolve(layers[index].conclude(after: events, on: &state))
    }
    return events
  }

  /// Tells the topmost layer that asked for a pause that the pause has ended.
  mutating func endPause() -> [Event] {
    guard let index = layers.firstIndex(where: { $0.pause(on: state) != nil }) else { return [] }
    return layers[index].endPause(on: &state)
  }

  mutating func resolve(_ events: [Event]) -> [Event] {
    Secrecy.enforce(on: state.withoutClaims(events), state: state).flatMap { event in
      switch event {
      case .send(let message): resolve(offer(message))
      case .then(let followUp): resolve(carryOut(followUp))
      case .announce, .request, .input, .pressed: [event]
      }
    }
  }

  private mutating func offer(_ message: Message) -> [Event] {
    for index in layers.indices {
      if let events = layers[index].handle(message, on: &state) { return events }
    }
    guard case .input(let input) = message else { return [.untaken] }
    return jobs.run(state.surface.activity(for: input), on: &state) { state in
      state.onSurface { surface, tools, environment in surface.handle(input, with: &tools, in: environment) }
    }
  }
}
