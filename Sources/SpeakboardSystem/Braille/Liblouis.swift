import Foundation
import SpeakboardCore

/// Braille to print and back, through liblouis.
package struct Liblouis: BrailleTranslator {
  private static let blankCell: Character = "\u{2800}"

  package init() {}

  package func cells(for letters: [Unicode.Scalar], uncontracted: [Bool], table: String) throws(IOError)
    -> [(dots: UInt8, source: Int)]
  {
    try LouisTable(named: table).cells(for: letters, uncontracted: uncontracted)
  }

  package func text(for cells: String, table name: String) throws(IOError) -> String {
    let table = try LouisTable(named: name)
    let word = String(cells.reversed().prefix { $0 != Self.blankCell }.reversed())
    let whole = try table.backTranslated(cells)
    let alone = try table.backTranslated(word)
    guard whole.hasSuffix(alone), let exact = try WordReadings(word: word, table: table).exact() else { return whole }
    return whole.dropLast(alone.count) + exact
  }

  package func text(for cells: String, between letters: AdjacentLetters, table name: String) throws(IOError) -> String?
  {
    let table = try LouisTable(named: name)
    // With its outer letters doubled, the word cannot be taken for a short form, as "cd" would be for "could".
    let before = Self.plain(letters.before.prefix(1) + letters.before)
    let after = Self.plain(letters.after + letters.after.suffix(1))
    let word = try Self.uncontracted(before, in: table) + cells + Self.uncontracted(after, in: table)
    let whole = try text(for: word, table: name)
    let comparable = Self.plain(whole)
    guard comparable.count >= before.count + after.count, comparable.hasPrefix(before), comparable.hasSuffix(after)
    else { return nil }
    return String(whole.dropFirst(before.count).dropLast(after.count))
  }

  private static func plain(_ text: some StringProtocol) -> String { text.lowercased().replacing("’", with: "'") }

  /// Each letter's uncontracted cells, found by translating the letter three times in a row.
  private static func uncontracted(_ letters: String, in table: LouisTable) throws(IOError) -> String {
    var cells = ""
    for letter in letters {
      let tripled = try table.translated(String(repeating: letter, count: 3))
      cells += tripled.suffix(max(tripled.count / 3, 1))
    }
    return cells
  }
}
