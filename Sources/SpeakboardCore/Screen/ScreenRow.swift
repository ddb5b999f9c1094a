/// How a cell is drawn.
package struct Pen: Hashable, Sendable {
  package enum Colour: Hashable, Sendable {
    case standard
    case indexed(UInt8)
    case exact(red: UInt8, green: UInt8, blue: UInt8)
  }

  /// What fills a cell behind its character.
  struct Ground: Hashable {
    var colour: Colour
    var isReversed: Bool
  }

  package var foreground: Colour = .standard
  package var background: Colour = .standard
  package var isReversed: Bool = false
  package var isBold: Bool = false
  package var isUnderlined: Bool = false

  var ground: Ground { Ground(colour: isReversed ? foreground : background, isReversed: isReversed) }

  package init() {}
}

package struct ScreenCell: Equatable, Sendable {
  package static let blank: ScreenCell = ScreenCell(" ", pen: Pen())

  /// Nil for the right half of a wide character.
  package var character: Character?
  package var pen: Pen

  package init(_ character: Character?, pen: Pen) {
    self.character = character
    self.pen = pen
  }
}

/// One row of a terminal's screen.
package struct ScreenRow: Equatable, Sendable {
  /// It goes with the row when that scrolls. A row that comes later has a higher one.
  package let id: Int
  /// The cells past its end are blank.
  package var cells: [ScreenCell] = []
  /// Its text ran over the edge, and goes on in the next row.
  package var wraps: Bool = false

  /// With no spaces at its end, unless it wraps.
  package var text: String {
    let end = wraps ? cells.count : (cells.lastIndex { $0.character != " " } ?? -1) + 1
    return text(in: 0..<end)
  }

  package init(id: Int) {
    self.id = id
  }

  package subscript(column: Int) -> ScreenCell { cells.indices.contains(column) ? cells[column] : .blank }

  func text(in columns: Range<Int>) -> String {
    var text = ""
    for column in columns {
      if let character = self[column].character { text.append(character) }
    }
    return text
  }
}
