import SpeakboardCore

/// The Debian packages that hold Hunspell dictionaries. Many languages have none.
enum DictionaryPackages {
  /// Languages whose package is `hunspell-` and their code.
  private static let plain = """
    af an ar be bg bn bo br bs ca cs da dz el eo es et eu fo fr gd gl gu gug he hi hr hu id is it kk kmr ko lo lt lv ml \
    mn ne nl oc pl ro ru si sk sl sr sv sw te th tl tr uk uz vi
    """

  /// By locale, or else by language.
  private static let others = [
    "de": "hunspell-de-de", "de_AT": "hunspell-de-at", "de_CH": "hunspell-de-ch",
    "en": "hunspell-en-us", "en_AU": "hunspell-en-au", "en_CA": "hunspell-en-ca", "en_GB": "hunspell-en-gb",
    "en_ZA": "hunspell-en-za", "pt": "hunspell-pt-br", "pt_PT": "hunspell-pt-pt",
    "nb": "hunspell-no", "nn": "hunspell-no",
    "fa": "myspell-fa", "ga": "myspell-ga", "gv": "myspell-gv", "hy": "myspell-hy", "sq": "myspell-sq",
  ]

  static let byName: [String: String] = plain.split(separator: " ").reduce(into: others) { packages, code in
    packages[String(code)] = "hunspell-" + code
  }

  /// What to tell someone who has no dictionary for `language`.
  static func advice(for language: String, in locale: UserLocale) -> Refusal {
    guard let package = byName[locale.identifier] ?? byName[language] else {
      return Refusal(.phrase(.noDictionary, ["name": .name(language)]))
    }
    return .missing(package)
  }
}
