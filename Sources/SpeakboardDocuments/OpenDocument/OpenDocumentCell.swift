import SpeakboardCore

/// The text of a cell of an OpenDocument sheet.
enum OpenDocumentCell {
  /// Whether a part of the cell is its text or its comment.
  static func isText(_ part: XMLNode) -> Bool { part.name == "p" || part.name == "annotation" }

  static func shownText(of cell: XMLNode) -> String { cell.children("p").map(words).joined(separator: " ") }

  /// What the sheet shows, unless that would mislead a listener.
  static func value(of cell: XMLNode) -> String {
    let shown = shownText(of: cell)
    // The sheet's own 03/04 could be in either month, so a date in digits is written with its year first.
    if let date = cell["date-value"], shown.count(where: \.isLetter) < 3 {
      return date.replacing("T00:00:00", with: "").replacing(/T(\d\d:\d\d):00$/) { " " + $0.1 }.replacing(
        "T", with: " ")
    }
    if shown.isEmpty { return cell["value"] ?? cell["string-value"] ?? cell["boolean-value"] ?? "" }
    // A negative number may be told only by its colour.
    let lacksSign = cell["value"]?.hasPrefix("-") == true && !shown.contains { $0.isLetter || "-−(".contains($0) }
    return lacksSign ? "-" + shown : shown
  }

  static func words(in node: XMLNode) -> String {
    ["s", "tab", "line-break"].contains(node.name) ? " " : node.text + node.children.map(words).joined()
  }
}
