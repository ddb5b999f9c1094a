import SpeakboardCore
import SpeakboardHarness
import Testing

/// An encoding belongs to one document.
struct EncodingTests {
  static let question = "This file is not UTF-8. Choose its encoding with Down and Enter."

  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
    try sandbox.write("old", bytes: [0x63, 0x61, 0x66, 0xE9, 0x0A])
    try sandbox.write("new", "thé\n")
  }

  @Test(arguments: [["old"], ["old", "new"]]) func aNamedEncodingSparesTheOtherFiles(files: [String]) throws {
    let keys = "é" + Keys.save + Keys.open("new") + "é" + Keys.save
    try sandbox.run([Sandbox.speakboard, "--no-speech", "--encoding", "latin1"] + files, input: keys)
    #expect(try sandbox.bytes("old") == [0xE9, 0x63, 0x61, 0x66, 0xE9, 0x0A])
    #expect(try sandbox.text("new") == "éthé\n")
  }

  @Test func aFileThatHasBecomeUTF8ReloadsAsThat() throws {
    let keys = Keys.runCommand("cp new old") + Keys.reload + "é" + Keys.save
    try sandbox.speakboard("old", "--no-speech", "--encoding", "latin1", keys: keys)
    #expect(try sandbox.text("old") == "éthé\n")
  }

  @Test(arguments: [("en_US", "windows-1252, café"), ("ru_RU", "windows-1251, cafй")])
  func aLiveEditorAsksAndRemembers(locale: String, first: String) throws {
    let terminal = try PseudoTerminal(speakboard: "old", Sandbox.printsAll, "--locale", locale, in: sandbox)
    try terminal.expect(Self.question + "\r\n" + first + ", 1 of")
    try terminal.send("1252" + Keys.enter, expecting: "old\r\ncafé")
    try terminal.send("€" + Keys.save + Keys.quit)
    #expect(try terminal.finish() == 0)
    #expect(try sandbox.bytes("old") == [0x80, 0x63, 0x61, 0x66, 0xE9, 0x0A])
    #expect(try sandbox.speakboard("old", "--no-speech").lines.prefix(3) == ["old", "windows-1252", "euro café"])
  }

  @Test func escapeLeavesTheFileUnopenedAndAWrongAnswerIsAskedAgain() throws {
    try sandbox.write("odd", bytes: [0xE9, 0x0A, 0x81, 0x0A])
    let terminal = try PseudoTerminal(speakboard: "new", Sandbox.printsAll, in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.open("odd"), expecting: Self.question)
    try terminal.send(Keys.enter, expecting: "Not all of it is windows-1252.\r\n" + Self.question)
    try terminal.send(Keys.escape, expecting: "closed\r\nnew\r\nthé")
  }

  @Test func pipedKeysAnswerNoQuestion() throws {
    let result = try sandbox.speakboard("old", "--no-speech", keys: "\rx" + Keys.save)
    #expect(result.status == 2)
    #expect(result.errors.contains("--encoding windows-1252"))
  }
}
