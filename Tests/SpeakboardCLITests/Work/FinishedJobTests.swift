import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// Jobs that end with something for a sighted colleague, done by what is said. Another program judges each result.
struct FinishedJobTests {
  static let nextMistake = Keys.function(7)
  static let suggest = Keys.function(8)
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func open(_ name: String) throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(speakboard: name, Sandbox.printsAll, in: sandbox)
    try terminal.expect("for help")
    return terminal
  }

  @discardableResult func shell(_ line: String) throws -> String {
    let result = try sandbox.run(["sh", "-ec", line])
    try #require(result.status == 0, "\(result.errors)")
    return result.output
  }

  @Test(.needsSpelling, .needsDocuments, .needs("pandoc")) func aLetterIsProofreadAndSentAsWord() throws {
    let letter = """
      # Notice

      Dear Ms Green,

      Thank you for your letter of 3 March. I am writing to give notice, as the lease asks. My last day is 30 April. \
      The flat is clean, and I have mended the gate (the one by the road). Please send the deposit by May. \
      It was paid in cash.

      | Meter | Reading |
      |---|---|
      | Gas | 4120 |

      """
    let slips = [
      ("Thank", "THank", "thank, stray capital H"), ("March. I", "March.  I", "double space, after March"),
      ("notice,", "notice ,", "space before comma, after notice"), ("My", "my", "my, needs a capital"),
      ("April. The", "April.The", "no space after dot, after April"), ("and I", "and i", "i, needs a capital"),
      ("the gate", "the the gate", "the, doubled"), ("road)", "road", "left paren is not closed, before the"),
      ("deposit", "depossit", "d, e, p, o, s, s, i, t"), ("cash.", "cash.”", "was not opened, after cash"),
    ]
    try sandbox.write("letter.md", slips.reduce(letter) { $0.replacing($1.0, with: $1.1) })
    let terminal = try open("letter.md")
    for (_, _, heard) in slips {
      try terminal.send(Self.nextMistake, expecting: heard)
      try terminal.send(Self.suggest, expecting: "1 of")
      try terminal.send(Keys.enter)
    }
    try terminal.send(Self.nextMistake, expecting: "no spelling mistakes")
    try terminal.send(
      Keys.saveAs + "letter.docx" + Keys.enter, expecting: "Made letter.docx, 58 words, 1 heading, 1 table")
    try terminal.expect("The text itself is not saved.")
    try terminal.send(Keys.save, expecting: "Saved letter.md")
    try terminal.send(Keys.quit)
    #expect(try terminal.finish() == 0)
    #expect(try sandbox.text("letter.md") == letter)
    #expect(
      try shell("pandoc letter.docx -t plain") == shell("pandoc letter.md -f gfm -t docx | pandoc -f docx -t plain"))
  }

  @Test func aSlipsMarkIsNamedForAScreenReaderToo() throws {
    try sandbox.write("a.txt", "It sat , then left.\n")
    let terminal = try PseudoTerminal(speakboard: "a.txt", "--no-speech", in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Self.nextMistake, expecting: "space before comma, after sat")
  }

  @Test func aQuotedMailIsAnswered() throws {
    let question = "Can you leave the keys with the agent, or would you rather post them"
    try sandbox.write("mail", "On Monday, the landlord wrote:\n> > I leave on 30 April.\n> \(question) to my office?\n")
    let terminal = try open("mail")
    try terminal.send(Keys.down, expecting: "quoted 2 deep, I leave")
    try terminal.send(Keys.down, expecting: "quoted, Can you")
    try terminal.send(Keys.command("reflow"), expecting: "reflowed, 2 lines")
    try terminal.send(Keys.documentEnd, expecting: "not quoted")
    try terminal.send(Keys.enter + "I will post them." + Keys.save + Keys.quit)
    #expect(try terminal.finish() == 0)
    #expect(
      try sandbox.text("mail").lines.dropFirst() == [
        "> > I leave on 30 April.", "> " + question, "> to my office?", "", "I will post them.",
      ])
  }

  @Test(.needs("git", "/usr/bin/python3")) func aMergeConflictIsResolved() throws {
    try sandbox.write(".gitconfig", "[user]\nname = test\nemail = test@example.org\n")
    try shell(
      """
      git init -q -b main; cp "$(/usr/bin/python3 -c 'import shlex; print(shlex.__file__)')" words.py; git add words.py
      git commit -qm Start; git checkout -qb tidy
      sed -i 's/^import sys$/import sys, time/; s/^def quote(s)/def quote(text)/' words.py; git commit -qam Tidy
      git checkout -q main; sed 's/^import sys$/import sys, time/; s/^def quote(s)/def quote(s, \\/)/' words.py > wanted
      sed -i 's/^import sys$/import sys, math/; s/^def quote(s)/def quote(s, \\/)/' words.py; git commit -qam Ours
      ! git merge tidy
      """)
    let terminal = try PseudoTerminal(speakboard: "words.py", Sandbox.printsAll, in: sandbox)
    try terminal.expect("2 merge conflicts")
    try terminal.send(Keys.alt("K"), expecting: "theirs, tidy: import sys comma time")
    try terminal.send(Keys.command("keep theirs"), expecting: "theirs kept")
    try terminal.send(Keys.save, expecting: "1 merge conflict")
    try terminal.send(Keys.alt("K"), expecting: "def quote left paren text")
    try terminal.send(Self.suggest + Keys.enter, expecting: "ours kept")
    try terminal.send(Keys.save + Keys.quit)
    #expect(try terminal.finish() == 0)
    try shell("cmp wanted words.py; git diff --check; git commit -qam Merge")
  }

  @Test(.needs("git", "ctags-universal", "/usr/bin/python3")) func aFunctionAndItsCallersChangeInThreeFiles() throws {
    let name = "is_abstract_socket_namespace"
    try shell(
      """
      from=$(/usr/bin/python3 -c 'import multiprocessing as m; print(m.__path__[0])')
      mkdir project wanted; cp "$from"/*.py project; cp "$from"/*.py wanted; git init -q project
      sed -i s/\(name)/path_\(name)/ wanted/*.py
      """)
    let terminal = try open("project/connection.py")
    try terminal.send(Keys.find(name), expecting: "1 of")
    try terminal.send(Keys.alt("g"), expecting: "util.py, line")
    try terminal.expect("def is underscore abstract")
    try terminal.send(Keys.goBack, expecting: "connection.py")
    try terminal.send(Keys.alt("G") + Keys.enter, expecting: "3 files, 5 places")
    for number in 1...5 {
      try terminal.send(Keys.nextError, expecting: "\(number) of 5")
      try terminal.send("path_" + Keys.save, expecting: "Saved")
    }
    try terminal.send(Keys.alt("G") + "." + name + Keys.enter, expecting: "not found")
    try terminal.send(Keys.quit)
    #expect(try terminal.finish() == 0)
    try shell("diff -r -x .git project wanted")
  }

  @Test(.needs("git", "ctags-universal")) func placesStayTrueAfterRecoveryAndDeletion() throws {
    try sandbox.write("p/lib/core.py", "def total(a):\n  return 1\n")
    try sandbox.write("p/use.py", "total(1)\nfrom lib.core import *\n")
    try shell("git init -q p")
    try sandbox.speakboard("p/lib/core.py", keys: "x = 1" + Keys.enter)
    let terminal = try open("p/use.py")
    try terminal.send(Keys.alt("g"), expecting: "core.py, line 2")
    try terminal.send(Keys.alt("G") + Keys.enter + Keys.nextError, expecting: "line 2, 1 of 2")
    try terminal.send(Keys.deleteLine + Keys.nextError + Keys.alt("P"), expecting: "1 of 2, no longer there")
    try terminal.send(Keys.undo + Keys.nextError + Keys.alt("P"), expecting: "core.py, line 2, 1 of 2\r")
    try terminal.send(Keys.open("use.py:2") + Keys.enter, expecting: "from lib dot core")
  }

  @Test(.needs("editorconfig")) func indentationFollowsTheProjectsRulesUnderANewNameToo() throws {
    try sandbox.write(
      ".editorconfig", "root = true\n[*.py]\nindent_style = space\nindent_size = 3\n[b.py]\nindent_size = 2\n")
    let terminal = try open("a.py")
    try terminal.send("if a:" + Keys.enter + Keys.tab, expecting: "3 spaces")
    try terminal.send("b" + Keys.enter + "c" + Keys.save, expecting: "Saved a.py")
    try terminal.send(Keys.saveAs + "b.py" + Keys.enter, expecting: "Saved b.py")
    try terminal.send(Keys.enter + Keys.tab, expecting: "4 spaces")
    #expect(try sandbox.text("a.py") == "if a:\n   b\n   c")
  }
}
