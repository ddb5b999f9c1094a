import SpeakboardCore
import SpeakboardSystem

/// What this machine adds to the shipped languages. A check goes without it, to give the same result for everyone.
struct LanguageSources: Sendable {
  let folders: UserFolders
  let variables: [String: String]

  func completing(_ plain: UserLocale) -> UserLocale {
    var locale = plain
    if let own = folders.language(plain.languageCode) { locale.language = own }
    if Language.shipped(plain.languageCode) == nil {
      locale.installedNames = Lazy { DispatcherNames(variables: variables).names(for: plain) }
    }
    return locale
  }
}
