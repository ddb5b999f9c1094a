import Foundation
import SpeakboardCore

/// Reads a PDF. A sentence that crosses pages is kept whole, and what stands between its halves follows it.
struct PDFReader: DocumentWriter {
  /// In bytes. A shorter block that ends in no mark is a label or a caption, and no sentence that was cut.
  private static let shortestCutParagraph = 40
  /// In bytes. Only a block as short as this can be a title in the outline.
  private static let longestTitle = 200

  var text: MarkedText
  let notes: [Content]
  /// Footnotes and notices that wait for the end of a paragraph.
  private var waiting: [PDFBlock] = []
  private var waitingNotices: [Phrase] = []
  private var followsItem = false
  private var titles: Set<String> = []

  init(reading file: [UInt8], into text: MarkedText, with programs: Programs, locale: UserLocale) throws(IOError) {
    let poppler = try Poppler(file, programs: programs)
    let pages = try PDFPages(from: poppler, programs: programs, locale: locale)
    let layout = PDFLayout(lines: pages.lines.joined().filter { $0.height > 0 })
    let margins = PageMargins(of: pages.lines, bodyHeight: layout.bodyHeight > 0 ? layout.bodyHeight : .infinity)
    self.text = text
    notes = pages.notes
    write(margins.pages.map(Ledger.markingCells).map(layout.blocks), labels: margins.labels, notices: pages.notices)
    if pages.lines.count < poppler.pageCount { self.text.beginParagraph(named: .cutHere) }
    let outline = poppler.outline()
    if !outline.isEmpty {
      let parser = try XMLLibrary(progress: programs.progress)
      self.text.places.listedContents = entries(in: parser.html(outline, isUTF8: true)?.find("outline"), level: 1)
    }
    for margin in margins.texts { writeOnce(margin.text, named: margin.isHead ? .pageHeader : .pageFooter) }
  }

  /// A running head is said once, at the end, unless it only repeats a title, perhaps after a word such as "Chapter".
  private mutating func writeOnce(_ head: String, named name: Phrase) {
    let key = Self.key(of: head)
    let rest = Self.key(of: String(head.drop { $0 != " " }))
    guard !key.isEmpty, rest.isEmpty || !titles.contains(rest), titles.insert(key).inserted else { return }
    text.beginParagraph(named: name)
    text.write(head)
  }

  private mutating func write(_ pages: [[PDFBlock]], labels: [String?], notices: [Int: Phrase]) {
    var isContinued = false
    for (index, page) in pages.enumerated() {
      if !isContinued { writeWaiting() }
      text.places.addAnchor(String(index + 1))
      if let label = labels[index] { text.places.addPage(label) }
      if let notice = notices[index] { announce(notice) }
      let bodyEnd = page.lastIndex { !$0.isSmallType }.map { $0 + 1 } ?? page.count
      let nextPage = notices[index + 1] == .recognisedText ? nil : pages.dropFirst(index + 1).first?.first
      for (place, block) in page.prefix(bodyEnd).enumerated() {
        if !isContinued, place > 0, !waiting.isEmpty { writeWaiting() }
        let isLast = place == bodyEnd - 1
        isContinued = write(
          block, isContinued: isContinued, before: isLast ? nextPage : page[place + 1], isLast: isLast, onPage: index)
      }
      waiting += page.dropFirst(bodyEnd)
      // A page with nothing on it would otherwise start where the next one does, and cannot end a paragraph.
      isContinued = isContinued && bodyEnd > 0
    }
    writeWaiting()
  }

  /// A picture's place on its page is not known, so it is named after the page's text.
  private mutating func announce(_ notice: Phrase) {
    guard notice != .undescribedPicture else { return waitingNotices.append(notice) }
    write(notice)
  }

  private mutating func write(_ notice: Phrase) {
    text.separate(by: .paragraph)
    text.writeNotice(notice)
  }

  /// Returns whether `next` goes on with the block's last sentence.
  private mutating func write(
    _ block: PDFBlock, isContinued: Bool, before next: PDFBlock?, isLast: Bool, onPage index: Int
  ) -> Bool {
    if !isContinued { text.separate(by: .paragraph) }
    if let words = block.words, words.utf8.count <= Self.longestTitle {
      text.places.addAnchor("\(index + 1)#" + Self.key(of: words))
      titles.insert(Self.key(of: words))
    }
    guard case .paragraph(let words, _) = block, case .paragraph(let following, _) = next,
      Self.goesOn(words, in: following, acrossPages: isLast)
    else {
      write(block)
      return false
    }
    writeWords(PDFLayout.cutsWord(words, before: following) ? String(words.dropLast()) : words + " ")
    return true
  }

  private mutating func write(_ block: PDFBlock) {
    defer { followsItem = if case .item = block { true } else { false } }
    switch block {
    case .paragraph(let words, _): writeWords(words)
    case .heading(let words, let level): marking([.heading(level: level)]) { $0.writeWords(words) }
    case .item(let words):
      marking([followsItem ? nil : .list]) { reader in
        reader.text.beginItem(label: nil, depth: 0)
        reader.writeWords(words)
      }
      text.endLine()
    case .table(let rows):
      writeTable(Array(zip(0..., rows.map { $0.map { TableCell($0) } })), header: 0) { $0.writeWords($1) }
    }
  }

  private mutating func writeWords(_ words: String) {
    for (index, part) in words.split(separator: Character(DotLeaders.gap), omittingEmptySubsequences: false)
      .enumerated()
    {
      if index > 0 { text.separate(by: .tab) }
      writeTellingRaisedNumbers(in: part)
    }
  }

  /// After a number, a raised 2 may be a power or a note, so it is only said to be raised.
  private mutating func writeTellingRaisedNumbers(in words: Substring) {
    var rest = words
    while let start = rest.firstIndex(where: { !$0.isASCII && Marks.superscripts.contains($0) }) {
      let raised = rest[start...].prefix(while: Marks.superscripts.contains)
      let followsNumber = rest[..<start].last?.isDecimalDigit == true
      text.write(String(rest[..<(followsNumber ? start : raised.endIndex)]))
      if followsNumber { text.write(raised.precomposedStringWithCompatibilityMapping, as: .role(.raised)) }
      rest = rest[raised.endIndex...]
    }
    text.write(String(rest))
  }

  private mutating func writeWaiting() {
    for block in exchange(&waiting, with: []) {
      text.separate(by: .paragraph)
      write(block)
    }
    for notice in exchange(&waitingNotices, with: []) { write(notice) }
  }

  /// Within a page, only a small letter shows that a sentence goes on in the next column.
  private static func goesOn(_ words: String, in following: String, acrossPages: Bool) -> Bool {
    guard words.utf8.count >= shortestCutParagraph, !words.contains(DotLeaders.gap), let last = words.last,
      last.isLetter || last.isDecimalDigit || last == "," || last == "-"
    else { return false }
    return following.first?.isLowercase == true || (acrossPages && following.utf8.count >= shortestCutParagraph)
  }

  /// An entry leads to the block with its words on its page, or else to the page's top.
  private mutating func entries(in outline: XMLNode?, level: Int) -> [DocumentPlaces.Entry] {
    (outline?.elements ?? []).flatMap { node in
      guard node.name == "item" else { return entries(in: node, level: level + 1) }
      let title = node.allText.trimmed
      titles.insert(Self.key(of: title))
      return [
        DocumentPlaces.Entry(title: title, level: level, anchor: (node["page"] ?? "") + "#" + Self.key(of: title))
      ]
    }
  }

  /// A title as it is compared, since an outline and a running head may number it otherwise, or set it in capitals.
  private static func key(of title: String) -> String { title.filter(\.isLetter).lowercased() }
}

extension PDFBlock {
  fileprivate var isSmallType: Bool { if case .paragraph(_, let isSmall) = self { isSmall } else { false } }

  fileprivate var words: String? {
    switch self {
    case .paragraph(let words, _), .heading(let words, _), .item(let words): words
    case .table: nil
    }
  }
}
