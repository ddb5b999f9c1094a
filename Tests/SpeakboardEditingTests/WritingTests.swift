import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct WritingTests {
  @Test(arguments: [
    ("alt+w", "second"), ("alt+w alt+w", "s, e, c, o, n, d"), ("alt+s", "The second one!"), ("alt+n", "6 words"),
    ("alt+shift+e", "sierra, echo, charlie, oscar, november, delta"), ("alt+x", "nothing selected"),
    ("alt+i", "line 2, column 7, 67 percent, saved, notes.txt"), ("alt+w alt+r", "second"),
    ("alt+w alt+n alt+,", "second"),
  ])
  func reviewDoesNotMove(keys: String, heard: String) throws {
    var reader = Reader("The first one.\nThe se^cond one!\n")
    #expect(try reader.keys(keys) == [heard])
    #expect(reader.marked == "The first one.\nThe se^cond one!\n")
  }

  @Test func readingOnStartsWithOneSentenceAndSkips() throws {
    var reader = Reader("^One is here. Two is here. Three is here.")
    #expect(reader.driver.session.run(.readOn).phrases == ["One is here."])
    _ = reader.driver.session.reading(.heard(17))
    #expect(try reader.keys("alt+d") == ["Three is here."])
  }

  @Test func findIgnoresCaseAndAccentsAndSaysWhenItWraps() throws {
    var reader = Reader("^a Café\nb cafe\u{301}\nc cafe")
    #expect(try reader.answer("ctrl+f", with: "cafe") == ["1 of 3, a Café"])
    #expect(try reader.keys("ctrl+n") == ["2 of 3, b café"])
    #expect(try reader.keys("ctrl+n ctrl+n") == ["wrapped", "1 of 3, a Café"])
    #expect(try reader.keys("alt+p") == ["wrapped", "3 of 3, c cafe"])
    try reader.keys("alt+a")
    #expect(try reader.answer("ctrl+f", with: "Cafe") == ["Cafe, not found"])
  }

  @Test func replacingAllIsOneUndoStep() throws {
    var reader = Reader("^cat, cat, cat, cat")
    try reader.answer("ctrl+t", with: "cat")
    reader.type("tiger\nyn")
    #expect(reader.type("a") == ["3 replaced"])
    #expect(reader.text == "tiger, cat, tiger, tiger")
    #expect(try reader.keys("ctrl+z") == ["undo, 2 replaced"])
    #expect(reader.text == "tiger, cat, cat, cat")
  }

  @Test func regularExpressionsHaveGroupsAndCannotRunAway() throws {
    var reader = Reader("^é 2027-03 " + String(repeating: "a", count: 60))
    try reader.keys("alt+*")
    try reader.answer("ctrl+t", with: #"(\d+)-(\d+)"#)
    reader.type("$2/$1\na")
    #expect(reader.text.hasPrefix("é 03/2027 a"))
    #expect(try reader.answer("ctrl+f", with: "(") == ["not a valid regular expression"])
    #expect(
      try reader.answer("ctrl+f", with: "(a+)+b") == [
        "The regular expression takes too long, so the search was stopped."
      ])
  }

  @Test func aRegularExpressionSearchesALongText() throws {
    var reader = Reader(String(repeating: "The quick brown fox.\n", count: 5000) + "zebra")
    try reader.keys("alt+*")
    #expect(try reader.answer("ctrl+f", with: "^z.b") == ["1 of 1, zebra"])
  }

  @Test func goesToALine() throws {
    var reader = Reader("^one\ntwo")
    #expect(try reader.answer("ctrl+g", with: "2") == ["two"])
    #expect(try reader.answer("ctrl+g", with: "9") == ["No such line. The last is 2."])
  }

  @Test func headingsInCodeFencesAreSkipped() throws {
    var reader = Reader("^intro\n```\n# comment\n```\n## Usage\n\nLimits\n======\n")
    #expect(try reader.keys("alt+h") == ["Usage, heading level 2"])
    #expect(try reader.keys("alt+h") == ["Limits, heading level 1"])
    #expect(try reader.keys("alt+h") == ["no more headings"])
    #expect(try reader.keys("alt+shift+h") == ["Usage, heading level 2"])
  }

  @Test func bracketsAndIndentation() throws {
    var reader = Reader("\tf^(a(b), c)", settings: ["auto-indent": "on"])
    #expect(try reader.keys("alt+m") == ["right paren"])
    try reader.keys("enter")
    #expect(reader.marked == "\tf(a(b), c\n\t^)")
  }

  @Test func helpKeyHelpAndThePaletteNameTheKeys() throws {
    var reader = Reader("^one two")
    #expect(try reader.keys("f1 down down").first?.hasPrefix("Save, Control s, 3 of") == true)
    #expect(try reader.keys("escape f2 ctrl+w") == ["Control w, Delete word"])
    try reader.keys("escape ctrl+p")
    #expect(reader.type("word cou").last == "Word count, Alt n, 1 of 1")
    #expect(reader.activate() == ["2 words"])
  }
}
