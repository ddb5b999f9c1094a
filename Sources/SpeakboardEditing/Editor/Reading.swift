import SpeakboardNarration
import SpeakboardText

/// Reading on, a sentence at a time, so that it starts at once in a file of any size.
package struct Reading: Sendable {
  /// A piece for print takes no further sentence once it has this many bytes.
  private static let pieceLength = 400

  package let movesCaret: Bool
  /// Nil when reading goes to the text's end, which a pipe may move.
  private let end: Int?
  private var position: Int
  /// Where the last unit that was said ends.
  private var lastSaid: Int?
  private var indentation = IndentationSpeech()

  /// Where reading has got to, which falls short of the text's end if more text has arrived since.
  package var endOfRead: Int { position }
  package var goesToEnd: Bool { end == nil }

  package init(on document: Document) {
    let buffer = document.buffer
    position = buffer.isInWord(document.caret) ? buffer.word(at: document.caret).lowerBound : document.caret
    end = nil
    movesCaret = true
  }

  package init(_ range: Range<Int>, movesCaret: Bool) {
    position = range.lowerBound
    end = range.upperBound
    self.movesCaret = movesCaret
  }

  package static func isLongLine(_ document: Document) -> Bool {
    document.buffer.line(at: document.caret).count >= Document.longLine
  }

  /// Moves the caret a sentence back or forward from the one being heard. False for any other command.
  package static func skip(_ command: Command, in document: inout Document) -> Bool {
    guard command == .sentenceBack || command == .sentenceForward else { return false }
    let buffer = document.buffer
    let caret = document.caret
    let previous = buffer.sentenceStart(at: buffer.offset(before: buffer.sentenceStart(at: caret)))
    document.move(to: command == .sentenceBack ? previous : buffer.nextSentenceStart(after: caret))
    return true
  }

  package func hasMore(in buffer: TextBuffer) -> Bool { position < end ?? buffer.count }

  package mutating func next(in buffer: TextBuffer, _ environment: Environment) -> Event? {
    let end = end ?? buffer.count
    let speech = LineSpeech(buffer: buffer, style: movesCaret ? environment.style : Style(), after: lastSaid)
    while true {
      var start = buffer.skip(from: position, upTo: end, while: \.isBlank)
      guard start < end else {
        position = end
        return nil
      }
      // In a terminal, the one space that starts a line may be an empty column.
      let hasLoneSpace =
        start > position && buffer[start - 1] == .space && (start == 1 || buffer[start - 2] == buffer.lineBreak)
      if hasLoneSpace, speech.style.kind == .terminal { start -= 1 }
      let unit = Self.unit(at: start, upTo: end, of: speech)
      position = unit.end
      guard let content = unit.content else { continue }
      lastSaid = buffer.skip(from: unit.end, downTo: start, while: \.isBlank)
      // In a diff, the indentation may be all that has changed.
      let setting = speech.style.kind == .diff ? environment.settings.indentation : .off
      var announcement = indentation.announcement(of: content, at: start, of: speech, as: setting)
      announcement.isPassing = true
      announcement.origin = start
      return .announce(announcement)
    }
  }

  /// The next row, line of code or sentence. The content is nil if the unit is all markup.
  private static func unit(at start: Int, upTo end: Int, of speech: LineSpeech) -> (content: Content?, end: Int) {
    let buffer = speech.buffer
    if let row = speech.row(at: start) { return (row.content, row.end) }
    let lineEnd = buffer.lineEnd(at: start, reach: Document.longLine)
    let isShortLine = lineEnd - start < TextBuffer.longestUnit
    if speech.style.kind == .diff, isShortLine { return (speech.content(at: start), lineEnd) }
    let endsWithLine = isShortLine && (speech.style.kind.isReadByLine || speech.standsAlone(start..<lineEnd))
    let unitEnd = endsWithLine ? lineEnd : min(end, speech.sentenceEnd(from: start))
    return (speech.prose(start..<unitEnd), unitEnd)
  }

  /// The rest of the paragraph, or a few sentences of a long one.
  package mutating func nextPiece(in buffer: TextBuffer, _ environment: Environment) -> (
    start: Int, sentences: [Event]
  )? {
    let start = buffer.skip(from: position, upTo: end ?? buffer.count, while: \.isBlank)
    var sentences: [Event] = []
    while position - start < Self.pieceLength, let sentence = next(in: buffer, environment) {
      sentences.append(sentence)
      let textEnd = buffer.skip(from: position, downTo: start, while: \.isBlank)
      let gap = textEnd..<buffer.skip(from: position, upTo: buffer.count, while: \.isBlank)
      if buffer.lineBreakCount(in: gap) > 1 { break }
    }
    return sentences.isEmpty ? nil : (start, sentences)
  }
}
