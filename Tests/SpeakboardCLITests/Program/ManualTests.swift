import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import SpeakboardSystem
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

/// The examples in the docs are run, and their lists are checked against the code.
struct ManualTests {
  func pageNames() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: projectRoot + "/docs").filter { $0.hasSuffix(".md") }
  }

  func page(_ name: String) throws -> String { try TextFile.read("\(projectRoot)/docs/\(name)") }

  func blocks(_ kind: String) throws -> [String] {
    let found = try pageNames().flatMap {
      try page($0).components(separatedBy: "```").filter { $0.hasPrefix(kind + "\n") }
    }
    try #require(!found.isEmpty)
    return found.map { String($0.dropFirst(kind.count + 1)) }
  }

  @Test(.needsLayouts, .needsSwiftReader) func commandsPrintWhatTheDocsShow() throws {
    let sandbox = try Sandbox()
    try sandbox.run(["cp", "-r", example("."), "."])
    sandbox.environment["PATH"] = Sandbox.speakboard.dropLast("/speakboard".count) + ":/usr/bin:/bin"
    let steps = try blocks("console").flatMap { ("\n" + $0).components(separatedBy: "\n$ ").dropFirst() }
    for step in steps {
      let lines = step.split(separator: "\n").map(String.init)
      let printed = try sandbox.run(["sh", "-c", lines[0]]).lines
      #expect(printed == Array(lines.dropFirst()), "\(lines[0])")
    }
  }

  @Test func swiftAndScriptsAreQuotedFromExamplesThatRun() throws {
    let files = [
      "Keypad/Tests/KeypadTests/InputTests.swift", "Keypad/Tests/KeypadTests/LabelTests.swift", "price.speak",
      "Keypad/Tests/KeypadTests/LiveTests.swift",
    ]
    let scripts = ["whiptail", "menu", "pattern"].map { fixture("programs/\($0).speak") }
    let sources = try (files.map(example) + scripts).map { try TextFile.read($0) }.joined()
    for block in try blocks("swift") + blocks("speak") { #expect(sources.contains(block)) }
  }

  @Test(.needsTerminal, .needs("dialog")) func theFirstAuditOfAProgramGoesAsItsPageSays() throws {
    let sandbox = try Sandbox()
    let script = try TextFile.read(fixture("programs/menu.speak"))
    try sandbox.write("menu.speak", script)
    let result = try sandbox.speakboard("audit", "--allow-run", "menu.speak")
    #expect(try page("terminal-audit.md").contains("```text\n" + result.output + "```"))
    try sandbox.write("menu.speak", script.replacing("dialog", with: "dialog --visit-items"))
    #expect(try sandbox.speakboard("check", "--allow-run", "menu.speak").status == 0)
  }

  @Test func settingsAndLayoutsLoad() throws {
    let sandbox = try Sandbox()
    for block in try blocks("ini") { #expect(SettingsFile(text: block).mistakes == []) }
    for block in try blocks("json") {
      #expect(try sandbox.speakboard("audit", sandbox.write("a.json", block), "--strict").status == 0)
    }
  }

  @Test func everySettingRuleAndStepIsDescribed() throws {
    let terminalRules = TerminalRule.allCases.map(\.id)
    let lists = [
      ("settings.md", Setting.all.map(\.name)), ("terminal-audit.md", terminalRules),
      ("audit.md", Audit.ruleIDs.filter { !terminalRules.contains($0) }),
      ("scripts.md", SpeakScript.Verb.allCases.map(\.rawValue)),
    ]
    for (name, words) in lists {
      let text = try page(name)
      func isDescribed(_ word: String) -> Bool { text.contains("| " + word) || text.contains(", " + word) }
      #expect(words.filter { !isDescribed($0) } == [])
    }
  }
}
