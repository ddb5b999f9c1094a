import Foundation
import SpeakboardCore

/// The `.strings` file that translates an Interface Builder file into the locale's language.
struct Translations {
  /// Nil where the file's own words are the ones to use.
  private var entries: [String: String]?

  init(for path: String, locale: UserLocale) throws(InputError) {
    let folder = (path as NSString).deletingLastPathComponent
    let ownName = (URL(filePath: path).deletingLastPathComponent().path as NSString).lastPathComponent
    let isLocalized = ownName.hasSuffix(".lproj")
    let parent = (folder.isEmpty ? "." : folder) + (isLocalized ? "/.." : "")
    let file = ((path as NSString).lastPathComponent as NSString).deletingPathExtension + ".strings"
    var folders = [locale.identifier.replacing("_", with: "-"), locale.identifier, locale.languageCode].map {
      $0 + ".lproj"
    }
    if locale.languageCode != "en" {
      let present = (try? FileManager.default.contentsOfDirectory(atPath: parent)) ?? []
      folders += present.filter { $0.hasPrefix(locale.languageCode + "-") }.sorted()
      if isLocalized, !folders.contains(ownName) { entries = [:] }
    }
    let paths: [String] = folders.map { "\(parent)/\($0)/\(file)" }
    guard let found = paths.first(where: { access($0, F_OK) == 0 }) else { return }
    entries = try InputError.inFile(found) {
      let text = try TextFile.read(found)
      // The format is an old-style property list without its braces.
      let list = try? PropertyListSerialization.propertyList(from: Data("{\(text)\n}".utf8), format: nil)
      guard let entries = list as? [String: String] else {
        throw InputError("broken .strings file: each line must be like \"id.normalTitle\" = \"Text\";")
      }
      return entries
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
