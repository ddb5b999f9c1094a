import SpeakboardNarration
import SpeakboardText

/// Makes a file for other people from a text. Each call is part of a job, and stopping the job ends the programs.
package protocol Exporter: Sendable {
  func export(_ request: ExportRequest, progress: JobProgress) throws(ExportFailure) -> ExportSummary
}

/// A format that a text can be exported to. The raw value is the ending of its files.
package enum ExportFormat: String, CaseIterable, Sendable {
  case docx, odt, html, epub, pdf

  /// Nil if the name promises none of these formats.
  package init?(ofFileNamed name: String) {
    let ending = name.trimmed.fileExtension
    self.init(rawValue: ending == "htm" ? "html" : ending)
  }
}

package struct ExportRequest: Sendable {
  package var text: Document
  package var kind: FileKind
  /// The path of the text's own file. Nil for a text that has none yet.
  package var source: String?
  /// The path to write, as the user typed it.
  package var target: String
  package var format: ExportFormat
  /// The language of the text, as a tag such as pt-BR.
  package var language: String
  /// The user has agreed to replace a file that is there.
  package var overwrites: Bool = false

  package init(
    _ text: Document, kind: FileKind, source: String?, target: String, format: ExportFormat, language: String
  ) {
    self.text = text
    self.kind = kind
    self.source = source
    self.target = target
    self.format = format
    self.language = language
  }
}

/// What an exported file holds, as found by reading it back.
package struct ExportSummary: Equatable, Sendable {
  package var words: Int = 0
  package var headings: Int = 0
  package var lists: Int = 0
  package var tables: Int = 0
  package var links: Int = 0
  package var notes: Int = 0
  package var pictures: Int = 0
  package var pages: Int = 0
  /// The words of the text that the file lacks, in order.
  package var missingWords: [String] = []
  /// The addresses of the pictures that could not be put in.
  package var missingPictures: [String] = []
  /// How many of `pictures` have no description.
  package var undescribedPictures: Int = 0
  /// Links that would lead nowhere from the file. Each is written as its text, and then its address in brackets.
  package var linksAsText: Int = 0
  /// What stands in angle brackets in Markdown and is printed as typed, such as `<name>` or `<video>`.
  package var tagsAsText: Int = 0
  /// What Markdown never shows, and the file leaves out: comments, scripts, styles and unused addresses of links.
  package var hiddenParts: Int = 0
  /// The names of the front matter's fields that the file leaves out.
  package var unusedFields: [String] = []
  /// Control characters and invalid bytes, which no document can hold. A space stands for each.
  package var controlCharacters: Int = 0
  /// The title that an EPUB was given, and prints, where the text has no title and no opening heading.
  package var addedTitle: String?

  package init() {}
}

package enum ExportFailure: Error, Equatable, Sendable {
  case alreadyExists
  /// The target is the text's own file.
  case isSource
  /// The text has nothing that a document would show.
  case nothingToExport
  case failed(IOError)
}
