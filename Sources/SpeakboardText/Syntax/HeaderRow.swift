/// Finds the header of a table that does not mark one, such as a spreadsheet or a bank's statement.
package enum HeaderRow {
  /// How many rows at the top are looked at.
  package static let sampleSize: Int = 60

  /// The index of the first row that is as wide as the table, since a title or a preamble above it is narrower.
  package static func index(in rows: [[String]]) -> Int {
    let widths = rows.map { row in row.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0 }
    let width = usualWidth(among: widths)
    guard let first = widths.firstIndex(where: { $0 >= width }) else { return 0 }
    let next = rows.dropFirst(first + 1).prefix(2)
    if next.count == 2, groups(rows[first], over: next[first + 1]), next[first + 2].contains(where: isFigure) {
      return first + 1
    }
    // A header may leave its last columns unnamed. The first full row then holds data, and the header no figures.
    let isData = rows[first].contains(where: isFigure)
    let followsNames = first > 0 && widths[first - 1] > 1 && !rows[first - 1].contains(where: isFigure)
    return isData && followsNames ? first - 1 : first
  }

  /// Whether `upper` names groups of the columns that `lower` names. Each name then has room after it for its group.
  static func groups(_ upper: [String], over lower: [String]) -> Bool {
    let filled = upper.indices.filter { !upper[$0].isEmpty }
    // A title has one cell, and a line of a preamble has two, side by side at the start.
    guard filled.count > 1, filled != [0, 1], !lower.contains(where: isFigure) else { return false }
    return lower.indices.contains { $0 > filled[0] && !lower[$0].isEmpty && !filled.contains($0) }
  }

  /// The width of the rows that between them hold the most cells. A row of one cell is a title, and does not count.
  static func usualWidth(among widths: [Int]) -> Int {
    let cells = Dictionary(widths.filter { $0 > 1 }.map { ($0, $0) }, uniquingKeysWith: +)
    return cells.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key ?? 1
  }

  /// Whether a cell is a number, an amount or a date.
  package static func isFigure(_ cell: String) -> Bool {
    cell.contains(where: \.isNumber) && !cell.contains(where: \.isLetter)
  }
}
