import SpeakboardCore

/// Xcode's two formats for translations.
enum StringsFile {
  /// Foundation's reader of these logs to the terminal, and reports no line.
  static func entries(in text: String) throws(InputError) -> [String: String] {
    let remark = #/\s+|//.*|/\*(?s:.*?)\*//#.matchingSemantics(.unicodeScalar)
    let pair = #/(?:"([^"]*)"|([\w.-]+))\s*=\s*"((?:[^"\\]|\\(?s:.))*+)"\s*;/#.matchingSemantics(.unicodeScalar)
    let escape = #/\\(?:[Uu]([0-9A-Fa-f]{4})|(.))/#.matchingSemantics(.unicodeScalar)
    var entries: [String: String] = [:]
    var rest = text[...]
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
      let (_, quotedName, bareName, value) = match.output
      if let name = quotedName ?? bareName {
        entries[String(name)] = String(value).replacing(escape) { unescaped(digits: $0.1, character: $0.2) }
      }
      rest = rest[match.range.upperBound...]
    }
    return entries
  }

  /// Each string in the first of `languages` that has it.
  static func entries(inCatalog json: JSON, languages: [String]) throws(InputError) -> [String: String] {
    var entries: [String: String] = [:]
    for (name, string) in json["strings"]?.members ?? [] {
      guard let localizations = string["localizations"] else { continue }
      let translations = languages.compactMap { localizations[$0]?["stringUnit"]?["value"] }
      entries[name] = try translations.first?.text()
    }
    return entries
  }

  /// An escape has either hexadecimal digits or one character after its backslash.
  private static func unescaped(digits: Substring?, character: Substring?) -> String {
    if let digits, let code = UInt32(digits, radix: 16), let scalar = Unicode.Scalar(code) { return String(scalar) }
    guard let character else { return "" }
    switch character {
    case "n": return "\n"
    case "t": return "\t"
    case "r": return "\r"
    default: return String(character)
    }
  }
}
