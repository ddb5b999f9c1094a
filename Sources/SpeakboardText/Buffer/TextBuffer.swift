/// UTF-8 text in a tree of pieces, so that an edit, or going to a line, costs the same in a file of any size.
///
/// Every position is a byte offset. Line ends stay as they were read.
/// In a file whose lines all end with CR, its strings and characters have LF there, and its bytes keep CR.
package struct TextBuffer: Sendable {
  /// The byte that each line ends with.
  package let lineBreak: UInt8
  package var conventions: TextConventions = TextConventions()
  private(set) var tree: PieceTree
  /// The structure of a document that was converted from another format. An edit drops it.
  package private(set) var marks: TextMarks?

  package var count: Int { tree.count }
  package var whole: Range<Int> { 0..<count }

  /// The text of a file.
  package init(bytes: ArraySlice<UInt8>) {
    let hasOnlyReturns = bytes.firstOffset(of: .lineFeed) == nil && bytes.firstOffset(of: .carriageReturn) != nil
    self.init(bytes, lineBreak: hasOnlyReturns ? .carriageReturn : .lineFeed)
  }

  package init(_ text: String = "") {
    self.init(ArraySlice(text.utf8), lineBreak: .lineFeed)
  }

  package init(_ bytes: [UInt8], marks: TextMarks) {
    self.init(bytes[...], lineBreak: .lineFeed)
    self.marks = marks
  }

  private init(_ bytes: ArraySlice<UInt8>, lineBreak: UInt8) {
    self.lineBreak = lineBreak
    tree = .holding(Piece.pieces(of: bytes, lineBreak: lineBreak))
  }

  package subscript(offset: Int) -> UInt8 { tree.byte(at: offset) }

  package func slices(in range: Range<Int>) -> [ArraySlice<UInt8>] {
    var slices: [ArraySlice<UInt8>] = []
    tree.collectSlices(in: range, into: &slices)
    return slices
  }

  package func bytes(in range: Range<Int>) -> ArraySlice<UInt8> {
    let parts = slices(in: range)
    if parts.count == 1 { return parts[0] }
    var joined: [UInt8] = []
    joined.reserveCapacity(range.count)
    for part in parts { joined += part }
    return joined[...]
  }

  package func string(in range: Range<Int>) -> String {
    String(decoding: Self.swapping(lineBreak, for: .lineFeed, in: bytes(in: range)), as: UTF8.self)
  }

  package mutating func replace(_ range: Range<Int>, with bytes: ArraySlice<UInt8>) {
    marks = nil
    let stored = Self.swapping(.lineFeed, for: lineBreak, in: bytes)
    tree = tree.replacing(range, with: Piece.pieces(of: stored, lineBreak: lineBreak))
  }

  func firstLineBreak(in range: Range<Int>) -> Int? { tree.lineBreak(in: range, isBackward: false) }

  func lastLineBreak(in range: Range<Int>) -> Int? { tree.lineBreak(in: range, isBackward: true) }

  package func lineBreakCount(in range: Range<Int>) -> Int { tree.lineBreakCount(in: range) }

  /// The nearest offset at or before `offset` where a scalar starts.
  package func scalarStart(_ offset: Int) -> Int {
    var start = min(max(offset, 0), count)
    while start > 0, start < count, UTF8.isContinuation(self[start]) { start -= 1 }
    return start
  }

  private static func swapping(_ old: UInt8, for new: UInt8, in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    old == new ? bytes : bytes.map { $0 == old ? new : $0 }[...]
  }
}
