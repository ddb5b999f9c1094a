import SpeakboardFormats
import SpeakboardRandom
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

/// Scripts as an app's own tests run them, with no program.
struct SpeakScriptTests {
  @Test func theExampleScriptPasses() throws {
    #expect(try SpeakScript(contentsOfFile: example("price.speak")).run() == [])
  }

  @Test func aFailureHasItsLineAndWhatWasHeard() throws {
    let failures = try SpeakScript("keyboard numeric\ntap 7\n> 8\ntext 7\n", path: "a.speak").run()
    #expect(failures.map(\.description) == ["a.speak:2: error: tap 7\n  expected: 8\n  heard:    7"])
  }

  @Test(arguments: [(#"\d"#, true), ("[1-6]", false), ("", false), ("7 ?", true), ("7.", false)])
  func aPatternMustMatchTheWholeAnnouncement(pattern: String, matches: Bool) throws {
    let script = try? SpeakScript("keyboard numeric\ntap 7\n~ \(pattern)\n", path: "a.speak")
    #expect(try (script?.run() == []) == matches)
  }

  @Test func aFailureShowsOnlyThePatternThatWasNotMet() throws {
    let failures = try SpeakScript("type ab\n~ [a-z]\n~ \\d\n", path: "a.speak").run()
    #expect(failures.map(\.description) == ["a.speak:1: error: type ab\n  expected: ~ \\d\n  heard:    b"])
  }

  @Test(arguments: [
    ("type 1b\n~ \\d\n> a\n", "type 1b\n~ \\d\n> b\n"), ("type a1\n~ \\d\n", "type a1\n> a\n~ \\d\n"),
    ("type a\n~ \\d\n", "type a\n> a\n"), ("type 1\n  ~ \\d\n  ~ .\n", "type 1\n  ~ \\d\n"),
  ])
  func recordingKeepsAPatternWhileItMatches(before: String, after: String) throws {
    let script = try SpeakScript(before, path: "a.speak")
    let said = script.steps[0].argument.map(String.init)
    #expect(script.recording([said], lineEnd: "\n").trimmed == after.trimmed)
  }

  @Test func whatIsRecordedIsAcceptedAndRecordsAgainAlike() {
    var random = SeededRandom(seed: 35)
    let choices: [ExpectedLine] = [.phrase("a"), .phrase("1"), .phrase("~ a"), .pattern(#"\d"#), .pattern(".*")]
    for _ in 0..<300 {
      let old = (0..<Int.random(in: 0...5, using: &random)).compactMap { _ in choices.randomElement(using: &random) }
      let said = (0..<Int.random(in: 0...5, using: &random)).compactMap { _ in
        ["a", "b", "1", "~ a"].randomElement(using: &random)
      }
      let new = old.updated(for: said)
      #expect(new.accept(said))
      #expect(new.updated(for: said) == new)
    }
  }

  @Test(arguments: ["text 1", "text \"\""]) func aGuessedTextIsRefusedByItsKey(check: String) {
    let script = "keyboard Pad.xib\ntap 1\n> 1\n\(check)\n"
    let error = #expect(throws: InputError.self) { try SpeakScript(script, path: example("a.speak")).run() }
    #expect(error?.line == 4)
    #expect(error?.message.contains("the effect of the key \"1\" is unknown") == true)
  }

  @Test(arguments: [
    ("type a\n~ (a\n", "a.speak:2: ~ needs a valid regular expression"),
    ("type a\n", "a.speak: the script expects nothing"), ("tpye a\n> a\n", "a.speak:1: unknown step"),
    ("type a\nrun true\nstatus 0\n", "a.speak:2: this step starts a program"),
  ])
  func aScriptThatCannotRunIsAnError(script: String, message: String) {
    let error = #expect(throws: InputError.self) { try SpeakScript(script, path: "a.speak").run() }
    #expect(error?.description.hasPrefix(message) == true)
  }
}
