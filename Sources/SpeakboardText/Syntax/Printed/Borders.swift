/// Finds what a terminal program draws as decoration: boxes, rules, progress bars and the blanks of a field.
package enum Borders {
  /// Box drawing and block elements.
  package static let drawing: ClosedRange<UInt32> = 0x2500...0x259F
  private static let shortestRule = 4
  private static let emptyMode = "---------- "

  package static func isDrawing(_ character: Character) -> Bool {
    character.unicodeScalars.first.map { drawing.contains($0.value) } == true
  }

  /// The words of a line, with one space between them, unless its spacing may carry meaning.
  package static func removed(from text: String) -> String {
    let hidden = offsets(in: text)
    if hidden.isEmpty, hasTellingSpaces(text) { return String(text[...].dropLast(while: \.isBlank)) }
    let bytes = text.utf8.enumerated().map { hidden.contains($0) ? UInt8(ascii: " ") : $1 }
    return String(decoding: bytes, as: UTF8.self).split(separator: " ").joined(separator: " ")
  }

  /// The offsets of the bytes in `text` that belong to borders.
  package static func offsets(in text: String) -> Set<Int> {
    let words = text.split { $0 == " " || isDrawing($0) }
    // A table that is drawn in ASCII has a bar at each end. Any other bar may be a pipe.
    let isTableRow = words.count > 2 && words.first == "|" && words.last == "|"
    let isBoxed = text.contains(where: isDrawing)
    // Ten dashes before a count of links are the mode of a file that nobody may use.
    if text.hasPrefix(emptyMode), words.dropFirst().first?.first?.isNumber == true, !isBoxed { return [] }
    var hidden = Set(0..<text.utf8.count)
    // The rule under a table's header has a stretch for each column, however narrow that is.
    let isHeaderRule = words.count > 1 && words.contains(where: isRule) && words.joined().allSatisfy { $0 == "-" }
    for word in words where !isHeaderRule && !isRule(word) && !(isTableRow && word == "|") {
      if isBoxed, word.only.map(Marks.scrollBar.contains) == true { continue }
      hidden.subtract(offsets(of: word, in: text))
    }
    if text.utf8.contains(UInt8(ascii: "[")) || text.utf8.contains(UInt8(ascii: "_")) {
      // This hides a progress bar such as `[==>  ]`, and the underscores after a field's text.
      for range in text.ranges(of: /\[[-=#> .]{4,}\]|_{4,}/) { hidden.formUnion(offsets(of: text[range], in: text)) }
    }
    if let content = marksThatAreContent(in: text) { hidden.subtract(offsets(of: content, in: text)) }
    return hidden.subtracting(text.utf8.enumerated().filter { $1.isBlank }.map(\.offset))
  }

  /// Whether the line may hold a string, or starts as a changed line or a file's status does.
  private static func hasTellingSpaces(_ text: String) -> Bool {
    let columns = text.prefix(3)
    let isStatus = columns.count { $0 == " " } == 2 && columns.dropLast().contains(where: Marks.statuses.contains)
    return isStatus || text.hasPrefix("+") || text.hasPrefix("-") || text.contains(where: Marks.stringQuotes.contains)
  }

  /// Marks that look like a rule and are none: those of a merge conflict, a Markdown heading, a changed line that is
  /// a rule, and the bar that git draws after a file's count of changes.
  private static func marksThatAreContent(in text: String) -> Substring? {
    guard text.split(separator: " ").contains(where: isRule) else { return nil }
    let start = text.prefixMatch(of: /[-+ ]{0,2}(={7}$|[>|]{7} )|[-+]?#{4,6} \p{L}|\+[-=#_]+$|-[=#_]+$|-{4}$/)
    return start?.0 ?? text.firstMatch(of: /\| +\d+ \+*-*$/)?.0
  }

  private static func offsets(of part: Substring, in text: String) -> Range<Int> {
    let start = text.utf8.distance(from: text.startIndex, to: part.startIndex)
    return start..<start + part.utf8.count
  }

  private static func isRule(_ word: Substring) -> Bool {
    word.count >= shortestRule && word.allSatisfy(Marks.rule.contains)
  }
}
