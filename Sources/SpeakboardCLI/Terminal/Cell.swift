import CLinux
import SpeakboardCore

/// One character as a terminal may safely show it.
struct Cell {
  let text: String
  let columns: Int
  var isCaret: Bool = false
  var isSelected: Bool = false

  init(_ character: Character, narrator: Narrator) {
    let first = character.unicodeScalars.first?.value ?? 0
    if (0x20..<0x7F).contains(first), character.isASCII {
      (text, columns) = (String(character), 1)
    } else if character == "\t" || character.isUnprintable {
      text = character == "\t" ? "    " : narrator.printable(String(character))
      columns = text.unicodeScalars.reduce(0) { $0 + max(Int(speakboard_columns($1.value)), 0) }
    } else {
      let widths = character.unicodeScalars.map { Int(speakboard_columns($0.value)) }.map { $0 < 0 ? 1 : $0 }
      let isJoined = character.unicodeScalars.contains { $0 == "\u{200D}" || $0.properties.isEmojiModifier }
      let own = isJoined ? widths[0] : widths.reduce(0, +)
      // A lone mark needs something to sit on.
      (text, columns) = own == 0 ? (" " + String(character), 1) : (String(character), own)
    }
  }
}

extension [Cell] {
  var columns: Int { reduce(0) { $0 + $1.columns } }
  var text: String { map(\.text).joined() }

  init(_ text: String, narrator: Narrator) {
    self = text.map { Cell($0, narrator: narrator) }
  }

  func prefix(columns limit: Int) -> [Cell] {
    var room = limit
    return Array(
      prefix { cell in
        room -= cell.columns
        return room >= 0
      })
  }
}
