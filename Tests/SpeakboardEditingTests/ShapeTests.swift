import SpeakboardCore
import SpeakboardRandom
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct ShapeTests {
  func reader(_ text: String, named name: String = "notes.txt") -> Reader {
    Reader(text, named: name, settings: ["line-width": "20"])
  }

  @Test(arguments: [
    ("a.txt", "one two ^three four five six\nseven\n\nnext", "one two ^three four\nfive six seven\n\nnext"),
    (
      "a.txt", "> > ^one two three four five\n> kept as it was\n",
      "> > ^one two three\n> > four five\n> kept as it was\n"
    ),
    ("a.txt", "- one\n- ^two three four five six\n- seven", "- one\n- ^two three four\n  five six\n- seven"),
    ("a.txt", "10. one two three four\n    ^five", "10. one two three\n    four ^five"),
    ("a.txt", "^one two three fours - five\n", "^one two three\nfours - five\n"),
    ("a.txt", "^one two three fours ! five\n", "^one two three\nfours ! five\n"),
    ("a.txt", "^one\ntwo\n-- \nAda", "^one two\n-- \nAda"),
    ("a.txt", "^あいうえおかきくけこ。さしす\nせそ", "^あいうえおかきくけ\nこ。さしすせそ"),
    ("a.py", "x = 1\n  # ^one two three four five\ny = 2", "x = 1\n  # ^one two three\n  # four five\ny = 2"),
    ("a.swift", "/// ^one two\n/// three\n// four", "/// ^one two three\n// four"),
    ("a.c", "/*\n * ^one two three four five\n */", "/*\n * ^one two three\n * four five\n */"),
    ("a.md", "# Title\n^one  \ntwo\nthree", "# Title\n^one  \ntwo\nthree"),
    ("a.md", "# Title\n> 1. ^one two three four\n", "# Title\n> 1. ^one two three\n>    four\n"),
    ("COMMIT_EDITMSG", "Subject\n\n^one\ntwo\n# comment\n", "Subject\n\n^one two\n# comment\n"),
  ]) func reflowKeepsThePrefixAndTheCaret(name: String, text: String, result: String) throws {
    for lineEnd in ["\n", "\r\n"] {
      var reader = reader(text.replacing("\n", with: lineEnd), named: name)
      let heard = try reader.perform(.reflow)
      #expect(reader.marked == result.replacing("\n", with: lineEnd))
      #expect(text == result ? heard == ["unchanged"] : heard[0].hasPrefix("reflowed, "))
      try reader.keys("ctrl+z")
      #expect(reader.marked == text.replacing("\n", with: lineEnd))
    }
  }

  @Test(arguments: [
    ("a.py", "^total = one + two + three + four"), ("a.md", "```\n^one two three four five six\n```"),
    ("a.md", "^one two three four five six\n==="), ("a.md", "^| one two three | four five |\n|---|---|"),
    ("COMMIT_EDITMSG", "^" + String(repeating: "word ", count: 20)), ("a.txt", "one\n^\ntwo"),
    ("COMMIT_EDITMSG", "Subject\n\n^Fixes: one\nSee-also: two\n"),
  ]) func reflowLeavesWhatItWouldBreak(name: String, text: String) throws {
    var reader = reader(text, named: name)
    #expect(try reader.perform(.reflow) == ["no paragraph or comment to reflow here"])
    #expect(reader.marked == text)
  }

  @Test func reflowChangesNoWordAndNothingTheSecondTime() throws {
    var random = SeededRandom(seed: 7)
    let words = ["a", "word", "longer", "-", "1.", "#", ">", "«", "!", "é", "x>y", "2)", "*bold*", "e.g.", "#tag"]
    let starts = [("a.txt", ""), ("a.txt", "> "), ("a.md", "- "), ("a.py", "  # "), ("a.c", "// ")]
    for round in 0..<100 {
      let (name, start) = starts[round % starts.count]
      let body = ["first"] + (0..<30).map { _ in words[Int.random(in: words.indices, using: &random)] }
      var reader = reader(start + body.joined(separator: " "), named: name)
      try reader.perform(.reflow)
      let lines = reader.text.lines
      #expect(lines.flatMap { $0.dropFirst(start.count).split(separator: " ").map(String.init) } == body)
      #expect(lines.count > 1)
      try reader.keys("ctrl+a")
      #expect(try reader.perform(.reflow) == ["unchanged"], "\(lines)")
    }
  }

  @Test(arguments: [
    ("a.txt", "^one  \n   two\nthree", "", "one ^two\nthree", "joined, one two"),
    ("a.txt", "> ^one\n> two\n", "", "> one ^two\n", "joined, quoted, one two"),
    ("a.txt", "^one\n> two\n", "", "one ^> two\n", "joined, one greater than two"),
    ("a.py", "# ^one\n# two", "", "# one ^two", "joined, hash one two"),
    ("a.txt", "^one\n\ntwo\nthree\n", "shift+down shift+down shift+down", "one ^two\nthree\n", "joined, one two"),
    ("a.txt", "^one\n", "", "^one\n", "bottom"),
  ]) func linesAreJoined(name: String, text: String, keys: String, result: String, heard: String) throws {
    var reader = Reader(text, named: name)
    try reader.keys(keys)
    #expect(try reader.perform(.joinLines) == [heard])
    #expect(reader.marked == result)
  }

  @Test func caseGoesThroughItsFormsAndSaysEach() throws {
    var reader = Reader("an oLD^ oak")
    #expect(try reader.perform(.changeCase) == ["small letters, old"])
    #expect(try reader.perform(.changeCase) == ["capital first, Old"])
    #expect(try reader.perform(.changeCase) == ["all capitals, OLD"])
    #expect(reader.marked == "an OLD^ oak")
    reader = Reader("^it's straße")
    try reader.keys("ctrl+a")
    try reader.perform(.changeCase)
    #expect(reader.text == "It's Straße")
    try reader.perform(.changeCase)
    #expect(reader.text == "IT'S STRASSE")
    reader = Reader("^12")
    #expect(try reader.perform(.changeCase) == ["unchanged"])
  }

  @Test func aCommitsLineSaysOnceThatItIsTooLong() throws {
    var reader = Reader("^\n# A comment\n", named: "COMMIT_EDITMSG", settings: ["echo": "none"])
    #expect(reader.type(String(repeating: "a", count: 50)) == [])
    #expect(reader.type("bcd") == ["subject over 50 characters"])
    #expect(reader.type("\n\n" + String(repeating: "a", count: 72)) == [])
    #expect(reader.type(" b c") == ["line over 72 characters"])
    #expect(reader.type("\n#" + String(repeating: "a", count: 80)) == [])
    reader = Reader("", settings: ["echo": "none"])
    #expect(reader.type(String(repeating: "a", count: 80)) == [])
  }

  static let mail = "You wrote:\n> > Is it open?\n> It is,\n> all day.\n>\n\nGood.\n>5 came.\n"

  @Test func quotedMailSaysItsDepthWhenThatChanges() throws {
    var reader = Reader(Self.mail)
    let lines = try (0..<7).flatMap { _ in try reader.keys("down") }
    #expect(
      lines == [
        "quoted 2 deep, Is it open?", "quoted, It is,", "all day.", "blank", "not quoted, blank", "Good.",
        "greater than 5 came.",
      ])
    #expect(try reader.keys("ctrl+g 4 enter") == ["quoted, all day."])
    #expect(try reader.keys("alt+c") == ["greater than"])
    for isForReading in [false, true] {
      let heard = Reader(Self.mail, isForReading: isForReading).readingOn()
      #expect(
        heard.dropFirst().prefix(4) == [
          "quoted 2 deep, Is it open?", "quoted, It is,", "all day.", "not quoted, Good.",
        ])
    }
  }

  @Test func theSignsOfOtherTextsAreNoQuotation() throws {
    var output = Reader("1c1\n< old\n^---\n> new\n", isForReading: true)
    #expect(try output.keys("down") == ["greater than new"])
    var script = Reader("^cat\n> file\n", named: "a.sh")
    #expect(try script.keys("down") == ["greater than file"])
  }

  @Test(arguments: [
    ("a\nb\nc\n", "a\n    b\n    c\n", "indented, 2 lines, line 2, 1 of 1"),
    ("a\n\tb\n", "a\nb\n", "outdented, line 2, 1 of 1"),
    ("a\nb\n", "a\nif c\n  b\n", "if c, added, indented, line 2, 1 of 1"),
    ("one two\n", "  one three\n", "two, changed to, three, indented, line 1, 1 of 1"),
  ]) func aChangeOfIndentationIsNotCounted(saved: String, text: String, heard: String) throws {
    let step = ChangeSpeech.next(in: Document(TextBuffer(text)), from: TextBuffer(saved), progress: JobProgress())
    guard case .jump(_, let events?) = step else { throw Unexpected() }
    #expect(events.announcements.map { environment().narrator.text($0.content) } == [heard])
  }

  struct Unexpected: Error {}
}
