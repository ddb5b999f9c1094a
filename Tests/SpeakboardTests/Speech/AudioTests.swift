import Foundation
import SpeakboardHarness
import SpeakboardSystem
import Testing

/// The editor on a pseudo-terminal, heard at a real audio server.
@Suite(.needsAudio, .serialized) struct AudioTests {
  static let story = (1...40).map { "Number \($0) was a rather long sentence." }.joined(separator: "\n")
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func editor(_ text: String = "one\n") throws -> PseudoTerminal {
    let terminal = try PseudoTerminal(speakboard: sandbox.write("a", text), in: sandbox)
    try terminal.expect("for help")
    return terminal
  }

  func expectSound(_ keys: String, from terminal: PseudoTerminal, at audio: AudioServer) throws {
    try terminal.send("\u{1B}")
    try audio.waitForSilence(since: uptime(), quiet: 0.4)
    let start = uptime()
    try terminal.send(keys)
    try audio.waitForSound(since: start)
    #expect(try audio.waitForSilence(since: start).span > 0.1)
  }

  @Test func ofABurstOfKeysOnlyTheLastIsHeardToItsEnd() throws {
    let audio = try AudioServer(in: sandbox)
    let terminal = try editor(String(repeating: "w", count: 50))
    try terminal.send("\u{1B}[F" + String(repeating: "\u{1B}[D", count: 40) + "\u{1B}c\u{1B}c", expecting: "whiskey")
    let start = uptime()
    try audio.waitForSound(since: start)
    // Forty of "double you" would take twenty seconds.
    #expect(try audio.waitForSilence(since: start, quiet: 0.5).span < 3)
  }

  @Test func stoppingAReadLeavesTheCaretAtTheWordHeard() throws {
    let audio = try AudioServer(in: sandbox)
    let terminal = try editor(Self.story)
    try sandbox.speakboard("say", "--wav", "line.wav", "Number 1 was a rather long sentence.")
    let line = Double(try sandbox.bytes("line.wav").count) / 44_100
    try expectSound("\u{1B}[C", from: terminal, at: audio)
    let start = uptime()
    try terminal.send("\u{12}")
    // By now the engine has voiced the third line, and the second is being heard.
    try wait(for: "the second line") { audio.sound(since: start).span > 1.55 * line }
    try terminal.send("|\u{13}", expecting: "Saved")
    let heard = try audio.waitForSilence(since: start).span / line
    let lines = try sandbox.text("a").lines
    #expect(lines[1].contains(/\|(rather|long|sentence)/), "\(lines.prefix(3)), after \(heard) lines")
  }

  @Test(.needs("/usr/share/alsa/alsa.conf.d/50-pulseaudio.conf")) func withNoServerALSAIsUsed() throws {
    let audio = try AudioServer(in: sandbox)
    sandbox.environment["PULSE_SERVER"] = "unix:" + sandbox.path("nothing")
    try sandbox.write("alsa.conf", "pcm.default { type pulse server \"unix:\(sandbox.path("pulse.socket"))\" }")
    try expectSound("m", from: editor(), at: audio)
    #expect(try sandbox.speakboard("doctor", "--format", "json").output.contains("works, ALSA"))
  }

  @Test(arguments: [SIGKILL, SIGSTOP]) func speechSurvivesItsEngine(signal: Int32) throws {
    let audio = try AudioServer(in: sandbox)
    let terminal = try editor(Self.story)
    try terminal.send("\u{12}", expecting: "Number 1")
    let engine = try #require(terminal.children.first)
    kill(engine, SIGSTOP)
    try terminal.send("x", expecting: "x\r\n")
    kill(engine, signal)
    try wait(for: "a new engine") { terminal.children.contains { $0 != engine } || terminal.children.isEmpty }
    if signal == SIGSTOP { try terminal.expect("Speech skipped some text.") }
    try expectSound("m", from: terminal, at: audio)
    #expect(!terminal.children.contains(engine))
  }

  @Test(arguments: [SIGKILL, SIGSTOP]) func editingGoesOnWithoutTheServerAndSoundComesBack(signal: Int32) throws {
    var audio = try AudioServer(in: sandbox)
    let terminal = try editor()
    try expectSound("m", from: terminal, at: audio)
    audio.server.send(signal)
    try terminal.send("a", expecting: "No sound")
    try terminal.send("b\u{13}", expecting: "Saved")
    audio.server.send(SIGKILL)
    audio.server.wait()
    audio = try AudioServer(in: sandbox)
    try expectSound("m", from: terminal, at: audio)
    #expect(try sandbox.text("a") == "mabone\n" && terminal.output.ranges(of: "No sound").count == 1)
  }

  @Test func aSecureFieldsKeysAreHeardAndNotRecorded() throws {
    let audio = try AudioServer(in: sandbox)
    let terminal = try PseudoTerminal(
      speakboard: "ask", "PIN", "--secure", "--keyboard", "numeric", "--transcript", "log", in: sandbox)
    try terminal.expect("Number pad")
    try expectSound("\u{0B}", from: terminal, at: audio)
    try terminal.send("\r\u{11}", expecting: "cancelled")
    #expect(try sandbox.text("log").lines.suffix(4) == ["Number pad", "star", "cancelled", ""])
  }
}
