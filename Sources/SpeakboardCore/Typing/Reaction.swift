/// What a key comes to once the on-screen keyboard has seen it: things to say, then inputs for the text.
struct Reaction: Sendable {
  var events: [Event] = []
  var inputs: [Input] = []

  var allEvents: [Event] { events + inputs.map { .send(.input($0)) } }
}
