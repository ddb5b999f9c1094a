import SpeakboardText

/// A line without its line end, or as much of a huge one as is said at once.
struct ShortLine {
  let range: Range<Int>
  /// Whether the range reaches the end of the line.
  let isWhole: Bool

  init(at offset: Int, in buffer: TextBuffer) {
    let start = buffer.lineStart(at: offset, reach: Document.longLine)
    self.init(start..<buffer.lineEnd(at: start, reach: Document.longLine), in: buffer)
  }

  init(_ range: Range<Int>, in buffer: TextBuffer) {
    self.range = range
    isWhole = buffer.character(at: range.upperBound)?.isLineEnd != false
  }
}
