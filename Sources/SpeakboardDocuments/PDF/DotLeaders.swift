import SpeakboardCore

/// The rows of dots that lead the eye from an entry to its page number or its price.
enum DotLeaders {
  /// The word that stands for a leader. It is a pause in speech.
  static let gap: String = "\t"
  /// Four dots may be an ellipsis and a full stop.
  private static let fewestDots = 5

  /// Joins the lines of each row that has a leader, and leaves a gap in the leader's place.
  static func replacing(in page: [PDFLine]) -> [PDFLine] {
    guard page.contains(where: hasLeader) else { return page }
    var lines = page
    for row in PDFLine.rows(of: page) {
      guard let place = row.firstIndex(where: { hasLeader(page[$0]) }) else {
        // Among entries with leaders, a chapter's own often has only a space before its page.
        if row.count > 1, let last = row.last, Int(page[last].text) != nil {
          let words = row.flatMap { ($0 == last ? [gap] : []) + exchange(&lines[$0].words, with: []) }
          lines[row[0]].words = words
        }
        continue
      }
      // An entry's number before the leader, and its page after it, may each be a line of its own.
      let first = place > 0 && page[row[place - 1]].words.count == 1 ? place - 1 : place
      let last = row.indices.dropFirst(place + 1).prefix { page[row[$0]].words.count == 1 }.last ?? place
      let text = row[first...last].map { exchange(&lines[$0].words, with: []).joined(separator: " ") }.joined(
        separator: " ")
      let parts = text.split(separator: /\ ?(?:[.·…]\ ?){5,}/, omittingEmptySubsequences: false)
      lines[row[place]].words = Array(parts.map { $0.split(separator: " ").map(String.init) }.joined(separator: [gap]))
    }
    return lines.filter { !$0.words.isEmpty }
  }

  private static func hasLeader(_ line: PDFLine) -> Bool {
    var run = 0
    return line.words.contains { word in
      word.unicodeScalars.contains { scalar in
        run = scalar == "." || scalar == "·" || scalar == "…" ? run + 1 : 0
        return run >= fewestDots
      }
    }
  }
}
