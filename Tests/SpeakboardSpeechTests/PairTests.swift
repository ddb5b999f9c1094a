import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// Real lines and their edits of one character, through the real engine. The benchmark tries many more.
struct PairTests {
  /// Each kind of line in English, and in one other language.
  static let cases = RealLines.allCases.map { ($0, "en_US") } + zip(RealLines.allCases, Sweep.locales.dropFirst())

  @Test(.needs(RealLines.manual, "python3", "espeak-ng", "curl", "git"), arguments: cases)
  func anEditedLineSoundsDifferent(source: RealLines, locale: String) throws {
    let edits = try PairSweep(of: source, locale: locale, in: Sandbox()).compare(pairs: 120, seed: 2)
    #expect(edits[.nothing, default: []].map(\.description) == [])
    // Outside a terminal's sentences, no mark is left to a pause.
    #expect(source == .terminal || edits[.pause] == nil)
  }
}
