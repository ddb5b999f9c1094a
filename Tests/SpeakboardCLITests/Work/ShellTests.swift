import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// Running commands, with the real shell.
struct ShellTests {
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    try sandbox.write("a.txt", "pear\r\napple\r\npeach\r\n")
  }

  @Test func outputIsKeptAsADocument() throws {
    let keys = Keys.runCommand("seq 9; printf '\\033[31mbad\\n' >&2; exit 3") + Keys.nextDocument + "x"
    let heard = try sandbox.heard("a.txt", keys: keys)
    #expect(heard[1...2] == ["failed, status 3", "10 lines, ending: bad"])
    #expect(heard.suffix(2) == ["1", "read-only"])
  }

  @Test(arguments: ["grep -n pea a.txt", "grep -Hn pea a.txt"]) func placesFollowEdits(command: String) throws {
    let keys = Keys.runCommand(command) + Keys.nextError + "new\n" + Keys.nextError + Keys.nextError
    #expect(try sandbox.heard("a.txt", keys: keys).suffix(3) == ["line 4, 2 of 2", "peach", "no more places"])
  }

  @Test func theCaretGoesToTheCompilersPointer() throws {
    try sandbox.run(["mkdir", "src"])
    try sandbox.write("src/a.c", "\tchar *s=\"éé\"; int x = y;\n")
    let quoted = "        char *s=\"éé\"; int x = "
    let pointer = String(repeating: " ", count: quoted.count) + "^"
    let error = "a.c:1:31: error: undeclared\n    1 | \(quoted)y;\n      | \(pointer)\n"
    try sandbox.write("src/log", error + "a.c:1:31: note: once\n")
    let keys = Keys.runCommand("cd src && cat log") + Keys.nextError + Keys.nextError + Keys.alt("c")
    #expect(try sandbox.heard("a.txt", keys: keys).last == "y")
  }

  @Test func aCompilersLastWordsAreItsMessage() throws {
    try sandbox.write("log", "In main:\nundeclared\n    1 | x = y;\n      |     ^\n")
    #expect(try sandbox.heard("a.txt", keys: Keys.runCommand("cat log")).last == "4 lines, ending: undeclared")
  }

  @Test func aStoppedCommandKeepsWhatItPrinted() throws {
    let terminal = try PseudoTerminal(speakboard: "a.txt", Sandbox.printsAll, in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.runCommand("expr 40 + 2; sleep 600"), expecting: "running. Escape stops.")
    try terminal.send("x" + Keys.escape, expecting: "cancelled\r\n42\r\n1 waiting key dropped")
    try terminal.send(Keys.nextDocument, expecting: "42")
  }

  @Test func aStoppedFilterChangesNothing() throws {
    let terminal = try PseudoTerminal(speakboard: "a.txt", "--no-speech", in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.selectAll + Keys.filter("echo half; sleep 600"), expecting: "running. Escape stops.")
    try terminal.send(Keys.escape, expecting: "unchanged, cancelled")
  }

  @Test func aFilterIsOneUndoStepAndKeepsLineEnds() throws {
    _ = try sandbox.heard("a.txt", keys: Keys.selectAll + Keys.filter("sort") + Keys.save)
    #expect(try sandbox.text("a.txt") == "apple\r\npeach\r\npear\r\n")
    _ = try sandbox.heard("a.txt", keys: Keys.selectAll + Keys.filter("tac") + Keys.undo + Keys.save)
    #expect(try sandbox.text("a.txt") == "apple\r\npeach\r\npear\r\n")
  }

  @Test(arguments: [
    ("echo half; echo broken >&2; false", ["unchanged, failed, status 1", "broken"]),
    ("printf '\\377'", ["unchanged, the output is not UTF-8 text"]),
  ]) func aFilterThatFailsChangesNothing(command: String, heard: [String]) throws {
    let said = try sandbox.heard("a.txt", keys: Keys.selectAll + Keys.filter(command) + Keys.quit)
    #expect(said.dropFirst(2) == (heard + ["closed"])[...])
  }

  @Test func aProgramInTheBackgroundIsNotWaitedFor() throws {
    let heard = try sandbox.heard("a.txt", keys: Keys.runCommand("sleep 600 & echo $! > id"))
    kill(try #require(pid_t(try sandbox.text("id").trimmed)), SIGKILL)
    #expect(heard.suffix(2) == ["done", "no output"])
  }

  @Test(arguments: [true, false]) func aCommandEndsWithAllThatItStarted(byEscape: Bool) throws {
    let terminal = try PseudoTerminal(speakboard: "a.txt", "--no-speech", in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.runCommand("sleep 600 & echo $! > id; wait"), expecting: "running. Escape stops.")
    let id = try #require(pid_t(try sandbox.text("id").trimmed))
    if byEscape { try terminal.send(Keys.escape, expecting: "cancelled") } else { terminal.child.send(SIGTERM) }
    try wait(for: "the command to end") { [nil, "Z"].contains(PseudoTerminal.status(of: id)["State"]) }
  }
}
