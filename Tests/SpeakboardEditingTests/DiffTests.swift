import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct DiffTests {
  static let longText = String(repeating: "word ", count: 900)

  func reader(_ lines: String..., isForReading: Bool = false, settings: [String: String] = [:]) -> Reader {
    let text = (["@@ -1 +1 @@"] + lines).joined(separator: "\n") + "\n"
    return Reader(text, named: "a.diff", isForReading: isForReading, settings: settings)
  }

  func heard(_ keys: String, times: Int, in reader: Reader) throws -> [String] {
    var reader = reader
    return try (0..<times).flatMap { _ in try reader.keys(keys) }
  }

  @Test func aLineThatLeavesItsBlockSaysSo() throws {
    let diff = reader(" def f():", "-    return total", "+return total", isForReading: true)
    let lines = ["4 spaces, removed, return total", "no indent, added, return total"]
    #expect(try heard("down", times: 3, in: diff).suffix(2) == lines)
    #expect(try heard("space", times: 1, in: diff).suffix(2) == lines)
  }

  @Test func aCombinedDiffSaysWhichSideEachLineIsFrom() throws {
    let lines = [
      "  same", " +one", "+ two", "++three", "- four", " -five", "--six", "  - item", "@@ -9 +9 @@", " +seven",
    ]
    let text = "diff --cc a\n--- a/a\n+++ b/a\n^@@@ -1,3 -1,3 +2,7 @@@\n" + lines.joined(separator: "\n")
    var diff = Reader(text, named: "piped", settings: ["indentation": "off"])
    #expect(try diff.keys("ctrl+l") == ["at line 2"])
    #expect(
      try heard("down", times: 10, in: diff) == [
        "same", "ours, one", "theirs, two", "added, three", "removed from ours, four", "removed from theirs, five",
        "removed, six", "dash item", "at line 9", "plus seven",
      ])
  }

  @Test func everyFileOfADiffIsAStop() throws {
    let text = #"""
      commit 1234567
      diff --git a/old name b/new name
      similarity index 100%
      rename from old name
      rename to new name
      diff --git "a/caf\303\251" "b/caf\303\251"
      Binary files "a/caf\303\251" and "b/caf\303\251" differ
      diff --git a/run me b/run me
      old mode 100644
      new mode 100755
      diff --git a/one b/two
      rename from one
      rename to two
      --- a/one
      +++ b/two
      @@ -1 +1 @@
      Binary files x/logo and y/logo differ
      """#
    #expect(
      try heard("alt+h", times: 6, in: Reader(text, named: "a.diff", settings: ["punctuation": "some"])) == [
        "new name, renamed from old name, line 2", "café, binary, line 6", "run me, permissions changed, line 8",
        "two, renamed from one, line 15", "y slash logo, binary, line 17", "no more files",
      ])
  }

  @Test func theEndOfAChangedLineIsTold() throws {
    let diff = reader("-a = 1", "+a = 1 \t", "+a = 1\r", "+  ")
    #expect(
      try heard("down", times: 4, in: diff) == [
        "removed, a equals 1", "added, a equals 1, 1 space, 1 tab at the end",
        "added, a equals 1, carriage return at the end", "added, blank, 2 spaces at the end",
      ])
  }

  @Test func aChangedLineCanBeHeardAsItsChangedWords() throws {
    let diff = reader(
      "-let total = price + tax", "-print(Total)", "+// new", "+let total = price - tax", "+print(total)", " same")
    #expect(
      try heard("down alt+shift+w", times: 6, in: diff) == [
        "plus, changed to, dash", "cap Total, changed to, total", "added, slash slash new",
        "plus, changed to, dash", "cap Total, changed to, total", "not a changed line of a diff",
      ])
  }

  @Test(arguments: [
    (["-if a == 1.25:", "+if a != 1.35 or b:"], "equals equals 1.25, changed to, exclamation equals 1.35 or b"),
    (["-f(a, x, y, b)", "+f(b, x, y, a)"], "a, changed to, b. b, changed to, a"), (["-", "+    "], "4 spaces, added"),
    (["-x", "\\ No newline at end of file", "+x"], "new line, added"),
    (["-a = 1", "-b = 2", "+b = 2", "+a = 1"], "same text as its other version"),
    (["-limit = 10", "+# the limit", "+limit = 100"], "10, changed to, 100"),
    (["--- old note", "+++ new note"], "dash dash old, changed to, plus plus new"),
    (["-" + longText + "x", "+" + longText + "y"], "too long to compare"),
  ])
  func theChangeThatIsToldIsTrue(lines: [String], change: String) throws {
    var diff = reader(lines.joined(separator: "\n"))
    #expect(try diff.keys("down alt+shift+w") == [change])
  }

  @Test func codeInMarkdownIsReadAsCode() throws {
    var reader = Reader("Use `f[x]`.\n```\ng(y)\n```\n", named: "a.md", isForReading: true)
    #expect(try reader.keys("space") == ["Use f left bracket x right bracket.", "g left paren y right paren"])
  }

  @Test func aCellKeepsItsBrackets() throws {
    var reader = Reader("a,b\n(500),USD (1)", named: "a.csv")
    #expect(try reader.keys("down") == ["left paren 500 right paren, USD left paren 1 right paren"])
  }

  @Test func anyLineCanBeReadExactly() throws {
    var reader = Reader("^  Dear  Ann, \nb")
    #expect(try reader.keys("alt+shift+x") == ["2 spaces cap Dear 2 spaces cap Ann comma space"])
  }
}
