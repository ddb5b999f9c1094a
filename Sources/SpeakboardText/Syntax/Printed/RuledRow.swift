/// A row of a table that a program has printed with bars between its cells.
package enum RuledRow {
  private static let drawnBars: Set<Character> = ["│", "┃", "║"]
  /// One character, with a space on each side.
  private static let narrowestCell = 3

  /// The cells of a row that has a bar at each end. Nil unless some are blank, and some are not.
  package static func valuesWithBlanks(in line: String) -> [String]? {
    let text = line.trimmed
    guard let first = text.first, isBar(first), text.last == first else { return nil }
    let cells = cells(in: text)
    let values = cells.map(\.trimmed)
    guard values.contains(""), values.joined().contains(where: \.isWordPart) else { return nil }
    // Bars that are close together, or that have blanks at both ends of the row, are the sides of boxes.
    let isBoxed = cells.contains { $0.count < narrowestCell } || (values.first == "" && values.last == "")
    guard !isBoxed, !values.joined().contains(where: Borders.isDrawing) else { return nil }
    return values
  }

  /// Empty for a line that has no bar. Where bars are drawn, a typed one is part of a cell.
  static func cells(in line: String) -> [Substring] {
    let hasDrawnBars = line.contains(where: drawnBars.contains)
    var cells = line.split(omittingEmptySubsequences: false) { hasDrawnBars ? drawnBars.contains($0) : $0 == "|" }
    guard cells.count > 1 else { return [] }
    let isFramed = cells.count > 2 && cells[0].allSatisfy(\.isBlank) && cells[cells.count - 1].allSatisfy(\.isBlank)
    if isFramed { cells = cells.dropFirst().dropLast() }
    return cells
  }

  /// Whether a line only divides rows.
  static func isRule(_ line: String) -> Bool {
    line.contains { "-=".contains($0) || (Borders.isDrawing($0) && !isBar($0)) }
      && line.allSatisfy { " -=+|:".contains($0) || Borders.isDrawing($0) }
      && line.count { $0 != " " && !isBar($0) } > 2
  }

  private static func isBar(_ character: Character) -> Bool { character == "|" || drawnBars.contains(character) }
}
