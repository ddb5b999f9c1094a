import SpeakboardCore

/// The Debian packages that hold Hunspell dictionaries. Many languages have none.
enum DictionaryPackages {
  /// By locale, or else by language.
  static let byName: [String: String] = Table.sharedByKey("dictionary-packages.txt").mapValues(\.text)

  /// What to tell someone who has no dictionary for `language`.
  static func advice(for language: String, in locale: UserLocale, on system: SystemPackages = .current) -> IOError {
    guard system.isDebian else { return IOError(.phrase(.missingDictionary, ["name": .name(language)])) }
    guard let package = byName[locale.identifier] ?? byName[language] else {
      return IOError(.phrase(.noDictionary, ["name": .name(language)]))
    }
    return .missingPackage(package, on: system)
  }
}
