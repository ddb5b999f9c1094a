import SpeakboardCore

/// Rewrites the parts of RTF that pandoc would drop into parts that it keeps.
enum RichText {
  static func mendedForPandoc(_ bytes: [UInt8]) -> [UInt8] {
    // After a character that is given by its number come this many others, for programs that lack it.
    var standIns = 1
    let command =
      /\\\\|(?:\\\*)?\\(footnote|annotation|uc|u|v)(-?\d{1,6})?(?![a-z]) ?((?:\\'[0-9a-fA-F]{2}|[^\\{}\r\n]){0,2})/
    let mended = String(keeping: bytes).replacing(command.matchingSemantics(.unicodeScalar)) { match in
      let (whole, name, number, following) = match.output
      var rest = following ?? ""
      switch name {
      case "uc": standIns = number.flatMap { Int($0) } ?? 1
      case "u":
        for _ in 0..<min(max(standIns, 0), 2) { rest = rest.dropFirst(rest.hasPrefix("\\") ? "\\'00".count : 1) }
        // Before version 3, pandoc takes one character too many for the stand-in, which may be a digit.
        return "{\\uc0\\u\(number ?? "") }" + rest
      case "footnote", "annotation": return "\\footnote\\plain " + rest
      // Hidden text would be dropped. As struck text it is heard, and not taken for what the page shows.
      case "v": return "\\strike\(number ?? "") " + rest
      default: break
      }
      return String(whole)
    }
    return mended.originalBytes
  }
}
