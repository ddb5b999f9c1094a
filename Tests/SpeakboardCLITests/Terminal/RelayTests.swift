import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import Testing

@testable import LinuxSupport

/// `run` stands between a terminal and a program, and neither can tell.
@Suite(.needsTerminal) struct RelayTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func run(_ script: String, options: [String] = ["--no-speech"]) throws -> RunListener {
    try RunListener(["sh", "-c", script], options: options, in: sandbox)
  }

  /// A program that keeps the next `count` bytes that it is sent.
  func recorder(of count: Int, after output: String = "") throws -> RunListener {
    let program = try run("stty raw -echo; printf '\(output)ready'; head -c \(count) > got")
    try program.hear(upTo: "ready")
    return program
  }

  @Test func outputComesThroughUnchanged() throws {
    var random = SeededRandom(seed: 1)
    let bytes = (0..<30_000).map { _ in UInt8(random.number(below: 256)) } + "\u{18}\u{1B}c".utf8
    try sandbox.write("noise", bytes: bytes)
    let program = try run("stty -opost; cat noise; exit 7")
    #expect(try program.terminal.finish() == 7)
    #expect(program.terminal.bytes == bytes)
  }

  @Test func everyKeyButOneGoesThroughAsItCame() throws {
    let keys = Array(0...0x1A) + "\u{1B}OA\u{1B}[24;2~\u{1B}[97;5u\u{1B}[<0;3;4M\u{1B}xé\r\n".utf8 + [0xFF, 0x7F]
    let program = try recorder(of: keys.count + RunListener.review.count)
    try program.terminal.send(bytes: keys)
    try program.terminal.send(RunListener.review + RunListener.review)
    try program.terminal.finish()
    #expect(try sandbox.bytes("got") == keys + RunListener.review.utf8)
  }

  @Test func theReviewKeyCanBeRebound() throws {
    try sandbox.write(".config/speakboard/settings.conf", "[keys]\nf9 = review\n")
    let program = try recorder(of: RunListener.review.count)
    try program.send(Keys.function(9), hearing: "review")
    try program.send(Keys.escape, hearing: "terminal")
    try program.terminal.send(RunListener.review)
    try program.terminal.finish()
    #expect(try sandbox.text("got") == RunListener.review)
  }

  @Test func onlyTheRealTerminalAnswersAndEvenInReview() throws {
    let answers = "\u{1B}[?62;4c\u{1B}[17;5R\u{1B}]11;rgb:0/0/0\u{1B}\\\u{1B}[?2026;2$y"
    let program = try recorder(of: answers.count, after: "\\033[c\\033[6n\\033]11;?\\007")
    try program.send(RunListener.review, hearing: "ready")
    #expect(try program.send(answers, hearing: "program ended") == ["program ended"])
    #expect(try sandbox.text("got") == answers)
  }

  /// The program writes back all that it reads, and would stop reading if we did.
  @Test func aLargePasteArrivesWhole() throws {
    let paste = Keys.paste(String(repeating: "日本語 and more\r", count: 10_000))
    let program = try run("stty raw -echo; echo ready; head -c \(paste.utf8.count) | tee got")
    try program.hear(upTo: "ready")
    try program.terminal.send(paste)
    try program.terminal.finish()
    #expect(try sandbox.text("got") == paste)
  }

  @Test func theProgramLearnsOfANewSize() throws {
    let program = try run("trap 'stty size; exit' WINCH; stty size; while :; do sleep 0.05; done")
    try program.hear(upTo: "24 80")
    program.terminal.resize(columns: 50, rows: 10)
    try program.hear(upTo: "10, 50")
  }

  @Test func aShellInsideHasJobControl() throws {
    let shell = try RunListener.shell(in: sandbox)
    try shell.run("sh -c 'echo on; read x; echo again'", upTo: "on")
    #expect(try shell.send(Keys.control("z"), hearing: "dollar").contains { $0.contains("Stopped") })
    // Until bash names the job, its line editor has the terminal, and an Enter would end no line.
    try shell.run("fg", upTo: "sh dash c tick echo on semicolon space read x semicolon space echo again tick")
    try shell.send(Keys.enter, hearing: "again")
  }

  @Test func suspendingTheProgramSuspendsUsToo() throws {
    let outer = try PseudoTerminal(RunListener.bash, in: sandbox)
    try outer.send("\(Sandbox.speakboard) run --no-speech sh -c 'echo o$0; read x; exit $x' n\r", expecting: "on\r")
    try outer.send(Keys.control("z"), expecting: "Stopped")
    try outer.send("fg; echo status $?\r", expecting: "--no-speech")
    try outer.send("5\r", expecting: "status 5")
  }

  @Test(arguments: [nil, SIGTERM, SIGHUP, SIGSEGV]) func theTerminalIsRestored(after signal: Int32?) throws {
    let modes = "printf '\\033[?1049h\\033[?25l\\033[?1000;2004h\\033[31mready'"
    let program = try run("echo $$ > id; \(modes); read x; kill -KILL $$")
    try program.hear(upTo: "ready")
    #expect(program.terminal.isRaw)
    if let signal { program.terminal.child.send(signal) } else { try program.terminal.send(Keys.enter) }
    #expect(try program.terminal.finish() & 0x7F == signal ?? SIGKILL)
    #expect(!program.terminal.isRaw)
    #expect(program.terminal.output.hasSuffix("\u{1B}[m\u{1B}[?25h\u{1B}[?1000l\u{1B}[?1049l\u{1B}[?2004l"))
    let id = try #require(pid_t(sandbox.text("id").trimmed))
    try wait(for: "the program to end") { [nil, "Z"].contains(PseudoTerminal.status(of: id)["State"]) }
  }

  @Test(arguments: [
    ("[=5u", "[=0u"), ("[>1u\\033[=5u", "[<1u"), ("[5 q", "[0 q"), ("[4h", "[4l"), ("[?2031h", "[?2031l"),
    ("[?5h", "[?5l"), ("]11;red\\007", "]111\u{07}"), ("[>1u\\033[?1049h\\033[>3u", "[<1u\u{1B}[?1049l\u{1B}[<1u"),
  ])
  func whatAKilledProgramSetIsUndone(set: String, undoing: String) throws {
    let program = try run("printf '\\033\(set)ready'; kill -KILL $$")
    try program.terminal.finish()
    #expect(program.terminal.output.hasSuffix("ready\u{1B}" + undoing))
  }

  @Test func theKeypadWorksInReviewAndNeverReachesTheProgram() throws {
    let program = try recorder(of: 9, after: "\\033[>1ufirst\\r\\n")
    let (up, delete, deleteRelease, mediaKey) = ("\u{1B}[57419u", "\u{1B}[57426u", "\u{1B}[57426;1:3u", "\u{1B}[57428u")
    try program.terminal.send(Keys.function(12) + delete + deleteRelease + mediaKey + up)
    try program.hear(upTo: "first")
    try program.terminal.send(Keys.function(12) + "x" + up)
    try program.terminal.finish()
    #expect(try sandbox.text("got") == "x" + up)
  }

  @Test func theProgramGoesOnWithNoSoundAndNoEngine() throws {
    let shell = try RunListener.shell(options: [], in: sandbox)
    let engines = shell.terminal.children.filter { PseudoTerminal.status(of: $0)["Name"] == "speakboard-talk" }
    kill(try #require(engines.first), SIGKILL)
    try shell.terminal.send("exit 6\r")
    #expect(try shell.terminal.finish() == 6)
  }

  @Test func whatFollowsTheCommandIsItsOwn() throws {
    #expect(try sandbox.speakboard("run", "--no-speech", "echo", "--help", "--", "-x").output == "--help -- -x\r\n")
    #expect(try sandbox.speakboard("run", "--no-speech", "--", "wc", "-l", keys: "a\nb\n").output.hasSuffix("2\r\n"))
    #expect(try sandbox.speakboard("run", "--no-speech").errors.contains("Usage: speakboard run"))
  }

  @Test func aProgramThatCannotStartHasTheShellsStatus() throws {
    let missing = try sandbox.speakboard("run", "--no-speech", "no-such-thing")
    #expect(missing.status == 127)
    #expect(missing.errors == "speakboard: no-such-thing: no such program\n")
    #expect(try sandbox.speakboard("run", "--no-speech", sandbox.write("plain", "")).status == 126)
  }
}
