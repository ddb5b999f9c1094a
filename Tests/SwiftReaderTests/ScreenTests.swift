import SpeakboardAudit
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardFormats

/// The ordinary screens of a whole app in Swift.
@Suite(.needsSwiftReader) struct ScreenTests {
  static let bare = #"Button {} label: { Image("ic_share") }"#

  /// Each finding's place, severity and rule, and then its fix if `withFixes` asks for that.
  func findings(_ files: [String: String], _ options: String..., withFixes: Bool = false) throws -> [String] {
    let result = try AppProject(files).sandbox.run([Sandbox.speakboard, "audit", ".", "--format", "json"] + options)
    return try JSONParser.parse(result.output).list().map { finding in
      let fields = try ["file", "line", "severity", "rule", "fix"].map { try finding[$0]?.text() ?? "none" }
      return withFixes ? fields[4] : "\(fields[0].fileStem):\(fields[1]) \(fields[2]) \(fields[3])"
    }
  }

  func view(_ body: String, called name: String = "Inbox", members: String = "") -> String {
    "struct \(name): View { \(members)\nvar body: some View { \(body) } }"
  }

  func controller(_ code: String, members: String = "") -> String {
    "class Inbox: UIViewController { override func viewDidLoad() {\n\(code)\n}\n\(members) }"
  }

  @Test(arguments: [
    "BARE", "List {}.toolbar { ToolbarItem(placement: .primaryAction) { BARE } }",
    "Chart().navigationBarItems(trailing: BARE)",
    "Menu(\"More\") { BARE }", "Text(\"a\").contextMenu { BARE }", "Text(\"a\").swipeActions { BARE }",
    "Text(\"a\").sheet(item: $item) { item in VStack { BARE } }", "NavigationLink(\"Go\") { BARE }",
    "Text(\"a\").tabItem { Image(\"ic_home\") }", "Picker(\"View\", selection: $mode) { Image(\"ic_grid\").tag(1) }",
    "Section { Text(\"a\") } header: { BARE }", "if Server.isOn { BARE }", "ForEach(Server.items) { _ in BARE }",
    "Text(\"a\").toolbar { BARE }.accessibilityLabel(\"Title\")", "BARE.accessibilityIdentifier(\"Share\")",
    "Button {} label: { Label(\"\", image: \"ic_share\") }", "Menu { Button(\"a\") {} } label: { Image(\"ic_more\") }",
  ])
  func swiftUIsControlsAreFoundWhereverTheyAre(body: String) throws {
    let source = view(body.replacing("BARE", with: Self.bare))
    #expect(try findings(["Inbox.swift": source]) == ["Inbox:2 error missing-label"])
  }

  @Test(arguments: [
    #"Button {} label: { Label("Share", image: "x") }.labelStyle(.iconOnly)"#, #"Button("Share", systemImage: "x") {}"#,
    #"Button {} label: { Image("x"); if Server.isWide { Text("Share") } }"#, #"ShareLink(item: url)"#,
    "Button {} label: { Image(\"x\") }\n#if os(iOS)\n.accessibilityLabel(\"Share\")\n#endif\n",
    #"NavigationLink(destination: Text("a"), isActive: $isOn) { EmptyView() }"#, #"Button(role: .close) {}"#,
    #"Toggle("Show the share button", isOn: $isOn); Button("Hide the share button") {}"#,
    #"Button("Image") {}; Link("example.social", destination: url); Button(.saveButton) {}"#,
    #"ScrollView { Button("Open") {}; Button("Save") {} }.accessibilityLabel("search_results")"#,
    #"Button {} label: { Text(draft); Image("x") }"#, #"Button {} label: { Account(); Image("x") }"#,
    #"Image("logo").onTapGesture(count: 5) {}"#,
    #"TabView { Tab { Text("a") } label: { Image("ic_me") }.accessibilityLabel("Me") }"#,
    #"Button {} label: { Image("x") }.modify { $0.accessibilityLabel("Delete") }"#,
    #"LabeledContent("Sound") { Toggle("", isOn: $isOn) }"#,
  ])
  func correctSwiftUIIsNotAccused(body: String) throws {
    let account = "struct Account: UIViewRepresentable { func makeUIView(context: Context) -> UIView { UIView() } }"
    let source = view(body, members: #"@State var draft = """#)
    #expect(try findings(["Inbox.swift": source, "Account.swift": account]) == [])
  }

  @Test(arguments: [
    (
      #"navigationItem.rightBarButtonItem = UIBarButtonItem(image: UIImage(named: "ic_filter"))"#,
      "navigationItem.rightBarButtonItem?"
    ),
    (
      #"let item = UIBarButtonItem(image: .icFilter); navigationItem.setLeftBarButtonItems([item], animated: true)"#,
      "item"
    ),
    (#"let b = UIButton(); b.setImage(.icFilter, for: .normal); toolbarItems = [UIBarButtonItem(customView: b)]"#, "b"),
    (#"toolbarItems = [.init(image: UIImage(named: "ic_filter"), style: .plain, target: nil, action: nil)]"#, nil),
  ])
  func barItemsAreChecked(code: String, variable: String?) throws {
    #expect(try findings(["Inbox.swift": controller(code)]) == ["Inbox:2 error missing-label"])
    let fix = variable.map { $0 + #".accessibilityLabel = "Filter""# } ?? "none"
    #expect(try findings(["Inbox.swift": controller(code)], withFixes: true) == [fix])
  }

  @Test func aButtonThatIsNotSeenToBeShownGetsAWarning() throws {
    let members = #"func edit() { Bars.show(UIBarButtonItem(image: .icAdd)) }"#
    #expect(try findings(["Inbox.swift": controller("", members: members)]) == ["Inbox:4 warning missing-label"])
  }

  @Test(arguments: [
    ("", ["Row:4 error missing-label"]), ("func fill(cell: Row) { cell.more.accessibilityLabel = name }", []),
  ])
  func aCellsButtonMayBeNamedByAnotherType(other: String, expected: [String]) throws {
    let cell = """
      class Row: UITableViewCell {
        let more = UIButton()
        override init(style: CellStyle, reuseIdentifier: String?) { contentView.addSubview(more) }
        func show(_ item: Item) { more.setImage(UIImage(named: "ic_more"), for: .normal) }
      }
      """
    #expect(try findings(["Row.swift": cell, "List.swift": other]) == expected)
  }

  @Test func aReusableControlIsJudgedWhereItIsUsed() throws {
    let files = [
      "Round.swift": "class Round: UIButton { init(_ name: String) { setImage(UIImage(named: name), for: .normal) } }",
      "Inbox.swift": controller("view.addSubview(Round(\"a\"))\nlet b = Round(\"b\"); b.accessibilityLabel = \"B\""),
      "Icon.swift": view("Button {} label: { Image(name) }", called: "Icon", members: "let name: String"),
      "Notes.swift": view("Icon(name: \"up\").accessibilityLabel(\"Up\")\nIcon(name: \"down\")", called: "Notes"),
    ]
    #expect(try findings(files) == ["Inbox:2 error missing-label", "Notes:3 error missing-label"])
  }

  /// A view of many buttons is read by itself, unless the view that holds it changes what is heard.
  @Test(arguments: [("", 30), (".accessibilityHidden(true)", 0)])
  func aLargeViewIsJudgedOnce(modifier: String, count: Int) throws {
    let buttons = Array(repeating: Self.bare + String(repeating: ".padding(4)", count: 12), count: 30)
    let files = [
      "Tools.swift": view(buttons.joined(separator: "\n"), called: "Tools"),
      "Inbox.swift": view("Button(\"OK\") {}; Tools()" + modifier),
    ]
    #expect(try findings(files).count == count)
  }

  @Test func aSubviewKeepsTheFindingsOfItsOwnToolbar() throws {
    let files = [
      "Notes.swift": view("Button(\"OK\") {}.toolbar { \(Self.bare) }", called: "Notes"),
      "Inbox.swift": view("Notes()"),
    ]
    #expect(try findings(files) == ["Notes:2 error missing-label"])
  }

  @Test func aPartThatTheStartingStateDoesNotReachIsStillChecked() throws {
    let members = "let kinds = [1]; var share: some View { \(Self.bare) }"
    let source = view("ForEach(kinds) { kind in if kind == 2 { share } }", members: members)
    #expect(try findings(["Inbox.swift": source]) == ["Inbox:1 warning missing-label"])
  }

  @Test(arguments: [("os(macOS)", 1), ("os(macOS) || os(iOS)", 0), ("!os(tvOS)", 0), ("PRO", 1)])
  func codeForOtherPlatformsIsSaidToBeLeftOut(condition: String, count: Int) throws {
    let app = try AppProject(["Inbox.swift": "#if \(condition)\n\(view(Self.bare))\n#else\n#endif"])
    let note = "Left out: the code for other platforms or flags in 1 Swift file."
    #expect(try app.sandbox.speakboard("audit", ".").lines.count { $0 == note } == count)
  }

  @Test(arguments: [
    "class Inbox: LibraryViewController { func viewDidLoad() { toolbarItems = [UIBarButtonItem(image: .icAdd)] } }",
    "class Inbox: UIViewController { func swipe() { let a = UIContextualAction(title: nil); a.image = .icAdd } }",
    "class Inbox: UIView { init() { let i = UIImageView(image: .icAdd); i.addGestureRecognizer(UITapGestureRecognizer()); addSubview(i) } }",
    "class Inbox: Card { init(frame: CGRect) { let b = LibraryButton(); b.setImage(.icAdd, for: .normal); addSubview(b) } }",
    "struct Inbox: View { var body: some View { Text(\"a\").popup { BARE } } }",
    "#if PRO && !DEBUG\nstruct Inbox: View { var body: some View { BARE } }\n#endif",
  ])
  func whatALibraryOrAFlagShowsIsNotPassedOver(source: String) throws {
    let found = try findings(["Inbox.swift": source.replacing("BARE", with: Self.bare)])
    #expect(found.map { $0.hasSuffix("missing-label") } == [true])
  }

  @Test(arguments: [
    "func fill() { view.isAccessibilityElement = true; view.accessibilityLabel = name }",
    #"func fill() { titles.assign(to: \.accessibilityLabel, on: more) }"#,
    "func fill() { setA11y(more, title) }",
    "func fill() { view.accessibilityElements = [caption] }",
    "var item: Item! { didSet { more.accessibilityLabel = item.name } }",
  ])
  func aButtonThatOtherCodeHidesOrNamesIsNotAccused(member: String) throws {
    let code = "more.setImage(.icMore, for: .normal); view.addSubview(more)"
    #expect(try findings(["Inbox.swift": controller(code, members: "let more = UIButton()\n" + member)]) == [])
  }

  @Test func aStoryboardsBarItemMayBeNamedThroughItsBar() throws {
    let item =
      "<navigationItem key='navigationItem' id='n'><barButtonItem key='rightBarButtonItem' id='i' image='x'/></navigationItem>"
    let scene = "<viewController id='c' customClass='Inbox'><view key='view' id='v'/>\(item)</viewController>"
    let files = [
      "Main.storyboard": "<document><scenes><scene><objects>\(scene)</objects></scene></scenes></document>",
      "Inbox.swift": controller(#"navigationItem.rightBarButtonItems?.first?.accessibilityLabel = "Settings""#),
    ]
    #expect(try findings(files) == [])
  }

  @Test func aViewInsideAButtonIsNoControlOfItsOwn() throws {
    let files = [
      "Row.swift": view(
        #"Text("Item"); if isWide { Image("arrow").onTapGesture {} }"#, called: "Row", members: "let isWide: Bool"),
      "Inbox.swift": view("Button {} label: { Row(isWide: false) }"),
    ]
    #expect(try findings(files) == [])
  }

  @Test(arguments: [#"["B", "I", "U", "Image"]"#, #"(0...10).map { "\($0)" }"#])
  func aRowOfCharactersIsNotAlwaysAKeyboard(titles: String) throws {
    #expect(try findings(["Inbox.swift": view("ForEach(\(titles)) { Button($0) {} }")]) == [])
  }

  @Test func oneUseOfAReusableControlDoesNotAnswerForAnother() throws {
    let files = [
      "Icon.swift": view("Button {} label: { Image(name) }", called: "Icon", members: "let name: String"),
      "Notes.swift": view(
        #"Icon(name: "up").accessibilityLabel("Up").toolbar { Icon(name: "down") }"#, called: "Notes"),
      "Inbox.swift": view("Notes()"),
    ]
    #expect(try findings(files) == ["Notes:2 error missing-label"])
  }

  @Test func theTypesOfTestsDoNotHideSwiftUIs() throws {
    let files = ["AppUITests/Names.swift": "enum Text {}", "Inbox.swift": view(#"Button {} label: { Text("Send") }"#)]
    #expect(try findings(files) == [])
  }

  @Test func aLabelOnAStackIsOneFindingAtItsOwnLine() throws {
    let source = view(
      "HStack { Button(\"Open\") {}\nButton(\"Save\") {} }\n.accessibilityLabel(Text(verbatim: \"tool_bar\"))")
    #expect(try findings(["Inbox.swift": source]) == ["Inbox:4 error placeholder-label"])
  }

  @Test func twoControlsOfOneBarNeedTwoNames() throws {
    let buttons = ["a", "b"].map { "Button {} label: { Image(\"\($0)\") }.accessibilityLabel(\"Add\")" }
    let source = view("List {}.toolbar { \(buttons.joined(separator: "\n")) }")
    #expect(try findings(["Inbox.swift": source]) == ["Inbox:3 warning duplicate-label"])
  }

  @Test func oneLineGetsOneFindingWithACount() throws {
    let app = try AppProject(["Inbox.swift": view(#"ForEach(0...9) { n in Button {} label: { Image("badge\(n)") } }"#)])
    let lines = try app.sandbox.speakboard("audit", "Inbox.swift").lines
    #expect(lines.count == 2)
    #expect(lines[0].contains("This line makes 10 such controls."))
  }

  @Test(arguments: [
    ("ic_baseline_filter_list_24", "Filter"), ("icon-add-folder", "Add folder"), ("closeButton", "Close"),
    ("logo7", nil),
    (#"\(Server.isOn ? "pause" : "play")"#, nil),
  ])
  func aSuggestedLabelComesFromThePicturesName(picture: String, label: String?) throws {
    let fixes = try findings(["Inbox.swift": view("Button {} label: { Image(\"\(picture)\") }")], withFixes: true)
    #expect(fixes == [label.map { ".accessibilityLabel(\"\($0)\")" } ?? "none"])
  }

  @Test(arguments: [
    ("BARE // speakboard:ignore\n", []),
    ("\n// speakboard:ignore missing-label - it is a logo\n// More words.\nBARE", []),
    ("BARE /* speakboard:ignore glyph-label, missing-label */", []),
    ("BARE // speakboard:ignore glyph-label\n", ["Inbox:2 error missing-label"]),
    ("Text(\"a\") // speakboard:ignore\nBARE", ["Inbox:3 error missing-label"]),
    ("BARE.help(\"// speakboard:ignore\")", ["Inbox:2 error missing-label"]),
    ("Text(\"a\") // speakboard:ignore no-label\n", ["Inbox:2 error unknown-rule"]),
  ])
  func aCommentSilencesOneLine(body: String, expected: [String]) throws {
    #expect(try findings(["Inbox.swift": view(body.replacing("BARE", with: Self.bare))]) == expected)
  }

  @Test func aPackagesViewFindsItsStringsInTheApp() throws {
    let source = "Packages/Editor/Sources/Tools.swift"
    let app = try AppProject([
      "App.xcodeproj/project.pbxproj": "", "Packages/Editor/Package.swift": "",
      "App/en.lproj/Localizable.strings": #""editor.attach.photo" = "Attach photo";"#,
      source: view(Self.bare + #".accessibilityLabel("editor.attach.photo"); Button("editor.lost.key") {}"#),
    ])
    #expect(try app.keyboard(source).picture.first == "Attach photo")
    #expect(try app.verdicts(source) == ["warning placeholder-label"])
  }

  @Test(arguments: [("de", 0), ("fr", 1)])
  func aCatalogSaysWhatNeedsTranslating(locale: String, count: Int) throws {
    let catalog = #"{"sourceLanguage": "de", "strings": {"Senden": {}, "Notizbuch": {"shouldTranslate": false}}}"#
    let files = [
      "Localizable.xcstrings": catalog, "Inbox.swift": view(#"Button("Senden") {}; Button("Notizbuch") {}"#),
    ]
    #expect(try findings(files, "--locale", locale).count == count)
  }
}
