import SpeakboardCore
import SpeakboardSystem

/// Opens a file of any known format for reading.
package struct DocumentFormats: DocumentConverter {
  /// The environment variables for the converter programs.
  private let variables: [String: String]
  private let locale: UserLocale

  package init(variables: [String: String], locale: UserLocale) {
    self.variables = variables
    self.locale = locale
  }

  /// Throws what to install, if a library for Word, EPUB and their like is missing.
  package static func checkLibraries() throws(IOError) {
    _ = try XMLLibrary(progress: JobProgress())
    _ = try ZipArchive.library()
  }

  package func document(at path: String, encoding: EncodingName?, progress: JobProgress) throws(IOError)
    -> DocumentOpening
  {
    let programs = Programs(variables: variables, progress: progress)
    let file = try SourceFile(at: path, programs: programs)
    var opening: DocumentOpening
    if let format = file.format, format != .gzip {
      opening = try Conversion(programs: programs, locale: locale).open(file, as: format, encoding: encoding)
    } else {
      opening = DocumentOpening(Document(Self.withoutTerminalCodes(try file.text(in: encoding))), name: file.name)
    }
    opening.title = .name(path.fileName)
    opening.isForReading = true
    if file.isCut { opening.notes.append(PrintedText.cutShort) }
    return opening
  }

  package func formerText(at path: String, encoding: EncodingName?, progress: JobProgress) throws(IOError) -> TextBuffer
  {
    let programs = Programs(variables: variables, progress: progress)
    return try FormerText.of(SourceFile(at: path, programs: programs), encoding: encoding, programs: programs)
  }

  private static func withoutTerminalCodes(_ text: TextBuffer) -> TextBuffer {
    guard text.count <= PrintedText.byteLimit, text.slices(in: text.whole).contains(where: PrintedText.hasCodes) else {
      return text
    }
    return TextBuffer(PrintedText.clean(StrayBytes.restoring(text.bytes(in: text.whole))[...]))
  }
}
