import SpeakboardHarness
import Testing

@testable import LinuxSupport

/// A few of the trials in which the benchmark holds the terminal rules against the real Orca.
@Suite(
  .needs("orca", "mate-terminal", "openbox", "dbus-daemon", "xdotool", "Xvfb", "unshare", "whiptail", "dialog"),
  .needsAudio, .needsTerminal, .serialized)
struct OrcaAgreementTests {
  @Test(arguments: [
    ("whiptail menu", []), ("dialog menu", ["cursor-not-on-focus"]), ("a menu in sh", ["repaint"]),
  ])
  func aRuleFiresJustWhereOrcaSuffers(name: String, rules: [String]) throws {
    let trial = try #require(OrcaTrial.all().first { $0.name == name })
    #expect(try trial.firedRules() == Set(rules))
    #expect(try OrcaListener(of: trial).harms == Set(rules))
  }
}
