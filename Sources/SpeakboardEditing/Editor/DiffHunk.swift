import SpeakboardNarration
import SpeakboardText

package enum DiffHunk {
  /// How many bytes above a line its hunk's header is looked for.
  private static let reach = 1 << 18

  /// Where a hunk starts in the new file, and the definition around it. Nil unless `line` is a hunk's header.
  package static func content(ofHeader line: String) -> Content? {
    guard line.hasPrefix("@"), let hunk = line.wholeMatch(of: /@@+ (?:-[0-9,]+ )+\+([0-9]+)[0-9,]* @@+(.*)/),
      let number = Int(hunk.1)
    else { return nil }
    let place = Content.phrase(.hunk, ["line": .number(number)])
    return hunk.2.isEmpty ? place : .list([place, .text(String(hunk.2))])
  }

  /// How many signs start the line at `offset`. A merge's combined diff has one for each parent.
  static func signCount(at offset: Int, in buffer: TextBuffer) -> Int {
    guard let header = buffer.lastLine(startingWith: "@@", in: max(offset - reach, 0)..<offset) else { return 1 }
    return buffer.skip(from: header, upTo: offset) { $0 == "@" } - header - 1
  }
}
