import Foundation
import SpeakboardCore

/// Recognises the text of a scanned page.
struct Tesseract: Sendable {
  static let package: String = "tesseract-ocr"
  private static let pointsInInch = 72.0

  private let programs: Programs
  /// The user's language and English, as far as they are installed.
  private let languages: [String]

  /// Nil if it is not installed.
  init?(programs: Programs, locale: UserLocale) {
    guard let listed = try? programs.output(of: ["tesseract", "--list-langs"], from: Self.package, given: []) else {
      return nil
    }
    let installed = String(keeping: listed.bytes).lines
    let own = Locale.LanguageCode(locale.languageCode).identifier(.alpha3)
    languages = (own == "eng" ? ["eng"] : [own, "eng"]).compactMap(\.self).filter(installed.contains)
    // Pages are recognised side by side, and Tesseract's own threads would then only hinder each other.
    self.programs = Programs(
      variables: programs.variables.merging(["OMP_THREAD_LIMIT": "1"]) { $1 }, progress: programs.progress)
  }

  /// Each paragraph is a block. Heights are left at 0, since those of recognised letters vary too much to tell a heading.
  func lines(in picture: [UInt8]) -> [PDFLine] {
    let options =
      ["--dpi", String(Poppler.resolution)] + (languages.isEmpty ? [] : ["-l", languages.joined(separator: "+")])
    guard
      let table = try? programs.output(
        of: ["tesseract", "stdin", "stdout"] + options + ["tsv"], from: Self.package, given: picture)
    else { return [] }
    var lines: [PDFLine] = []
    var block = 0
    // The columns are the level, five numbers, the left, top, width and height, the confidence and the text.
    for row in String(keeping: table.bytes).lines.map({ $0.split(separator: "\t") }) where row.count > 10 {
      let box = row[6...9].map { (Double($0) ?? 0) * Self.pointsInInch / Double(Poppler.resolution) }
      if row[0] == "3" { block += 1 }
      if row[0] == "4" { lines.append(PDFLine(block: block, left: box[0], bottom: box[1] + box[3])) }
      if row[0] == "5", row.count > 11, !row[11].trimmed.isEmpty, !lines.isEmpty {
        lines[lines.count - 1].words.append(row[11].trimmed)
      }
    }
    return lines.filter { !$0.words.isEmpty }
  }
}
