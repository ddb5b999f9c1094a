/// A line, and perhaps a column, as compilers write them: `12` or `12:5`. Both count from 1.
package struct Place: Equatable, Sendable {
  package var line: Int
  private var column = 1

  package init?(_ text: some StringProtocol) {
    guard let match = String(text).wholeMatch(of: /\+?([0-9]+)(?::([0-9]+))?:?/) else { return nil }
    line = Int(match.1) ?? .max
    if let digits = match.2 { column = Int(digits) ?? .max }
  }

  /// Nil if there is no such line. A column past the line's end is its end.
  package func offset(in buffer: TextBuffer) -> Int? {
    buffer.start(ofLine: line).map { buffer.offset(characters: column - 1, intoLineAt: $0) }
  }
}
