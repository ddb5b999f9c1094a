/// What a key comes to: things to say, then inputs for the text.
struct Reaction: Sendable {
  var events: [Event] = []
  var inputs: [Input] = []
  /// As `TypedText` counts them.
  var conversions: [String: Int] = [:]

  static let cancelled: Reaction = Reaction(events: [.say(.cancelled)])

  var allEvents: [Event] {
    let choices: [Event] = conversions.isEmpty ? [] : [.send(.converted(conversions))]
    return events.disclosing(.key) + inputs.map { .send(.input($0)) } + choices
  }

  static func saying(_ contents: Content...) -> Reaction { Reaction(events: [.say(.list(contents))]) }
}
