import SpeakboardText

/// All the translation tables of an iOS project. Each file is read once, when a locale first needs it.
struct ProjectStrings: Sendable {
  /// The tables as one locale sees them, merged. Where two have the same key, Localizable wins.
  struct Merged {
    var translations: [String: String]
    /// The strings in the project's own language.
    var fallbacks: [String: String]
    var expectsTranslations: Bool
  }

  private static let english = ["en", "Base", "en-US", "en-GB"]

  /// The keys of plurals, whose wording only the running app can choose.
  let varyingKeys: Set<String>
  private let stringsFiles: [(path: String, language: String)]
  private let catalogs: [StringCatalog]
  private let parsedFiles = ProjectCache<[String: String]>()
  private let faults: ResourceFaults

  /// The languages that have a table, as the project spells them.
  var languages: Set<String> {
    catalogs.reduce(Set(stringsFiles.map(\.language))) { $0.union($1.languages) }.subtracting(["", "Base", "mul"])
  }

  init(files: [String], faults: ResourceFaults) {
    self.faults = faults
    let all = files.filter { ["strings", "xcstrings"].contains($0.fileExtension) && $0.fileStem != "InfoPlist" }
    let tables = all.filter { $0.fileStem != "Localizable" } + all.filter { $0.fileStem == "Localizable" }
    stringsFiles = tables.filter { $0.fileExtension == "strings" }.map {
      ($0, Translations.language(ofFolderHolding: $0) ?? "")
    }
    catalogs = tables.filter { $0.fileExtension == "xcstrings" }.compactMap { path in
      faults.attempt(path) { try StringCatalog(path: path) }
    }
    let plurals = files.filter { $0.fileExtension == "stringsdict" && Self.isInEnglish($0) }
    varyingKeys = Set(plurals.flatMap { path in faults.attempt(path) { try Self.keys(inPluralsAt: path) } ?? [] })
  }

  func merged(for locale: UserLocale) -> Merged {
    let wanted = Translations.languages(for: locale, among: languages.sorted().map { $0 + ".lproj" })
    // A table outside any language's folder applies to every language.
    var merged = Merged(
      translations: entries(in: wanted), fallbacks: entries(in: Self.english + [""]), expectsTranslations: false)
    for catalog in catalogs {
      merged.translations.merge(catalog.entries(in: wanted)) { $1 }
      merged.fallbacks.merge(catalog.entries(in: [catalog.sourceLanguage])) { $1 }
    }
    // A project with no tables is in one language, whichever that is.
    let ownLanguages = catalogs.map(\.sourceLanguage) + (stringsFiles.isEmpty || !catalogs.isEmpty ? [] : ["en"])
    merged.expectsTranslations = !ownLanguages.isEmpty && !ownLanguages.contains(where: wanted.contains)
    return merged
  }

  private static func isInEnglish(_ path: String) -> Bool {
    english.contains(Translations.language(ofFolderHolding: path) ?? "en")
  }

  private static func keys(inPluralsAt path: String) throws -> [String] {
    let entries = try XMLReader.tree(of: TextFile.readXML(path)).child("dict")?.children ?? []
    return entries.filter { $0.name == "key" }.map(\.text)
  }

  private func entries(in languages: [String]) -> [String: String] {
    var merged: [String: String] = [:]
    for language in languages.reversed() {
      for file in stringsFiles where file.language == language {
        let entries = parsedFiles.value(for: file.path) {
          faults.attempt(file.path) { try StringsFile.entries(in: TextFile.read(file.path)) } ?? [:]
        }
        merged.merge(entries) { $1 }
      }
    }
    return merged
  }
}
