import Foundation

extension StringProtocol {
  /// The character, if there is exactly one.
  package var only: Character? { dropFirst().isEmpty ? first : nil }

  /// Split at LF, CRLF or CR, keeping empty lines.
  package var lines: [String] {
    String(self).split(omittingEmptySubsequences: false) { $0.isLineEnd || $0 == "\r" }.map(String.init)
  }

  package var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }

  /// Without case or accents, for matching what a user types.
  package var folded: String {
    if utf8.allSatisfy({ $0 < 0x80 }) { return lowercased() }
    return folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
  }
}

extension String {
  package var withCapital: String { prefix(1).uppercased() + dropFirst() }
  package var withSmallInitial: String { first?.isUppercase == true ? prefix(1).lowercased() + dropFirst() : self }

  /// Counted by bytes, which is many times quicker than by characters. `text` is not empty.
  package func occurrences(of text: String) -> Int { ArraySlice(utf8).offsets(of: Array(text.utf8)).count }

  package func containsBytes(of text: String) -> Bool {
    // The C library's search is many times quicker, but it stops at a zero byte.
    let found = withCString { start in strstr(start, text) != nil ? true : strlen(start) == utf8.count ? false : nil }
    guard let found, !text.utf8.contains(0) else { return occurrences(of: text) > 0 }
    return found
  }
}

extension Substring {
  package func suffix(while matches: (Character) -> Bool) -> Substring { self[dropLast(while: matches).endIndex...] }

  package func dropLast(while matches: (Character) -> Bool) -> Substring {
    var rest = self
    while let last = rest.last, matches(last) { rest.removeLast() }
    return rest
  }
}
