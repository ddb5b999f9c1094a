import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardFormats

/// `audit` on a whole folder.
struct ProjectAuditTests {
  static let about = AppProject.xib("<button id='a' title='Delete'/><button id='b' title='Export signing key'/>")
  static let unlabelled = AppProject.xib("<button id='a' image='x'/>")
  static let digits = """
    struct Digits: View {
      var body: some View { ForEach(0...9) { Cap(text: "\\($0)") }; Button {} label: { Image("erase") } }
    }
    """
  static let swiftApp = [
    "About.xib": about, "Digits.swift": digits,
    "KeypadCap.swift": "struct Cap: View { let text: String; var body: some View { Button(text) {} } }",
    "PinEntry.swift": "struct PinEntry: View { var body: some View { Text(\"PIN\"); Digits() } }",
    "Settings.swift": "struct Settings: View { var body: some View { Button {} label: { Image(\"gear\") } } }",
  ]

  func audit(_ files: [String: String], _ options: String...) throws -> Sandbox.Result {
    let app = try AppProject(files)
    return try app.sandbox.run([Sandbox.speakboard, "audit", ".", "--disable", "missing-key-trait"] + options)
  }

  @Test func keyboardRulesLeaveAnOrdinaryScreenAlone() throws {
    let app = try AppProject(["About.xib": Self.about])
    #expect(
      try app.sandbox.speakboard("audit", ".").lines == [
        "Read 1 Interface Builder file.", "0 errors and 0 warnings in 0 keyboards and 1 screen.",
      ])
  }

  @Test(.needsSwiftReader) func eachKeyboardAndFaultCountsOnce() throws {
    let lines = try audit(Self.swiftApp, "--list").lines
    let list = [
      "./About.xib:1: screen About, with 2 controls", "./Digits.swift:1: keyboard Digits, with 11 keys",
      "./PinEntry.swift:1: screen PinEntry, with 11 controls",
    ]
    #expect(Array(lines.prefix(3)) == list)
    #expect(lines.last == "2 errors and 0 warnings in 1 keyboard and 3 screens.")
  }

  @Test(.needsSwiftReader) func keyboardsOnlyLeavesOutScreens() throws {
    #expect(try audit(Self.swiftApp, "--keyboards-only").lines.last == "1 error and 0 warnings in 1 keyboard.")
  }

  @Test(.needsSwiftReader) func jsonStaysJSONWithAList() throws {
    let result = try audit(Self.swiftApp, "--list", "--format", "json")
    #expect(
      try JSONParser.parse(result.output).list().map { try $0["fix"]?.text() } == [
        #".accessibilityLabel("Delete")"#, #".accessibilityLabel("Settings")"#,
      ])
    #expect(result.errors.contains("keyboard Digits"))
  }

  @Test(.needsSwiftReader) func aBaselineOfSourceOutlivesNewLines() throws {
    let app = try AppProject(Self.swiftApp)
    try app.sandbox.speakboard("audit", ".", "--baseline", "known.json", "--update-baseline")
    try app.sandbox.write("Digits.swift", "\n\n" + Self.digits)
    #expect(try app.sandbox.speakboard("audit", ".", "--baseline", "known.json", "--strict").status == 0)
  }

  @Test(
    .needsSwiftReader,
    arguments: [
      "struct Keypad: View { var body: some View { ForEach(Server.keys) { Button($0) {} } } }",
      "class Keypad: UIView { init() { Builder.fill(self) } }",
    ],
    [
      "", #"struct Lock: View { var body: some View { Button("Cancel") {}; Keypad() } }"#,
      #"class Lock: UIViewController { override func viewDidLoad() { view.addSubview(Keypad()) } }"#,
      #"struct HexPad: View { var body: some View { ForEach(1...9) { Button("\($0)") {} }; Keypad() } }"#,
    ])
  func aKeyboardThatCannotBeReadFailsWhateverHoldsIt(keypad: String, host: String) throws {
    let result = try audit(["Keypad.swift": keypad, "Lock.swift": host])
    #expect(result.output.contains("Keypad.swift:1: error: Keypad looks like a keyboard, and could not be read."))
    #expect(result.status == 1)
  }

  @Test(.needsSwiftReader) func aKeyboardThatItsHostFillsIsRead() throws {
    let result = try audit([
      "Keypad.swift":
        "struct Keypad: View { let keys: [String]; var body: some View { ForEach(keys) { Button($0) {} } } }",
      "Lock.swift": #"struct Lock: View { var body: some View { Keypad(keys: ["1", "2", "3"]) } }"#,
    ])
    #expect(result.lines.last == "0 errors and 0 warnings in 1 keyboard.")
  }

  @Test(.needsSwiftReader) func swiftThatCannotBeParsedFails() throws {
    let result = try audit(["About.xib": Self.about, "Player.swift": "struct Player: View { <#body"])
    #expect(result.output.contains("it cannot be parsed as Swift"))
    #expect(result.status == 1)
  }

  @Test(.needsSwiftReader) func acceptingOneBrokenFileAcceptsNoOtherSwift() throws {
    let sandbox = try AppProject(["A.swift": "struct A: View { <#body", "Digits.swift": Self.digits]).sandbox
    func status() throws -> Int32 { try sandbox.speakboard("audit", ".", "--baseline", "known.json").status }
    try sandbox.speakboard("audit", ".", "--baseline", "known.json", "--update-baseline")
    #expect(try status() == 0)
    sandbox.environment["SPEAKBOARD_SWIFT_READER"] = sandbox.path("absent")
    #expect(try status() == 1)
    sandbox.environment["SPEAKBOARD_SWIFT_READER"] = nil
    try sandbox.write("B.swift", "struct B: View { <#body")
    #expect(try status() == 1)
  }

  @Test func aBaselineExcusesMissingTraitsWhicheverKeyItNames() throws {
    let app = try AppProject([
      "Pad.xib": AppProject.xib("<button id='a' title='1'/><button id='b' title='2'/>"),
      "known.json": #"{"format": 1, "findings": [{"file": "Pad.xib", "rule": "missing-key-trait", "key": "b"}]}"#,
    ])
    let lines = try app.sandbox.speakboard("audit", "Pad.xib", "--baseline", "known.json").lines
    #expect(lines == ["0 errors and 0 warnings in 1 keyboard. 1 more in the baseline."])
  }

  @Test(.needsSwiftReader) func aPadOfRangesIsFoundUnderAnyName() throws {
    let body = #"ForEach(0..<3) { r in HStack { ForEach(1..<4) { c in Button("\(r * 3 + c)") {} } } }"#
    let result = try audit(["ContentView.swift": "struct ContentView: View { var body: some View { \(body) } }"])
    #expect(result.lines.last == "0 errors and 0 warnings in 1 keyboard.")
  }

  @Test func withoutTheSwiftReaderAFileIsRefusedAndAFolderFails() throws {
    let app = try AppProject(["About.xib": Self.about, "Digits.swift": Self.digits])
    app.sandbox.environment["SPEAKBOARD_SWIFT_READER"] = app.sandbox.path("absent")
    let named = try app.sandbox.speakboard("screen", "Digits.swift", "--no-speech")
    #expect(named.errors.hasPrefix("Digits.swift: Swift source needs speakboard-swift"))
    #expect(named.status == 2)
    let folder = try app.sandbox.speakboard("audit", ".")
    #expect(folder.output.contains("was not checked: Swift source needs speakboard-swift"))
    #expect(folder.status == 1)
  }

  @Test func aReaderThatStopsIsReported() throws {
    let app = try AppProject(["Digits.swift": Self.digits])
    app.sandbox.environment["SPEAKBOARD_SWIFT_READER"] = "/bin/true"
    #expect(try app.sandbox.speakboard("audit", "Digits.swift").errors.contains("speakboard-swift stopped"))
  }

  @Test(arguments: ["Pods/Lib", "Carthage", "web/node_modules", "app/build", "DerivedData"])
  func otherPeoplesFoldersAreLeftOutUnlessNamed(folder: String) throws {
    let app = try AppProject(["About.xib": Self.about, folder + "/X.xib": Self.unlabelled])
    #expect(try app.sandbox.speakboard("audit", ".").status == 0)
    #expect(try app.sandbox.speakboard("audit", folder).status == 1)
  }

  @Test(arguments: [("Old", 0), ("App/Old/", 0), ("./App/Old", 0), ("X.*", 0), ("*/Old/*", 0), ("ld", 1)])
  func excludeMatchesWholeNames(pattern: String, status: Int32) throws {
    let files = ["About.xib": Self.about, "App/Old/X.xib": Self.unlabelled]
    #expect(try audit(files, "--exclude", pattern).status == status)
  }

  @Test(arguments: [
    ("a.json", "[1,]"), ("a.json", #"{"columns": ["n"], "rows": [[1]]}"#), ("a.xml", "<a><b></a>"), ("a.xml", ""),
    ("a.xml", "\0\u{1}"), ("notes.txt", "Buy milk"), ("a.swift", "not Swift ("), ("Main.kt", "fun main() {}"),
  ])
  func aStrayFileIsPassedOver(name: String, text: String) throws {
    let result = try audit(["About.xib": Self.about, name: text])
    #expect(result.errors == "")
    #expect(result.status == 0)
  }

  @Test(arguments: [
    ("Pad.kt", "it is Kotlin source"), ("Pad.m", "it is Objective-C source"), ("Pad.md", "it is Markdown"),
  ])
  func aFileOfTheWrongKindIsNamedForWhatItIs(name: String, reason: String) throws {
    let app = try AppProject([name: "{ keys }"])
    #expect(try app.sandbox.speakboard("screen", name, "--no-speech").errors.contains(reason))
  }

  @Test(.needsSwiftReader) func scriptsAndPromptsTakeSwift() throws {
    let digits = """
      struct Digits: View {
        @Binding var code: String
        var body: some View { ForEach(0...9) { digit in Button("\\(digit)") { code += "\\(digit)" } } }
      }
      """
    let app = try AppProject(["Digits.swift": digits, "a.speak": "keyboard Digits.swift\ntap 7\n> 7\ntext 7\n"])
    #expect(try app.sandbox.speakboard("check", "a.speak").status == 0)
    let asked = try app.sandbox.speakboard("ask", "PIN", "--keyboard", "Digits.swift", "--no-speech", keys: "4\n")
    #expect(asked.lines.last == "4")
  }
}
