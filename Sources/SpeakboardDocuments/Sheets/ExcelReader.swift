import SpeakboardCore

/// Reads an Excel file.
struct ExcelReader: DocumentWriter {
  var text: MarkedText

  init(reading package: DocumentPackage, into text: MarkedText, locale: UserLocale) throws(IOError) {
    let name = try package.mainPart(otherwise: "xl/workbook.xml")
    guard let workbook = try package.part(name), let sheets = workbook.find("sheets") else { throw .damagedFile }
    let related = try package.relationships(of: name)
    try package.archive.checkSize(of: related.map(\.target))
    let strings = try package.parts(ofKind: "sharedStrings", among: related).first
    // Without its strings, a sheet would be read as its numbers alone.
    if strings == nil, related.contains(where: { $0.kind == "sharedStrings" }) { throw .damagedFile }
    let cells = ExcelCells(
      workbook: workbook, strings: strings,
      styles: try package.parts(ofKind: "styles", among: related).first, locale: locale)
    self.text = text
    for sheet in sheets.elements where !self.text.isFull {
      try read(sheet, at: related.first { $0.id == sheet["id"] }?.target ?? "", with: cells, in: package)
    }
  }

  private mutating func read(_ sheet: XMLNode, at path: String, with cells: ExcelCells, in package: DocumentPackage)
    throws(IOError)
  {
    let related = try package.relationships(of: path)
    let comments = try package.parts(ofKind: "comments", among: related).first
    let addresses = Dictionary(related.map { ($0.id, $0.target) }) { $1 }
    let content = try package.archive.member(path).flatMap {
      cells.sheet(in: $0, comments: comments, addresses: addresses, parser: package.parser)
    }
    let isHidden = sheet["state"].map { $0 != "visible" } ?? false
    writeSheet(named: sheet["name"] ?? "", isHidden: isHidden, rows: content?.rows ?? [], words: \.text) {
      reader, cell in
      let kinds: [TextMark.Kind?] = [
        cell.link.map { .link($0) }, cell.isHidden ? .role(.hidden) : nil, cell.isStruck ? .role(.struck) : nil,
      ]
      reader.marking(kinds) { $0.text.write(cell.text) }
      if let comment = cell.comment { reader.text.writeComment([comment.text], by: comment.author) }
    }
    if content == nil { text.writeNotice(.damagedPart) }
    for margin in content?.rest.find("headerFooter")?.elements ?? [] { readMargin(margin) }
    for path in related.filter({ $0.kind == "drawing" }).map(\.target) {
      let drawings = try OfficeDrawings(package.relationships(of: path), in: package)
      for drawing in try package.part(path)?.find("wsDr")?.elements ?? [] {
        text.separate(by: .paragraph)
        _ = drawings.write(drawing, to: &text)
      }
    }
  }

  /// An ampersand starts a code for a font, a place or a field such as the page number.
  private mutating func readMargin(_ margin: XMLNode) {
    let words = margin.allText.replacing(/&(&|"[^"]*"|K.{6}|\d+|[A-Z])/) { $0.1 == "&" ? "&" : " " }
    // The usual footer has only a word or two around the page's number.
    guard words.contains(where: \.isLetter), !margin.allText.contains("&P") || words.split(separator: " ").count > 2
    else { return }
    text.beginParagraph(named: margin.name.hasSuffix("Header") ? .pageHeader : .pageFooter)
    text.write(words)
  }
}
