import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct ProfileTests {
  func line(_ text: String, in name: String) throws -> String {
    var reader = Reader(text, named: name)
    return try reader.keys("ctrl+l").joined()
  }

  @Test(arguments: ["a.py", "A.PY", "a.conf", "Makefile"]) func linesThatDifferInASymbolSoundDifferent(name: String)
    throws
  {
    let lines = ["print(\"a\")", "print(\"a\"", "print(a)", "print('a')", "; a = 1", "a = 1", "a = 1,"]
    #expect(try Set(lines.map { try line($0, in: name) }).count == lines.count)
  }

  @Test(arguments: [("a.py", "definition"), ("a.csv", "cell"), ("a.md", "heading"), ("a.diff", "file")])
  func helpStartsWithWhatAppliesHere(name: String, unit: String) throws {
    var reader = Reader("", named: name)
    #expect(try reader.keys("f1")[1].prefix(40).contains("goes to the next " + unit))
  }

  @Test func aDiffSaysItsSignFirst() throws {
    let diff = "^--- a/x\n+++ b/x\n@@ -1,2 +7,2 @@ main\n same\n--- old\n+new\n+\n"
    var reader = Reader(diff, named: "a.diff")
    #expect(
      try reader.keys("ctrl+r").suffix(5) == [
        "at line 7, main", "same", "removed, dash dash old", "added, new", "added, blank",
      ])
    #expect(try reader.keys("alt+shift+h") == ["x, line 2"])
  }

  @Test(arguments: [
    ("A **bold**, _soft_ and ~~old~~ word.", ["A bold, soft and, struck out old, word."]),
    ("See [the page](http://a.org/x_(y)) and ![a cat](c.png).", ["See the page and a cat."]),
    ("**One. Two\nmore.** Three", ["One.", "Two more.", "Three"]),
    ("Title\n=====\n\n- first\n> quoted\n\n[a]: http://a.org\n", ["Title.", "first", "quoted."]),
    ("# Head\nText with `*p` and 2*3", ["Head", "Text with star p and 2 star 3"]),
    ("Run:\n```sh\n# *all*\n```\nDone<br>", ["Run:", "hash star all star", "Done"]),
    ("| a | b |\n|---|---|\n| **1** | |\n", ["a, b", "1, blank"]),
  ]) func markdownIsReadOnAsProse(text: String, heard: [String]) throws {
    for lineEnd in ["\n", "\r\n"] {
      var reader = Reader(text.replacing("\n", with: lineEnd), named: "a.md")
      #expect(try reader.keys("ctrl+r") == heard)
    }
  }

  @Test func wordsOfProseKeepTheirPlaces() throws {
    var reader = Reader("**Bold** [link](address) end", named: "a.md")
    try reader.keys("ctrl+r")
    #expect(reader.utterances.last?.runs.flatMap(\.anchors).map(\.source) == [2, 10, 25])
  }

  @Test func numbersCanBeReadDigitByDigit() throws {
    var reader = Reader("In 2026", settings: ["numbers": "digits"])
    #expect(try reader.keys("ctrl+l") == ["In 2 0 2 6"])
    #expect(reader.utterances.last?.runs.map(\.text) == ["In 2 0 2 6"])
  }
}
