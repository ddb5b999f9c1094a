import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardAudit
@testable import SpeakboardFormats

/// What a team gates on: unread source, the project's options, its languages and the reports.
struct TeamAuditTests {
  static let clean = AppProject.xib("<button id='a' title='Send'/>")
  static let unlabelled = AppProject.xib("<button id='a' image='x'/>")
  static let compose = "@Composable\nfun Inbox() {}"
  static let translated = [
    "res/layout/bar.xml":
      "<merge><ImageButton android:src='@drawable/x' android:contentDescription='@string/go'/></merge>",
    "res/values/a.xml": "<resources><string name='go'>Go on</string></resources>",
    "res/values-de/a.xml": "<resources><string name='go'>Weiter</string></resources>",
    "res/values-fr/a.xml": "<resources/>", "res/values-pt-rBR/a.xml": "<resources/>",
    "res/values-night/a.xml": "<resources/>",
    "res/values-pl/a.xml": "<resources><string name='go'/></resources>",
  ]

  func audit(_ files: [String: String], _ arguments: String...) throws -> Sandbox.Result {
    try AppProject(files).sandbox.run([Sandbox.speakboard, "audit"] + arguments)
  }

  @Test(arguments: [
    ("kt", compose, "Compose"), ("dart", "Widget home() => Text('a');", "Dart"), ("tsx", "<Pressable />", "JSX"),
    ("js", "import React from 'react';\n<View />", "JSX"), ("m", "[UIButton buttonWithType:0];", "Objective-C"),
    ("java", "row.addView(new ImageButton(context));", "Java"),
    (
      "xib", "<document targetRuntime='MacOSX.Cocoa'><objects><button><buttonCell/></button></objects></document>",
      "AppKit"
    ),
  ])
  func eachUnreadLanguageIsOneErrorWithACount(ending: String, code: String, language: String) throws {
    let result = try audit(
      ["About.xib": Self.clean, "a." + ending: code, "b." + ending: code], ".", "--keyboards-only")
    #expect(result.lines.count { $0.hasSuffix("[unread-source]") } == 1)
    #expect(result.lines.contains("Not read: 2 \(language) files."))
    #expect(result.status == 1)
  }

  @Test(arguments: [
    ("Keyboard.kt", "@Composable\nfun keyboardIsUp(): Boolean = true"), ("Theme.kt", "// @Composable fun Old() {}"),
    ("build.js", "const tag = '<br/>';"), ("Store.m", "@implementation Store"), ("api.dart", "int count = 0;"),
  ])
  func codeThatBuildsNoScreenIsNoFinding(name: String, code: String) throws {
    #expect(try audit(["About.xib": Self.clean, name: code], ".", "--strict", "--keyboards-only").status == 0)
  }

  @Test func aBaselineAcceptsALanguageAndNoOther() throws {
    let sandbox = try AppProject(["Inbox.kt": Self.compose]).sandbox
    #expect(try sandbox.speakboard("audit", ".").status == 1)
    try sandbox.speakboard("audit", ".", "--baseline", "known.json", "--update-baseline")
    try sandbox.write("About.kt", Self.compose)
    let accepted = try sandbox.speakboard("audit", ".", "--baseline", "known.json")
    #expect(accepted.status == 0)
    #expect(accepted.lines.contains("Not read: 2 Compose files."))
    try sandbox.write("home.dart", "Widget home;")
    #expect(try sandbox.speakboard("audit", ".", "--baseline", "known.json").status == 1)
  }

  @Test func theFirstFormatOfTheOptionsAppliesFromAFolderBelow() throws {
    var files = Dictionary(uniqueKeysWithValues: Self.translated.map { ("app/" + $0, $1) })
    files[".speakboard.json"] = try TextFile.read(fixture("audit-1/speakboard.json"))
    files["app/Inbox.kt"] = Self.compose
    files["app/Legacy/Old.xib"] = Self.unlabelled
    files["known.json"] = #"{"findings": [{"file": "app/res/layout/bar.xml", "rule": "missing-label", "key": "x"}]}"#
    let result = try audit(files, "app")
    #expect(result.lines.contains("Options are from .speakboard.json."))
    #expect(result.lines.contains("Left out: app/Legacy."))
    #expect(result.lines.last == "0 errors and 1 warning in 0 keyboards and 1 screen. 1 more in the baseline.")
    #expect(result.status == 1)
  }

  @Test(arguments: [
    (#"{"disable": "no-label"}"#, "unknown rule"), (#"{"exlude": []}"#, #"Did you mean "exclude"?"#),
    (#"{"locale": "french"}"#, "unknown locale"), (#"{"format": "github"}"#, "--format"), (#"{"format": 2}"#, "newer"),
  ])
  func aMistakeInTheOptionsIsNamed(options: String, reason: String) throws {
    let result = try audit(["About.xib": Self.clean, ".speakboard.json": options], ".")
    #expect(result.errors.hasPrefix(".speakboard.json:1: "))
    #expect(result.errors.contains(reason))
    #expect(result.status == 2)
  }

  @Test func everyLanguageIsCheckedInOneRun() throws {
    let result = try audit(Self.translated, ".", "--locale", "all")
    #expect(result.lines[0].contains("Languages: fr, pt_BR. [untranslated-label"))
    #expect(result.lines[1].contains("error: The translation of this label is empty"))
    let table = result.lines[3...7].map { $0.split(separator: " ").joined(separator: " ") }
    #expect(table == ["en 0 0 0", "de 0 0 0", "fr 1 0 0", "pl 0 1 0", "pt_BR 1 0 0"])
    #expect(try audit(Self.translated, ".", "--locale", "pl", "--locale", "de").status == 1)
  }

  @Test func reportsNameFilesFromTheRepositorysRoot() throws {
    let sandbox = try AppProject([
      ".git/HEAD": "", "ios/a, b.xib": "\n" + Self.unlabelled.replacing("'x'", with: "'5%\n'"),
    ]).sandbox
    func report(_ format: String) throws -> String {
      try sandbox.run(["sh", "-c", "cd ios && \"$0\" audit . --format \(format)", Sandbox.speakboard]).output
    }
    let annotations = try report("github").lines.filter { $0.hasPrefix("::") }
    #expect(annotations.count == 1)
    #expect(annotations.first?.hasPrefix("::error file=ios/a%2C b.xib,line=2,title=missing-label::") == true)
    #expect(annotations.first?.contains("image 5%25") == true)
    #expect(try report("sarif").contains(#""uri": "ios/a,%20b.xib""#))
    #expect(try report("sarif").contains("primaryLocationLineHash"))
  }

  /// The first value is what GitHub's own upload step gives for an empty file.
  @Test func aLinesHashIgnoresSpacesAndWhatIsAboveIt() {
    #expect(LineHashes.all(in: "") == ["c129715d7a2bc9a3:1"])
    #expect(LineHashes.all(in: "new\r\n\t a b\r\nc").suffix(2) == LineHashes.all(in: "ab\nc")[...])
    #expect(LineHashes.all(in: String(repeating: "same\n", count: 30))[1].hasSuffix(":2"))
  }

  @Test func thePageDrawsEachKeyAndKeepsTheAppsTextAsText() throws {
    let hostile = #"<script>x</script>\"><img src=a>"#
    let layout = #"{"name": "\#(hostile)", "rows": [["1", null, {"title": "x", "label": "\#(hostile) button"}]]}"#
    let page = try audit(["<b>.json": layout], ".", "--format", "html").output
    #expect(["<script", "<img", "<b>", "://"].filter(page.contains) == [])
    #expect(page.contains(#"<span class="order">2.</span>"#))
    #expect(page.contains(##"href="#finding-1">warning, role-in-label"##))
    #expect(page.contains(#"id="finding-1""#))
  }

  @Test func progressCountsTheFiles() throws {
    let app = try AppProject(["a.xib": Self.clean, "b.xib": Self.clean])
    let audit = ProjectAudit(
      of: [app.path("")], options: try AuditOptions(around: []), loader: KeyboardLoader(locale: .english))
    _ = audit.run()
    #expect(audit.progress.sentence == "Read 2 of 2 files.")
  }
}
