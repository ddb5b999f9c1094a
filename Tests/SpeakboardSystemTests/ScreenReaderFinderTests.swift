import SpeakboardCore
import SpeakboardHarness
import SpeakboardSystem
import Testing

struct ScreenReaderFinderTests {
  static let desktop = ["TERM": "xterm-256color", "DISPLAY": ":1"]
  static let console = ["TERM": "linux"]

  func find(_ variables: [String: String], running names: [String], speakup: String? = nil) throws -> ScreenReader? {
    let sandbox = try Sandbox()
    for (index, name) in names.enumerated() {
      try sandbox.write("proc/\(9_000_000 + index)/comm", name + "\n")
      try sandbox.write("proc/\(9_000_000 + index)/environ", "HOME=/home/a\0DISPLAY=:1.0\0")
    }
    if let speakup { try sandbox.write("sys/accessibility/speakup/synth", speakup + "\n") }
    return ScreenReaderFinder(variables: variables, root: sandbox.folder).find()
  }

  @Test func orcaCountsOnlyWhereItCanReadUs() throws {
    #expect(try find(Self.desktop, running: ["orca"]) == .orca)
    #expect(try find(Self.desktop, running: ["orca-slicer"]) == nil)
    for change in [["DISPLAY": ":2"], ["TERM": "xterm-kitty"], ["XTERM_VERSION": "XTerm(379)"], Self.console] {
      #expect(try find(Self.desktop.merging(change) { $1 }, running: ["orca"]) == nil)
    }
  }

  @Test func theConsolesReadersCountOnlyThereAndWithAVoice() throws {
    #expect(try find(Self.console, running: ["espeakup", "orca"], speakup: "soft") == .speakup)
    #expect(try find(["TERM": "tmux-256color"], running: [], speakup: "dectlk") == .speakup)
    #expect(try find(Self.console, running: [], speakup: "soft") == nil)
    #expect(try find(Self.console, running: ["espeakup"], speakup: "none") == nil)
    #expect(try find(Self.console, running: ["fenrir"]) == .fenrir)
    #expect(try find(Self.desktop, running: ["fenrir", "espeakup"], speakup: "soft") == nil)
    #expect(try find(["TERM": "linux", "SSH_CONNECTION": "a"], running: ["fenrir"]) == nil)
  }
}
