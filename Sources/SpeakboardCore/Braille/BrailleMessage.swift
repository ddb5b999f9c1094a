/// An announcement that has a braille display for a while, in place of the text.
struct BrailleMessage {
  /// Seconds.
  private static let duration = 4.0

  var text: String
  /// Nil until the reader pans through it. It then stays until a key dismisses it.
  var position: BraillePager.Position?
  private let shownTime: Double

  var deadline: Double? { position == nil ? shownTime + Self.duration : nil }

  /// Nil where the scene shows all that they tell. What tells a secret's key is only ever spoken.
  init?(_ utterances: [Utterance], over scene: BrailleScene, at time: Double) {
    // Behind a focused key, the caret may be out of reach.
    let news = utterances.recordable.filter { !$0.isInText || ($0.isEdit && scene.isOnKey) }.map(\.text)
    guard news.contains(where: { ![scene.focus, scene.text.label, ""].contains($0) }) else { return nil }
    text = news.joined(separator: "  ")
    shownTime = time
  }
}
