import Foundation
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport

/// The audit of a script's program, through `check` and `audit`.
@Suite(.needsTerminal) struct ProgramAuditTests {
  static let picture = "run echo 'Load ▁▂▃▅▇'\n"
  static let spinner = "run for c in / - / - / - /; do printf '\\r%s Wait' $c; sleep 0.1; done\n"
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
  }

  func run(_ command: String, _ script: String, _ options: String...) throws -> Sandbox.Result {
    try sandbox.write("a.speak", script)
    return try sandbox.run([Sandbox.speakboard, command, "--allow-run", "a.speak"] + options)
  }

  @Test func anAuditStepFailsOrNamesEachRuleThatFires() throws {
    let failed = try run("check", Self.picture + "audit\n")
    #expect(failed.status == 1)
    #expect(failed.output.contains(#"a.speak:1: error: After "run echo 'Load ▁▂▃▅▇'", "Load ▁▂▃▅▇" is drawn with"#))
    #expect(try run("check", Self.spinner + "audit\n> animation\n").status == 0)
    #expect(try run("check", Self.spinner + "run echo Calm; false\nstatus 1\naudit\nsilent\n").status == 0)
  }

  @Test func findingsAreDisabledAndAcceptedAsOthersAre() throws {
    let script = Self.picture + "audit\n"
    for command in ["check", "audit"] {
      #expect(try run(command, script, "--disable", "picture-characters").status == 0)
      #expect(try run(command, script, "--disable", "repaint").status == 1)
      #expect(try run(command, script, "--disable", "picture").status == 2)
    }
    #expect(try run("audit", script, "--baseline", "known.json", "--update-baseline").status == 0)
    try sandbox.write(".speakboard.json", #"{"baseline": "known.json"}"#)
    for command in ["check", "audit"] {
      #expect(try run(command, "# Moved down\n" + script).status == 0)
      #expect(try run(command, script + Self.spinner + "audit\n").status == 1)
    }
  }

  @Test(arguments: [
    ("json", #""rule": "picture-characters""#), ("sarif", #""ruleId": "picture-characters""#),
    ("github", "::error file=a.speak,line=1,title=picture-characters::"), ("html", "<h1>Terminal audit</h1>"),
    ("text", "No key was pressed in 1 program, so no focus was checked there.\n1 error and 0 warnings in 1 program."),
  ])
  func everyReportHasThem(format: String, part: String) throws {
    let result = try run("audit", Self.picture, "--format", format)
    #expect(result.status == 1)
    #expect(result.output.contains(part))
  }

  @Test(arguments: [
    ("run no-such-program\naudit\n", "failed with status 127"), ("run true\naudit\n", "never drew"),
    ("type a\naudit\n", "run step"),
  ])
  func whatWasNotSeenDoesNotPass(script: String, cause: String) throws {
    for command in ["check", "audit"] {
      let result = try run(command, script)
      #expect(result.status == 2)
      #expect(result.errors.contains(cause))
    }
  }

  @Test func aScriptMustGoAsPlannedButNeedNotHearItsWords() throws {
    let result = try run("audit", "timeout 0.2\nrun echo Hello; cat\nexpect Goodbye\n")
    #expect(result.status == 2)
    #expect(result.errors.contains("a.speak:3: expect Goodbye failed with: it did not come in time"))
    #expect(try run("audit", "run exit 3\nexpect Goodbye\n").errors.contains("the program has ended with status 3"))
    #expect(try run("audit", "run echo Hello; false\nstatus 0\n").errors.contains(#"status 0 failed with: "1""#))
    #expect(try run("audit", "run echo Hello\n> Goodbye\n").status == 0)
  }

  @Test(arguments: ["check", "audit"])
  func aFailureAfterAKeyPassesOnlyIfItIsExpected(command: String) throws {
    let script = "run printf 'Name? '; read name; exit 3\npress enter\n"
    let result = try run(command, script + "audit\n")
    #expect(result.status == 2)
    #expect(result.errors.contains("the program failed with status 3, and the screen ends with: Name?"))
    #expect(try run(command, script + "status 3\naudit\n").status == 0)
  }

  @Test func anErrorThatIsExpectedIsRecordedAgain() throws {
    #expect(try run("check", Self.picture + "audit\n> picture-characters\n> repaint\n", "--record").status == 0)
    #expect(try sandbox.text("a.speak").hasSuffix("audit\n> picture-characters\n"))
  }

  @Test(arguments: ["", "silent\n", "> repaint\n"])
  func aScriptWhoseAuditFailsIsNotRecorded(expectation: String) throws {
    let script = Self.picture + "audit\n" + expectation
    #expect(try run("check", script, "--record").lines.last == "0 of 1 script recorded.")
    #expect(try sandbox.text("a.speak") == script)
  }

  @Test func aFoldersScriptsRunOnlyWhenAllowed() throws {
    try sandbox.write("tests/a.speak", "run touch made; echo Hello\n")
    try sandbox.write("tests/b.speak", "type a\n> a\n")
    #expect(try sandbox.speakboard("audit", "tests").errors.contains("--allow-run"))
    #expect(try sandbox.speakboard("audit", "tests/a.speak").errors.contains("--allow-run"))
    #expect(!sandbox.path("tests/made").fileExists)
    #expect(
      try sandbox.speakboard("audit", "tests", "--allow-run").lines.last == "0 errors and 0 warnings in 1 program.")
    try sandbox.write("tests/flutter.log", TextFile.read(example("flutter.log")))
    #expect(try sandbox.speakboard("audit", "tests").errors.contains("a.speak: its program was not audited"))
  }
}
