/// A way for the caret to move.
package enum Motion: Sendable {
  case left, right, wordLeft, wordRight, up, down, paragraphUp, paragraphDown
  case lineStart, lineEnd, pageUp, pageDown, documentStart, documentEnd, sentenceBack, sentenceForward

  private static let pageLines = 20

  var isBackward: Bool {
    [.left, .wordLeft, .up, .paragraphUp, .lineStart, .pageUp, .documentStart, .sentenceBack].contains(self)
  }

  /// Where the caret lands, and the column to keep aiming for. Nil at an edge.
  func destination(in document: Document) -> (offset: Int, goalColumn: Int?)? {
    let (buffer, caret) = (document.buffer, document.caret)
    let offset: Int
    switch self {
    case .up, .down: return vertical(lines: 1, in: document)
    case .pageUp, .pageDown: return vertical(lines: Self.pageLines, in: document)
    case .lineStart: return (buffer.lineStart(at: caret), nil)
    case .lineEnd: return (buffer.lineEnd(at: caret), nil)
    case .documentStart: return (0, nil)
    case .documentEnd: return (buffer.count, nil)
    case .left: offset = buffer.offset(before: caret)
    case .right: offset = buffer.offset(after: caret)
    case .wordLeft: offset = buffer.previousWordStop(before: caret)
    case .wordRight: offset = buffer.nextWordStop(after: caret)
    case .sentenceBack: offset = buffer.sentenceStart(at: buffer.offset(before: caret))
    case .sentenceForward: offset = buffer.nextSentenceStart(after: caret)
    case .paragraphUp: offset = buffer.previousParagraphStart(before: caret)
    case .paragraphDown: offset = buffer.nextParagraphStart(after: caret) ?? buffer.count
    }
    return offset == caret ? nil : (offset, nil)
  }

  private func vertical(lines: Int, in document: Document) -> (offset: Int, goalColumn: Int?)? {
    let buffer = document.buffer
    let origin = buffer.lineStart(at: document.caret)
    var start = origin
    for _ in 0..<lines {
      start = (isBackward ? buffer.previousLineStart(before: start) : buffer.nextLineStart(after: start)) ?? start
    }
    guard start != origin else { return nil }
    let column = document.goalColumn ?? buffer.string(in: origin..<document.caret).count
    return (buffer.offset(characters: column, intoLineAt: start), column)
  }
}
