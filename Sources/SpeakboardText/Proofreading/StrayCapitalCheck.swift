/// Finds the capitals of a Shift key that was held too long or at the wrong time, as in THe and tHE.
struct StrayCapitalCheck {
  /// Shorter words in mixed case are mostly units and symbols, such as pH.
  private static let shortestWord = 3

  let prose: Prose

  var slips: [Slip] {
    let mixed = prose.places(of: .word).filter { Self.hasLaterCapital(prose[$0].text) }
    let counts = Dictionary(mixed.map { (prose[$0].text, 1) }, uniquingKeysWith: +)
    return mixed.compactMap { index in
      let word = prose[index]
      if isShortStarter(index) { return slip(in: word, part: word.text.prefix(2)) }
      let isRepeated = counts[word.text, default: 0] > 1
      // Each side of an apostrophe has its own case, as in O'Neill.
      let parts = word.text.split(whereSeparator: \.isApostrophe)
      return parts.first { isStray(String($0), isRepeated: isRepeated) }.map { slip(in: word, part: $0) }
    }
  }

  private static func hasLaterCapital(_ word: String) -> Bool {
    // The bytes rule out nearly every word, and are quicker than characters.
    word.utf8.dropFirst().contains { $0 < UInt8(ascii: "a") || !UTF8.isASCII($0) }
      && word.dropFirst().contains(where: \.isUppercase)
  }

  private func slip(in word: ProseToken, part: Substring) -> Slip {
    let small = part.lowercased()
    let meansCapital = part.first?.isUppercase == true || (part.count > 2 && part.dropFirst().allSatisfy(\.isUppercase))
    let spellings = meansCapital ? [small.withCapital, small] : [small, small.withCapital]
    let before = word.text[..<part.startIndex]
    let after = word.text[part.endIndex...]
    return word.slip(.strayCapitals, mends: spellings.map { word.replaced(by: "\(before)\($0)\(after)") })
  }

  /// As in "WE left". Inside a sentence, a word in capitals is stressed on purpose.
  private func isShortStarter(_ index: Int) -> Bool {
    let word = prose[index].text
    let next = prose[index + 2]
    let letters = word.prefix { !$0.isApostrophe }
    guard letters.count == 2, letters.allSatisfy(\.isUppercase), prose.isStarter(word) else { return false }
    let startsSentence = prose[index - 1].isEdge || (prose[index - 1].isGap && prose.isSentenceEnd(index - 2))
    guard startsSentence, prose[index + 1].isGap, next.startsSmall else { return false }
    return !prose.rules.mixedCase.contains(word) || prose.isStarter(next.text)
  }

  private func isStray(_ word: String, isRepeated: Bool) -> Bool {
    guard word.allSatisfy(\.isCased), word.contains(where: \.isLowercase), Self.hasLaterCapital(word) else {
      return false
    }
    guard !prose.rules.mixedCase.contains(word) else { return false }
    let small = word.lowercased()
    if prose.isStarter(small) { return true }
    guard word.count >= Self.shortestWord else { return false }
    let capitals = String(word.prefix(while: \.isUppercase))
    let rest = String(word.dropFirst(capitals.count))
    let isKnown = prose.isInDictionary(small) == true || prose.isInDictionary(small.withCapital) == true
    if capitals.isEmpty { return isKnown && (rest.dropFirst().allSatisfy(\.isUppercase) || !isRepeated) }
    // Names such as McDonald and PostScript have a capital further in.
    guard rest.allSatisfy(\.isLowercase), !prose.rules.doubleCapitals.contains(capitals) else { return false }
    let isPlural = rest == "s"
    let isOrdinal = capitals.allSatisfy("IVXL".contains) && prose.rules.afterNumerals.contains(rest)
    guard !isPlural, !isOrdinal else { return false }
    // The spelling checker passes over words in mixed case, so an unknown one is told here unless it seems meant.
    return isKnown || (capitals.count == 2 && !isRepeated)
  }
}
