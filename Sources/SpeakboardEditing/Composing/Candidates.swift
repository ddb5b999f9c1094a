import SpeakboardNarration

/// A list to choose from, of which one is current. It is never empty.
struct Candidates: Sendable {
  let texts: [String]
  private(set) var index: Int = 0

  var current: String { texts[index] }
  var position: Content { .position(index + 1, of: texts.count) }

  init?(_ texts: [String]) {
    guard !texts.isEmpty else { return nil }
    self.texts = texts
  }

  /// Moves to another candidate, going round at both ends.
  mutating func step(by distance: Int) { index = (index + distance + texts.count) % texts.count }

  mutating func choose(_ text: String) { index = texts.firstIndex(of: text) ?? index }

  /// The list without the current candidate, at the one that takes its place. Nil if there is no other.
  func withoutCurrent() -> Candidates? {
    guard var rest = Candidates(texts.filter { $0 != current }) else { return nil }
    rest.index = min(index, rest.texts.count - 1)
    return rest
  }

  /// The candidate that a digit stands for.
  func text(numbered digit: String) -> String? {
    guard let number = Int(digit), texts.indices.contains(number - 1) else { return nil }
    return texts[number - 1]
  }
}
