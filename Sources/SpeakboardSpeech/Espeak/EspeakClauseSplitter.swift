import SpeakboardCore

/// Cuts text into pieces that espeak-ng can be trusted with. Given more at once, it drops words or crashes.
struct EspeakClauseSplitter: ClauseSplitter {
  /// Roughly in phonemes. The engine's buffers hold a thousand for a clause, and two hundred for a word.
  static let clauseBudget: Int = 300
  /// In scalars. A longer word is cut into pieces.
  private static let longestWord = 40
  private static let wordPiece = 16
  /// Scalars are looked up faster than characters, and the first sound waits for this.
  private static let marks = Set(Marks.clause.flatMap(\.unicodeScalars))

  func clauses(in text: String) -> [Clause] {
    // Controls become spaces, since to the engine byte 1 starts a command, 2 starts phonemes, and 0 ends the text.
    let scalars = text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }
    var clauses: [Clause] = []
    var start = 0
    var cost = 0
    var word = 0..<0
    for (index, scalar) in scalars.enumerated() {
      if index >= word.upperBound {
        let wordEnd = scalars[index...].firstIndex(of: " ") ?? scalars.count
        word = index..<wordEnd
      }
      cost += Self.cost(of: scalar)
      let end = index + 1
      let isLast = end == scalars.count
      let next = isLast ? " " : scalars[end]
      // Of a row of marks, only the last one ends the clause.
      let markPause = Self.isMark(next) ? nil : Self.pause(after: scalar)
      let endsWordPiece = word.count > Self.longestWord && (end - word.lowerBound).isMultiple(of: Self.wordPiece)
      let isOverBudget = cost > Self.clauseBudget && next == " "
      guard markPause != nil || endsWordPiece || isOverBudget || isLast else { continue }
      clauses.append(Self.clause(of: scalars[start..<end], pause: markPause ?? Clause.wordPause))
      start = end
      cost = 0
    }
    return clauses
  }

  private static func clause(of scalars: ArraySlice<Unicode.Scalar>, pause: Int) -> Clause {
    let piece = scalars.drop { $0 == " " || isMark($0) }
    // A long row of marks is no more than one pause, so only the first of them is kept.
    let lastBeforeMarks = piece.lastIndex { !isMark($0) } ?? piece.startIndex
    let keptEnd = min(lastBeforeMarks + 2, piece.endIndex)
    return Clause(
      text: String(String.UnicodeScalarView(piece[..<keptEnd])),
      start: piece.startIndex,
      end: scalars.endIndex,
      pause: pause,
      isSpoken: piece.contains(where: isSpoken))
  }

  /// Roughly in phonemes.
  static func cost(of text: String) -> Int { text.unicodeScalars.reduce(0) { $0 + cost(of: $1) } }

  /// A digit becomes a word or two, and a capital or a letter of another script may be spelled out.
  private static func cost(of scalar: Unicode.Scalar) -> Int {
    switch scalar {
    case "0"..."9": 10
    case ":"..."Z": 4
    case _ where scalar.isASCII: 1
    default: 4
    }
  }

  private static func isSpoken(_ scalar: Unicode.Scalar) -> Bool {
    !scalar.isASCII || scalar.properties.isAlphabetic || ("0"..."9").contains(scalar)
  }

  private static func isMark(_ scalar: Unicode.Scalar) -> Bool { marks.contains(scalar) }

  private static func pause(after scalar: Unicode.Scalar) -> Int? {
    guard isMark(scalar) else { return nil }
    return Marks.sentenceEnd.contains(Character(scalar)) ? Clause.sentencePause : Clause.commaPause
  }
}
