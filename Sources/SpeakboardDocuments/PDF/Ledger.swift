import SpeakboardCore

/// Keeps together the rows of a statement or an invoice, which have figures beside one long description.
enum Ledger {
  /// In line heights. A wrapped line of a cell stands no further than this below its row.
  private static let wrapDistance = 1.5

  static func markingCells(in page: [PDFLine]) -> [PDFLine] {
    var lines = page
    var above: (cells: [Int], bottom: Double)?
    for row in PDFLine.rows(of: page) {
      let first = page[row[0]]
      if isEntry(row.map { page[$0] }) {
        for index in row { lines[index].isCell = true }
        above = (row, first.bottom)
      } else if row.count == 1, let (cells, bottom) = above, first.bottom - bottom < first.height * wrapDistance,
        let cell = cells.dropFirst().first(where: { abs(page[$0].left - first.left) < PDFLine.sameRow })
      {
        lines[cell].words += exchange(&lines[row[0]].words, with: [])
        above = (cells, first.bottom)
      } else {
        above = nil
      }
    }
    return lines.filter { !$0.words.isEmpty }
  }

  private static func isEntry(_ row: [PDFLine]) -> Bool {
    row.count > 2 && row.count { $0.words.count > PDFLayout.longestCell } <= 1
      && row.dropFirst().contains { HeaderRow.isFigure($0.text) }
  }
}
