/// A line, and perhaps a column, as compilers write them: `12` or `12:5`. Both count from 1.
package struct LineAndColumn: Equatable, Sendable {
  package var line: Int
  private var column = 1

  package init(line: Int, column: Int) {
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
    return offset(in: buffer) ?? buffer.lineStart(at: buffer.count)
  }

  /// Nil if there is no such line. A column past the line's end is its end.
  package func offset(in buffer: TextBuffer) -> Int? {
    guard let start = buffer.start(ofLine: line) else { return nil }
    return buffer.offset(characters: column - 1, intoLineAt: start)
  }
}
