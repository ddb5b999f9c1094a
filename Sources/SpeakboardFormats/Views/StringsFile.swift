import SpeakboardCore

/// Xcode's two formats for translations.
enum StringsFile {
  /// Foundation's reader of these logs to the terminal, and reports no line.
  static func entries(in text: String) throws(InputError) -> [String: String] {
    let remark = #/\s+|//.*|/\*(?s:.*?)\*//#.matchingSemantics(.unicodeScalar)
    let pair = #/(?:"([^"]*)"|([\w.-]+))\s*=\s*"((?:[^"\\]|\\(?s:.))*+)"\s*;/#.matchingSemantics(.unicodeScalar)
    let escape = #/\\(?:[Uu]([0-9A-Fa-f]{4})|(.))/#.matchingSemantics(.unicodeScalar)
    var (entries, rest): ([String: String], Substring) = ([:], text[...])
    while !rest.isEmpty {
      if let skipped = rest.prefixMatch(of: remark) {
        rest = rest[skipped.range.upperBound...]
        continue
      }
      guard let match = rest.prefixMatch(of: pair) else {
        throw InputError(
          "broken .strings file: each line must be like \"id.normalTitle\" = \"Text\";",
          line: text[..<rest.startIndex].lines.count)
      }
      entries[String(match.1 ?? match.2 ?? "")] = String(match.3).replacing(escape) { part in
        let coded = part.1.flatMap { UInt32($0, radix: 16) }.flatMap(Unicode.Scalar.init).map(String.init)
        return coded ?? ["n": "\n", "t": "\t", "r": "\r"][part.2] ?? String(part.2 ?? "")
      }
      rest = rest[match.range.upperBound...]
    }
    return entries
  }

  /// Each string in the first of `languages` that has it.
  static func entries(inCatalog json: JSON, languages: [String]) throws(InputError) -> [String: String] {
    var entries: [String: String] = [:]
    for (name, string) in json["strings"]?.members ?? [] {
      entries[name] = try languages.compactMap { string["localizations"]?[$0]?["stringUnit"]?["value"] }.first?.text()
    }
    return entries
  }
}
