import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import Testing

@testable import PortableSupport

struct AuditTests {
  /// For each rule, keys that it fires on and a near miss.
  static let cases = [
    ("missing-label", #"{"image": "globe"}"#, #"{"image": "globe", "label": "World"}, " ""#),
    (
      "glyph-label", #"{"title": "⌫", "action": "delete"}"#,
      #"{"title": "⌫", "label": "Delete", "action": "delete"}, "<""#
    ),
    ("placeholder-label", #"{"title": "x", "label": "ic_clear.png"}"#, #""_", {"title": "x", "label": "Clear image"}"#),
    ("duplicate-label", #"{"title": "1", "label": "One"}, {"title": "2", "label": "one"}"#, #""a", "A", "a""#),
    ("unreachable-key", #"{"title": "7", "accessible": false}"#, #""7", {"accessible": false}"#),
    ("role-in-label", #"{"title": "x", "label": "Clear button"}"#, #"{"title": "x", "label": "Unbuttoned coat"}"#),
    (
      "missing-key-trait", #"{"title": "1", "traits": ["button"]}, {"title": "2", "traits": []}"#,
      #"{"title": "1", "traits": ["button", "keyboardKey"]}"#
    ),
    ("state-not-spoken", #"{"label": "Shift off", "action": "shift"}"#, #"{"label": "Shift", "action": "shift"}"#),
    ("hard-coded-separator", #""1", ".""#, #""1", {"action": "decimalSeparator"}"#),
    ("untranslated-label", #"{"label": {"de": "Leeren"}}"#, #"{"label": {"de": "Leeren", "en": "Clear"}}"#),
    ("sounds-alike", #""right", "write""#, #""right", "white""#),
  ]

  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  func objects(in json: String) throws -> [[String: Any]] {
    try #require(JSONSerialization.jsonObject(with: Data(json.utf8)) as? [[String: Any]])
  }

  @Test(arguments: cases) func aRuleFiresAndItsNearMissDoesNot(rule: String, fault: String, nearMiss: String) throws {
    try sandbox.write("keys/fault.json", "{\"rows\": [[\(fault)]]}")
    try sandbox.write("keys/near.json", "{\"rows\": [[\(nearMiss)]]}")
    let findings = try objects(in: sandbox.speakboard("audit", "keys", "--format", "json").output)
    try #require(findings.count == 1, "\(findings)")
    #expect(findings[0]["file"] as? String == "keys/fault.json")
    #expect(findings[0]["rule"] as? String == rule)
  }

  @Test func aBaselineFollowsAKeyThatMovesAndOverwritesNoOtherFile() throws {
    func status(_ keys: String, _ options: String...) throws -> Int32 {
      try sandbox.write("a.json", "{\"rows\": [[\(keys)]]}")
      return try sandbox.run([Sandbox.speakboard, "audit", "a.json", "--baseline", "known.json"] + options).status
    }
    #expect(try status(#"{"image": "a"}"#, "--update-baseline") == 0)
    #expect(try status(#""1", {"image": "a"}"#) == 0)
    #expect(try status(#"{"image": "b"}"#) == 1)
    try sandbox.write("known.json", #"{"fields": []}"#)
    #expect(try status("1", "--update-baseline") == 2)
    #expect(try sandbox.text("known.json") == #"{"fields": []}"#)
  }

  @Test(arguments: Sweep.locales) func builtInKeyboardsAreClean(locale: String) throws {
    let result = try sandbox.run([Sandbox.speakboard, "audit", "--locale", locale] + Keyboard.builtInNames)
    #expect(result.lines == ["0 errors and 0 warnings in 9 keyboards."])
  }

  @Test func optionsDecideTheExitStatus() throws {
    let pad = try sandbox.write("Pad.xib", TextFile.read(example("Pad.xib")))
    #expect(try sandbox.speakboard("audit", pad).status == 1)
    #expect(try sandbox.speakboard("audit", pad, "--disable", "missing-label").status == 0)
    #expect(try sandbox.speakboard("audit", pad, "--disable", "missing-label", "--strict").status == 1)
    try sandbox.speakboard("audit", pad, "--baseline", "known.json", "--update-baseline")
    #expect(try sandbox.text("known.json") == TextFile.read(fixture("format-1/baseline.json")))
    #expect(try sandbox.speakboard("audit", "Pad.xib", "--baseline", "known.json", "--strict").status == 0)
    try sandbox.write("Pad.xib", sandbox.text("Pad.xib").replacing("title=\"2\"", with: ""))
    #expect(try sandbox.speakboard("audit", pad, "--baseline", "known.json").status == 1)
  }

  @Test func aFolderIsCheckedPastItsBadFiles() throws {
    try sandbox.write("app/pom.xml", "<project/>")
    try sandbox.write("app/tsconfig.json", "{ // strict\n}")
    try sandbox.write("app/animation.json", #"{"layers": [{"ind": 1}], "rows": [{"id": 1}]}"#)
    #expect(try sandbox.speakboard("audit", "app").errors.hasPrefix("speakboard: found nothing to check"))
    try sandbox.write("app/a.xib", "<document><objects>")
    try sandbox.write("app/b.xib", TextFile.read(example("Pad.xib")))
    let result = try sandbox.speakboard("audit", "app")
    #expect(result.status == 2)
    #expect(result.errors.hasPrefix("app/a.xib:1: broken XML"))
    #expect(result.output.hasPrefix("app/b.xib:7: error: "))
  }

  @Test func labelsStayText() throws {
    try sandbox.write(
      "a\u{1B}.json", #"{"rows": [[{"id": "\"<\u001b[2J", "title": "x", "label": "\"\\\u001b[2J button"}]]}"#)
    func report(as format: String) throws -> String {
      try sandbox.speakboard("audit", "a\u{1B}.json", "--format", format).output
    }
    let text = try report(as: "text")
    #expect(!text.contains("\u{1B}"))

    let json = try report(as: "json")
    #expect(!json.contains("\u{1B}"))
    #expect(try objects(in: json).first?["key"] as? String == "\"<\u{1B}[2J")

    let sarif = try report(as: "sarif")
    #expect(!sarif.contains("\u{1B}"))
    let log = try objects(in: "[\(sarif)]")[0]
    let runs = try #require(log["runs"] as? [[String: Any]])
    let results = try #require(runs.first?["results"] as? [[String: Any]])
    #expect(results.first?["ruleId"] as? String == "role-in-label")
  }
}
