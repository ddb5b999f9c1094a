package enum RomanNumeral {
  private static let parts: KeyValuePairs<String, Int> = [
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5,
    "iv": 4, "i": 1,
  ]

  /// `word` must be in lower case. Nil unless it is a Roman numeral in its standard form.
  package static func value(of word: String) -> Int? {
    guard !word.isEmpty, word.utf8.allSatisfy("mdclxvi".utf8.contains) else { return nil }
    var rest = word[...]
    var value = 0
    for (letters, worth) in parts {
      while rest.hasPrefix(letters) {
        rest = rest.dropFirst(letters.count)
        value += worth
      }
    }
    return letters(for: value) == word ? value : nil
  }

  package static func letters(for value: Int) -> String {
    guard let part = parts.first(where: { $0.value <= value }) else { return "" }
    return part.key + letters(for: value - part.value)
  }
}
