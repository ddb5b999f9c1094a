/// How a view breaks lines into rows, for moving by row.
package protocol ScreenRows: Sendable {
  /// The row that holds `offset`, without any line end. An offset between two rows belongs to the later one.
  func row(at offset: Int, in buffer: TextBuffer) -> Range<Int>
}

extension ScreenRows {
  /// Where Up or Down goes. Nil in the first or the last row.
  package func destination(isBackward: Bool, in document: Document) -> Motion.Destination? {
    let buffer = document.buffer
    let origin = row(at: document.caret, in: buffer)
    guard isBackward ? origin.lowerBound > 0 : origin.upperBound < buffer.count else { return nil }
    let next = buffer.endsLine(at: origin.upperBound) ? buffer.offset(after: origin.upperBound) : origin.upperBound
    let target = row(at: isBackward ? buffer.offset(before: origin.lowerBound) : next, in: buffer)
    let column = document.goalColumn ?? buffer.string(in: origin.lowerBound..<document.caret).count
    let last = buffer.endsLine(at: target.upperBound) ? target.upperBound : buffer.offset(before: target.upperBound)
    let offset = target.lowerBound + buffer.string(in: target).prefix(column).utf8.count
    return Motion.Destination(min(offset, last), goalColumn: column)
  }
}
