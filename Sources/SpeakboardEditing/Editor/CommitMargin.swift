import SpeakboardNarration
import SpeakboardText

/// The cue for a line of a commit message that has just grown too long.
package enum CommitMargin {
  /// Nil unless the edit from `old` to `new` took the caret's line past its limit.
  package static func cue(from old: Document, to new: Document) -> Event? {
    let start = new.buffer.lineStart(at: new.caret)
    let length = length(ofLineAt: start, in: new.buffer)
    guard new.revision != old.revision, length > CommitMessage.subjectWidth else { return nil }
    guard let width = CommitMessage(new.buffer).width(ofLineAt: start), length > width else { return nil }
    guard Self.length(ofLineAt: old.caret, in: old.buffer) <= width else { return nil }
    return .sound(.margin, meaning: .counted(width == CommitMessage.subjectWidth ? .longSubject : .longLine, width))
  }

  /// Blanks at the end do not count, since git drops them.
  private static func length(ofLineAt offset: Int, in buffer: TextBuffer) -> Int {
    buffer.string(in: ShortLine(at: offset, in: buffer).range)[...].dropLast(while: \.isBlank).count
  }
}
