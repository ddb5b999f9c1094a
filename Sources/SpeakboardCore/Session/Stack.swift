/// The layers over a surface, and the one loop that offers them each message.
struct Stack: Sendable {
  var stage: Stage

  /// Top first. This order is all the precedence that there is.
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
    JobLayer(),
  ]

  /// How many seconds after speech ends `Message.pauseEnded` is due.
  var pause: Double? { layers.compactMap { $0.pause(on: stage) }.first }

  init(_ stage: Stage) {
    self.stage = stage
  }

  /// All that comes of a message from outside. No `Event.send` is left in it.
  mutating func receive(_ message: Message) -> [Event] {
    var events = resolve([.send(message)])
    for index in layers.indices {
      events += resolve(layers[index].conclude(after: events, on: &stage))
    }
    return events
  }

  private mutating func resolve(_ events: [Event]) -> [Event] {
    Secrecy.enforce(on: events, stage: stage).flatMap { event in
      guard case .send(let message) = event else { return [event] }
      return resolve(offer(message))
    }
  }

  private mutating func offer(_ message: Message) -> [Event] {
    for index in layers.indices {
      if let events = layers[index].handle(message, on: &stage) { return events }
    }
    return stage.handOverToSurface(message)
  }
}
