import SpeakboardCore

/// Turns the cells of an Excel file into text, with the strings and the formats that its sheets share.
struct ExcelCells {
  struct Cell {
    var text: String = ""
    var isStruck: Bool = false
    var isHidden: Bool = false
    var link: LinkTarget?
    var comment: (author: String?, text: String)?
  }

  private struct Place: Hashable {
    var row: Int
    var column: Int
  }

  private let strings: [String]
  private let styles: [(format: CellFormat, isStruck: Bool)]
  private let countsFrom1904: Bool
  private let locale: UserLocale

  init(workbook: XMLNode, strings: XMLNode?, styles: XMLNode?, locale: UserLocale) {
    self.strings = (strings?.findAll("si") ?? []).map(Self.text)
    let codes = Dictionary((styles?.find("numFmts")?.elements ?? []).map { ($0.number("numFmtId"), $0["formatCode"]) })
    { $1 }
    let struck = (styles?.find("fonts")?.elements ?? []).map { WordProperties(sets: [$0]).isOn("strike") }
    self.styles = (styles?.find("cellXfs")?.elements ?? []).map { style in
      let id = style.number("numFmtId") ?? 0
      return (CellFormat(id: id, code: codes[id] ?? nil), Self.element(style.number("fontId"), of: struck) == true)
    }
    countsFrom1904 = ["1", "true"].contains(workbook.find("workbookPr")?["date1904"])
    self.locale = locale
  }

  /// The rows that hold anything, with only the cells that do, and the rest of the sheet. Nil for a damaged sheet.
  /// `addresses` are those of its links, by their relationship's id.
  func sheet(in bytes: [UInt8], comments: XMLNode?, addresses: [String: String], parser: XMLLibrary) -> (
    rows: [NumberedRow<Cell>], rest: XMLNode
  )? {
    var cells: [Place: Cell] = [:]
    var place = Place(row: 0, column: 0)
    var hiddenColumns = RangeSet<Int>()
    let rest = parser.xml(bytes) { node in
      if node.name == "col", Self.isHidden(node), let first = node.number("min"), let last = node.number("max"),
        first <= last
      {
        hiddenColumns.insert(contentsOf: first - 1..<last)
      }
      guard node.name == "row" else { return false }
      place = Place(row: node.number("r") ?? place.row + 1, column: -1)
      for written in node.children where written.name == "c" {
        place.column = Self.place(named: written["r"] ?? "")?.column ?? place.column + 1
        var cell = cell(written)
        cell.isHidden = Self.isHidden(node) || hiddenColumns.contains(place.column)
        if !cell.text.isEmpty { cells[place] = cell }
      }
      return true
    }
    guard let rest else { return nil }
    for link in rest.findAll("hyperlink") {
      guard let place = Self.place(named: link["ref"]?.prefix { $0 != ":" } ?? "") else { continue }
      // A place in the workbook is such as 'Old prices'!A1, and leads to the top of that sheet.
      let sheet = link["location"]?.prefix { $0 != "!" }.filter { $0 != "'" } ?? ""
      cells[place]?.link = link["id"].flatMap { addresses[$0] }.map(LinkTarget.address) ?? .anchor(sheet)
    }
    add(comments, to: &cells)
    return (Self.rows(of: cells, merging: rest.findAll("mergeCell").compactMap { $0["ref"] }), rest)
  }

  private static func isHidden(_ node: XMLNode) -> Bool { node["hidden"] == "1" || node["hidden"] == "true" }

  private func add(_ comments: XMLNode?, to cells: inout [Place: Cell]) {
    let authors = comments?.findAll("author").map(\.allText) ?? []
    for comment in comments?.findAll("comment") ?? [] {
      guard let place = Self.place(named: comment["ref"] ?? "") else { continue }
      let words = comment.child("text").map(Self.text) ?? ""
      // Excel starts the text with its author's name, unless the author has taken that out.
      let author = Self.element(comment.number("authorId"), of: authors).flatMap { words.hasPrefix($0) ? nil : $0 }
      cells[place, default: Cell()].comment = (author, words)
    }
  }

  private static func rows(of cells: [Place: Cell], merging ranges: [String]) -> [NumberedRow<Cell>] {
    let corners = ranges.map { $0.split(separator: ":").compactMap(place) }.filter { $0.count == 2 }
    let ends = Dictionary(corners.map { ($0[0], $0[1]) }) { $1 }
    return Dictionary(grouping: cells, by: \.key.row).sorted { $0.key < $1.key }.map { number, cells in
      let placed = cells.sorted { $0.key.column < $1.key.column }.map { start, cell in
        let end = ends[start] ?? start
        return TableCell(
          cell, column: start.column, columns: end.column - start.column + 1, rows: end.row - start.row + 1)
      }
      return (number, placed)
    }
  }

  private func cell(_ node: XMLNode) -> Cell {
    let style = Self.element(node.number("s") ?? 0, of: styles)
    return Cell(text: text(of: node, in: style?.format), isStruck: style?.isStruck == true)
  }

  private func text(of cell: XMLNode, in format: CellFormat?) -> String {
    if let inline = cell.child("is") { return Self.text(of: inline) }
    let value = cell.child("v")?.allText ?? ""
    // A program may write a formula and leave the working out to Excel.
    if value.isEmpty, cell["t"] != "str", let formula = cell.child("f") { return "=" + formula.allText }
    switch cell["t"] {
    case "s": return Self.element(Int(value), of: strings) ?? ""
    case "b": return locale.language.text(value == "1" ? Phrase.cellTrue : Phrase.cellFalse)
    case "n", nil:
      guard let number = Double(value), number.isFinite else { return value }
      return (format ?? CellFormat(id: 0, code: nil)).text(
        of: number, countsFrom1904: countsFrom1904, locale: locale)
    default: return value
    }
  }

  /// The readings that a Japanese sheet keeps for sorting are not shown.
  private static func text(of string: XMLNode) -> String {
    let text = string.findAll("t", "rPh").filter { $0.name == "t" }.map(\.allText).joined()
    return text.utf8.contains(UInt8(ascii: "_")) ? text.replacing("_x000D_", with: "") : text
  }

  /// `name` is such as "AB12".
  private static func place(named name: some StringProtocol) -> Place? {
    let letters = name.utf8.prefix(3).prefix(while: \.isASCIILetter)
    guard !letters.isEmpty, let row = Int32(name.dropFirst(letters.count)) else { return nil }
    return Place(row: Int(row), column: letters.reduce(0) { $0 * 26 + Int($1 & 0x1F) } - 1)
  }

  private static func element<Element>(_ index: Int?, of list: [Element]) -> Element? {
    index.flatMap { list.indices.contains($0) ? list[$0] : nil }
  }
}
