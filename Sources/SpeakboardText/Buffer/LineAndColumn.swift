/// A line, and perhaps a column, as compilers write them: `12` or `12:5`. Both count from 1.
package struct LineAndColumn: Equatable, Sendable {
  package var line: Int
  private var column = 1
  /// What the line held when the place was found. The text may have changed since, as by edits that are recovered.
  private var words = ""

  package init(line: Int, column: Int, holding words: String = "") {
    self.words = words
    self.line = line
    self.column = column
  }

  package init?(_ text: some StringProtocol) {
    guard let match = String(text).wholeMatch(of: /\+?([0-9]+)(?::([0-9]+))?:?/) else { return nil }
    // A number too large for an Int is past the end of any text.
    line = Int(match.1) ?? .max
    if let digits = match.2 { column = Int(digits) ?? .max }
  }

  /// A line number outside the text gives the first or the last line.
  package func nearestOffset(in buffer: TextBuffer) -> Int {
    guard line > 0 else { return buffer.offset(characters: column - 1, intoLineAt: 0) }
    let named = offset(in: buffer) ?? buffer.lineStart(at: buffer.count)
    let wanted = Array(words.utf8)
    guard !wanted.isEmpty, buffer.bytes(in: buffer.line(at: named)).offsets(of: wanted).isEmpty,
      let moved = buffer.bytes(in: buffer.whole).offsets(of: wanted).min(by: { abs($0 - named) < abs($1 - named) })
    else { return named }
    return buffer.offset(characters: column - 1, intoLineAt: buffer.lineStart(at: moved))
  }

  /// Nil if there is no such line. A column past the line's end is its end.
  package func offset(in buffer: TextBuffer) -> Int? {
    guard let start = buffer.start(ofLine: line) else { return nil }
    return buffer.offset(characters: column - 1, intoLineAt: start)
  }
}
