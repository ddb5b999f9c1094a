/// Finds the capitals of a Shift key that was held too long or at the wrong time, as in THe and tHE.
struct StrayCapitalCheck {
  /// Shorter words in mixed case are units and symbols, such as pH.
  private static let shortestWord = 3

  let prose: Prose

  var slips: [Slip] {
    let mixed = prose.places(of: .word).map { prose[$0] }.filter { Self.mayBeMixed($0.text) }
    let counts = Dictionary(mixed.map { ($0.text, 1) }, uniquingKeysWith: +)
    return mixed.compactMap { word in
      // Each side of an apostrophe has its own case, as in O'Neill.
      let parts = word.text.split(whereSeparator: \.isApostrophe)
      let isRepeated = counts[word.text, default: 0] > 1
      guard let part = parts.first(where: { isStray(String($0), isRepeated: isRepeated) }) else { return nil }
      let small = part.lowercased()
      let meansCapital = part.first?.isUppercase == true || !part.dropFirst().contains(where: \.isLowercase)
      let spellings = meansCapital ? [small.withCapital, small] : [small, small.withCapital]
      let mends = spellings.map { word.replaced(by: word.text[..<part.startIndex] + $0 + word.text[part.endIndex...]) }
      return word.slip(.strayCapitals, mends: mends)
    }
  }

  /// Rules out nearly every word by its bytes, which is quick.
  private static func mayBeMixed(_ word: String) -> Bool {
    word.utf8.dropFirst().contains { $0 < UInt8(ascii: "a") || !UTF8.isASCII($0) }
      && word.dropFirst().contains(where: \.isUppercase)
  }

  private func isStray(_ word: String, isRepeated: Bool) -> Bool {
    guard word.count >= Self.shortestWord, word.allSatisfy(\.isCased), word.contains(where: \.isLowercase),
      word.dropFirst().contains(where: \.isUppercase), !prose.rules.mixedCase.contains(word)
    else { return false }
    let small = word.lowercased()
    if prose.isStarter(small) { return true }
    let capitals = word.prefix(while: \.isUppercase)
    let rest = word.dropFirst(capitals.count)
    let isKnown = prose.isInDictionary(small) == true
    // Names such as McDonald and PostScript have a capital further in, and so have names from code.
    if capitals.isEmpty { return isKnown && (rest.dropFirst().allSatisfy(\.isUppercase) || !isRepeated) }
    guard rest.allSatisfy(\.isLowercase), rest != "s", !prose.rules.doubleCapitals.contains(String(capitals)) else {
      return false
    }
    if capitals.allSatisfy("IVXL".contains), prose.rules.afterNumerals.contains(String(rest)) { return false }
    // The spelling checker passes over words in mixed case, so an unknown one is told here unless it seems meant.
    return isKnown || (capitals.count == 2 && !isRepeated)
  }
}
