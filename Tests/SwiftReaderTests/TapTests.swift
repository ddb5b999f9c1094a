import SpeakboardCore
import SpeakboardFormats
import SpeakboardTesting
import Testing

@testable import LinuxSupport
@testable import PortableSupport

/// What a tap on a key from source code does to the text.
@Suite(.needsSwiftReader) struct TapTests {
  /// The text after 1, 1 and the key titled K, or "?" if that is unknown.
  func text(afterK files: [String: String], in name: String = "Pad.swift", locale: String = "en_US") throws -> String {
    var reader = Reader(try AppProject(files).keyboard(name, locale: locale), locale: UserLocale(locale))
    reader.type("11")
    try reader.tap("K")
    return reader.doubt(aboutField: nil) == nil ? reader.text : "?"
  }

  func swiftUI(_ key: String, members: String = "") -> [String: String] {
    let source = """
      struct Pad: View {
        @Binding var text: String
        @State var isShifted = false
        @State var other = ""
        var onKey: (String) -> Void = { _ in }
        let onDone: (() -> Void)?
        var body: some View { HStack {
          Button("1") { text += "1" }
          \(key)
        } }
        \(members)
      }
      struct Cap: View {
        @Binding var typed: String
        var body: some View { Button("K") { typed.append("7") } }
      }
      struct Relay: View {
        let press: (Int) -> Void
        var body: some View { Button("K") { press(8) } }
      }
      """
    return ["Pad.swift": source]
  }

  func uiKit(_ wiring: String, members: String = "") -> [String: String] {
    let source = """
      class Pad: UIInputViewController {
        weak var target: (UIKeyInput & UITextInput)?
        weak var delegate: PadDelegate?
        private var mode = Mode.lower
        func forSubclasses() {}
        override func viewDidLoad() {
          let key = UIButton(type: .system)
          key.setTitle("K", for: .normal)
          key.tag = 4
          \(wiring)
          view.addSubview(key)
        }
        \(members)
      }
      enum Mode { case lower, upper }
      """
    return ["Pad.swift": source]
  }

  @Test(arguments: [
    (#"text += "9""#, "119"), (#"text.append("00")"#, "1100"), (#"text = "\(text)5""#, "115"),
    (#"text = text + String(2 + 4)"#, "116"), ("text.removeLast()", "1"), ("text = String(text.dropLast())", "1"),
    ("if !text.isEmpty { text.removeLast() }", "1"), ("guard text.count > 0 else { return }; _ = text.popLast()", "1"),
    (#"text = """#, ""), ("text.removeAll()", ""), ("", "11"), (#"print("K")"#, "11"),
    (#"if text.isEmpty { text = "3" } else { text += "3" }"#, "113"),
    (#"if isShifted { UIImpactFeedbackGenerator().impactOccurred() }; withAnimation { text += "3" }"#, "113"),
  ])
  func aPlainActionIsFollowed(action: String, expected: String) throws {
    #expect(try text(afterK: swiftUI("Button(\"K\") { \(action) }")) == expected)
  }

  @Test(arguments: [
    #"if text.count < 4 { text += "2" }"#, #"guard text.count < 4 else { return }; text += "2""#,
    #"text = text == "0" ? "2" : text + "2""#, #"text += isShifted ? "K" : "k""#, "isShifted.toggle()",
    #"if !text.contains(".") { text += "." }"#, #"text += text.isEmpty ? "0." : ".""#, #"text = "0""#,
    #"text = "-" + text"#, #"onKey("2")"#, #"text += "2"; submit()"#, #"other = """#, "text += other",
    "text.removeLast(2)", #"text.removeLast(); if text.isEmpty { text = "0" }"#, #"Task { text += "2" }"#,
    "if text.count > 1 { text.removeLast() }", #"for _ in 0..<2 { text += "2" }"#, "change(&text)", "onDone?()",
    #"text += Locale(identifier: "fr").decimalSeparator ?? ".""#,
  ])
  func anActionThatDependsOnMoreIsUnknown(action: String) throws {
    #expect(try text(afterK: swiftUI("Button(\"K\") { \(action) }")) == "?")
  }

  @Test(arguments: [
    ("Cap(typed: $text)", "117"), (#"Relay { text += "\($0)" }"#, "118"), ("Relay(press: add)", "118"),
    (#"Text("K").onTapGesture { add(5) }"#, "115"), (#"Button("K") { text.removeLast() }.disabled(text.isEmpty)"#, "1"),
    ("Cap(typed: $other)", "?"), (#"Cap(typed: .constant(""))"#, "?"),
    ("Cap(typed: $text).disabled(text.count > 3)", "?"),
    ("Cap(typed: $text).onChange(of: text) { text = String(text.prefix(2)) }", "?"),
    (#"Button("K") {}.simultaneousGesture(TapGesture().onEnded { add(5) })"#, "?"),
    (#"Button("K") {}.onPress { add(5) }"#, "?"), ("Relay(press: isShifted ? add : { _ in })", "?"),
    ("if !isShifted { Cap(typed: $text) }", "?"), (#"Cap(typed: $text).onAppear { text = "0" }"#, "?"),
    (#"Button {} label: { Text("K").onTapGesture { add(5) } }"#, "?"),
    (#"ForEach(isShifted ? ["L"] : ["K"]) { key in Button(key) { text += key } }"#, "?"),
  ])
  func aKeyIsFollowedThroughTheViewsAroundIt(key: String, expected: String) throws {
    #expect(try text(afterK: swiftUI(key, members: #"func add(_ digit: Int) { text += "\(digit)" }"#)) == expected)
  }

  @Test(arguments: [
    (#"@Published var text = """#, "112"), (#"@Published var text = "0""#, "?"),
    (#"var text = "" { didSet { text = String(text.prefix(2)) } }"#, "?"),
    (#"@Published var text = ""; init() { $text.sink { check($0) } }"#, "?"),
  ])
  func aModelsTextMustStartEmptyAndBeUnwatched(property: String, expected: String) throws {
    let source = """
      class Model { \(property); func add(_ key: String) { text += key } }
      struct Pad: View {
        @StateObject var model = Model()
        var body: some View { Button("K") { model.add("2") } }
      }
      """
    #expect(try text(afterK: ["Pad.swift": source]) == expected)
  }

  @Test(arguments: [("false", "112"), ("model.text.count >= 4", "?")])
  func aValueThatTheBodyTakesFromTheTextIsNotFixed(isFull: String, expected: String) throws {
    let source = """
      @Observable class Model { var text = "" }
      struct Pad: View {
        @State var model = Model()
        var body: some View {
          let isFull = \(isFull)
          Button("K") { if !isFull { model.text += "2" } }
        }
      }
      """
    #expect(try text(afterK: ["Pad.swift": source]) == expected)
  }

  @Test(arguments: [
    ("textDocumentProxy.insertText(sender.currentTitle!)", "11K"), (#"target?.insertText("\(sender.tag)")"#, "114"),
    ("guard let title = sender.titleLabel?.text else { return }; target?.insertText(title.lowercased())", "11k"),
    ("(textDocumentProxy as UIKeyInput).deleteBackward()", "1"), (#"delegate?.insertText("2")"#, "?"),
    (#"target?.insertText(mode == .lower ? "k" : "K")"#, "?"), (#"target?.insertText("k"); mode = .lower"#, "?"),
    ("target?.deleteBackward(); target?.deleteBackward()", "?"), ("forSubclasses()", "?"),
    (#"target?.insertText("\(sender.currentTitle)")"#, "?"), (#"target?.insertText("\(sender.currentTitle!)")"#, "11K"),
    ("target?.insertText(String(describing: sender.titleLabel?.text))", "?"),
  ])
  func aSelectorIsFollowed(body: String, expected: String) throws {
    let wiring = "key.addTarget(self, action: #selector(tapped(_:)), for: .touchUpInside)"
    #expect(try text(afterK: uiKit(wiring, members: "@objc func tapped(_ sender: UIButton) { \(body) }")) == expected)
  }

  @Test(arguments: [
    (#"key.addAction(UIAction { [weak self] _ in self?.target?.insertText("6") }, for: .touchUpInside)"#, "116"),
    ("key.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(erase)))", "1"),
    ("key.addTarget(self, action: #selector(erase), for: .touchUpOutside)", "?"),
    ("key.addTarget(self, action: #selector(erase), for: [.touchDown, .touchUpInside])", "?"),
    ("key.addTarget(self, action: #selector(erase), for: .touchUpInside); key.isEnabled = false", "?"),
    ("key.addTarget(self, action: #selector(erase), for: .touchUpInside); view.isUserInteractionEnabled = false", "?"),
    ("", "?"),
  ])
  func onlyWhatSurelyRunsOnATapIsFollowed(wiring: String, expected: String) throws {
    #expect(try text(afterK: uiKit(wiring, members: "@objc func erase() { target?.deleteBackward() }")) == expected)
  }

  static let typedMembers: String = #"""
    enum Key: Int, CaseIterable { case nine = 9 }
    enum Step: Double { case nine = 9 }
    enum Part: Float { case pi = 3.14159265359 }
    enum Press { case sure(Int), maybe(Int?) }
    struct Item { let digit: Int; var spare: Int? = 9 }
    struct Loose: View { let press: (Int?) -> Void; var body: some View { Button("K") { press(9) } } }
    let spare: Int? = 9
    let table = ["K": 9]
    let steps: [Double] = [9]
    func find() -> Int? { 9 }
    func add(maybe digit: Int?) { text += "\(digit)" }
    func add(any digit: Any) { text += "\(digit)" }
    func add(real number: CGFloat) { text += "\(number)" }
    """#

  @Test(arguments: [
    (#"let digit: Int? = 9; text += "\(digit)""#, "?"), (#"text += "\([9].first)""#, "?"),
    (#"let digit = Int("9"); text += String(describing: digit)"#, "?"), (#"text += "\(spare)""#, "?"),
    (#"text += "\(find())""#, "?"), ("add(maybe: 9)", "?"), ("add(any: spare)", "?"),
    (#"text += "\(spare ?? find())""#, "?"), (#"text += "\([spare].first!)""#, "?"),
    (#"text += "\(spare?.description)""#, "?"), (#"text += "\(true ? 9 : nil)""#, "?"),
    (#"text += "\(spare!)""#, "119"), (#"text += "\(find() ?? 0)""#, "119"),
    (#"guard let spare else { return }; text += "\(spare)""#, "119"),
    (#"let number: Double = 9; text += "\(number)""#, "119.0"), ("add(real: 9)", "119.0"),
    (#"text += "\(steps[0])""#, "119.0"), (#"text += "\(Step.nine.rawValue)""#, "119.0"),
    ("text += String(true ? 9 : 0.5)", "?"), ("var number = 0.5; number = 9; text += number.description", "?"),
    (#"text += "\(Part.pi.rawValue)""#, "?"), ("add(real: 1 / 2)", "?"), (#"text += "\(19 / 2)""#, "119"),
    (#"let sum: Float = 0.1 + 0.2; text += "\(sum)""#, "?"), ("let sum: Float = 0.1 + 0.2; text += String(sum)", "?"),
  ])
  func aValueIsPrintedAsItsTypeWouldBeOrIsUnknown(action: String, expected: String) throws {
    #expect(try text(afterK: swiftUI("Button(\"K\") { \(action) }", members: Self.typedMembers)) == expected)
  }

  @Test(arguments: [
    (#"let word = "\(table["K"])"; Button("K") { text += word }"#, "?"),
    (#"let word = String(describing: spare); Button("K") { text += word }"#, "?"),
    (#"ForEach([spare].map(String.init(describing:))) { word in Button("K") { text += word } }"#, "?"),
    (#"let digit = find(); Button("K") { text += "\(digit)" }"#, "?"),
    (#"ForEach(["9"].map { Int($0) }) { digit in Button("K") { text += "\(digit)" } }"#, "?"),
    (#"ForEach([Item(digit: 9)]) { item in Button("K") { text += "\(item.spare)" } }"#, "?"),
    (#"if case .maybe(let digit) = Press.maybe(9) { Button("K") { text += "\(digit)" } }"#, "?"),
    (#"Loose { text += "\($0)" }"#, "?"),
    (#"ForEach([9, 0.5].prefix(1)) { number in Button("K") { text += "\(number)" } }"#, "119.0"),
    (#"ForEach([[9], [0.5]][0]) { number in Button("K") { text += "\(number)" } }"#, "?"),
    (#"ForEach((8..<9).map { $0 + 1 }) { digit in Button("K") { text += "\(digit)" } }"#, "119"),
    (#"ForEach([[9]]) { row in ForEach(row) { digit in Button("K") { text += String(digit) } } }"#, "119"),
    (#"ForEach(Key.allCases) { key in Button("K") { text += "\(key.rawValue)" } }"#, "119"),
    (#"ForEach([Item(digit: 9)]) { item in Button("K") { text += "\(item.digit)" } }"#, "119"),
    (#"if case .sure(let digit) = Press.sure(9) { Button("K") { text += "\(digit)" } }"#, "119"),
  ])
  func aValueKeepsTheTypeThatItHadWhileTheViewWasBuilt(key: String, expected: String) throws {
    #expect(try text(afterK: swiftUI(key, members: Self.typedMembers)) == expected)
  }

  @Test(arguments: [
    ("enum Sign { case plus }", "11plus"), ("enum Sign: String, CaseIterable { case plus = \"+\" }", "11plus"),
    ("enum Sign { case plus; WORDS }", "11plus"), ("enum Sign: CustomStringConvertible { case plus; WORDS }", "11+"),
    ("enum Sign { case plus }; extension Sign: Named { WORDS }; protocol Named: CustomStringConvertible {}", "11+"),
    ("struct Sign: CustomStringConvertible { static let plus = Sign(); WORDS }", "11+"),
    ("struct Sign { static let plus = Sign(); WORDS }", "?"), ("enum Sign: CodingKey { case plus }", "?"),
    ("enum Sign: CustomDebugStringConvertible { case plus }", "?"), ("@objc enum Sign: Int { case plus }", "?"),
    ("enum Sign: CustomStringConvertible, TextOutputStreamable { case plus; WORDS }", "?"),
    ("enum Sign { case plus }; extension String.StringInterpolation { func appendInterpolation(_ s: Sign) {} }", "?"),
    ("enum Sign { case plus }; extension DefaultStringInterpolation { func appendInterpolation<T>(_ s: T) {} }", "?"),
    (
      "enum Sign { case plus }; extension DefaultStringInterpolation { func appendInterpolation(_ d: Date) {} }",
      "11plus"
    ),
  ])
  func aTypeIsPrintedByItsConformances(declaration: String, expected: String) throws {
    let type = ["Sign.swift": declaration.replacing("WORDS", with: #"var description: String { "+" }"#)]
    let keys = [
      #"Button("K") { text += "\(Sign.plus)" }"#, #"let word = "\(Sign.plus)"; Button("K") { text += word }"#,
    ]
    for key in keys { #expect(try text(afterK: swiftUI(key).merging(type) { $1 }) == expected, "\(key)") }
  }

  @Test(arguments: [
    (#"key.setTitle("k", for: .highlighted)"#, "?"), (#"key.setTitle("K", for: .highlighted)"#, "11K"),
    (#"key.setTitle("k", for: .normal); key.setTitle("K", for: .selected); key.isSelected = true"#, "?"),
    (#"key.setAttributedTitle(NSAttributedString(string: "K"), for: .normal)"#, "?"),
    ("key.addTarget(self, action: #selector(Pad.tapped), for: .touchUpInside)", "11K"),
    ("key.addTarget(self, action: #selector(tapped(_:)), for: .touchDown)", "11KK"),
  ])
  func aButtonsTitlesAndTargetsAreKeptAsUIKitKeepsThem(further: String, expected: String) throws {
    let wiring = "key.addTarget(self, action: #selector(tapped(_:)), for: .touchUpInside); \(further)"
    let members = "@objc func tapped(_ sender: UIButton) { target?.insertText(sender.currentTitle!) }"
    #expect(try text(afterK: uiKit(wiring, members: members)) == expected)
  }

  @Test func theLocalesSeparatorIsTypedWhateverTheFieldsDelegateMaySay() throws {
    let members = """
      @objc func tapped() {
        guard let range = target?.selectedRange else { return }
        let mark = Locale.current.decimalSeparator ?? "."
        if let field = target as? UITextField,
          field.delegate?.textField?(field, shouldChangeCharactersIn: range, replacementString: mark) == false
        { return }
        target?.insertText(mark)
      }
      """
    let files = uiKit("key.addTarget(self, action: #selector(tapped), for: .touchUpInside)", members: members)
    #expect(try text(afterK: files, locale: "de_DE") == "11,")
  }

  @Test(arguments: [
    ("", "", "113K"), ("", "<segue destination='x' id='s'/>", "?"), ("<state key='selected' title='L'/>", "", "?"),
    ("<state key='selected' image='L'/>", "", "113K"), ("<state key='highlighted' title=''/>", "", "?"),
  ])
  func anInterfaceBuilderActionIsFollowed(state: String, further: String, expected: String) throws {
    let key = """
      <button id='b' tag='3'><state key='normal' title='K'/>\(state)<connections>
      <action selector='tapped:' destination='-1' eventType='touchUpInside' id='a'/>\(further)</connections></button>
      """
    let source = """
      class PadController: UIInputViewController {
        @IBAction func tapped(_ sender: UIButton) {
          textDocumentProxy.insertText(String(sender.tag) + sender.currentTitle!)
        }
      }
      """
    let files = ["Pad.xib": AppProject.xib(key, owner: AppProject.owner), "PadController.swift": source]
    #expect(try text(afterK: files, in: "Pad.xib") == expected)
  }

  @Test(arguments: [
    ("", "", "", "113"), ("userInteractionEnabled='NO'", "", "", "?"), ("enabled='NO'", "", "", "?"),
    ("", "userInteractionEnabled='NO'", "", "?"), ("", "", "row.isUserInteractionEnabled = false", "?"),
  ])
  func anInterfaceBuilderKeyMustTakeTaps(own: String, outer: String, code: String, expected: String) throws {
    let key = """
      <view id='r' \(outer)><subviews><button id='b' \(own)><state key='normal' title='K'/><connections>
      <action selector='tapped' destination='-1' eventType='touchUpInside' id='a'/></connections></button></subviews></view>
      """
    let owner = AppProject.owner.replacing(
      "<connections>", with: "<connections><outlet property='row' destination='r'/>")
    let source = """
      class PadController: UIInputViewController {
        @IBOutlet var row: UIView!
        override func viewDidLoad() { \(code) }
        @IBAction func tapped() { textDocumentProxy.insertText("3") }
      }
      """
    let files = ["Pad.xib": AppProject.xib(key, owner: owner), "PadController.swift": source]
    #expect(try text(afterK: files, in: "Pad.xib") == expected)
  }

  @Test func aKeyThatWorksAtTheEndIsUnknownElsewhereAndWhereItWouldTrap() throws {
    let keyboard = try AppProject(swiftUI(#"Button("K") { text.removeLast() }"#)).keyboard("Pad.swift")
    var moved = Reader(keyboard)
    try moved.tap("1")
    try moved.press("left")
    try moved.tap("1")
    #expect(moved.doubt(aboutField: nil)?.contains(#""1""#) == true)
    var empty = Reader(keyboard)
    #expect(try empty.tap("K") == ["K"])
    #expect(empty.doubt(aboutField: nil)?.contains(#""K""#) == true)
  }

  @Test func aLayoutHasTheFollowedActions() throws {
    let keys = #"Button("2") { text += "9" }; Button("C") { text = "" }; Button("3") {}"#
    let app = try AppProject(swiftUI(keys))
    try app.sandbox.write("copy.json", LayoutWriter.text(of: app.keyboard("Pad.swift")))
    #expect(try app.keyboard("copy.json").keys.map(\.action) == [.insert("1"), .insert("9"), .clear, .none])
  }

  @Test func aScriptFindsWhatTheAppTypes() throws {
    let script = ["a.speak": "keyboard Pad.swift\ntap 2\ntext 2\n"]
    let app = try AppProject(swiftUI(#"Button("2") { text += "9" }"#).merging(script) { $1 })
    let result = try app.sandbox.speakboard("check", "a.speak")
    #expect(result.status == 1)
    #expect(result.lines.contains { $0.hasSuffix(#" "9""#) })
  }
}
