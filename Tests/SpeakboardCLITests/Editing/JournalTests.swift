import Foundation
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport

struct JournalTests {
  static let folder = ".local/state/speakboard/journals"
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    try sandbox.write("file", "old")
  }

  func editor(_ options: String...) throws -> PseudoTerminal {
    let terminal = try PseudoTerminal([Sandbox.speakboard, Sandbox.printsAll, "file"] + options, in: sandbox)
    try terminal.expect("for help")
    return terminal
  }

  /// Ends the editor with a signal, and returns what the next one can save.
  func recovered(after signal: Int32, to terminal: PseudoTerminal) throws -> String {
    terminal.child.send(signal)
    try terminal.finish()
    try sandbox.speakboard("--no-speech", "file", keys: Keys.save + Keys.quit)
    return try sandbox.text("file")
  }

  @Test func aBaseCopyThatWasCutShortIsMadeAgain() throws {
    try sandbox.speakboard("--no-speech", "file", keys: "new ")
    let cutting = "truncate -c -s 1 \(Self.folder)/*.base; cat \(Self.folder)/*.base"
    try #require(sandbox.run(["sh", "-c", cutting]).output == "o")
    try sandbox.speakboard("--no-speech", "file", keys: "and ")
    try sandbox.write("file", "changed")
    try sandbox.speakboard("--no-speech", "file", keys: "y" + Keys.save)
    #expect(try sandbox.text("file") == "new and old")
  }

  @Test(arguments: ["rm -r .local", "mv .local elsewhere", "rm \(folder)/*"])
  func theJournalOutlivesItsFolder(removal: String) throws {
    let terminal = try editor()
    try terminal.send("a", expecting: "a\r\n")
    try #require(sandbox.run(["sh", "-c", removal]).status == 0)
    try terminal.send("b", expecting: "b\r\n")
    #expect(try recovered(after: SIGKILL, to: terminal) == "abold")
  }

  @Test func aJournalThatWasRemovedIsPutBackOnTheWayOut() throws {
    let terminal = try editor()
    try terminal.send("a", expecting: "a\r\n")
    try sandbox.run(["rm", "-r", ".local"])
    #expect(try recovered(after: SIGHUP, to: terminal) == "aold")
  }

  @Test func aJournalThatCannotBePutBackIsReported() throws {
    let terminal = try editor()
    try terminal.send("a", expecting: "a\r\n")
    try sandbox.run(["sh", "-c", "rm -r .local; touch .local"])
    try terminal.send("b", expecting: "Edits cannot be kept for recovery")
  }

  @Test(.needs("strace")) func anotherThreadForcesTheJournalToDisk() throws {
    let tracing = ["strace", "-f", "-y", "-o", "calls", "-e", "trace=pwrite64,fdatasync"]
    let terminal = try PseudoTerminal(tracing + [Sandbox.speakboard, Sandbox.printsAll, "file"], in: sandbox)
    try terminal.expect("for help")
    try terminal.send("a", expecting: "a\r\n")
    func threads(calling name: String) throws -> [Substring] {
      let calls = try sandbox.text("calls").matches(of: /(?<thread>\d+) +(?<name>\w+)\(\d+<.*\.journal>/)
      return calls.filter { $0.name == name }.map(\.thread)
    }
    try wait(for: "the sync") { try !threads(calling: "fdatasync").isEmpty }
    try terminal.send(Keys.quit + "n", expecting: "closed")
    let writer = try #require(threads(calling: "pwrite64").first)
    #expect(try !threads(calling: "fdatasync").contains(writer))
  }

  @Test(.needsBraille, arguments: [SIGKILL, SIGHUP]) func anUnfinishedBrailleWordIsRecovered(signal: Int32) throws {
    let terminal = try editor("--keyboard", "braille")
    try terminal.send(Keys.documentEnd + Keys.enter + Keys.save + Keys.keyboard, expecting: "Dots are")
    try terminal.send("fj f dsjk ", expecting: "t\r\n")
    #expect(try recovered(after: signal, to: terminal) == "old\ncat")
  }

  @Test(.needsBraille) func aFinishedOrErasedBrailleWordLeavesNoDraftBehind() throws {
    let terminal = try editor("--keyboard", "braille")
    try terminal.send(Keys.keyboard + "fj f dsjk  fd " + Keys.backspace, expecting: "b, deleted")
    #expect(try recovered(after: SIGKILL, to: terminal) == "cat old")
  }
}
