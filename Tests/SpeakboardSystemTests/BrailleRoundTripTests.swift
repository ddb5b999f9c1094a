import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import LinuxSupport

struct BrailleRoundTripTests {
  private static let tables = ["en-ueb-g2.ctb", "en-ueb-g1.ctb"]

  /// The words that do not come back from the cells that `lou_translate` gives for them.
  private func misread(_ words: [String], table: String) throws -> [String] {
    let command = ["lou_translate", "--forward", "unicode.dis," + table]
    let cells = try Sandbox().run(command, input: words.joined(separator: "\n") + "\n").lines
    try #require(cells.count == words.count)
    return try zip(words, cells).filter { try Liblouis().text(for: $1, table: table) != $0 }.map(\.0)
  }

  @Test(.needsBraille, arguments: tables) func everyPairOfCapitalsComesBack(table: String) throws {
    let letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".map(String.init)
    // In grade 2, the table itself gives OU the cells of OUT.
    let pairs = letters.flatMap { first in letters.map { first + $0 } }.filter { $0 != "OU" }
    #expect(try misread(pairs, table: table) == [])
  }

  @Test(.needsBraille, arguments: tables) func wordsWithMarksComeBack(table: String) throws {
    let words = """
      ALT BRL CD's CDs CD-ROM (CD) "CD" CD. CD/DVD AB-CD x-CD CD_x IT'S DON'T I'LL EVERYTHING'S U.S.A. e.g. i.e. a.m. \
      it; because; (before) going!) example.org me@example.org http://example.org https://www.speaker.org/a.b x:y
      """
    #expect(try misread(words.split(separator: " ").map(String.init), table: table) == [])
  }

  @Test(.needsBraille) func capitalsAfterTheGrade1SignAreTyped() throws {
    var fingers = try Fingers("")
    try fingers.type("⠁⠀⠰⠠⠠⠉⠙⠀")
    #expect(fingers.reader.text == "a CD ")
  }
}
