import SpeakboardText

package struct ScreenCell: Equatable, Sendable {
  /// A base character and up to three combining marks, with 0 for each that is missing.
  /// Numbers cost less than strings when a program floods the screen.
  package typealias Scalars = SIMD4<UInt32>

  package static let blank: ScreenCell = ScreenCell(space, pen: Pen())
  private static let space = Scalars(0x20, 0, 0, 0)

  /// All 0 in the right half of a wide character.
  private var scalars: Scalars
  package var pen: Pen

  var isSpace: Bool { scalars == Self.space }
  var isRightHalf: Bool { scalars == .zero }
  var isDrawing: Bool { Borders.drawing.contains(scalars[0]) }
  /// Neither a blank nor a part of a border.
  var isText: Bool { !isSpace && !isDrawing }
  /// Without any combining marks.
  var character: Character { Character(Unicode.Scalar(scalars[0]) ?? " ") }

  package var text: String {
    var bytes: [UInt8] = []
    append(to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  package init(_ scalars: Scalars, pen: Pen) {
    self.scalars = scalars
    self.pen = pen
  }

  func isOne(of marks: Set<Character>) -> Bool { marks.contains(character) }

  fileprivate func append(to bytes: inout [UInt8]) {
    for index in scalars.indices where scalars[index] != 0 {
      UTF8.encode(Unicode.Scalar(scalars[index]) ?? " ") { bytes.append($0) }
    }
  }
}

/// One row of a terminal's screen.
package struct ScreenRow: Equatable, Sendable {
  /// Stays with the row when it scrolls. A later row has a higher id.
  package let id: Int
  /// Any column beyond these cells is blank.
  package private(set) var cells: [ScreenCell] = []
  /// The row's text ran over the edge, and goes on in the next row.
  package var wraps: Bool = false
  /// A spinner's glyph has been taken out of the row.
  private(set) var hasSpinner: Bool = false

  /// The text without trailing spaces, unless the row wraps.
  package var text: String {
    let end = wraps ? cells.count : (cells.lastIndex { !$0.isSpace } ?? -1) + 1
    return text(in: 0..<end)
  }

  package init(id: Int) {
    self.id = id
  }

  package subscript(column: Int) -> ScreenCell { cells.indices.contains(column) ? cells[column] : .blank }

  func text(in columns: Range<Int>) -> String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(columns.count)
    for column in columns { self[column].append(to: &bytes) }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// With no borders, and no blanks at its ends.
  func spokenText(in columns: Range<Int>) -> String { Borders.removed(from: text(in: columns)).trimmed }

  package mutating func set(_ cell: ScreenCell, at column: Int) {
    guard column >= cells.count else {
      cells[column] = cell
      return
    }
    if cells.isEmpty { cells.reserveCapacity(16) }
    while cells.count < column { cells.append(.blank) }
    cells.append(cell)
  }

  /// The colour of a blank's ink cannot be seen.
  func looksLike(_ other: ScreenRow) -> Bool {
    (0..<max(cells.count, other.cells.count)).allSatisfy { column in
      let own = self[column]
      let theirs = other[column]
      return own == theirs || (own.isSpace && theirs.isSpace && own.pen.ground == theirs.pen.ground)
    }
  }

  mutating func removeSpinner(at columns: Range<Int>) {
    for column in columns { cells[column] = .blank }
    hasSpinner = true
  }

  package mutating func cut(at column: Int) { cells.removeLast(max(cells.count - column, 0)) }
}
