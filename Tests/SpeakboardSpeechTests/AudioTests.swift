import Foundation
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import LinuxSupport

/// The editor on a pseudo-terminal, heard at each kind of real audio server.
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
    try terminal.send(Keys.escape)
    try audio.waitForSilence(since: uptime(), quiet: 0.4)
    let start = uptime()
    try terminal.send(keys)
    try audio.waitForSound(since: start)
    #expect(try audio.waitForSilence(since: start).span > 0.1)
  }

  @Test(arguments: SoundSystem.allCases) func ofABurstOfKeysOnlyTheLastIsHeardToItsEnd(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    let terminal = try editor(String(repeating: "w", count: 50))
    let burst = Keys.end + String(repeating: Keys.left, count: 40)
    try terminal.send(burst + Keys.readCharacter + Keys.readCharacter, expecting: "whiskey")
    let start = uptime()
    try audio.waitForSound(since: start)
    // Forty of "double you" would take twenty seconds.
    #expect(try audio.waitForSilence(since: start, quiet: 0.5).span < 3)
  }

  @Test(arguments: SoundSystem.allCases) func stoppingAReadLeavesTheCaretAtTheWordHeard(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    let terminal = try editor(Self.story)
    try sandbox.speakboard("say", "--wav", "line.wav", "Number 1 was a rather long sentence.")
    let line = Double(try sandbox.bytes("line.wav").count) / 44_100
    try expectSound(Keys.right, from: terminal, at: audio)
    let start = uptime()
    try terminal.send(Keys.readOn)
    // By now the engine has voiced the third line, and the second is being heard.
    try wait(for: "the second line") { audio.sound(since: start).span > 1.55 * line }
    try terminal.send(" |" + Keys.save, expecting: "Saved")
    let heard = try audio.waitForSilence(since: start).span / line
    let lines = try sandbox.text("a").lines
    #expect(lines[1].contains(/\|(rather|long|sentence)/), "\(lines.prefix(3)), after \(heard) lines")
  }

  @Test(arguments: SoundSystem.allCases) func readingOnReachesTheEndWithNoFalseMessage(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    let terminal = try editor("One.\nTwo.\nlast")
    try terminal.send(Keys.readOn, expecting: "last\r\n")
    // The bottom line moves to the last line when the sound has ended.
    let eraseLine = "\u{1B}[K"
    try terminal.expect(eraseLine + "last")
    try terminal.send(Keys.quit, expecting: "closed")
    #expect(try terminal.finish() == 0)
    #expect(!terminal.output.contains("No sound"))
    #expect(audio.sound(since: 0).span > 1)
  }

  /// At the highest rate, the pause after the words is shorter than a server's cycle.
  @Test(arguments: SoundSystem.allCases) func sayIsHeardToItsEndAndExits(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    for text in ["all our lion men will mourn", "a", "a lonely moon"] {
      let start = uptime()
      let result = try sandbox.speakboard("say", "--rate", "900", text)
      #expect(result.errors == "")
      #expect(try !audio.waitForSilence(since: start).isEmpty)
    }
  }

  @Test(arguments: SoundSystem.allCases) func scanningGoesOnByItself(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    let terminal = try PseudoTerminal(
      speakboard: "--rate", "900", "--set", "scanning=timer", "--set", "scan-pace=100", in: sandbox)
    try terminal.expect("Undo, Escape")
    #expect(!terminal.output.contains("No sound"))
    #expect(!audio.sound(since: 0).isEmpty)
  }

  @Test(arguments: [
    (SoundSystem.pulseAudio, "PulseAudio"), (.pipeWire, "PipeWire"), (.pipeWireWithLongQuantum, "PipeWire"),
    (.alsaToPulseAudio, "ALSA"), (.alsaToPipeWire, "ALSA"),
  ])
  func theDoctorPlaysASoundAndNamesTheServer(on system: SoundSystem, name: String) throws {
    let audio = try AudioServer(system, in: sandbox)
    let start = uptime()
    #expect(try sandbox.speakboard("doctor", "--format", "json").output.contains("Sound: works, \(name)."))
    #expect(try !audio.waitForSilence(since: start).isEmpty)
  }

  @Test func theDoctorNoticesAServerThatAnswersAndPlaysNothing() throws {
    let audio = try AudioServer(.pulseAudio, in: sandbox)
    try #require(sandbox.run(["pactl", "suspend-sink", "ear", "1"]).status == 0)
    let result = try sandbox.speakboard("doctor", "--format", "json")
    #expect(result.status == 1)
    #expect(result.output.contains("Sound: does not work. PulseAudio answers, but plays nothing."))
    #expect(audio.sound(since: 0).isEmpty)
  }

  /// Stopping the editor starves the server. PipeWire's ALSA plugin is left out, since it would be stopped too.
  @Test(arguments: [SoundSystem.pulseAudio, .pipeWire, .alsaToPulseAudio])
  func theBufferGrowsAfterAnUnderrun(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    let terminal = try editor(Self.story)
    try expectSound("m", from: terminal, at: audio)
    let first = try audio.requestedLatency()
    let start = uptime()
    try terminal.send(Keys.readOn)
    try wait(for: "the reading") { audio.sound(since: start).span > 0.3 }
    terminal.child.send(SIGSTOP)
    try audio.waitForSilence(since: start, quiet: 1)
    terminal.child.send(SIGCONT)
    let resumed = uptime()
    try wait(for: "the reading to go on") { audio.sound(since: resumed).span > 0.3 }
    // ALSA cannot change size while it holds sound, so it may wait for the next key.
    try terminal.send(Keys.readLine)
    // It then opens a new stream, so for a moment there is none.
    try wait(for: "a larger buffer") { (try? audio.requestedLatency()) ?? 0 > 1.5 * first }
    #expect(!terminal.output.contains("No sound"))
  }

  @Test(arguments: [SoundSystem.pulseAudio, .pipeWire])
  func announcementsThatEndLeaveTheBufferSmall(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    let terminal = try editor("a short line")
    try expectSound(Keys.readLine, from: terminal, at: audio)
    try expectSound(Keys.readLine, from: terminal, at: audio)
    #expect(try audio.requestedLatency() < 0.015)
  }

  /// The editor has sound waiting all along, so the server reports no underrun.
  @Test(arguments: [SoundSystem.pipeWire, .alsaToPipeWire])
  func theBufferGrowsWhenTheServerMissesItsCycles(on system: SoundSystem) throws {
    let audio = try AudioServer(system, in: sandbox)
    let terminal = try editor(Self.story)
    try expectSound("m", from: terminal, at: audio)
    let first = try audio.requestedLatency()
    try terminal.send(Keys.readOn)
    try wait(for: "the third line") {
      audio.server.send(SIGSTOP)
      Thread.sleep(forTimeInterval: 0.1)
      audio.server.send(SIGCONT)
      Thread.sleep(forTimeInterval: 0.4)
      terminal.skip()
      return terminal.output.contains("Number 3")
    }
    try expectSound(Keys.readLine, from: terminal, at: audio)
    #expect(try audio.requestedLatency() > 1.5 * first)
  }

  @Test(arguments: [SIGKILL, SIGSTOP]) func speechSurvivesItsEngine(signal: Int32) throws {
    let audio = try AudioServer(.pulseAudio, in: sandbox)
    let terminal = try editor(Self.story)
    try terminal.send(Keys.readOn, expecting: "Number 1")
    let engine = try #require(terminal.children.first)
    try terminal.send(" ", expecting: "stopped")
    // A clause that was cut off when the engine froze would be tried again, and not skipped.
    try audio.waitForSilence(since: uptime(), quiet: 0.4)
    kill(engine, SIGSTOP)
    try terminal.send("x", expecting: "x\r\n")
    kill(engine, signal)
    try wait(for: "a new engine") { terminal.children.contains { $0 != engine } || terminal.children.isEmpty }
    if signal == SIGSTOP { try terminal.expect("Speech skipped some text.") }
    try expectSound("m", from: terminal, at: audio)
    #expect(!terminal.children.contains(engine))
  }

  @Test(arguments: [SoundSystem.pulseAudio, .pipeWire], [SIGKILL, SIGSTOP])
  func editingGoesOnWithoutTheServerAndSoundComesBack(on system: SoundSystem, signal: Int32) throws {
    var audio = try AudioServer(system, in: sandbox)
    let terminal = try editor()
    try expectSound("m", from: terminal, at: audio)
    audio.server.send(signal)
    try terminal.send("a", expecting: "No sound")
    try terminal.send("b" + Keys.save, expecting: "Saved")
    audio.stop()
    audio = try AudioServer(system, in: sandbox)
    try expectSound("m", from: terminal, at: audio)
    #expect(try sandbox.text("a") == "mabone\n")
    #expect(terminal.output.ranges(of: "No sound").count == 1)
  }

  @Test func aSecureFieldsKeysAreHeardAndNotRecorded() throws {
    let audio = try AudioServer(.pulseAudio, in: sandbox)
    let terminal = try PseudoTerminal(
      speakboard: "ask", "PIN", "--secure", "--keyboard", "numeric", "--transcript", "log", in: sandbox)
    try terminal.expect("Number pad")
    try expectSound(Keys.keyboard, from: terminal, at: audio)
    try terminal.send(Keys.enter + Keys.quit, expecting: "cancelled")
    #expect(try sandbox.text("log").lines.suffix(4) == ["Number pad", "star", "cancelled", ""])
  }
}
