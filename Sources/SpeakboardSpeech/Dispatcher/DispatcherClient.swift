import SpeakboardCore
import SpeakboardSystem

/// Has a working server say one message at a time, in the chosen voice. It is of no more use once it has thrown.
struct DispatcherClient {
  /// Priority `message` waits its turn beside a screen reader. `text` would be cancelled by one, and `important` would
  /// cancel it.
  private static let priority = DispatcherConnection.set("PRIORITY", to: "message")
  /// Our words already name the punctuation and the capitals that the user has asked for.
  private static let setUp =
    [("NOTIFICATION", "all on"), ("SSML_MODE", "on"), ("PUNCTUATION", "none"), ("CAP_LET_RECOGN", "none")]
    .map { DispatcherConnection.set($0, to: $1) } + [DispatcherConnection.set("SPELLING", to: "off"), priority]

  var router: DispatcherRouter
  private let connection: DispatcherConnection
  private var watch = DispatcherWatch()
  private var prosody: DispatcherProsody?
  /// The number of the message that has not ended.
  private var message: Int?

  var eventsWaiting: Descriptor { connection.socket }

  init(for voice: DispatcherVoice) throws(DispatcherFailure) {
    connection = try DispatcherConnection()
    router = try DispatcherRouter(for: voice, on: connection)
    try connection.ask(Self.setUp)
  }

  mutating func say(_ passage: Passage, by route: DispatcherRouter.Route) throws(DispatcherFailure) {
    let wanted = DispatcherProsody(passage.request)
    let commands = router.select(route) + (exchange(&prosody, with: wanted) == wanted ? [] : wanted.commands)
    let number = try connection.speak(DispatcherMessage(passage, module: route.module), after: commands)
    message = number
    watch.follow(message: number)
  }

  mutating func cancel() throws(DispatcherFailure) {
    guard message.take() != nil else { return }
    watch.noteCancelling()
    try connection.ask([DispatcherConnection.cancel])
  }

  /// Gives `handle` the news of the message. Call it often until the message is over.
  mutating func serve(_ handle: (DispatcherConnection.Event) -> Void) throws(DispatcherFailure) {
    while case let events = try connection.takeEvents(), !events.isEmpty {
      for event in events {
        try watch.note(event)
        guard event.message == message else { continue }
        if event.isLast { message = nil }
        handle(event)
      }
      if message == nil { return }
    }
    guard try watch.needsProbe() else { return }
    let lowPriority = DispatcherConnection.set("PRIORITY", to: "notification")
    watch.follow(probe: try connection.speak(.text(SpeechMarkup(" ")), after: [lowPriority]))
    try connection.ask([Self.priority])
    try serve(handle)
  }
}
