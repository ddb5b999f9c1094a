import Foundation
import SpeakboardCore

/// What translates an Interface Builder file into the locale's language: a `.strings` file or a string catalog.
struct Translations {
  /// Nil where the file's own words are the ones to use.
  private var entries: [String: String]?

  init(for path: String, locale: UserLocale) throws(InputError) {
    let folder = (path as NSString).deletingLastPathComponent
    let ownName = (URL(filePath: path).deletingLastPathComponent().path as NSString).lastPathComponent
    let isLocalized = ownName.hasSuffix(".lproj")
    let parent = (folder.isEmpty ? "." : folder) + (isLocalized ? "/.." : "")
    let stem = ((path as NSString).lastPathComponent as NSString).deletingPathExtension
    let code = locale.languageCode
    var languages = [locale.identifier.replacing("_", with: "-"), locale.identifier, code]
    if code != "en" {
      let present = parent.folderContents ?? []
      // Chinese goes by its script, as in zh-Hant.
      languages += Locale.Language(identifier: locale.identifier).script.map { ["\(code)-\($0.identifier)"] } ?? []
      languages += present.filter { $0.hasPrefix(code + "-") }.sorted().map { ($0 as NSString).deletingPathExtension }
      if isLocalized, !languages.contains(String(ownName.dropLast(".lproj".count))) { entries = [:] }
    }
    let catalog = "\(parent)/mul.lproj/\(stem).xcstrings"
    let paths: [String] = languages.map { "\(parent)/\($0).lproj/\(stem).strings" }
    if let found = paths.first(where: { $0.fileExists }) {
      entries = try InputError.inFile(found) { try StringsFile.entries(in: TextFile.read(found)) }
    } else if entries != nil, catalog.fileExists {
      entries = try InputError.inFile(catalog) {
        try StringsFile.entries(inCatalog: JSON(path: catalog), languages: languages)
      }
    }
  }

  func apply(to key: inout Key, objectID: String) {
    guard let entries else { return }
    let title = ["configuration.title", "normalTitle", "title", "text"].lazy.compactMap { entries["\(objectID).\($0)"] }
      .first
    let label = entries[objectID + ".accessibilityLabel"]
    key.origin.isUntranslated = (key.accessibilityLabel == nil ? label ?? title : label) == nil
    key.title = title ?? key.title
    key.accessibilityLabel = label ?? key.accessibilityLabel
    key.accessibilityHint = entries[objectID + ".accessibilityHint"] ?? key.accessibilityHint
    key.accessibilityValue = entries[objectID + ".placeholder"] ?? key.accessibilityValue
  }
}
