import CLinux
import SpeakboardCore

/// One character as a terminal may safely show it.
struct Cell {
  private static let tabWidth = 4

  let text: String
  let columns: Int
  /// The character's bytes in its text. Nil for a label, a margin or the blank at a line's end.
  var source: Range<Int>?
  /// The escape sequence that sets its colours. Empty for the terminal's own.
  var look: String = ""
  var isCaret: Bool = false
  var isSelected: Bool = false

  init(_ character: Character, narrator: Narrator) {
    if let ascii = character.asciiValue, (0x20..<0x7F).contains(ascii) {
      text = String(character)
      columns = 1
    } else if character == "\t" {
      text = String(repeating: " ", count: Self.tabWidth)
      columns = Self.tabWidth
    } else if character.isUnprintable {
      text = narrator.printable(String(character))
      columns = text.unicodeScalars.reduce(0) { total, scalar in total + (Self.columns(of: scalar) ?? 0) }
    } else {
      let width = Self.columns(of: character)
      // A combining mark by itself has no width, so it is drawn on a space.
      text = width == 0 ? " " + String(character) : String(character)
      columns = max(width, 1)
    }
  }

  private static func columns(of character: Character) -> Int {
    let widths = character.unicodeScalars.map { columns(of: $0) ?? 1 }
    let isOnePicture = character.unicodeScalars.contains { $0 == "\u{200D}" || $0.properties.isEmojiModifier }
    return isOnePicture ? widths[0] : widths.reduce(0, +)
  }

  /// Nil for a scalar whose width the C library does not know.
  private static func columns(of scalar: Unicode.Scalar) -> Int? {
    let width = Int(speakboard_columns(scalar.value))
    return width < 0 ? nil : width
  }
}

extension [Cell] {
  var columns: Int { reduce(0) { $0 + $1.columns } }
  var text: String { map(\.text).joined() }

  init(_ text: String, narrator: Narrator) {
    self = text.map { Cell($0, narrator: narrator) }
  }

  /// Breaks after a blank where it can, or beside a wide character, whose script has no spaces.
  /// Each row after the first starts with `margin`.
  func wrapped(width full: Int, margin: [Cell] = []) -> [[Cell]] {
    var rows: [[Cell]] = []
    var rest = self[...]
    while !rest.isEmpty {
      let lead = rows.isEmpty ? [] : margin
      let width = full - lead.columns
      var row = Array(rest.prefix(width)).prefix(columns: width)
      let words = row.drop { $0.text.allSatisfy(\.isWhitespace) }
      if row.count < rest.count, let last = words.lastIndex(where: { $0.text == " " || $0.columns > 1 }) {
        row = Array(row[...last])
      }
      rows.append(lead + row)
      rest = rest.dropFirst(Swift.max(row.count, 1))
    }
    return rows
  }

  func prefix(columns limit: Int) -> [Cell] {
    var fitting: [Cell] = []
    var room = limit
    for cell in self {
      guard cell.columns <= room else { break }
      fitting.append(cell)
      room -= cell.columns
    }
    return fitting
  }
}
