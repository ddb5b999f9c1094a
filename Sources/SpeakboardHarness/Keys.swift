/// The bytes that xterm sends for each key. Join them with `+`, and with the text that is typed between them.
package enum Keys {
  package static let escape = "\u{1B}"
  package static let enter = "\r"
  package static let tab = "\t"
  package static let backspace = "\u{7F}"
  package static let up = "\u{1B}[A"
  package static let down = "\u{1B}[B"
  package static let right = "\u{1B}[C"
  package static let left = "\u{1B}[D"
  package static let home = "\u{1B}[H"
  package static let end = "\u{1B}[F"

  package static func control(_ letter: Character) -> String {
    guard letter.isLetter, let code = letter.asciiValue else {
      preconditionFailure("Control goes with an ASCII letter, not with \(letter).")
    }
    return String(Unicode.Scalar(code & 0x1F))
  }

  package static func alt(_ character: Character) -> String { escape + String(character) }

  /// F1 to F12.
  package static func function(_ number: Int) -> String {
    let endings = ["OP", "OQ", "OR", "OS", "[15~", "[17~", "[18~", "[19~", "[20~", "[21~", "[23~", "[24~"]
    return escape + endings[number - 1]
  }

  /// Text between the marks that tell a paste from typing.
  package static func paste(_ text: String) -> String { "\u{1B}[200~\(text)\u{1B}[201~" }
}

/// The default keys of the commands that are used most, each under its command's name.
extension Keys {
  package static let save = control("s")
  package static let saveAs = function(4)
  package static let quit = control("q")
  package static let selectAll = control("a")
  package static let copy = control("c")
  package static let wordRight = alt("f")
  package static let documentEnd = alt(">")
  package static let readOn = control("r")
  package static let readLine = control("l")
  package static let readCharacter = alt("c")
  package static let whereAmI = alt("i")
  package static let keyboard = control("k")
  package static let faster = alt("=")
  package static let mark = "\u{0}"
  package static let undo = control("z")
  package static let deleteLine = "\u{1B}[3;6~"
  package static let nextDocument = alt("v")
  package static let reload = alt("R")
  package static let changes = alt("C")
  package static let abort = alt("Q")
  package static let restore = command("restore")
  package static let close = alt("q")
  package static let bookmark = alt("M")
  package static let nextBookmark = alt("j")
  package static let goBack = alt("z")
  package static let nextHeading = alt("h")
  package static let nextError = alt("N")

  /// Runs a command from the palette.
  package static func command(_ name: String) -> String { control("p") + name + enter }
  package static func open(_ name: String) -> String { alt("o") + name + enter }
  package static func find(_ text: String) -> String { control("f") + text + enter }
  package static func runCommand(_ line: String) -> String { alt("!") + line + enter }
  package static func filter(_ line: String) -> String { alt("|") + line + enter }
}
