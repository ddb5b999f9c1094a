/// Cuts text into pieces that the engine can be trusted with. Given more at once, it drops words or crashes.
enum Clauses {
  struct Clause: Equatable {
    var text: String
    /// Scalar offsets in the whole text.
    var start: Int
    var end: Int
    /// Milliseconds of silence after it, at the normal rate.
    var pause: Int
    /// False for nothing but spaces and punctuation, some of which the engine would read out.
    var isSpoken: Bool
  }

  static let commaPause: Int = 140
  private static let sentencePause = 320
  private static let wordPause = 20
  /// Roughly in phonemes. The engine's buffers hold a thousand for a clause, and two hundred for a word.
  private static let clauseBudget = 300
  private static let longestWord = 40
  private static let wordPiece = 16

  static func split(_ text: String) -> [Clause] {
    // Byte 1 starts a command to the engine, 2 starts phonemes, and 0 ends the text.
    let scalars = text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }
    var clauses: [Clause] = []
    var (start, cost, wordStart, wordEnd) = (0, 0, 0, 0)
    for (index, scalar) in scalars.enumerated() {
      if index >= wordEnd {
        (wordStart, wordEnd) = (index, scalars[index...].firstIndex(of: " ") ?? scalars.count)
      }
      let next = index + 1 < scalars.count ? scalars[index + 1] : " "
      cost += scalar.isASCII && !("0"..."Z").contains(scalar) ? 1 : ("0"..."9").contains(scalar) ? 10 : 4
      let cutsWord = wordEnd - wordStart > longestWord && (index + 1 - wordStart).isMultiple(of: wordPiece)
      let markPause = pause(after: next) == nil ? pause(after: scalar) : nil
      guard markPause != nil || cutsWord || (cost > clauseBudget && next == " ") || index + 1 == scalars.count else {
        continue
      }
      let piece = scalars[start...index].drop { $0 == " " || pause(after: $0) != nil }
      // A long row of marks is no more than one pause.
      let kept = piece.prefix((piece.lastIndex { pause(after: $0) == nil } ?? piece.startIndex) - piece.startIndex + 2)
      clauses.append(
        Clause(
          text: String(String.UnicodeScalarView(kept)), start: piece.startIndex, end: index + 1,
          pause: markPause ?? wordPause,
          isSpoken: piece.contains { !$0.isASCII || $0.properties.isAlphabetic || $0.properties.isASCIIHexDigit }))
      (start, cost) = (index + 1, 0)
    }
    return clauses
  }

  private static func pause(after scalar: Unicode.Scalar) -> Int? {
    switch scalar {
    case ".", "!", "?", "。", "！", "？": sentencePause
    case ",", ";", ":", "、": commaPause
    default: nil
    }
  }
}
