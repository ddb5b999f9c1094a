/// Reading on, a sentence at a time, so that it starts at once in a file of any size.
struct Reading: Sendable {
  /// A piece for print takes no further sentence once it has this many bytes.
  private static let pieceLength = 400

  let end: Int
  let movesCaret: Bool
  private var position: Int

  var hasMore: Bool { position < end }

  init(on document: Document) {
    let buffer = document.buffer
    position = buffer.isInWord(document.caret) ? buffer.word(at: document.caret).lowerBound : document.caret
    end = buffer.count
    movesCaret = true
  }

  init(lineOf document: Document) {
    let line = document.buffer.line(at: document.caret)
    position = line.lowerBound
    end = line.upperBound
    movesCaret = false
  }

  static func isLongLine(_ document: Document) -> Bool {
    document.buffer.line(at: document.caret).count >= Document.longLine
  }

  /// Moves the caret a sentence back or forward from the one being heard. False for any other command.
  static func skip(_ command: Command, in document: inout Document) -> Bool {
    guard command == .sentenceBack || command == .sentenceForward else { return false }
    let buffer = document.buffer
    let caret = document.caret
    let previous = buffer.sentenceStart(at: buffer.offset(before: buffer.sentenceStart(at: caret)))
    document.move(to: command == .sentenceBack ? previous : buffer.nextSentenceStart(after: caret))
    return true
  }

  mutating func next(in buffer: TextBuffer) -> Event? {
    let start = buffer.skip(from: position, upTo: end, while: \.isBlank)
    guard start < end else { return nil }
    position = min(end, buffer.nextSentenceStart(after: start))
    return .announce(Announcement(content: .text(buffer.string(in: start..<position)), isPassing: true, origin: start))
  }

  /// The rest of the paragraph, or a few sentences of a long one.
  mutating func nextPiece(in buffer: TextBuffer) -> (start: Int, sentences: [Event])? {
    let start = buffer.skip(from: position, upTo: end, while: \.isBlank)
    var sentences: [Event] = []
    while position - start < Self.pieceLength, let sentence = next(in: buffer) {
      sentences.append(sentence)
      let gap = buffer.skip(from: position, downTo: start, while: \.isBlank)..<position
      if buffer.lineBreakCount(in: gap) > 1 { break }
    }
    return sentences.isEmpty ? nil : (start, sentences)
  }
}
