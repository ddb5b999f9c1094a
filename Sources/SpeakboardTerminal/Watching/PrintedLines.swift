import SpeakboardEditing
import SpeakboardNarration
import SpeakboardText

/// What is said for the lines that a program prints, one after another. They may be those of a diff.
struct PrintedLines: Sendable {
  /// In columns, since a screen does not show whether blanks were tabs. It is that of the last changed line.
  private var indentation = 0

  mutating func content(of line: String) -> Content {
    if let hunk = DiffHunk.content(ofHeader: line) { return hunk }
    let columns = Self.indentation(ofChanged: line)
    defer { indentation = columns ?? 0 }
    guard let columns, columns != indentation else { return .text(line) }
    return .list([columns == 0 ? .phrase(.noIndent) : .counted(.indentedBy, columns), .text(line)])
  }

  /// Nil unless the line has a diff's sign and some text. One space after the sign may be that of a list's bullet.
  private static func indentation(ofChanged line: String) -> Int? {
    guard line.count > 1, line.first == "+" || line.first == "-" else { return nil }
    let columns = line.dropFirst().prefix { $0 == " " }.count
    return columns == 1 ? 0 : columns
  }
}
