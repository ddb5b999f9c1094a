/// What a key comes to: things to say, then inputs for the text.
struct Reaction: Sendable {
  var events: [Event] = []
  var inputs: [Input] = []
  var learnt: LearntWords?

  static let cancelled: Reaction = Reaction(events: [.say(.cancelled)])

  var allEvents: [Event] { events.disclosing(.key) + inputs.map { .send(.input($0)) } }

  static func saying(_ contents: Content...) -> Reaction { Reaction(events: [.say(.list(contents))]) }
}
