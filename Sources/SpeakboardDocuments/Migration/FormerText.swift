import Foundation
import SpeakboardCore
import SpeakboardSystem

/// A document's text as it was when places were stored by their offset alone. Only it can tell their words.
enum FormerText {
  static func of(_ file: SourceFile, encoding: EncodingName?, programs: Programs) throws(IOError) -> TextBuffer {
    switch file.format {
    case .pdf:
      let pages = try Poppler(file.bytes, programs: programs).pages().map { $0 ?? [] }
      let blocks = pages.flatMap(PDFLayout(lines: pages.joined()).blocks)
      return TextBuffer(blocks.map(markdown).joined(separator: "\n\n"))
    case .html:
      let page = try file.text(in: encoding)
      return try fromPandoc(Array(page.bytes(in: page.whole)), in: .html, programs: programs)
    case let format? where [.docx, .odt, .epub].contains(format):
      return try fromPandoc(file.bytes, in: format, programs: programs)
    default: return try file.text(in: encoding)
    }
  }

  private static func fromPandoc(_ bytes: [UInt8], in format: PackedFormat, programs: Programs) throws(IOError)
    -> TextBuffer
  {
    let filter = try Descriptor.memoryFile(holding: ArraySlice(PandocFilter.source.utf8))
    defer { withExtendedLifetime(filter) {} }
    let options = ["--to=plain", "--lua-filter=/proc/\(getpid())/fd/\(filter.number)"]
    return TextBuffer(PrintedText.clean(try programs.pandoc(options, from: format, given: bytes).bytes[...]))
  }

  private static func markdown(of block: PDFBlock) -> String {
    switch block {
    case .paragraph(let text, _): return text.hasPrefix("#") ? "    " + text : text
    case .item(let text): return "- " + text
    case .heading(let text, let level): return String(repeating: "#", count: level) + " " + text
    case .table(let rows):
      let ruled = rows.prefix(1) + [rows[0].map { _ in "---" }] + rows.dropFirst()
      return ruled.map { "| " + $0.map { $0.replacing("|", with: "\\|") }.joined(separator: " | ") + " |" }.joined(
        separator: "\n")
    }
  }
}
