import SpeakboardCore

/// A text with one kind of line end, and without the characters that XML forbids.
struct CleanText {
  private(set) var text: String = ""
  /// How many characters have become a space.
  private(set) var replaced: Int = 0

  init(_ written: String) {
    var previous: Unicode.Scalar?
    for scalar in written.unicodeScalars {
      defer { previous = scalar }
      switch scalar {
      case "\n" where previous == "\r", "\u{FEFF}" where previous == nil: break
      case "\n", "\r", "\u{B}", "\u{85}", "\u{2028}": text += "\n"
      case "\u{C}", "\u{2029}": text += "\n\n"
      case _ where Self.isForbidden(scalar):
        text += " "
        replaced += 1
      default: text.unicodeScalars.append(scalar)
      }
    }
  }

  private static func isForbidden(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<9, 0x0E..<0x20, 0x7F...0x9F, 0xFFFE, 0xFFFF: true
    default: StrayBytes.byte(for: scalar) != nil
    }
  }
}
