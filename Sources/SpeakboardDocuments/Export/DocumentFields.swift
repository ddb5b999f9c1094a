import Foundation
import SpeakboardCore

/// What a file says about itself: its title, its author, its date and its language.
struct DocumentFields {
  /// The tag for a language that is not known.
  private static let unknownLanguage = "und"

  /// The text's own title, or else the name of the file.
  let title: String
  let language: String
  private let given: [String: String]

  var isRightToLeft: Bool { Locale.Language(identifier: language).characterDirection == .rightToLeft }

  init(of draft: Draft, for request: ExportRequest) {
    title = draft.title ?? CleanText(request.target.fileStem).text
    given = draft.fields
    let tags = [given["lang"], request.language].compactMap { $0?.replacing("_", with: "-") }
    language = tags.first { $0.wholeMatch(of: /[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*/) != nil } ?? Self.unknownLanguage
  }

  /// Pandoc prints the field `title`, so only a book gets one that the text has not given.
  func forPandoc(writing format: ExportFormat) -> [String: String] {
    var fields = given
    fields["lang"] = language
    fields["dir"] = isRightToLeft ? "rtl" : nil
    guard format == .html || format == .epub else { return fields }
    // A book's own field takes only a date in digits.
    fields["printed-date"] = fields.removeValue(forKey: "date")
    if format == .epub { fields["title"] = title }
    return fields
  }
}
