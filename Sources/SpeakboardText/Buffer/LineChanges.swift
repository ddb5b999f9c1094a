import Foundation

extension TextBuffer {
  /// The changes of whole lines that turn this text into `other`, in order. Their ranges are in this text.
  /// Nil if `progress` was stopped.
  package func lineChanges(to other: TextBuffer, progress: JobProgress) -> [Change]? {
    guard let whole = Change(from: self, to: other) else { return [] }
    // Only the lines between the first difference and the last are looked at.
    let start = lineStart(at: whole.range.lowerBound)
    let end = nextLineStart(after: whole.range.upperBound) ?? count
    guard let old = ComparedLine.all(in: string(in: start..<end), progress: progress),
      let new = ComparedLine.all(in: other.string(in: start..<end + other.count - count), progress: progress)
    else { return nil }
    let differences = Difference.all(from: old, to: new, progress: progress)
    guard !progress.isStopped else { return nil }
    return differences.map { difference in
      Change(
        range: old.byteRange(ofLines: difference.old).shifted(by: start),
        text: new.text(ofLines: difference.new))
    }
  }
}

/// A line with its end. It is hashed and compared as one block, which is many times quicker than byte by byte.
private struct ComparedLine: Hashable {
  /// The bytes of all the lines.
  let source: [UInt8]
  let range: Range<Int>

  /// Nil if `progress` was stopped.
  static func all(in text: String, progress: JobProgress) -> [ComparedLine]? {
    let source = Array(text.utf8)
    var lines: [ComparedLine] = []
    var start = 0
    while start < source.count {
      if progress.isStopped(afterItems: lines.count) { return nil }
      let end = source[start...].firstOffset(of: .lineFeed).map { start + $0 + 1 } ?? source.count
      lines.append(ComparedLine(source: source, range: start..<end))
      start = end
    }
    return lines
  }

  static func == (left: ComparedLine, right: ComparedLine) -> Bool {
    guard left.range.count == right.range.count else { return false }
    return left.withBytes { leftBytes in
      right.withBytes { rightBytes in
        guard let leftStart = leftBytes.baseAddress, let rightStart = rightBytes.baseAddress else { return true }
        return memcmp(leftStart, rightStart, leftBytes.count) == 0
      }
    }
  }

  func hash(into hasher: inout Hasher) { withBytes { hasher.combine(bytes: $0) } }

  private func withBytes<Result>(_ use: (UnsafeRawBufferPointer) -> Result) -> Result {
    source.withUnsafeBytes { use(UnsafeRawBufferPointer(rebasing: $0[range])) }
  }
}

extension [ComparedLine] {
  fileprivate func byteRange(ofLines lines: Range<Int>) -> Range<Int> {
    start(ofLine: lines.lowerBound)..<start(ofLine: lines.upperBound)
  }

  fileprivate func text(ofLines lines: Range<Int>) -> String {
    guard let source = first?.source else { return "" }
    return String(decoding: source[byteRange(ofLines: lines)], as: UTF8.self)
  }

  private func start(ofLine index: Int) -> Int { index == 0 ? 0 : self[index - 1].range.upperBound }
}
