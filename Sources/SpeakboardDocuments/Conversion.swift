import SpeakboardCore
import SpeakboardSystem

/// Gives a file to the reader of its format, and makes a document of what that writes.
struct Conversion {
  /// A text in which this share of the words are a language's small ones, such as "the", is in that language.
  private static let tellingShare = 0.1
  private static let sampleSize = 20_000

  let programs: Programs
  let locale: UserLocale

  private var blank: MarkedText { MarkedText(language: locale.language, progress: programs.progress) }

  func open(_ file: SourceFile, as format: PackedFormat, encoding: EncodingName?) throws(IOError) -> DocumentOpening {
    var reader = try read(file, as: format, encoding: encoding)
    guard !programs.progress.isStopped else { throw .stopped }
    let notes = reader.notes + (reader.text.isFull ? [PrintedText.cutShort] : [])
    let text = reader.text.finish()
    guard text.count > 0 else { throw IOError(.phrase(.noTextInside)) }
    var opening = DocumentOpening(Document(text), name: file.name)
    opening.syntax = .prose
    opening.language = reader.mainLanguage.flatMap { isToBeObeyed($0, in: text) ? $0 : nil }
    opening.notes = notes
    return opening
  }

  private func read(_ file: SourceFile, as format: PackedFormat, encoding: EncodingName?) throws(IOError)
    -> any DocumentWriter
  {
    if format == .pdf { return try PDFReader(reading: file.bytes, into: blank, with: programs, locale: locale) }
    let parser = try XMLLibrary(progress: programs.progress)
    func package() throws(IOError) -> DocumentPackage {
      DocumentPackage(archive: try ZipArchive(file.bytes), parser: parser)
    }
    switch format {
    case .docx: return try WordReader(reading: package(), into: blank)
    case .xlsx: return try ExcelReader(reading: package(), into: blank, locale: locale)
    case .odt, .ods: return try OpenDocumentReader(reading: package(), into: blank)
    case .epub: return try EPUBReader(package()).read(into: blank)
    case .html: return read(page: try page(in: file, encoding: encoding, with: parser))
    default:
      let source = format == .rtf ? RichText.mendedForPandoc(file.bytes) : file.bytes
      let html = try programs.pandoc(["--to=html5", "--mathml"], from: format, given: source)
      // Pandoc writes any struck text as if it were a tracked deletion.
      let page = String(keeping: html.bytes).replacing("<del>", with: "<s>").replacing("</del>", with: "</s>")
      var reader = read(page: parser.html(Array(page.utf8), isUTF8: true) ?? XMLNode())
      if html.isCut { reader.text.beginParagraph(named: .cutHere) }
      return reader
    }
  }

  /// A page that is not UTF-8 is read in the encoding that it declares. With none, the user is asked as for any text.
  private func page(in file: SourceFile, encoding: EncodingName?, with parser: XMLLibrary) throws(IOError) -> XMLNode {
    guard file.bytes.count <= PrintedText.byteLimit else {
      throw IOError(.counted(.tooLarge, PrintedText.megabyteLimit))
    }
    do {
      let text = try file.text(in: encoding)
      return parser.html(Array(text.bytes(in: text.whole)), isUTF8: true) ?? XMLNode()
    } catch {
      guard encoding == nil, let page = parser.xml(file.bytes) ?? parser.html(file.bytes, isUTF8: false),
        file.bytes.starts(with: "<?xml".utf8) || page.findAll("meta").contains(where: Self.declaresEncoding)
      else { throw error }
      return page
    }
  }

  private static func declaresEncoding(_ meta: XMLNode) -> Bool {
    meta["charset"] != nil || meta["content"]?.lowercased().contains("charset=") == true
  }

  private func read(page: XMLNode) -> HTMLReader {
    var reader = HTMLReader(text: blank, mainLanguage: page.child("html")?["lang"])
    reader.read(page: page, at: "")
    return reader
  }

  /// Whether to read the whole document in the language that it names, and not in the user's.
  /// A file often keeps the language of its template, so its claim is held against its words.
  private func isToBeObeyed(_ tag: String, in text: TextBuffer) -> Bool {
    guard let code = TextLanguages.code(of: tag), code != locale.languageCode else { return false }
    let words = text.string(in: 0..<text.scalarStart(Self.sampleSize)).split { !$0.isLetter }
    func share(of language: Language?) -> Double {
      let small = words.count { $0.count > 2 && language?.sentenceWords.startsSentences(String($0)) == true }
      return Double(small) / Double(max(words.count, 1))
    }
    // Converters call any text English, so that claim needs proof. Any other stands unless it is disproved.
    if code == Language.english.code { return share(of: .english) > Self.tellingShare }
    let bar = max(share(of: Language.shipped(code)), Self.tellingShare)
    return [locale.ownLanguage, .english].allSatisfy { share(of: $0) <= bar }
  }
}
