extension Document {
  /// Moving onto a line says at most this many bytes of it.
  static let longLine: Int = 4000

  var contentAtCaret: Content { content(at: caret) }

  func content(at offset: Int) -> Content {
    guard let character = buffer.character(at: offset) else { return .phrase(.end) }
    return .character(character)
  }

  /// A huge line is cut at a word, and says so.
  func lineContent(at offset: Int) -> Content {
    var start = buffer.lineStart(at: offset, reach: Self.longLine)
    if start > 0, buffer[start - 1] != buffer.lineBreak { start = buffer.word(at: offset).lowerBound }
    let end = buffer.lineEnd(at: start, reach: Self.longLine)
    guard buffer.character(at: end)?.isLineEnd == false else { return .text(buffer.string(in: start..<end)) }
    let cut = max(start, buffer.previousWordStop(before: end))
    return .list([.text(buffer.string(in: start..<cut)), .phrase(.lineContinues)])
  }
}
