import Foundation
import SpeakboardCore
import SpeakboardHarness
import SpeakboardSpeech
import SpeakboardSystem
import Testing

@testable import LinuxSupport

/// The program, speaking through a real speech-dispatcher. The server's log tells what its modules were given.
@Suite(.needsAudio, .needsDispatcher, .serialized) struct DispatcherTests {
  @Test func voicesListsNamesThatCanBeUsed() throws {
    let desk = try DispatcherDesk()
    let names = try desk.sandbox.speakboard("voices", "speechd").lines.map { String($0.prefix { $0 != "\t" }) }
    let spaced = "speechd:espeak-ng/English (Great Britain)"
    #expect(Set(names).isSuperset(of: ["speechd", "speechd:flite", "speechd:flite/kal16", spaced]))
    #expect(names.count < 500)
    #expect(
      try desk.say("--voice", spaced, "one").map { $0.settings["synthesis_voice"] } == ["English (Great Britain)"])
    #expect(try desk.say("--voice", "speechd:Flite/KAL16", "one").map(\.module) == ["flite"])
    for unknown in ["speechd:nobody", "speechd:flite/German", "speechd:"] {
      let result = try desk.sandbox.speakboard("say", "--voice", unknown, "one")
      #expect(result.status == 2)
      #expect(result.errors.contains("unknown voice \"\(unknown)\""))
    }
  }

  @Test func doctorChecksTheChosenVoice() throws {
    let desk = try DispatcherDesk()
    func check(_ name: String) throws -> String {
      try desk.sandbox.speakboard("doctor", "--format", "json", "--set", "voice=" + name).output
    }
    let failure = "Chosen voice: does not work. The chosen voice does not answer."
    #expect(try check("speechd").contains("Chosen voice: works, speechd:espeak-ng."))
    #expect(try check("").contains("Chosen voice: not in use."))
    #expect(try check("speechd:flite/kal16").contains("Chosen voice: works, speechd:flite/kal16."))
    #expect(try check("speechd:x").contains("There is no voice called speechd:x"))
    let flite = try desk.server.processID(ofModule: "flite")
    kill(flite, SIGKILL)
    try wait(for: "its end") { PseudoTerminal.status(of: flite)["State"] == "Z" }
    #expect(try check("speechd:flite").contains(failure))
    desk.server.process.send(SIGKILL)
    #expect(try check("speechd").contains(failure))
  }

  @Test func thePlainNameKeepsTheUsersOwnDefaults() throws {
    let settings = ["DefaultLanguage en-gb", "DefaultVoiceType FEMALE1", #"LanguageDefaultModule "de" "espeak-ng""#]
    let desk = try DispatcherDesk(defaultModule: "flite", settings: settings)
    let english = try #require(desk.say("--voice", "speechd", "one").first)
    #expect(
      [english.module, english.settings["language"], english.settings["voice"]] == ["flite", "en-gb", "female1"])
    let german = try #require(desk.say("--voice", "speechd", "--locale", "de_DE", "eins").first)
    #expect([german.module, german.settings["language"]] == ["espeak-ng", "de"])
    #expect(try desk.say("one").isEmpty)
  }

  @Test(arguments: DispatcherServer.modules) func speechIsWholeAndGetsFasterWithTheRate(module: String) throws {
    let desk = try DispatcherDesk(defaultModule: module)
    let spans = try ["175", "450", "900"].map { rate in
      try desk.span {
        let result = try desk.sandbox.speakboard(
          "say", "--voice", "speechd", "--rate", rate, "a lonely moon, all along")
        #expect(result.errors == "")
      }
    }
    #expect(spans[0] > 1 && spans[1] < 0.85 * spans[0] && spans[2] < 0.85 * spans[1], "\(spans)")
    #expect(try desk.server.messages.map(\.words) == Array(repeating: "a lonely moon, all along", count: 3))
  }

  @Test(arguments: DispatcherServer.modules) func keysCutSpeechOffAndHaveTheirNamesPitchRateAndCues(module: String)
    throws
  {
    let desk = try DispatcherDesk()
    let terminal = try desk.editor(DispatcherDesk.sentence, voice: "speechd:" + module)
    let span = try desk.span {
      try terminal.send(Keys.readLine)
      try desk.server.waitForMessage("lonely moon")
      try terminal.send("a")
    }
    #expect(span < 2)
    let small = try desk.server.waitForMessage("a", isLetter: true)
    try terminal.send("B")
    let capital = try desk.server.waitForMessage("b", isLetter: true)
    #expect([small.module, small.settings["pitch"], capital.settings["pitch"]] == [module, "-30", "30"])
    try terminal.send(Keys.faster)
    #expect(try desk.server.waitForMessage("200").settings["rate"] == "8")

    // With the server muted, only our cue is heard.
    try desk.sandbox.run(["sh", "-ec", Self.muteServer])
    try desk.audio.waitForSilence(since: uptime())
    let cue = try desk.span { try terminal.send(Keys.up) }
    try desk.server.waitForMessage("top")
    #expect(cue > 0.03 && cue < 0.1)
    #expect(!terminal.output.contains(DispatcherDesk.takeOver))
  }

  private static let muteServer = """
    pactl set-sink-input-mute $(pactl list sink-inputs | awk '/^Sink Input/ { id = substr($3, 2) } \
      /application.name = "speech-dispatcher/ { print id }') 1
    """

  @Test func spellingAndOtherScriptsAreNeverSilent() throws {
    let desk = try DispatcherDesk(defaultModule: "flite")
    let spelt = try desk.say("--voice", "speechd", "--spell", "a.i")
    #expect(spelt.map(\.isLetter) == [true, false, true])
    #expect(try desk.say("--voice", "speechd", "café").map(\.words) == ["cafe"])
    // Flite would pass over the Russian, so espeak-ng says it.
    let russian = "привет дорогой читатель как твои дела сегодня утром"
    var mixed: [DispatcherServer.Message] = []
    let withRussian = try desk.span { mixed = try desk.say("--voice", "speechd", "one \(russian) two") }
    let without = try desk.span { _ = try desk.say("--voice", "speechd", "one two") }
    #expect(mixed.map(\.words.trimmed) == ["one", "two"])
    #expect(withRussian > without + 0.3)
    #expect(
      try desk.say("--voice", "speechd:espeak-ng", "one привет").map { $0.settings["language"] } == ["en-us", "ru"])
  }

  @Test(arguments: [("espeak-ng", #"^Start\.\nAll our .*\|\w+ .*lane\.$"#), ("flite", #"^Start\.\n\|All our"#)])
  func stoppingAReadLeavesTheCaretAtTheWordOrSentenceHeard(module: String, pattern: String) throws {
    let desk = try DispatcherDesk(defaultModule: module)
    let terminal = try desk.editor("Start.\n" + DispatcherDesk.sentence)
    try terminal.send(Keys.readOn)
    try desk.server.waitForMessage("lonely moon")
    let start = uptime()
    try wait(for: "some words") { desk.audio.sound(since: start).span > 1.2 }
    try terminal.send(" |" + Keys.save, expecting: "Saved")
    let text = try desk.sandbox.text("a")
    #expect(text.contains(try Regex(pattern)), "\(text)")
  }

  @Test func readingOnReachesTheEndEvenWithNoSoundSystemOfOurOwn() throws {
    let desk = try DispatcherDesk(defaultModule: "flite")
    desk.sandbox.environment["PULSE_SERVER"] = "unix:" + desk.sandbox.path("no server")
    let terminal = try desk.editor("One.\nTwo, three.\nlast", "--rate", "900")
    try terminal.send(Keys.up)
    try desk.server.waitForMessage("top")
    try terminal.send(Keys.readOn, expecting: "last\r\n")
    try terminal.expect("\u{1B}[Klast")
    #expect(try desk.server.messages.suffix(3).map(\.words.trimmed) == ["One.", "Two, three.", "last"])
    #expect(!terminal.output.contains("No sound"))
  }

  @Test func everyCommandUsesItAndASecretGoesNowhere() throws {
    let desk = try DispatcherDesk(defaultModule: "flite")
    try desk.sandbox.write(".config/speakboard/settings.conf", "format = 1\nvoice = speechd:flite/kal16\nrate = 900\n")
    try desk.sandbox.speakboard("run", "echo", "walrus")
    try desk.server.waitForMessage("walrus")
    try desk.sandbox.speakboard("read", "-", keys: "narwhal\n")
    try desk.server.waitForMessage("narwhal")
    #expect(try desk.sandbox.speakboard("read", "absent.txt").status == 2)
    try desk.server.waitForMessage("absent")

    let terminal = try PseudoTerminal(
      speakboard: "ask", "--secure", "--transcript", "said.txt", "Key", in: desk.sandbox)
    try desk.server.waitForMessage("Key")
    try terminal.send("zqxj")
    try desk.server.waitForMessage("star")
    try terminal.send(Keys.enter)
    #expect(try terminal.finish() == 0)
    #expect(try desk.sandbox.run(["grep", "-rl", "-D", "skip", "zqxj", "."]).lines == [])
    #expect(try desk.server.messages.filter { $0.isLetter && "zqj".contains($0.words) }.isEmpty)
  }

  @Test func theVoiceChangesWhileRunning() throws {
    let desk = try DispatcherDesk()
    let terminal = try desk.editor("walrus", voice: "en")
    func choose(_ name: String, expecting text: String) throws {
      try terminal.send(Keys.function(5) + "voice" + Keys.enter + Keys.selectAll + name + Keys.enter, expecting: text)
    }
    try choose("speechd:nobody", expecting: "There is no voice called speechd")
    try choose("speechd:flite", expecting: "voice speechd")
    #expect(try desk.server.waitForMessage("flite").module == "flite")
    try choose("de", expecting: "voice de")
    #expect(try desk.span { try terminal.send(Keys.escape + Keys.escape + Keys.readLine) } > 0.1)
    #expect(try !desk.server.log.contains("walrus"))
  }

  @Test func aScreenReadersSpeechIsWaitedForAndNeverCut() throws {
    let desk = try DispatcherDesk()
    let terminal = try desk.editor("one", voice: "speechd:flite", "--rate", "900")
    let reader = DispatcherGuest(socket: try desk.server.connect())
    try reader.ask("SET self PRIORITY message")
    try reader.ask("SET self NOTIFICATION end on")
    try reader.say(DispatcherDesk.sentence + " And so on.")
    try terminal.send("x", expecting: "x")
    try terminal.send("y")
    try #require(reader.socket.isReadable(within: 30))
    #expect(String(decoding: reader.socket.read(), as: UTF8.self).hasSuffix("702 END\r\n"))
    try desk.server.waitForMessage("y", isLetter: true)
    let theirs = try desk.server.waitForMessage("lonely moon")
    #expect([theirs.module, theirs.settings["rate"]] == ["espeak-ng", "0"])
    #expect(try reader.ask("GET RATE").hasPrefix("251-0\r\n"))
    terminal.skip()
    #expect(!terminal.output.contains(DispatcherDesk.takeOver))
  }

  @Test func wordsThatAnotherClientCutsOffAreSaidAgain() throws {
    let desk = try DispatcherDesk(defaultModule: "flite")
    let terminal = try desk.editor(DispatcherDesk.sentence)
    try terminal.send(Keys.readLine)
    try desk.server.waitForMessage("lonely moon")
    let alarm = DispatcherGuest(socket: try desk.server.connect())
    try alarm.ask("SET self PRIORITY important")
    try alarm.say("alarm")
    try wait(for: "the sentence") {
      try desk.server.messages.suffix(2).map(\.words) == ["alarm", DispatcherDesk.sentence]
    }
  }

  @Test(.needs(NaturalVoice.runtime)) func aNaturalVoiceReadsOnBesideIt() throws {
    let desk = try DispatcherDesk()
    try NaturalVoice.offer(in: desk.sandbox)
    let terminal = try desk.editor("A lonely walrus.", "--set", "reading-voice=" + NaturalVoice.name)
    try NaturalVoice.waitUntilLoaded(by: terminal)
    #expect(try desk.span { try terminal.send(Keys.readOn) } > 0.5)
    try terminal.send("q")
    try desk.server.waitForMessage("q", isLetter: true)
    #expect(try !desk.server.log.contains("walrus"))
  }
}
