import Foundation
import SpeakboardKeyboards
import SpeakboardText

/// What translates an Interface Builder file into the locale's language: a `.strings` file or a string catalog.
struct Translations {
  private static let folderSuffix = ".lproj"
  private static let titleProperties = ["configuration.title", "normalTitle", "title", "text"]
  /// The regions that use Spain's Spanish. All other regions get Latin American Spanish.
  private static let castilianRegions = ["ES", "EA", "IC", "GQ", "PH"]

  /// Nil where the file's own words are the ones to use.
  private let entries: [String: String]?

  init(for path: String, locale: UserLocale) throws(InputError) {
    let ownLanguage = Self.language(ofFolderHolding: path)
    var resources = path.parentFolder
    if ownLanguage != nil { resources += "/.." }
    let stem = path.fileStem
    let languages = Self.languages(for: locale, among: resources.folderContents ?? [])
    let stringsFiles: [String] = languages.map { "\(resources)/\($0).lproj/\(stem).strings" }
    let catalog = "\(resources)/mul.lproj/\(stem).xcstrings"

    if let file = stringsFiles.first(where: { $0.fileExists }) {
      entries = try InputError.inFile(file) { try StringsFile.entries(in: TextFile.read(file)) }
    } else if let ownLanguage, locale.languageCode != "en", !languages.contains(ownLanguage) {
      entries = try Self.entries(inCatalogAt: catalog, languages: languages)
    } else {
      entries = nil
    }
  }

  /// A segment has no id of its own, so it is looked up by its control's id and its index.
  func apply(to key: inout Key, objectID: String, segment: Int? = nil) {
    guard let entries else { return }
    if let segment {
      let title = entries["\(objectID).segmentTitles[\(segment)]"]
      key.origin.isUntranslated = title == nil
      key.title = title ?? key.title
      return
    }
    let title = Self.titleProperties.lazy.compactMap { entries["\(objectID).\($0)"] }.first
    let label = entries[objectID + ".accessibilityLabel"]
    let speaksTranslatedTitle = key.accessibilityLabel == nil && title != nil
    key.origin.isUntranslated = label == nil && !speaksTranslatedTitle
    if let title { key.title = title }
    if let label { key.accessibilityLabel = label }
    if let hint = entries[objectID + ".accessibilityHint"] { key.accessibilityHint = hint }
    if let placeholder = entries[objectID + ".placeholder"] { key.accessibilityValue = placeholder }
  }

  /// "Base" for a file in Base.lproj. Nil for a file that is not localized.
  static func language(ofFolderHolding path: String) -> String? {
    let name = path.absolutePath.parentFolder.fileName
    guard name.hasSuffix(folderSuffix) else { return nil }
    return String(name.dropLast(folderSuffix.count))
  }

  /// The names that the locale's language may have in a project, best first.
  static func languages(for locale: UserLocale, among folders: @autoclosure () -> [String]) -> [String] {
    let code = locale.languageCode
    var languages = [locale.identifier.replacing("_", with: "-"), locale.identifier]
    if code == "es", let region = locale.region, !Self.castilianRegions.contains(region) { languages.append("es-419") }
    languages.append(code)
    guard code != "en" else { return languages }
    // Chinese goes by its script, as in zh-Hant.
    if let script = Locale.Language(identifier: locale.identifier).script {
      languages.append("\(code)-\(script.identifier)")
    }
    let otherRegions = folders().filter { $0.hasPrefix(code + "-") }.sorted()
    return languages + otherRegions.map(\.withoutExtension)
  }

  /// With no catalog, nothing is translated. Nil where the catalog's source language is the one that is wanted.
  private static func entries(inCatalogAt path: String, languages: [String]) throws(InputError) -> [String: String]? {
    guard path.fileExists else { return [:] }
    let catalog = try StringCatalog(path: path)
    return catalog.isWritten(in: languages) ? nil : catalog.entries(in: languages)
  }
}
