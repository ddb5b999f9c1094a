import SpeakboardCore
import SpeakboardSystem

/// Reads a file that has been made, to tell what it holds.
struct ReadBack {
  let draft: Draft
  let programs: Programs

  func summary(of bytes: [UInt8], as format: ExportFormat) throws(IOError) -> ExportSummary {
    guard let packed = PackedFormat(rawValue: format.rawValue) else { throw .damagedFile }
    let conversion = Conversion(programs: programs, locale: .english)
    let text = try conversion.open(SourceFile(bytes: bytes, name: ""), as: packed, encoding: nil).document.buffer
    let marks = text.marks?.all ?? []
    var summary = draft.summary
    summary.headings = marks.count { $0.kind.isHeading }
    summary.lists = Self.outerLists(among: marks, in: text)
    summary.tables = text.marks?.tables.count ?? 0
    summary.links = marks.count { $0.target != nil && !$0.leadsToNote && !$0.leadsBackFromNote }
    summary.notes = marks.count(where: \.leadsToNote)
    summary.pictures = marks.count { $0.kind == .picture } + summary.undescribedPictures
    let words = Self.authorsWords(in: text)
    let buffer = TextBuffer(words)
    summary.words = WordCounter.count(in: buffer.whole, of: buffer, progress: programs.progress)
    summary.missingWords = MissingWords.of(draft.words, in: words)
    return summary
  }

  /// A reader can only guess at a PDF's headings and tables, so they are counted in the file that it was printed from.
  func summary(ofPDF pdf: [UInt8], printedFrom document: [UInt8]) throws(IOError) -> ExportSummary {
    var summary = try summary(of: document, as: .odt)
    summary.pages = try Poppler(pdf, programs: programs).pageCount
    // The reader for PDF is not used, since it drops lines that look like running heads.
    let command = ["pdftotext", "-raw", "-enc", "UTF-8", "-", "-"]
    let printed = String(keeping: try programs.output(of: command, from: Poppler.package, given: pdf).bytes)
    let shown = InstalledFonts(programs: programs)?.shownPart(of: printed) ?? printed
    let descriptions = draft.blocks.findAll(["Image"]).map(\.words).joined()
    summary.missingWords = MissingWords.of(draft.words, in: shown + descriptions)
    return summary
  }

  /// The text without the reader's own notices, and without the numbers of notes.
  private static func authorsWords(in text: TextBuffer) -> String {
    var bytes = Array(text.bytes(in: text.whole))
    for mark in text.marks?.all ?? [] where mark.isAdded {
      for index in mark.range { bytes[index] = .space }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// A list inside another is not counted, and nor is the one in which a web page keeps its notes.
  private static func outerLists(among marks: [TextMark], in text: TextBuffer) -> Int {
    let notes = (text.marks?.anchors ?? [:]).filter { isNoteAnchor($0.key) }.values
    var end = 0
    return marks.count { mark in
      guard mark.kind == .list, mark.range.lowerBound >= end else { return false }
      end = mark.range.upperBound
      return !notes.contains(where: mark.range.contains)
    }
  }
}

/// By the names that the readers and pandoc give. An author's own raised link may look like a note, and is none.
private func isNoteAnchor(_ name: String) -> Bool { name.hasPrefix("note:") || name.contains(/#fn\d+$/) }

extension TextMark {
  private var anchor: String { if case .anchor(let name) = target { name } else { "" } }

  fileprivate var leadsToNote: Bool { isNote && isNoteAnchor(anchor) }
  fileprivate var leadsBackFromNote: Bool { anchor.hasPrefix("reference:") || anchor.contains("#fnref") }
  /// Whether the mark's text is none of the author's.
  fileprivate var isAdded: Bool { if case .notice = kind { true } else { leadsToNote || leadsBackFromNote } }
}
