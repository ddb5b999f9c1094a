import SpeakboardText

/// Xcode's `.strings` format for translations.
enum StringsFile {
  /// Parses a `.strings` file. Foundation's parser logs to the terminal, and reports no line for an error.
  static func entries(in text: String) throws(InputError) -> [String: String] {
    let remarks = #/(?:\s+|//.*|/\*(?s:.*?)\*/)*+/#.matchingSemantics(.unicodeScalar)
    let word = #/"((?:[^"\\]++|\\(?s:.))*+)"|([\w.$:/-]+)/#.matchingSemantics(.unicodeScalar)
    var rest = text[...]
    func skipRemarks() {
      if let skipped = rest.prefixMatch(of: remarks) { rest = rest[skipped.range.upperBound...] }
    }
    func takeWord() -> String? {
      guard let match = rest.prefixMatch(of: word), let spelled = match.1 ?? match.2 else { return nil }
      rest = rest[match.range.upperBound...]
      skipRemarks()
      return Escapes.undone(in: spelled)
    }
    func take(_ mark: Character) -> Bool {
      guard rest.first == mark else { return false }
      rest.removeFirst()
      skipRemarks()
      return true
    }
    var entries: [String: String] = [:]
    skipRemarks()
    while !rest.isEmpty {
      let start = rest.startIndex
      // A name with no value stands for itself.
      guard let name = takeWord(), let value = take("=") ? takeWord() : name, take(";") else {
        throw InputError(
          "broken .strings file: each line must be like \"id.normalTitle\" = \"Text\";",
          line: text[..<start].lines.count)
      }
      entries[name] = value
    }
    return entries
  }
}
