import SpeakboardCore

/// The latest announcement, in the full view. If too long for the screen, it turns a page each time it is repeated.
struct Banner {
  private static let separator = " | "

  private var text = ""
  /// The announcement, unless it only names the character or the word at the caret.
  private var news = ""
  private var page = 0

  /// Takes the latest utterances, leaving out the texts in `inSight`, which the screen shows already.
  mutating func handle(_ utterances: [Utterance], of presentation: Presentation, inSight: [String] = []) {
    guard !utterances.isEmpty else { return }
    // The sentences of reading on are left out. They arrive ahead of the voice, whose place the marked word shows.
    let told = utterances.filter { $0.origin == nil && !inSight.contains($0.text) }
    func words(of utterances: [Utterance]) -> String {
      let contents = utterances.map { presentation.caretLine.news(in: $0.content) }
      return contents.map(presentation.styledNarrator.written).joined(separator: Self.separator)
    }
    let earlier = exchange(&news, with: words(of: told.filter { !$0.isInText }))
    // A line or a paragraph is on the page already, and is not repeated.
    text = words(of: told.filter { !$0.isInText || !$0.content.holdsRunningText })
    page = news == earlier && !news.isEmpty ? page + 1 : 0
  }

  /// The banner fills `top` first. Only `news` may cover the `spare` rows as well.
  func rows(top: Size, spare: Int, narrator: Narrator) -> [[Cell]] {
    func wrapped(_ text: String) -> [[Cell]] { [Cell](text, narrator: narrator).wrapped(width: top.width) }
    var all = wrapped(text)
    if all.count > top.height, !news.isEmpty { all = wrapped(news) }
    let limit = top.height + (news.isEmpty ? 0 : spare)
    guard all.count > limit, limit > 0 else { return Array(all.prefix(limit)) }
    let length = max(limit - 1, 1)
    let start = page % ((all.count + length - 1) / length) * length
    let rows = Array(all[start...].prefix(length))
    guard length < limit, start + length < all.count else { return rows }
    return rows + wrapped(narrator.text(.phrase(.moreToShow))).prefix(1)
  }
}
