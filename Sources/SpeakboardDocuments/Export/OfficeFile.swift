import Foundation
import SpeakboardCore
import SpeakboardSystem

/// Adds to a Word or OpenDocument file what pandoc leaves out.
struct OfficeFile {
  /// In points. A picture has to fit between the margins of either paper.
  private static let room = (width: 450.0, height: 620.0)
  private static let regionsWithLetterPaper: Set<String> = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "PR"]

  /// The name in the file's properties, which a screen reader says for its window.
  let title: String
  /// One for each picture, in order.
  let descriptions: [String]
  /// One for each list, in order. Nil for a list with bullets.
  let listStarts: [Int?]
  /// Where the user lives, which decides the paper.
  let region: String?

  func finish(_ bytes: [UInt8], as format: ExportFormat, in folder: MemoryFolder) throws(IOError) -> [UInt8] {
    switch format {
    case .docx: try ZipEditor.edit(bytes, in: folder, changes: ["docProps/core.xml": withTitle])
    case .odt:
      try ZipEditor.edit(
        bytes, in: folder, changes: ["meta.xml": withTitle, "content.xml": withMendedContent, "styles.xml": withPaper])
    case .html, .epub, .pdf: bytes
    }
  }

  private func withTitle(_ xml: String) -> String {
    xml.replacing(
      /<dc:title><\/dc:title>|<dc:title ?\/>/, with: "<dc:title>\(Escaping.xml.applied(to: title))</dc:title>")
  }

  private func withPaper(_ xml: String) -> String {
    guard !Self.regionsWithLetterPaper.contains(region ?? "") else { return xml }
    return xml.replacingOccurrences(of: #"fo:page-width="8.5in""#, with: #"fo:page-width="210mm""#)
      .replacingOccurrences(of: #"fo:page-height="11in""#, with: #"fo:page-height="297mm""#)
  }

  private func withMendedContent(_ xml: String) -> String { withBorders(withListStarts(withPictures(xml))) }

  /// The format has a list's first number on its first item. Pandoc 3 puts it on the list, and pandoc 2 drops that of
  /// an inner list.
  private func withListStarts(_ xml: String) -> String {
    var starts = listStarts[...]
    return xml.replacing(/<text:list( [^>]*)?>\s*<text:list-item/) { list in
      guard let start = starts.popFirst() ?? nil else { return String(list.0) }
      return list.0.replacing(/[ ]text:start-value="\d+"/, with: "") + #" text:start-value="\#(start)""#
    }
  }

  private func withBorders(_ xml: String) -> String {
    let cell = "<style:table-cell-properties "
    let border = ##"fo:border="0.5pt solid #808080" fo:padding="3pt""##
    return xml.replacingOccurrences(of: cell + #"fo:border="none""#, with: cell + border)
  }

  /// Pandoc drops a picture's description, and lets a photograph run off the page.
  private func withPictures(_ xml: String) -> String {
    let start = "<draw:frame "
    let end = "</draw:frame>"
    let parts = xml.components(separatedBy: start)
    guard parts.count == descriptions.count + 1 else { return xml }
    let frames = zip(parts.dropFirst(), descriptions).map { frame, description in
      let words = description.isEmpty ? "" : "<svg:desc>\(Escaping.xml.applied(to: description))</svg:desc>"
      return Self.fitted(frame).replacing(end, with: words + end, maxReplacements: 1)
    }
    return (parts.prefix(1) + frames).joined(separator: start)
  }

  private static func fitted(_ frame: String) -> String {
    guard let size = frame.prefix(while: { $0 != ">" }).firstMatch(of: /svg:width="(.+?)pt" svg:height="(.+?)pt"/),
      let width = Double(size.1), let height = Double(size.2)
    else { return frame }
    let scale = min(1, room.width / width, room.height / height)
    return frame.replacing(size.0, with: #"svg:width="\#(width * scale)pt" svg:height="\#(height * scale)pt""#)
  }
}
