import SpeakboardText

/// A line of a log, without its colours or Android Studio's heading.
struct LogLine {
  /// Android Studio before 2022 indents the further lines of a message by this much.
  private static let oldStudioIndent = 4
  private static let longestHeading = 250

  let number: Int
  let text: String

  /// Android Studio heads only the first line of a message, and indents the others. Both are taken off here, since a
  /// `LogPrefix` stands for what is on every line.
  static func all(in log: String) -> [LogLine] {
    let colour = /\e\[[0-9;]*m/.matchingSemantics(.unicodeScalar)
    let heading = /[-\d ]{0,11}\d\d:\d\d:\d\d\.\d{3} +(?:(\d+-\d+\/\S+ [VDIWEA]\/.*?: )|(?:\d+-\d+ .*? )?[VDIWEA]  )/
      .matchingSemantics(.unicodeScalar)
    var indent = 0
    return log.lines.enumerated().map { index, written in
      let plain = written.utf8.contains(0x1B) ? written.replacing(colour, with: "") : written
      // Indentation that is copied from a web page may be made of spaces that do not break.
      let line = String(String.UnicodeScalarView(plain.unicodeScalars.map { $0 == "\u{A0}" ? " " : $0 }))
      let scalars = line.unicodeScalars
      if line.first?.isNumber == true, let match = line.prefix(longestHeading).prefixMatch(of: heading) {
        indent = match.1 == nil ? match.0.unicodeScalars.count : oldStudioIndent
        return LogLine(number: index + 1, text: String(scalars[match.range.upperBound...]))
      }
      if !scalars.prefix(indent).allSatisfy({ $0 == " " }) { indent = 0 }
      return LogLine(number: index + 1, text: String(scalars.dropFirst(indent)))
    }
  }
}
