import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardTesting
import Testing

@testable import LinuxSupport
@testable import PortableSupport

/// Scripts that run programs.
@Suite(.needsTerminal) struct ProgramScriptTests {
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    sandbox.environment["PATH"] = Sandbox.speakboard.parentFolder + ":/usr/bin:/bin"
  }

  func check(_ script: String, _ options: String...) throws -> Sandbox.Result {
    try sandbox.run([Sandbox.speakboard, "check", "--allow-run", sandbox.write("a.speak", script)] + options)
  }

  func isGone(_ file: String) throws -> Bool {
    PseudoTerminal.status(of: try #require(pid_t(sandbox.text(file).trimmed))).isEmpty
  }

  @Test(
    .needs("less", "nano", "vim", "whiptail", "dialog", "fzf"),
    arguments: ["bash", "less", "nano", "vim", "whiptail", "dialog", "fzf", "ask", "pattern"])
  func realProgramsSayWhatWasRecorded(name: String) throws {
    try sandbox.write(".config/speakboard/settings.conf", "echo = none\n")
    let result = try sandbox.speakboard("check", "--allow-run", fixture("programs/\(name).speak"))
    #expect(result.output + result.errors == "1 of 1 script passed.\n")
  }

  @Test(
    .needs("mc", "htop", "tmux", "sqlite3", RealPrograms.folder + "/python", RealPrograms.folder + "/gum"),
    arguments: ["textual", "toolkit", "rich", "gum", "mc", "htop", "tmux", "tables"])
  func programsThatRedrawSayWhatWasRecorded(name: String) throws {
    RealPrograms.offer(in: sandbox)
    let result = try check(String(contentsOfFile: fixture("programs/\(name).speak"), encoding: .utf8))
    #expect(result.output + result.errors == "1 of 1 script passed.\n")
  }

  @Test(.enabled(if: (RealPrograms.folder + "/fish").fileExists, "make test installs fish 4 only with micromamba."))
  func aFishThatWaitsForTheTerminalIsAnswered() throws {
    RealPrograms.offer(in: sandbox)
    let result = try check(String(contentsOfFile: fixture("programs/fish.speak"), encoding: .utf8))
    #expect(result.output + result.errors == "1 of 1 script passed.\n")
  }

  @Test(arguments: [("[c", "c", "62;22"), ("[6n", "R", "1;1"), ("]11;?\\a", "\\\\", "rgb:0000/0000/0000")])
  func aQueryIsAnswered(query: String, end: String, answer: String) throws {
    let ask = "stty -echo; printf \"\\e\(query)\"; read -r -d \(end) a; [[ $a == *\"\(answer)\"* ]] && echo answered"
    #expect(try check("run bash -c '\(ask)'\n> answered\n> program ended\nstatus 0\n").status == 0)
  }

  @Test func aProgramThatNeverDrawsIsNotRecorded() throws {
    let script = "run stty raw -echo; cat > got\ntype a\n"
    let result = try check(script, "--record")
    #expect(result.status == 2)
    #expect(result.errors.contains("a.speak:1: the program never drew anything"))
    #expect(try sandbox.text("a.speak") == script)
  }

  @Test func nothingRunsUnlessItIsAllowed() throws {
    let path = try sandbox.write("a.speak", "type a\nrun touch made\nstatus 0\n")
    let result = try sandbox.speakboard("check", path)
    #expect(result.status == 2)
    #expect(result.errors.contains("a.speak:2: this step starts a program"))
    #expect(throws: (any Error).self) { try SpeakScript(contentsOfFile: path).run() }
    #expect(!sandbox.path("made").fileExists)
  }

  @Test func recordingWaitsOutASleepAndForTheTextThatIsExpected() throws {
    let slow = "run bash -c 'read -t 0.6; echo late; read'\n"
    #expect(try check("run sleep 0.6; echo up; read x\n" + slow + "expect late\n", "--record").status == 0)
    #expect(try sandbox.text("a.speak") == "run sleep 0.6; echo up; read x\n> up\n" + slow + "> late\nexpect late\n")
  }

  @Test(arguments: [
    ("run echo one; read x\n> two", "heard:    one"), ("run exit 3\nstatus 0", "heard:    \"3\""),
    ("run read x\nstatus 0", "(still running)"), ("run echo one; read x\nexpect two", "ends with: one"),
    ("run true\nstatus 0\ntype a", "the program has ended with status 0, and the screen is blank"),
  ])
  func aMissFailsWithinTheLimit(script: String, report: String) throws {
    let result = try check("timeout 1.5\n" + script)
    #expect(result.status == 1)
    #expect(result.output.contains(report))
  }

  @Test(arguments: ["timeout 20", "screen"]) func aCheckWaitsAfterAnyStep(step: String) throws {
    #expect(try check("run echo up; sleep 0.5; echo late\n> up\n\(step)\nexpect late\nstatus 0\n").status == 0)
  }

  @Test(arguments: [false, true]) func noProcessOutlivesItsScript(isCheckKilled: Bool) throws {
    let daemon = "(setsid sh -c 'trap \"\" HUP TERM; echo $$ > d; mv d daemon; exec sleep 600' &)"
    let program = "run echo $$ > main; \(daemon); until [ -e daemon ]; do :; done; echo up; sleep 600\n"
    let path = try sandbox.write("a.speak", "timeout 60\n" + program + (isCheckKilled ? "status 0\n" : "> up\n"))
    let check = try sandbox.start([Sandbox.speakboard, "check", "--allow-run", path])
    try wait(for: "the daemon") { sandbox.path("daemon").fileExists }
    if isCheckKilled {
      check.send(SIGKILL)
      try wait(for: "the processes to end") { try isGone("daemon") && isGone("main") }
    } else {
      #expect(check.wait() == 0)
    }
    #expect(try isGone("daemon"))
    #expect(try isGone("main"))
  }
}
