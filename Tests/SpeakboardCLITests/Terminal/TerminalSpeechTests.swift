import Foundation
import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport

/// What is heard of real programs as they run. The recorded scripts have the rest.
@Suite(.needsTerminal) struct TerminalSpeechTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test func aLetterIsSaidOnceAndOnlyIfItIsEchoed() throws {
    let shell = try RunListener.shell(in: sandbox)
    #expect(try shell.send("p", hearing: "p") == ["p"])
    #expect(try shell.send(Keys.backspace, hearing: "p") == ["p"])
    #expect(try shell.run("stty raw -echo; echo go; head -c 2 > got; stty sane", upTo: "go") == ["go"])
    #expect(try shell.send("xy", hearing: "dollar") == ["dollar"])
    #expect(try sandbox.text("got") == "xy")
  }

  /// The second has the terminal raw, as ssh leaves it.
  @Test(arguments: [
    "python3 -c 'import getpass; open(\"got\", \"w\").write(getpass.getpass() + \"\\r\")'",
    "stty raw -echo; printf 'Password: '; head -c 3 > got; stty sane; echo",
  ])
  func aPasswordIsOneFixedWordForEachKey(command: String) throws {
    let shell = try RunListener.shell(in: sandbox)
    #expect(try shell.run(command, upTo: "Password:") == ["Password:"])
    #expect(try shell.send("k9" + Keys.enter, hearing: "dollar") == ["star", "star", "dollar"])
    #expect(try sandbox.text("got") == "k9\r")
  }

  @Test func aDiffAndAStatusKeepTheirSpaces() throws {
    try sandbox.write("out", "@@ -1,2 +3,2 @@\n-    a\n-    b\n+b\n M c\nM  c\n")
    let heard = try RunListener.shell(in: sandbox).run("cat out")
    #expect(
      heard == ["at line 3", "indent 4, dash a", "dash b", "no indent, plus b", "space M c", "M space c", "dollar"])
  }

  @Test func aFloodIsItsStartItsSizeAndItsEnd() throws {
    let shell = try RunListener.shell(in: sandbox)
    let heard = try shell.run("seq 1 10000").filter { !$0.hasSuffix("so far") }
    #expect(heard.prefix(2) == ["1", "2"])
    #expect(heard.suffix(4) == ["10000 lines", "9999", "10000", "dollar"])
    #expect(heard.count < 50)
  }

  @Test func aProgressBarIsToldAFewTimesAndThenItsResult() throws {
    let shell = try RunListener.shell(in: sandbox)
    let heard = try shell.run("for n in $(seq 0 2 100); do printf '\\r[====>] %d%%' $n; sleep 0.02; done; echo")
    #expect(heard.count < 8)
    #expect(heard.suffix(2) == ["100 percent", "dollar"])
  }

  @Test func aFailedCommandHasACueWhereTheShellMarksIt() throws {
    try sandbox.write("rc", "PS1='$ '\n" + ManualTests().blocks("bash").joined())
    let shell = try RunListener(["bash", "--rcfile", "rc"], in: sandbox)
    try shell.hear(upTo: "F12 to review.")
    #expect(try shell.run("(exit 3)") == ["failed, status 3", "dollar"])
    #expect(try shell.send(Keys.enter, hearing: "dollar") == ["dollar"])
    #expect(try shell.run("echo one; echo two") == ["one", "two", "dollar"])
    try shell.send(RunListener.review, hearing: "dollar")
    #expect(try shell.answer(to: "[") == "dollar echo one semicolon echo two")
    #expect(try shell.send("[", hearing: "failed, status 3") == ["dollar paren exit 3 close", "failed, status 3"])
    #expect(try shell.answer(to: "[") == "no more commands")
    #expect(try shell.send("o", hearing: "two") == ["one", "two"])
  }

  @Test func reviewHasTenThousandLinesAndTheEditorsCommands() throws {
    let shell = try RunListener.shell(in: sandbox)
    try shell.run("seq -f 'row %g' 1 10100")
    #expect(try shell.send(RunListener.review, hearing: "dollar") == ["review", "dollar"])
    try shell.send("g/row 101" + Keys.enter, hearing: "1 of 12, row 101")
    try shell.send(Keys.mark + Keys.end + Keys.copy, hearing: "row 101, copied")
    #expect(shell.terminal.output.contains("]52;c;" + Data("row 101".utf8).base64EncodedString()))
    try shell.send("x", hearing: "read-only")
    try shell.send(Keys.escape, hearing: "terminal")
    #expect(try shell.run("echo back") == ["back", "dollar"])
  }

  @Test func outputDuringReviewIsToldAndShownAfterIt() throws {
    let program = try RunListener(["sh", "-c", "mkfifo pipe; echo before; cat pipe; touch done; read x"], in: sandbox)
    try program.hear(upTo: "F12 to review.")
    try program.send(RunListener.review, hearing: "blank")
    try sandbox.run(["sh", "-c", "echo meanwhile > pipe"])
    try wait(for: "cat") { sandbox.path("done").fileExists }
    #expect(try program.answer(to: Keys.up) == "before")
    #expect(!program.terminal.output.contains("meanwhile"))
    #expect(try program.send(Keys.escape, hearing: "meanwhile") == ["terminal", "meanwhile"])
    try wait(for: "the output") {
      program.terminal.skip()
      return program.terminal.output.hasSuffix("\u{1B}[?1049lmeanwhile\r\n")
    }
  }

  @Test func aFileIsOpenedFromTheShellsFolderAndItsEditsOutliveTheShell() throws {
    try sandbox.write("deep/a.txt", "one\ntwo\n")
    let shell = try RunListener.shell(in: sandbox)
    try shell.run("cd deep; grep -Hn two a.txt")
    try shell.send(RunListener.review, hearing: "dollar")
    #expect(try shell.answer(to: "e") == "No file found.")
    try shell.answer(to: Keys.up)
    #expect(try shell.send("e", hearing: "two") == ["a.txt, line 2", "two"])
    try shell.send("x" + RunListener.review, hearing: "terminal")
    try shell.run("exit 4", upTo: "Save before quitting? Y for yes, N for no, Escape to stay.")
    try shell.terminal.send("y")
    #expect(try shell.terminal.finish() == 4)
    #expect(try sandbox.text("deep/a.txt") == "one\nxtwo\n")
  }

  /// The guest prints each line too, and the host would read that out.
  @Test(.needsAudio) func aSpeakboardInsideSpeaksAlone() throws {
    let audio = try AudioServer(.pulseAudio, in: sandbox)
    let shell = try RunListener.shell(options: [], in: sandbox)
    try shell.answer(to: Keys.paste("speakboard ask Name"))
    #expect(try shell.answer(to: Keys.enter) == "Name, blank, text field")
    #expect(try shell.send("w", hearing: "w") == ["w"])
    #expect(try shell.send(Keys.enter, hearing: "dollar") == ["submitted", "dollar"])
    withExtendedLifetime(audio) {}
  }
}
