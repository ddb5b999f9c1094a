/// The parts of a message for git: its subject, its body, and the trailers and comments around them.
package struct CommitMessage {
  package static let subjectWidth: Int = 50
  package static let bodyWidth: Int = 72
  /// In bytes. Whatever lies further into the file is taken for the diff that git shows under the message.
  private static let longest = 1 << 16
  /// Git drops all that follows the comment which holds this.
  private static let scissors = "- >8 -"

  private let buffer: TextBuffer
  private var subjectStart: Int?
  private var end: Int

  package init(_ buffer: TextBuffer) {
    self.buffer = buffer
    end = min(buffer.count, Self.longest)
    for start in sequence(first: 0, next: buffer.nextLineStart) {
      guard start < end else { return }
      if isComment(at: start) {
        if buffer.string(in: buffer.line(at: start)).contains(Self.scissors) { end = start - 1 }
      } else if subjectStart == nil, !buffer.isBlankLine(at: start) {
        subjectStart = start
      }
    }
  }

  /// How many characters the line may have. Nil for a line that is no part of the message.
  package func width(ofLineAt start: Int) -> Int? {
    guard start <= end, !isComment(at: start) else { return nil }
    return start == subjectStart ? Self.subjectWidth : Self.bodyWidth
  }

  /// The subject has to stay one line, and so does a trailer such as Signed-off-by.
  func mayWrap(_ line: Range<Int>) -> Bool {
    line.lowerBound <= end && line.lowerBound != subjectStart && !isTrailer(line)
  }

  private func isComment(at start: Int) -> Bool { buffer.character(at: start) == "#" }

  private func isTrailer(_ line: Range<Int>) -> Bool {
    let lines = sequence(first: line.lowerBound, next: buffer.previousLineStart)
    let paragraph = lines.prefix { !buffer.isBlankLine(at: $0) }.map { buffer.string(in: buffer.line(at: $0)) }
    let areKeyed = paragraph.allSatisfy(Self.startsWithKey)
    guard areKeyed, let next = buffer.nextLineStart(after: line.upperBound) else { return areKeyed }
    // A sentence that starts with "Note:" and runs on is no trailer.
    let below = buffer.string(in: buffer.line(at: next))
    return below.allSatisfy(\.isBlank) || isComment(at: next) || Self.startsWithKey(below)
  }

  private static func startsWithKey(_ line: String) -> Bool { line.starts(with: /[A-Za-z-]+:\s/) }
}
