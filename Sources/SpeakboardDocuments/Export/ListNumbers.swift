import SpeakboardCore

/// Finds the items that Markdown would print with another number than was typed, as it would 2024 after 1999.
struct ListNumbers {
  /// The number that is printed last behind each indentation, and whether every item there was typed as 1.
  private var lists: [Substring: (last: Int, isAllOnes: Bool)] = [:]

  /// The indentation, with any marks of a quotation.
  static func lead(of line: String) -> Substring { line.prefix(while: " \t>".contains) }

  /// Takes the lines in order. A list in which every item is 1 asks to be numbered, so it is left alone.
  mutating func isOutOfStep(_ line: String) -> Bool {
    let lead = Self.lead(of: line)
    let digits = line[lead.endIndex...].prefix(while: \.isDecimalDigit)
    let after = line[digits.endIndex...]
    guard let number = Int(digits), after.first == "." || after.first == ")",
      after.dropFirst().first?.isWhitespace != false
    else { return false }
    let before = lists.updateValue((number, number == 1), forKey: lead)
    guard let before, number - 1 != before.last else { return false }
    guard before.isAllOnes, number == 1 else { return true }
    lists[lead] = (before.last + 1, true)
    return false
  }
}
