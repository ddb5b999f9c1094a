import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// Real lines and their edits of one character, through the real engine. The benchmark tries many more.
struct PairTests {
  @Test(.needs(RealLines.manual, "python3", "espeak-ng", "curl", "git"), arguments: RealLines.allCases)
  func anEditedLineSoundsDifferent(source: RealLines) throws {
    let edits = try PairSweep(of: source, in: Sandbox()).compare(pairs: 200, seed: 2)
    #expect(edits[.nothing, default: []].map(\.description) == [])
    // Outside a terminal's sentences, no mark is left to a pause.
    #expect(source == .terminal || edits[.pause] == nil)
  }
}
