import SpeakboardCore
import SpeakboardHarness
import Testing

struct WaysToTypeTests {
  @Test(arguments: ["timer", "step"]) func aSwitchSavesARealFileAndQuits(mode: String) throws {
    let sandbox = try Sandbox()
    let terminal = try PseudoTerminal(
      speakboard: Sandbox.printsAll, "--set", "scanning=" + mode, "--set", "scan-pace=600", "--keyboard", "qwerty",
      "note",
      in: sandbox)
    func choose(_ name: String, afterSteps steps: Int) throws {
      if mode == "step" { try terminal.send(String(repeating: " ", count: steps)) }
      try terminal.expect(name + "\r\n")
      try terminal.send(Keys.enter)
    }
    try choose("q to p", afterSteps: 0)
    try choose("w", afterSteps: 1)
    try choose("Erase to Commands", afterSteps: 4)
    try choose("Save", afterSteps: 1)
    try terminal.expect("Saved note")
    #expect(try sandbox.text("note") == "w")
    try choose("Erase to Commands", afterSteps: 5)
    try choose("Quit", afterSteps: 2)
    #expect(try terminal.finish() == 0)
  }
}
