import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import LinuxSupport

/// Slow work in the real program.
struct JobTests {
  @Test func inATerminalEscapeStopsARunawayAndTheNextKeyWorks() throws {
    let sandbox = try Sandbox()
    try sandbox.write("a", String(repeating: "a", count: 60))
    let terminal = try PseudoTerminal(speakboard: Sandbox.printsAll, "a", in: sandbox)
    try terminal.expect("for help")
    try terminal.send(
      Keys.alt("*") + Keys.control("f") + "(a+)+b" + Keys.enter + Keys.control("c"), expecting: "cancelled")
    try terminal.send(Keys.control("n"), expecting: "finding\r\n")
    try terminal.expect("finding. Escape stops.")
    try terminal.expect("takes too long")
    try terminal.send(Keys.whereAmI, expecting: "line 1, column 1, 0 percent, saved")
  }

  @Test(.needs("strace")) func aFileThatIsSlowToOpenIsToldOf() throws {
    let sandbox = try Sandbox()
    let path = try sandbox.write("a", "hello")
    let slowDisk = ["strace", "-f", "-o", "calls", "-P", path, "-e", "inject=openat:delay_exit=1500000"]
    let terminal = try PseudoTerminal(slowDisk + [Sandbox.speakboard, "--no-speech", path], in: sandbox)
    try terminal.expect("opening\r\n")
    try terminal.expect("for help")
    try terminal.send(Keys.control("q"), expecting: "closed")
  }

  @Test func steadyInputDoesNotStarveASignal() throws {
    let sandbox = try Sandbox()
    let editor = try sandbox.start(
      [Sandbox.speakboard, "--no-speech", "--transcript", "heard"],
      input: Descriptor(path: "/dev/zero", flags: O_RDONLY))
    try wait(for: "the first keys") { (try? sandbox.text("heard"))?.contains("selecting") == true }
    editor.send(SIGTERM)
    try wait(for: "the signal") { editor.wait(isBlocking: false) != nil }
    #expect(editor.wait() == 128 + SIGTERM)
  }
}
