import SpeakboardCore

/// The text of a cell of an OpenDocument sheet.
enum OpenDocumentCell {
  /// Whether a part of the cell is its text or its comment.
  static func isText(_ part: XMLNode) -> Bool { part.name == "p" || part.name == "annotation" }

  static func shownText(of cell: XMLNode) -> String {
    cell.children("p").map(\.openDocumentText).joined(separator: " ")
  }

  /// What the sheet shows, unless that would mislead a listener.
  static func value(of cell: XMLNode) -> String {
    let shown = shownText(of: cell)
    // The sheet's own 03/04 could be in either month, so a date in digits is written with its year first.
    let hasDay = shown.split { !$0.isNumber }.count > 2
    if let date = cell["date-value"], shown.isEmpty || (hasDay && shown.count(where: \.isLetter) < 3) {
      return date.replacing("T00:00:00", with: "").replacing(/T(\d\d:\d\d):00$/) { " " + $0.1 }.replacing(
        "T", with: " ")
    }
    if shown.isEmpty { return cell["value"] ?? cell["string-value"] ?? cell["boolean-value"] ?? "" }
    // A negative number may be told only by its colour.
    let lacksSign = cell["value"]?.hasPrefix("-") == true && !shown.contains(where: "-−(".contains)
    return lacksSign ? "-" + shown : shown
  }
}

extension XMLNode {
  /// All the text inside an element of OpenDocument, which writes some blanks as elements.
  var openDocumentText: String {
    ["s", "tab", "line-break"].contains(name) ? " " : text + children.map(\.openDocumentText).joined()
  }
}
