/// The languages that a text can be read in, which `Voices/tables/text-languages.txt` lists.
package enum TextLanguages {
  package static let identifiers: [String] = Table.sharedWords("text-languages.txt")
  private static let known = Set(identifiers)

  /// The language of a tag such as `fr-CA`, without its region. Nil if there is no voice for it.
  package static func code(of tag: String) -> String? {
    let code = tag.prefix { $0 != "-" && $0 != "_" }.lowercased()
    return known.contains(code) ? code : nil
  }
}
