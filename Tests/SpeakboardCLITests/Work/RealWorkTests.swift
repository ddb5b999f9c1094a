import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// Whole tasks on material from Debian's packages, done by what is said.
struct RealWorkTests {
  static let book = Unpacked.root + "/usr/share/doc/debian-policy/policy.epub"
  static let table = Unpacked.root + "/usr/share/ieee-data/mam.csv"
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test(.needs("/usr/bin/python3")) func aFailingTestIsMendedFromASecondFile() throws {
    let library = try sandbox.run(["/usr/bin/python3", "-c", "import shlex; print(shlex.__file__)"]).output.trimmed
    let original = try TextFile.read(library)
    try #require(original.lines.count > 300)
    try sandbox.write("original.py", original)
    try sandbox.write("words.py", original.replacing("return ' '.join(quote(", with: "return ' '.join(quoet("))
    try sandbox.write(
      "test_words.py",
      "import unittest, words\nclass T(unittest.TestCase):\n  def test(self):\n    assert words.join(['a']) == 'a'\n")
    let terminal = try PseudoTerminal(speakboard: "words.py", Sandbox.printsAll, in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.runCommand("/usr/bin/python3 -B -m unittest"), expecting: "failed, status 1")
    try terminal.expect("places. Alt Shift n goes to them.")
    try terminal.send(Keys.nextError, expecting: "test_words.py, line 4")
    try terminal.send(Keys.nextError, expecting: "Name Error: name quoet is not defined")
    try terminal.send(Keys.whereAmI, expecting: "in join, line")
    try terminal.send(Keys.open("orig" + Keys.tab), expecting: "original.py")
    try terminal.send(Keys.alt("t") + "join" + Keys.enter, expecting: "def join left paren")
    try terminal.send(Keys.down + Keys.down + Keys.home + Keys.mark + Keys.down + Keys.copy, expecting: "copied")
    try terminal.send(Keys.alt("q"), expecting: "words.py")
    try terminal.send(Keys.deleteLine, expecting: "deleted")
    try terminal.send(Keys.control("v") + Keys.changes, expecting: "quoet, changed to, quote")
    try terminal.send(Keys.save + Keys.alt("!") + Keys.up + Keys.enter, expecting: "ending: OK")
    try terminal.send(Keys.quit)
    #expect(try terminal.finish() == 0)
    #expect(try sandbox.text("words.py") == original)
  }

  func rebase() throws -> PseudoTerminal {
    let commits =
      "for name in apple banana cherry date; do touch $name; git add $name; git commit -qm \"Add $name\"; done"
    try sandbox.write(".gitconfig", "[user]\nname = test\nemail = test@example.org\n")
    try sandbox.run(["sh", "-c", "git init -q; " + commits])
    sandbox.environment["EDITOR"] = Sandbox.speakboard + " " + Sandbox.printsAll
    let terminal = try PseudoTerminal(["git", "rebase", "-i", "HEAD~3"], in: sandbox)
    try terminal.expect("Add banana")
    try terminal.expect("for help")
    try terminal.send(Keys.alt("_"), expecting: "below pick")
    try terminal.expect("Add cherry")
    return terminal
  }

  var history: [String] { get throws { try sandbox.run(["git", "log", "--reverse", "--format=%s"]).lines } }

  @Test(.needs("git")) func aRebaseIsReordered() throws {
    let terminal = try rebase()
    try terminal.send(Keys.alt("_"), expecting: "Add date")
    try terminal.send(Keys.save + Keys.quit)
    #expect(try terminal.finish() == 0)
    #expect(try history == ["Add apple", "Add cherry", "Add date", "Add banana"])
  }

  @Test(.needs("git")) func abortCancelsARebaseEvenAfterSaving() throws {
    let terminal = try rebase()
    try terminal.send(Keys.save + Keys.abort, expecting: "aborted")
    #expect(try terminal.finish() != 0)
    #expect(try history == ["Add apple", "Add banana", "Add cherry", "Add date"])
  }

  @Test(.needs("man", "/usr/share/man/man1/ls.1.gz")) func anOptionIsFoundInAManualPage() throws {
    sandbox.environment["MANPAGER"] = Sandbox.speakboard + " read - " + Sandbox.printsAll
    let terminal = try PseudoTerminal(["man", "ls"], in: sandbox)
    try terminal.expect("User Commands")
    try terminal.send("h", expecting: "NAME, heading level 1")
    try wait(for: "the page's end") {
      try terminal.send("G" + Keys.up + "i", expecting: "piped text")
      return terminal.output.contains("in SEE ALSO")
    }
    try terminal.send("tby file size", expecting: "dash S sort by file size, largest first, 1 of 1")
    try terminal.send(Keys.enter + "i", expecting: "in DESCRIPTION, line")
    try terminal.send("t-t", expecting: "dash t sort by time")
    try terminal.send(Keys.enter + "q")
    #expect(try terminal.finish() == 0)
  }

  @Test(.needs(table)) func aQuestionIsAnsweredFromALargeTable() throws {
    try #require(try TextFile.read(Self.table).lines.count > 1000)
    let keys = Keys.find("IOG Products") + Keys.alt("5") + Keys.alt("t") + "addr" + Keys.enter
    let heard = try sandbox.heard(Self.table, keys: keys)
    #expect(heard[1].hasPrefix("1 of 1, MA-M, "))
    #expect(heard[2].hasPrefix("Assignment, "))
    #expect(heard.last == "Organization Address, 9737 LURLINE AVENUE CHATSWORTH CA US 91311")
  }

  @Test(.needsDocuments, .needs(book)) func aBookIsBookmarkedAndTakenUpAgain() throws {
    let first = try sandbox.heard("read", Self.book, keys: "tscope\rpmhhq")
    let paragraph = try #require(first.firstIndex(of: "bookmark set")) - 1
    #expect(first[paragraph - 1] == "1.1. Scope, heading level 2")
    let second = try sandbox.speakboard("read", Self.book, "--no-speech", keys: "jq").lines
    #expect(second[1] == first[paragraph + 3])
    #expect(second[3] == "This manual describes the policy requirements for the Debian distribution.")
  }
}
