import SpeakboardText

/// Takes the glyphs of spinners off each screen, so that nothing names them and a turn is no change.
struct Spinners: Sendable {
  private static let braille: ClosedRange<Character> = "\u{2800}"..."\u{28FF}"
  /// The most cells that a spinner of braille dots takes.
  private static let widest = 3

  /// The rows of the last screen as the program drew them, by id.
  private var drawn: [Int: ScreenRow] = [:]
  /// The words of the lines that have a spinner now.
  private var captions: Set<String> = []

  /// Whether a word could be a spinner's glyph, though only its turning would prove that.
  static func mayTurn(_ word: Substring) -> Bool {
    guard let glyph = word.only, !glyph.isLetter, !glyph.isNumber else { return false }
    return glyph.isASCII ? Marks.plainSpinner.contains(glyph) : !Marks.neverSpinners.contains(glyph)
  }

  /// With `isTyping`, a mark that changes in the cursor's line is the user's own doing.
  mutating func remove(from screen: inout TerminalScreen, isTyping: Bool) {
    let before = exchange(&drawn, with: Dictionary(screen.rows.map { ($0.id, $0) }) { first, _ in first })
    let known = exchange(&captions, with: [])
    for index in screen.rows.indices {
      let row = screen.rows[index]
      let isAtCursor = screen.isCursorVisible && index == screen.cursor.row
      if isAtCursor, isTyping || screen.isCaretDrawn { continue }
      // Where a program reads each key, the cursor's line may be one that is being edited.
      let isLive = screen.isRedrawn || (isAtCursor && screen.typing != .raw)
      for columns in Self.endWords(of: row) {
        let glyph = row.text(in: columns)[...]
        let isOwn = glyph.allSatisfy { Self.braille.contains($0) || Marks.spinners.contains($0) }
        guard isOwn || Self.mayTurn(glyph) else { continue }
        let caption = Counter.wording(of: row.text)
        let hasTurned = before[row.id].map { Self.hasTurned($0, into: row, at: columns) } == true
        // A spinner with no words is known only by its place, since any line of figures has no words either.
        let isKnown = known.contains(caption) && (!caption.isEmpty || isOwn || index == screen.cursor.row)
        guard hasTurned || isKnown || (isOwn && isLive && Self.standsAlone(columns, in: row)) else {
          continue
        }
        captions.insert(caption)
        screen.rows[index].removeSpinner(at: columns)
      }
    }
  }

  /// The first and the last word of a row, where they are short enough. A frame's sides are no words.
  private static func endWords(of row: ScreenRow) -> [Range<Int>] {
    let words = row.cells.indices.split { row[$0].isSpace || row[$0].isDrawing }
    return words.indices.filter { ($0 == 0 || $0 == words.count - 1) && words[$0].count <= widest }.map { words[$0] }
  }

  private static func hasTurned(_ old: ScreenRow, into new: ScreenRow, at columns: Range<Int>) -> Bool {
    let glyph = old.text(in: columns)[...]
    guard glyph != new.text(in: columns), mayTurn(glyph) || glyph.allSatisfy(braille.contains) else { return false }
    // Figures are no words, so a result that takes a bare spinner's place differs only by having some.
    let countsAlike = old.text.contains(where: \.isNumber) == new.text.contains(where: \.isNumber)
    let wording = Counter.wording(of: new.text)
    return endWords(of: old).contains(columns) && Counter.wording(of: old.text) == wording
      && (countsAlike || !wording.isEmpty)
  }

  /// Other braille in the row shows that it is text.
  private static func standsAlone(_ columns: Range<Int>, in row: ScreenRow) -> Bool {
    !row.cells.indices.contains { !columns.contains($0) && braille.contains(row[$0].character) }
  }
}
