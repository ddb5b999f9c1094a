import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// The editor in real terminals, under a private X server.
@Suite(.needs("Xvfb", "xdotool", "xclip", Unpacked.program("xterm")), .serialized) struct DesktopTests {
  let sandbox: Sandbox
  let desktop: Desktop

  init() throws {
    sandbox = try Sandbox()
    desktop = try Desktop(in: sandbox)
  }

  func edit(_ text: String, in terminal: Desktop.Terminal) throws {
    try sandbox.write("a", text)
    try desktop.open(terminal, running: [Sandbox.speakboard, "--no-speech", "--transcript", "heard", "a"])
    try hear("Control e or F1 for help.")
  }

  func hear(_ start: String) throws {
    var heard: [String] = []
    do {
      try wait(for: start) {
        guard let transcript = try? sandbox.text("heard") else { return false }
        heard = transcript.split(separator: "\n").map(String.init)
        return heard.last?.hasPrefix(start) == true
      }
    } catch {
      throw HarnessError("expected \(start) after \(heard)")
    }
  }

  func press(_ key: String, andHear start: String) throws {
    try desktop.press(key)
    try hear(start)
  }

  @Test func inStockXtermAltMovesAndTypesNothing() throws {
    try edit("one two\n", in: .xterm)
    try press("alt+f", andHear: "two")
    try press("ae", andHear: "ash")
    try press("ctrl+s", andHear: "Saved")
    #expect(try sandbox.text("a") == "one ætwo\n")
  }

  @Test(arguments: Desktop.Terminal.allCases) func theGreetingsKeyOpensHelp(in terminal: Desktop.Terminal) throws {
    try edit("one two\n", in: terminal)
    try press("ctrl+e", andHear: "Type to write")
  }

  /// Key 25 is W on a US keyboard, key 39 is S, and key 11 is 2. As on a real desktop, US is the second layout.
  @Test(
    arguments: Desktop.Terminal.allCases, [("ru", "alt+25", "one"), ("gr", "alt+25", "one"), ("fr", "alt+11", "echo")])
  func commandsWorkFromOtherLayouts(
    in terminal: Desktop.Terminal, step: (layout: String, key: String, heard: String)
  ) throws {
    try desktop.useLayout(step.layout + ",us")
    try edit("one two\n", in: terminal)
    try press(step.key, andHear: step.heard)
    try press("ctrl+39", andHear: "Saved")
    #expect(try sandbox.text("a") == "one two\n")
  }

  @Test(arguments: Desktop.Terminal.allCases) func controlVAndControlBackspaceDoAsElsewhere(
    in terminal: Desktop.Terminal
  ) throws {
    try sandbox.run(["xclip", "-selection", "clipboard"], input: "from afar")
    try edit("", in: terminal)
    try press("ctrl+v", andHear: "from afar")
    try press("ctrl+BackSpace", andHear: "afar, deleted")
    try press("BackSpace", andHear: "space")
    try desktop.press("ctrl+a", "ctrl+c", "End", "ctrl+v")
    try press("ctrl+s", andHear: "Saved")
    #expect(try sandbox.text("a") == "fromfrom")
  }

  @Test(arguments: Desktop.Terminal.allCases) func copiedTextOutlivesTheEditor(in terminal: Desktop.Terminal) throws {
    try edit("olá", in: terminal)
    try desktop.press("ctrl+a", "ctrl+c", "ctrl+q")
    try hear("closed")
    try wait(for: "the clipboard") { try desktop.clipboard() == "olá" }
    #expect(try !sandbox.text("heard").contains("programs"))
  }
}
