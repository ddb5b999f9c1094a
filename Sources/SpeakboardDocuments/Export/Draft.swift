import Foundation
import SpeakboardCore

/// A text that is ready for pandoc to write, and what was changed on the way.
struct Draft {
  var blocks: PandocNode
  /// The words that the file has to hold. They are taken before anything is rewritten.
  var words: String
  /// The title, subtitle, author, date and language that the text itself gives.
  var fields: [String: String] = [:]
  var summary: ExportSummary = ExportSummary()

  var isEmpty: Bool { (words + blocks.words).allSatisfy(\.isWhitespace) && blocks.findAll(["Image"]).isEmpty }

  /// The text's own title, or else the heading that it opens with.
  var title: String? {
    let heading = blocks[0].name == "Header" ? blocks[0].replacing { $0.name == "Note" ? [] : nil } : .nothing
    return [fields["title"], heading.words.trimmed].compactMap(\.self).first { !$0.isEmpty }
  }
}

extension Draft {
  init(_ request: ExportRequest, pandoc: Pandoc) throws(IOError) {
    let buffer = request.text.buffer
    let clean = CleanText(buffer.string(in: buffer.whole))
    switch request.kind {
    case .markdown: self = try MarkdownText.draft(of: clean.text, pandoc: pandoc)
    case .prose: self.init(blocks: .list(PlainText.blocks(of: clean.text)), words: clean.text)
    default:
      let table = request.kind == .table ? DelimitedText.table(of: clean.text, named: request.source?.fileName) : nil
      self.init(blocks: .list([table ?? .codeBlock(clean.text.trimmingCharacters(in: .newlines))]), words: clean.text)
    }
    summary.controlCharacters = clean.replaced
  }
}
