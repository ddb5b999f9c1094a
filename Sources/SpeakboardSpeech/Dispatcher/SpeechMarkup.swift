/// A document in SSML, in which text can only be text. It is one line, so none of it can be taken for a command.
struct SpeechMarkup: Equatable {
  let document: String

  /// A mark goes before the scalar at each of `marks`, and has that offset as its name.
  init(_ text: String, marks: Set<Int> = []) {
    var document = "<speak>"
    for (offset, scalar) in text.unicodeScalars.enumerated() {
      if marks.contains(offset) { document += "<mark name=\"\(offset)\"/>" }
      document += Self.escaped(scalar)
    }
    self.document = document + "</speak>"
  }

  /// The server replaces the wide and the small form of a sign by the plain one, so those are escaped too.
  private static func escaped(_ scalar: Unicode.Scalar) -> String {
    switch scalar {
    case "<", "＜", "﹤": "&lt;"
    case ">", "＞", "﹥": "&gt;"
    case "&", "＆", "﹠": "&amp;"
    case " "..."~": String(scalar)
    // The server would join this combining stroke to the end of a tag, which makes ≯.
    case "\u{338}": " "
    case _ where scalar.properties.generalCategory == .control || scalar.properties.isNoncharacterCodePoint: " "
    default: String(scalar)
    }
  }
}
