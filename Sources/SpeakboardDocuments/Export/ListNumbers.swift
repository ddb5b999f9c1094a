import SpeakboardCore

/// Finds the items that Markdown would print with another number than was typed, as it would 2024 after 1999.
struct ListNumbers {
  /// The last number at each indentation.
  private var last: [Int: Int] = [:]

  /// Takes the lines in order. A list in which every item is 1 asks to be numbered, so it is left alone.
  mutating func isOutOfStep(_ line: String) -> Bool {
    let text = line.drop { $0 == " " }
    let digits = text.prefix(while: \.isDecimalDigit)
    let after = text.dropFirst(digits.count)
    guard let number = Int(digits), after.hasPrefix(". ") || after.hasPrefix(") ") else { return false }
    guard let before = last.updateValue(number, forKey: line.count - text.count) else { return false }
    return number - 1 != before && !(number == before && number <= 1)
  }
}
