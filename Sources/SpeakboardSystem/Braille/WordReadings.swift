import SpeakboardCore

/// The ways in which a braille word might be read, for when liblouis's own reading is wrong.
///
/// Going backwards, the library loses track at a sign or a mark. It gives "Cd" for "CD", "e.go." for "e.g." and
/// "httpcc" for "http:". Going forwards it is sound, so the reading that translates to the user's cells is right.
struct WordReadings {
  /// Cells that are set around a piece, so that it is read as it would be there.
  private struct Frame {
    var before = ""
    var after = ""
  }

  private static let digitOne = "⠼⠁"
  /// The letter z twice, which is part of no contraction.
  private static let letters = "⠵⠵"
  private static let wordFrames = [Frame(), Frame(before: letters, after: letters), Frame(after: letters)]
  private static let leftDots: UInt8 = 0b111
  /// The most cells that the marks after a word are taken to have.
  private static let longestTail = 3
  /// Many words have no reading that translates back, as when a contraction was spelt out, and a key must stay quick.
  private static let mostReadings = 256

  let word: String
  let table: LouisTable

  /// Nil if no reading translates back to the word's cells.
  func exact() throws(IOError) -> String? {
    for tail in 0..<min(word.count, Self.longestTail + 1) {
      let reading = try read(String(word.dropLast(tail))) + readAfterDigit(String(word.suffix(tail)))
      if try isExact(reading) { return reading }
    }
    for reading in try readingsByPieces() where try isExact(reading) { return reading }
    return nil
  }

  private func isExact(_ reading: String) throws(IOError) -> Bool {
    // The tables use private characters for some of their own signs, which are no text.
    let isText = !reading.unicodeScalars.contains { $0.properties.generalCategory == .privateUse }
    guard isText else { return false }
    return try table.translated(reading) == word
  }

  /// Each reading of each piece, with each reading of the others.
  private func readingsByPieces() throws(IOError) -> [String] {
    var wholes = [""]
    for piece in try pieces() {
      let choices = try readings(of: piece)
      wholes = Array(wholes.flatMap { start in choices.map { start + $0 } }.prefix(Self.mostReadings))
    }
    return wholes
  }

  private func readings(of piece: String) throws(IOError) -> [String] {
    var readings: [String] = []
    let afterDigit = try readAfterDigit(piece)
    if !afterDigit.contains(where: \.isLetter) { readings.append(afterDigit) }
    for frame in Self.wordFrames { readings.append(try read(piece, in: frame)) }
    if word.contains(BrailleSigns.capital + BrailleSigns.capital) { readings += readings.map { $0.uppercased() } }
    var seen: Set<String> = [""]
    return readings.filter { seen.insert($0).inserted }
  }

  /// The signs that may be marks, and the runs of other signs between them.
  private func pieces() throws(IOError) -> [String] {
    var pieces = [""]
    for sign in signs() {
      if try readAfterDigit(sign).only?.isWordPart == false {
        pieces += [sign, ""]
      } else {
        pieces[pieces.count - 1] += sign
      }
    }
    return pieces.filter { !$0.isEmpty }
  }

  /// A cell with no dots on its left is a prefix, and makes one sign with the cells after it.
  private func signs() -> [String] {
    var signs = [""]
    for cell in word.unicodeScalars.compactMap(BrailleCell.init) {
      signs[signs.count - 1] += cell.text
      if cell.dots & Self.leftDots != 0 { signs.append("") }
    }
    return signs
  }

  /// No contraction follows a digit, so there a mark is read as itself.
  private func readAfterDigit(_ cells: String) throws(IOError) -> String {
    String(try read(Self.digitOne + cells).dropFirst())
  }

  private func read(_ cells: String, in frame: Frame = Frame()) throws(IOError) -> String {
    let text = try table.backTranslated(frame.before + cells + frame.after)
    return String(text.dropFirst(frame.before.count).dropLast(frame.after.count)).replacing("’", with: "'")
  }
}
