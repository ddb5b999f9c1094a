/// How literally a text is read.
struct Manner {
  var level: PunctuationLevel
  /// Whether a program printed the text. Any mark there may be code, though much of it is sentences.
  var isTerminal: Bool = false
  /// Whether every space and every capital is told.
  var isInFull: Bool = false

  /// Whether every symbol is named, as in code.
  var isExact: Bool { level == .all }
  /// Whether the text is read as a person would read it aloud. Elsewhere `$1` is no money, and `1/2` no fraction.
  var isProse: Bool { !isExact && !isTerminal }
}
