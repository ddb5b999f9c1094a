import SpeakboardNarration

package enum DiffHunk {
  /// Where a hunk starts in the new file, and the definition around it. Nil unless `line` is a hunk's header.
  package static func content(ofHeader line: String) -> Content? {
    guard line.hasPrefix("@"), let hunk = line.wholeMatch(of: /@@ -[0-9,]+ \+([0-9]+)[0-9,]* @@(.*)/),
      let number = Int(hunk.1)
    else { return nil }
    let place = Content.phrase(.hunk, ["line": .number(number)])
    return hunk.2.isEmpty ? place : .list([place, .text(String(hunk.2))])
  }
}
