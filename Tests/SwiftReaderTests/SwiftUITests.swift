import SpeakboardCore
import SpeakboardFormats
import SpeakboardTesting
import Testing

@testable import LinuxSupport
@testable import PortableSupport

@Suite(.needsSwiftReader) struct SwiftUITests {
  /// `rest` is in another file.
  func project(body: String, members: String = "", rest: String = "") throws -> AppProject {
    try AppProject([
      "Pad.swift": "struct Pad: View {\n\(members)\nvar body: some View {\n\(body)\n}\n}", "Parts/Rest.swift": rest,
    ])
  }

  @Test(arguments: [
    (#"HStack { ForEach(1..<4) { Button("\($0 * 2)") {} } }"#, ["2 4 6"]),
    (
      #"ForEach(["ab", "c"], id: \.self) { r in HStack { ForEach(r.map(String.init)) { Button($0.uppercased()) {} } } }"#,
      ["A B", "C"]
    ),
    (#"LazyVGrid(columns: [GridItem(), GridItem()]) { ForEach(1...3) { Button("\($0)") {} } }"#, ["1 2", "3"]),
    (#"Grid { GridRow { Button("1") {}; Button("2") {} }; GridRow { Color.clear; Button("0") {} } }"#, ["1 2", "_ 0"]),
    (
      #"HStack { VStack { Button("1") {}; Button("3") {} }; VStack { Button("2") {}; Button("4") {} } }"#,
      ["1 2", "3 4"]
    ),
    (
      #"HStack { Button("1") {}; Button("2") {} }.accessibilityElement(children: .contain).accessibilityLabel("Pad")"#,
      ["1 2"]
    ),
    (#"Button("\(Swift.min(3, 4))") {}"#, ["3"]),
    (#"Text("7").padding().onTapGesture {}"#, ["7"]),
    (#"Button {} label: { VStack { Text("2"); Text("ABC") } }"#, ["2, ABC"]),
    (#"Button {} label: { Label("Erase", systemImage: "trash") }"#, ["Erase"]),
    (#"Button("<") {}.accessibilityLabel("Delete")"#, ["Delete"]),
    (#"Button("<") {}.accessibility(label: Text("Delete"))"#, ["Delete"]),
    (#"HStack { Button("1") {}; Button("2") {}.hidden(); Button("3") {} }"#, ["1 3"]),
    (#"Button("1") {}.alert("Sure?", isPresented: $asks) { Button("Yes") {} }"#, ["1"]),
    ("#if os(macOS)\nButton(\"M\") {}\n#else\nButton(\"I\") {}\n#endif", ["I"]),
  ])
  func keysAreReadInTheOrderShown(body: String, picture: [String]) throws {
    #expect(try project(body: body).keyboard("Pad.swift").picture == picture)
  }

  @Test func subviewsEnumsAndDefaultsFromOtherFilesAreFollowed() throws {
    let rest = """
      enum Cap: Hashable {
        case digit(Int), erase
        var words: String {
          switch self {
          case .digit(let number): return String(number)
          case .erase: return "Delete"
          }
        }
      }
      struct CapView: View {
        let cap: Cap
        var ending = "!"
        var body: some View { Button(cap.words + ending) {}.asKey() }
      }
      extension View { func asKey() -> some View { accessibilityAddTraits(.isKeyboardKey) } }
      """
    let body = #"HStack { ForEach([4].map(Cap.digit)) { CapView(cap: $0) }; CapView(cap: .erase, ending: "") }"#
    let keyboard = try project(body: body, rest: rest).keyboard("Pad.swift")
    #expect(Reader(keyboard).speaking() == ["4!", "Delete"])
  }

  @Test func aDefaultIsTakenFromTheEnvironment() throws {
    let rest = #"extension EnvironmentValues { @Entry var eraseTitle = "Erase" }"#
    let app = try project(body: "Button(title) {}", members: #"@Environment(\.eraseTitle) var title"#, rest: rest)
    #expect(try app.keyboard("Pad.swift").picture == ["Erase"])
  }

  @Test(arguments: [
    (#"Button {} label: { Image(systemName: "delete.left") }"#, ["warning missing-label"]),
    (#"Button {} label: { Image("erase") }"#, ["error missing-label"]),
    (#"Button("⌫") {}"#, ["error glyph-label"]),
    (#"Button("5") {}.accessibilityHidden(true)"#, ["error unreachable-key"]),
    (#"Button(Server.title()) {}"#, ["warning unread-keys"]),
    (#"Button {} label: { Image("erase") }.accessibilityLabel(Server.title())"#, ["warning unread-keys"]),
    (#"Button(Server.isOn ? "Delete" : "⌫") {}"#, ["warning glyph-label"]),
    (#"Button {} label: { Image("erase") }.a11y(.erase)"#, ["warning missing-label"]),
    (#"if Server.isOn { Button {} label: { Image("erase") } }"#, ["error missing-label"]),
    (#"Button("Shift") {}.accessibilityValue(Server.state)"#, []),
    (
      #"HStack { ForEach(3...9) { Button("\($0)") {} } }.accessibilityElement(children: .combine)"#,
      ["error unreachable-key"]
    ),
    (#"ForEach(0..<Server.count) { _ in Circle() }"#, []),
    (#"Button(".") {}"#, ["warning hard-coded-separator"]),
    (#"Button(Locale.current.decimalSeparator ?? ".") {}"#, []),
  ])
  func onlyWhatIsCertainIsAnError(key: String, verdicts: [String]) throws {
    let app = try project(body: "Button(\"1\") {}\nButton(\"2\") {}\n" + key)
    #expect(try app.verdicts("Pad.swift") == verdicts)
  }

  @Test func aFindingHasItsOwnFileItsLineAndTheLineToAdd() throws {
    let rest = "struct Erase: View {\n  var body: some View {\n    Button {} label: { Image(\"backspace\") }\n  }\n}"
    let app = try project(body: "Erase()", rest: rest)
    let finding = try #require(app.findings("Pad.swift").first)
    #expect(finding.file == app.sandbox.path("Parts/Rest.swift"))
    #expect(finding.line == 3)
    #expect(finding.fix == #".accessibilityLabel("Delete")"#)
  }

  @Test func aNameThatOnlyTheAppKnowsIsSaidToBeUnknown() throws {
    let app = try project(body: #"Button("1") {}; Button(title()) {}"#, members: "let title: () -> String")
    #expect(try app.keyboard("Pad.swift", locale: "de").picture == ["1", "unbekannter Name"])
  }

  @Test(arguments: [("de_DE", ["Löschen", "Clear", ","]), ("en_US", ["Delete", "Clear", "."])])
  func stringsAndTheSeparatorFollowTheLocale(locale: String, picture: [String]) throws {
    let app = try project(
      body:
        #"Button("key.erase") {}; Button(String(localized: "key.clear")) {}; Button(Locale.current.decimalSeparator!) {}"#
    )
    try app.sandbox.write("en.lproj/Localizable.strings", #""key.erase" = "Delete"; "key.clear" = "Clear";"#)
    try app.sandbox.write("de.lproj/Localizable.strings", #""key.erase" = "Löschen";"#)
    #expect(try app.keyboard("Pad.swift", locale: locale).picture == picture)
    let namesString = try app.findings("Pad.swift", locale: locale).map { $0.message.contains(#""key.clear""#) }
    #expect(namesString == (locale == "de_DE" ? [true] : []))
  }

  @Test(arguments: [
    "func spin() -> String { while true {}; return \"\" }", "func spin() -> String { spin() + spin() }",
    "func spin() -> String { var text = \"x\"; for _ in 0..<99 { text += text }; return text }",
    "func spin() -> String { String(Int.max + 1) }", "func spin() -> String { [\"a\"][5] }",
  ])
  func codeThatNeverEndsOrWouldCrashIsUnknown(members: String) throws {
    let app = try project(body: #"Button("1") {}; Button("2") {}; Button(spin()) {}"#, members: members)
    #expect(try app.verdicts("Pad.swift") == ["warning unread-keys"])
  }

  @Test func aViewThatHoldsItselfEnds() throws {
    let app = try project(body: #"VStack { Button("1") {}; Pad() }"#)
    #expect(try app.verdicts("Pad.swift") == ["error unread-keys"])
  }

  @Test func aClosureThatIsCalledIsNoModifierOfItsView() throws {
    let app = try project(body: #"hint(); Button("1") {}; let _ = print("shown")"#, members: "let hint: () -> Hint")
    #expect(try app.keyboard("Pad.swift").picture == ["1"])
  }

  @Test func brokenSwiftIsRefusedWithItsLine() throws {
    let error = #expect(throws: InputError.self) { try project(body: "Button(\"1\" {").keyboard("Pad.swift") }
    #expect(error?.message == "it cannot be parsed as Swift")
    #expect(error?.line != nil)
  }

  @Test func whatSwift5AllowsIsRead() throws {
    let app = try project(body: #"Button("1") {}"#, members: "@objc (tapped) func tapped() {}")
    #expect(try app.keyboard("Pad.swift").picture == ["1"])
  }
}
