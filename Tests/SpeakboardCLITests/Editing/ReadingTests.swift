import SpeakboardCore
import SpeakboardHarness
import Testing

struct ReadingTests {
  @Test func withNoSoundATerminalGetsAPieceAtATime() throws {
    let sandbox = try Sandbox()
    let long = (1...40).map { "Number \($0) was a rather long sentence." }.joined(separator: " ")
    try sandbox.write("book", "First one. Second one.\n\nThird one.\n\n" + long)
    let terminal = try PseudoTerminal(speakboard: Sandbox.printsAll, "book", in: sandbox)
    try terminal.expect("for help")
    try terminal.send(Keys.readOn, expecting: "First one.\r\nSecond one.\r\nControl r for more.")
    try terminal.send(Keys.readOn, expecting: "Third one.\r\n")
    try terminal.send(" " + Keys.whereAmI, expecting: "line 3, column 1, 1 percent, saved")
    #expect(!terminal.output.contains("Number 1"))
    try terminal.send(Keys.readOn + Keys.readOn + Keys.whereAmI, expecting: "line 5, column 1,")
    #expect(terminal.output.contains("Number 11 was a rather long sentence.\r\nline 5"))
    try terminal.send(String(repeating: Keys.readOn, count: 5))
    try terminal.expect("Number 40 was a rather long sentence.\r\nbottom")
  }

  @Test func pipedKeysStillReadToTheEnd() throws {
    let sandbox = try Sandbox()
    try sandbox.write("book", "One.\n\nTwo.\n\nThree.")
    let result = try sandbox.speakboard("--no-speech", "book", keys: Keys.readOn)
    #expect(result.lines.suffix(3) == ["One.", "Two.", "Three."])
  }
}
