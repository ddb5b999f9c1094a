/// Tells which byte stands between the cells of a text, from its first lines.
enum CellSeparator {
  private static let bar = UInt8(ascii: "|")
  private static let candidates: [UInt8] = [.comma, UInt8(ascii: ";"), .tab, bar]

  /// For a text that is known to be a table: the separator that gives the most rows of one width.
  /// This keeps a decimal comma from winning.
  static func best(in sample: String) -> UInt8 {
    func fit(_ separator: UInt8) -> (rows: Int, columns: Int) {
      let rows = rows(of: sample, separator: separator)
      let width = rows[HeaderRow.index(in: rows)...].first?.count ?? 0
      return width > 1 ? (rows.count { $0.count == width }, width) : (0, 0)
    }
    return candidates.max { fit($0) < fit($1) } ?? .comma
  }

  /// For a text that may be anything. Nil unless nearly all of its lines are rows of one width.
  static func evident(in sample: String) -> UInt8? {
    // The sample may end in the middle of a row.
    let whole = sample.utf8.count < Syntax.sampleSize - 3 ? sample : sample.lines.dropLast().joined(separator: "\n")
    return candidates.reversed().first { separator in
      whole.utf8.contains(separator) && isTable(whole, separator: separator)
    }
  }

  private static func isTable(_ text: String, separator: UInt8) -> Bool {
    let all = rows(of: text, separator: separator)
    let rows = all[HeaderRow.index(in: all)...]
    guard let header = rows.first, header.count > 1, rows.count > max(1, all.count / 2) else { return false }
    guard rows.count(where: { $0.count == header.count }) * 10 >= rows.count * 9 else { return false }
    // Lines that start with the separator are indented text, or a table that is drawn.
    guard rows.count(where: { $0[0].isEmpty }) * 2 <= rows.count else { return false }
    if separator == .tab { return true }
    // A sentence has a space after its commas, and a list of numbers has no header.
    let isSpaced = text.containsBytes(of: String(Unicode.Scalar(separator)) + " ")
    if separator == bar { return (!isSpaced || header.count > 2) && !text.containsBytes(of: "---") }
    return !isSpaced && rows.count > 2 && !header.contains { $0.isEmpty || HeaderRow.isFigure($0) }
  }

  private static func rows(of sample: String, separator: UInt8) -> [[String]] {
    let rows = DelimitedRows(ArraySlice(sample.utf8), at: 0, separator: separator)
    return rows.prefix(HeaderRow.sampleSize).map(rows.values)
  }
}
