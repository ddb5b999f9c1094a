/// A replacement keeps what the search ignored in the text that it replaces.
extension String {
  /// Capitals that were typed in the search, or in this text's first word, are taken to be meant.
  func withCapitals(of old: String, foundBy query: String) -> String {
    let letters = old.filter(\.isCased)
    let typed = query.filter(\.isCased)
    if letters.count > 1, letters.allSatisfy(\.isUppercase), typed.contains(where: \.isLowercase) {
      return uppercased()
    }
    guard letters.first?.isUppercase == true, typed.first?.isLowercase == true else { return self }
    let oldWords = old.split(whereSeparator: \.isWhitespace)
    let isName = oldWords.count > 1 && oldWords.allSatisfy { $0.first?.isUppercase == true }
    guard isName, !query.contains(where: \.isUppercase) else { return withFirstCapital }
    return split(separator: " ", omittingEmptySubsequences: false).map { String($0).withFirstCapital }.joined(
      separator: " ")
  }

  private var withFirstCapital: String {
    guard let first = firstIndex(where: \.isCased) else { return self }
    guard !self[first...].prefix(while: \.isCased).contains(where: \.isUppercase) else { return self }
    return self[..<first] + self[first].uppercased() + self[first...].dropFirst()
  }

  /// The line ends, tabs and no-break spaces between the old words stand between the new ones, in order.
  func withGaps(of old: String) -> String {
    var gaps = old.split { !$0.isWhitespace }[...]
    if old.first?.isWhitespace == true { gaps = gaps.dropFirst() }
    if old.last?.isWhitespace == true { gaps = gaps.dropLast() }
    let words = split(separator: " ", omittingEmptySubsequences: false)
    var joined = String(words[0])
    for (before, word) in zip(words, words.dropFirst()) {
      let gap = before.isEmpty || word.isEmpty ? nil : gaps.popFirst()
      joined += (gap.flatMap { $0.allSatisfy { $0 == " " } ? nil : $0 } ?? " ") + word
    }
    return joined
  }
}
