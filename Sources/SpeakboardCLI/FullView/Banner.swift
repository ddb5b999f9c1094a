import SpeakboardCore

/// The latest announcement, in the full view. One that is too long for the screen turns a page each time it is repeated.
struct Banner {
  private var text = ""
  /// It can be read in the text as well, so it need not cover any that follows the caret.
  private(set) var isInText: Bool = false
  private var page = 0

  /// What is `inSight` already is not shown twice.
  mutating func take(_ utterances: [Utterance], inSight: [String] = []) {
    guard !utterances.isEmpty else { return }
    // Reading on is a sentence ahead of the voice, and the marked word shows where that is.
    let told = utterances.filter { $0.origin == nil && !inSight.contains($0.text) }
    let new = told.map(\.text).joined(separator: " | ")
    let isNewInText = told.allSatisfy(\.isInText)
    page = new == text && isNewInText == isInText ? page + 1 : 0
    text = new
    isInText = isNewInText
  }

  func rows(atMost limit: Int, width: Int, narrator: Narrator) -> [[Cell]] {
    let all = [Cell](text, narrator: narrator).wrapped(width: width)
    guard all.count > limit, limit > 0 else { return Array(all.prefix(limit)) }
    let length = max(limit - 1, 1)
    let start = page % ((all.count + length - 1) / length) * length
    let rows = Array(all[start...].prefix(length))
    guard length < limit, start + length < all.count else { return rows }
    return rows + [[Cell](narrator.text(.phrase(.moreToShow)), narrator: narrator).prefix(columns: width)]
  }
}
