import SpeakboardCore

/// What a plain terminal with light text on black answers to the queries that programs wait for.
///
/// A program asks for anything newer before it asks what the terminal is, and takes the lack of an answer for a no.
enum TerminalQueries {
  /// A VT220 with colour.
  private static let identity = "\u{1B}[?62;22c"
  private static let version = "\u{1B}[>1;10;0c"
  private static let allIsWell = "\u{1B}[0n"
  private static let colours: [Substring: String] = [
    "10": "cccc/cccc/cccc", "11": "0000/0000/0000", "12": "cccc/cccc/cccc",
  ]

  static func answer(to sequence: ControlSequence, on screen: TerminalScreen) -> String? {
    var cursor: String { "\(screen.cursor.row + 1);\(screen.cursor.column + 1)" }
    return switch (sequence.leader, sequence.numbers.first ?? 0, sequence.ending) {
    case (nil, 0, "c"): identity
    case (">", 0, "c"): version
    case (nil, 5, "n"): allIsWell
    case (nil, 6, "n"): "\u{1B}[\(cursor)R"
    case ("?", 6, "n"): "\u{1B}[?\(cursor);1R"
    case (nil, 18, "t"): "\u{1B}[8;\(screen.rows.count);\(screen.columns)t"
    default: nil
    }
  }

  /// Takes the fields of an OSC string.
  static func answer(toCommand fields: [Substring]) -> String? {
    guard fields.count == 2, fields[1] == "?", let colour = colours[fields[0]] else { return nil }
    return "\u{1B}]\(fields[0]);rgb:\(colour)\u{1B}\\"
  }
}
