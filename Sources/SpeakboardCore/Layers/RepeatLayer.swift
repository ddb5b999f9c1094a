/// Notes every input, so that a review command can tell when it is pressed again.
struct RepeatLayer: Layer {
  func handle(_ message: Message, on stage: inout Stage) -> [Event]? {
    if case .input(let input) = message { stage.tools.review.note(input) }
    return nil
  }
}
