import SpeakboardText

/// The Swift files and translations around a file, in one locale.
package struct SwiftProject: Sendable {
  package let root: String
  /// Whether many of its files will be asked about, so that all of them are best parsed at once.
  package let isReadWhole: Bool
  /// The files that `ProjectFiles.list` finds under `root`.
  let files: [String]
  let locale: UserLocale
  let strings: @Sendable () -> ProjectStrings

  package var translationsName: String { "\(locale.identifier) \(locale.numbers.decimalSeparator) \(root)" }
  package var fileCount: Int { files.count }

  /// The record that the Swift reader needs once for each project and locale.
  package var introduction: ReaderRecord {
    let tables = strings()
    let merged = tables.merged(for: locale)
    var record = ReaderRecord(
      "introduction",
      [
        "separator": String(locale.numbers.decimalSeparator),
        "expectsTranslations": String(merged.expectsTranslations),
      ])
    for path in files where path.fileExtension == "swift" {
      record.children.append(ReaderRecord("source", ["path": path]))
    }
    for (key, text) in merged.fallbacks.merging(merged.translations, uniquingKeysWith: { $1 }) {
      let isUntranslated = merged.translations[key] == nil
      record.children.append(
        ReaderRecord("string", ["key": key, "text": text, "isUntranslated": String(isUntranslated)]))
    }
    record.children += tables.varyingKeys.map { ReaderRecord("string", ["key": $0, "varies": "true"]) }
    return record
  }
}
