import SpeakboardText

/// An `.xcstrings` file, which holds a table's strings in every language.
struct StringCatalog: Sendable {
  private struct Entry {
    var texts: [String: String] = [:]
    var needsTranslation = true
  }

  /// Which of a string's variations is taken, best first.
  private static let variations = ["iphone", "other"]

  let sourceLanguage: String
  private var entries: [String: Entry] = [:]

  var languages: Set<String> { Set(entries.values.flatMap(\.texts.keys)).union([sourceLanguage]) }

  init(path: String) throws(InputError) {
    let json = try InputError.inFile(path) { try JSON(path: path) }
    sourceLanguage = (try? json["sourceLanguage"]?.text()) ?? "en"
    for (key, string) in json["strings"]?.members ?? [] {
      var entry = Entry(needsTranslation: (try? string["shouldTranslate"]?.flag()) ?? true)
      for (language, localization) in string["localizations"]?.members ?? [] {
        entry.texts[language] = try InputError.inFile(path) { try Self.value(of: localization)?.text() }
      }
      entries[key] = entry
    }
  }

  func isWritten(in languages: [String]) -> Bool { languages.contains(sourceLanguage) }

  /// Each string in the first of `languages` that has it, or else in another regional form of the first language.
  /// A string that needs no translation is in every language as it was written.
  func entries(in languages: [String]) -> [String: String] {
    let regional = (languages.first ?? "").prefix { $0 != "-" } + "-"
    let isSource = isWritten(in: languages)
    return entries.reduce(into: [:]) { texts, item in
      let (key, entry) = item
      let others = entry.texts.keys.filter { $0.hasPrefix(regional) }.sorted()
      let written = isSource || !entry.needsTranslation ? entry.texts[sourceLanguage] ?? key : nil
      texts[key] =
        languages.lazy.compactMap { entry.texts[$0] }.first ?? written ?? others.first.flatMap { entry.texts[$0] }
    }
  }

  private static func value(of localization: JSON) -> JSON? {
    if let plain = localization["stringUnit"]?["value"] { return plain }
    guard let options = localization["variations"]?.members?.first?.value else { return nil }
    let preferred = variations.compactMap { options[$0] }
    return (preferred + (options.members ?? []).map(\.value)).lazy.compactMap(value).first
  }
}
