import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import SpeakboardCore
@testable import SpeakboardTesting

struct ProfileTests {
  static let settingsPath = ".config/speakboard/settings.conf"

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

  @Test(arguments: [
    ("run", "#!/bin/sh\n", FileKind.code), (".vimrc", "", .code), (".inputrc", "", .configuration),
    ("git-rebase-todo", "", .configuration), ("COMMIT_EDITMSG", "diff --git a b", .prose),
    ("letter", "Dear all", .prose),
    ("x", "--- a\n+++ b\n@@ -1 +1 @@\n", .diff), ("a.MD", "", .markdown), ("a.tsv", "", .table),
  ]) func aKindIsToldByNameOrText(name: String, text: String, kind: FileKind) {
    #expect(Syntax.of(TextBuffer(text), named: name).kind == kind)
  }

  @Test func aScriptHearsTheProfileThatAUserHears() throws {
    let sandbox = try Sandbox()
    try sandbox.write("a.py", "print(a)\n")
    let steps = "open a.py\npress ctrl+l\n> print left paren a right paren\nset profiles off\npress ctrl+l\n> print a\n"
    #expect(try sandbox.speakboard("check", sandbox.write("a.speak", steps)).status == 0)
  }

  @Test func aKeyChangesTheProfileThatIsInForce() throws {
    let sandbox = try Sandbox()
    try sandbox.write("a.py", "f(a)\n")
    try sandbox.write(Self.settingsPath, "punctuation = most\r\n\r\n[Code]\r\nindentation = tone\r\n[keys]\r\n")
    #expect(try sandbox.heard("a.py", keys: Keys.alt("1") + Keys.readLine) == ["punctuation none", "f a"])
    #expect(
      try sandbox.text(Self.settingsPath)
        == "punctuation = most\r\n\r\n[Code]\r\nindentation = tone\r\npunctuation = none\r\n[keys]\r\n")
    #expect(
      try sandbox.heard("a.py", "--set", "punctuation=all", keys: Keys.readLine) == ["f left paren a right paren"])
  }

  @Test func storedProfilesOpen() {
    let file = SettingsFile(path: fixture("places-1/profiles.conf"))
    #expect(file.mistakes == [])
    var settings = file.settings
    file.settings.profiles.apply(to: &settings, for: Style(syntax: .of(TextBuffer(), named: "a.py")))
    #expect(settings.punctuation == .most)
    #expect(settings.autoIndent == .on)
    #expect(settings.spellingCue == .off)
  }

  @Test func aProfileTakesOnlyItsOwnSettings() {
    let mistakes = SettingsFile(text: "[code]\nrate = 300\n").mistakes.map(Narrator.english.text)
    #expect(mistakes == ["Settings file, line 2: rate cannot be set in a profile"])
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
    ("A **bold**, _soft_ and ~~old~~ word.", ["A bold, soft and old word."]),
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

  @Test(.needsSpelling) func spellingFindsADoubledWord() throws {
    var reader = Reader("^Yes, yes. In the\nThe end, 1 1.")
    #expect(try reader.keys("f7") == ["The, doubled"])
    try reader.keys("f8 enter")
    #expect(reader.text == "Yes, yes. In the end, 1 1.")
    #expect(try reader.keys("f7") == ["no spelling mistakes"])
  }
}
