import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import LinuxSupport

/// When speech-dispatcher fails, espeak-ng says so, and then says what was not heard.
@Suite(.needsAudio, .needsDispatcher, .serialized) struct DispatcherFailureTests {
  enum Fault: CaseIterable {
    case serverKilled, serverHung, moduleKilled, moduleHung

    /// Returns the process that it has signalled.
    func strike(_ server: DispatcherServer) throws -> pid_t {
      let id =
        [.serverKilled, .serverHung].contains(self) ? server.process.id : try server.processID(ofModule: "flite")
      kill(id, [.serverKilled, .moduleKilled].contains(self) ? SIGKILL : SIGSTOP)
      return id
    }

    func end(_ id: pid_t) {
      if self == .moduleHung { kill(id, SIGKILL) }
    }
  }

  /// The least seconds that espeak-ng takes for the notice and the sentence. Either alone takes far less.
  private func expectedSpan(in sandbox: Sandbox) throws -> Double {
    let text = DispatcherDesk.takeOver + " " + DispatcherDesk.sentence
    try sandbox.speakboard("say", "--voice", "en-us", "--rate", "900", "--wav", "both.wav", text)
    return 0.85 * Double(try sandbox.bytes("both.wav").count) / 44_100
  }

  @Test(arguments: Fault.allCases) func aFaultBetweenKeysBlocksNoKeyAndLosesNoWord(fault: Fault) throws {
    let desk = try DispatcherDesk(defaultModule: "flite")
    let terminal = try desk.editor(DispatcherDesk.sentence, "--rate", "900")
    let id = try fault.strike(desk.server)
    defer { fault.end(id) }
    let span = try desk.span { try terminal.send(Keys.readLine, expecting: DispatcherDesk.takeOver) }
    #expect(try span > expectedSpan(in: desk.sandbox))
    // The server would give the words to another module, with no word of that.
    #expect(try !desk.server.messages.contains { $0.module != "flite" })
    try terminal.send(Keys.quit)
    #expect(try terminal.finish() == 0)
    #expect(terminal.output.ranges(of: DispatcherDesk.takeOver).count == 1)
  }

  @Test func keysAndQuittingAreAnsweredWhileTheServerHangs() throws {
    let desk = try DispatcherDesk()
    let terminal = try desk.editor("one", "--rate", "900")
    desk.server.process.send(SIGSTOP)
    try terminal.send("x", expecting: "x")
    try terminal.send(Keys.save, expecting: "Saved")
    #expect(!terminal.output.contains(DispatcherDesk.takeOver))
    try terminal.send(Keys.quit)
    #expect(try terminal.finish() == 0)
  }

  @Test func readingGoesOnWhenTheServerDiesWithinASentence() throws {
    let desk = try DispatcherDesk()
    let terminal = try desk.editor(DispatcherDesk.sentence + "\nlast", "--rate", "900")
    try terminal.send(Keys.readOn)
    try desk.server.waitForMessage("lonely moon")
    desk.server.process.send(SIGKILL)
    let start = uptime()
    try terminal.expect(DispatcherDesk.takeOver)
    try terminal.expect("\u{1B}[Klast")
    #expect(try desk.audio.waitForSilence(since: start).span > expectedSpan(in: desk.sandbox))
  }

  @Test func aWrongNameChangesNothingAndTheSameNameTriesAgain() throws {
    let desk = try DispatcherDesk()
    let terminal = try desk.editor("a", "--rate", "900")
    for name in ["speechd:flight", "nonesuch"] {
      try terminal.send(Keys.command("voice") + name + Keys.enter, expecting: "There is no voice called \(name).")
    }
    #expect(!desk.sandbox.path(".config/speakboard/settings.conf").fileExists)
    desk.server.process.send(SIGKILL)
    try terminal.send(Keys.whereAmI, expecting: DispatcherDesk.takeOver)
    // Until the old server is quite gone, its socket may still take a connection.
    _ = desk.server.process.wait()
    let restarted = try DispatcherServer(in: desk.sandbox)
    try terminal.send(Keys.command("voice") + "speechd" + Keys.enter)
    try restarted.waitForMessage("voice speechd")
  }

  @Test func withNoServerTheStandardVoiceSaysSo() throws {
    let sandbox = try Sandbox()
    let audio = try AudioServer(.pulseAudio, in: sandbox)
    try sandbox.write(".config/speakboard/settings.conf", "format = 1\nvoice = speechd:flite\nrate = 900\n")
    let start = uptime()
    let result = try sandbox.speakboard("say", DispatcherDesk.sentence)
    #expect(result.status == 0)
    #expect(result.errors == DispatcherDesk.takeOver + "\n")
    #expect(try audio.waitForSilence(since: start).span > expectedSpan(in: sandbox))
  }

  @Test func voicesListsTheRestWhateverTheServerDoes() throws {
    let absent = try Sandbox().speakboard("voices")
    #expect(absent.status == 0 && absent.errors == "" && !absent.output.contains("speechd"))
    let desk = try DispatcherDesk()
    desk.server.process.send(SIGSTOP)
    let hung = try desk.sandbox.speakboard("voices")
    #expect(hung.status == 0 && hung.output == absent.output)
    #expect(hung.errors.contains("does not answer"))
  }

  @Test(arguments: [["--wav", "a.wav"], ["--phonemes"]]) func whatNeedsTheSoundItselfIsRefused(option: [String]) throws
  {
    let sandbox = try Sandbox()
    let result = try sandbox.run([Sandbox.speakboard, "say", "--voice", "speechd", "one"] + option)
    #expect(result.status == 2 && result.output == "")
    #expect(result.errors.contains("\(option[0]) cannot be used with the voice speechd"))
    #expect(!sandbox.path("a.wav").fileExists)
  }
}
