/// What to look for. Case and accents are ignored unless `isExact`.
struct Search: Sendable {
  var query: String = ""
  var isExact: Bool = false
  var isRegex: Bool = false

  /// Every match in order, and never none. Each comes with its replacement, where `$1` is a regex's first group.
  func matches(in buffer: TextBuffer, replacingWith template: String = "") throws(Refusal) -> [Change] {
    guard !query.isEmpty else { throw Refusal(.phrase(.nothingToFind)) }
    let found =
      isRegex
      ? try RegexSearch(query, isExact: isExact).matches(in: buffer, replacingWith: template)
      : plainMatches(in: buffer).map { Change(range: $0, text: template) }
    guard !found.isEmpty else { throw Refusal(.phrase(.notFound, ["text": .excerpt(query)])) }
    return found
  }

  private func plainMatches(in buffer: TextBuffer) -> [Range<Int>] {
    let folding = FoldedText.Folding(accents: !isExact, letterCase: !isExact)
    let text = FoldedText(buffer.bytes(in: buffer.whole), folding: folding)
    let bytes = text.bytes
    let wanted = FoldedText(ArraySlice(query.utf8), folding: folding).bytes
    guard let first = wanted.first else { return [] }
    var found: [Range<Int>] = []
    var start = 0
    while start + wanted.count <= bytes.count {
      let isMatch = bytes[start] == first && bytes[start..<start + wanted.count].elementsEqual(wanted)
      if isMatch { found.append(text.original(start..<start + wanted.count)) }
      start += isMatch ? wanted.count : 1
    }
    return found
  }
}
