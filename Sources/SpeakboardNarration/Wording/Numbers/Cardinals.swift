import SpeakboardText

/// Writes numbers out, for a language whose voice would misread their digits. Its `numbers.txt` has the words.
struct Cardinals {
  private let lines: [String: Entry]
  /// The values that have a word of their own, such as 100 and 1000, largest first.
  private let units: [Int]

  /// Nil for a language whose voice can be given the digits as they are.
  init?(_ language: Language?) {
    guard let lines = language?.numberRules, let units = lines["cardinal.units"] else { return nil }
    self.lines = lines
    self.units = Table.words(listedIn: units.text).compactMap { Int($0) }.filter { $0 > 1 }.sorted(by: >)
  }

  /// What a language's voice is given for some numbers with spaces between them.
  static func reading(of numbers: String, in language: Language?) -> String {
    guard let cardinals = Cardinals(language) else { return numbers }
    let readings = numbers.split(separator: " ").map { digits in
      guard let value = Int(digits) else { return String(digits) }
      return cardinals.words(for: value).joined()
    }
    return readings.joined(separator: " ")
  }

  func words(for value: Int) -> [String] {
    if let line = lines["cardinal.\(value)"] { return Table.words(listedIn: line.text) }
    guard let unit = units.first(where: { $0 <= value }) else { return [String(value)] }
    let rest = value % unit
    if rest > 0 { return words(for: value - rest) + words(for: rest) }
    return words(for: value / unit) + Table.words(listedIn: lines["cardinal.unit.\(unit)"]?.text)
  }
}
