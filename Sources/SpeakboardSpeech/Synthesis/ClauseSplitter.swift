/// Knows how much text a synthesizer can be trusted with at once.
package protocol ClauseSplitter: Sendable {
  /// The clauses, in order. Each keeps its scalars in their places, so that word positions hold.
  func clauses(in text: String) -> [Clause]
}

/// A piece of text that a synthesizer voices in one go.
package struct Clause: Equatable, Sendable {
  /// Milliseconds of silence, at the normal rate.
  static let wordPause: Int = 20
  static let commaPause: Int = 140
  static let sentencePause: Int = 320

  var text: String
  /// Scalar offsets in the whole text.
  var start: Int
  var end: Int
  /// Milliseconds of silence after it, at the normal rate.
  var pause: Int
  /// False for nothing but spaces and punctuation, some of which an engine would read out.
  var isSpoken: Bool
}
