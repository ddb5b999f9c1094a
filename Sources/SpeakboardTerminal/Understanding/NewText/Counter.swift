import SpeakboardText

/// Recognises a line that only counts, such as a ruler, a clock or a tally of tokens.
enum Counter {
  /// The words that stay the same while a line counts.
  static func wording(of line: String) -> String {
    let words = line.split { $0 == " " || $0 == "(" || Borders.isDrawing($0) }
    return words.filter { $0.contains(where: \.isLetter) && !$0.contains(where: \.isNumber) }.joined(separator: " ")
  }

  /// Whether `new` is `old` with other figures. A line that has only gained words is text that grows.
  static func isSame(_ old: String, as new: String) -> Bool {
    guard old != new, old.contains(where: \.isNumber), new.contains(where: \.isNumber), !new.hasPrefix(old + " ") else {
      return false
    }
    // With no words to go by, the letters of the units have to agree.
    let words = wording(of: new)
    guard !words.isEmpty || old.filter(\.isLetter) == new.filter(\.isLetter) else { return false }
    return wording(of: old) == words && ticks(in: old) == ticks(in: new)
  }

  private static func ticks(in line: String) -> String { line.filter(Marks.neverSpinners.contains) }
}
