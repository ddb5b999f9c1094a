import SpeakboardCore
import SpeakboardFormats
import SpeakboardTesting
import Testing

@testable import PortableSupport

/// A test must not pass on a guess at what an imported key does.
struct GuessedKeyTests {
  static let doubt = """
    The text is unknown, since the effect of the key "7" is unknown. \
    Give that key an "action" or a "text" in an overrides file.
    """

  func keyboard(overrides: String = "{}") throws -> Keyboard {
    let keys = ["7", "8", "Delete", "C"].map { "<button id='k\($0)'><state key='normal' title='\($0)'/></button>" }
    let files = ["Pad.xib": PlainProject.xib(keys.joined()), "Pad.overrides.json": overrides]
    return try PlainProject(files).keyboard("Pad.xib")
  }

  @Test func aGuessedKeyIsNamedAndLeavesTheTextUnknown() throws {
    var reader = Reader(try keyboard())
    #expect(reader.doubt(aboutField: nil) == nil)
    #expect(try reader.tap("7") == ["7"])
    #expect(try reader.tap("8") == ["8"])
    #expect(try reader.tap("Delete") == ["Delete"])
    #expect(try reader.press("backspace") == ["unknown text"])
    #expect(reader.text == "(\(Self.doubt))")
  }

  @Test func onlyTheFieldThatTookTheKeyIsUnknown() throws {
    let fields = [
      Field(id: "name", label: "Name", text: "Ada"),
      Field(id: "sum", label: "Sum", inputView: .keyboard(try keyboard())),
    ]
    var reader = Reader(Form(fields: fields))
    try reader.focus("Sum")
    try reader.focus("7")
    #expect(reader.activate() == ["7"])
    #expect(reader.values == ["name": "Ada", "sum": "(\(Self.doubt))"])
    try reader.focus("Name")
    #expect(reader.text == "Ada")
    #expect(reader.speakScreen().contains("Sum, unknown text, text field"))
  }

  @Test func anOverrideStatesTheEffect() throws {
    let keys = #""7": {"text": "9"}, "8": {"label": "Eight"}, "Delete": {"action": "delete"}, "C": {"action": "clear"}"#
    var reader = Reader(try keyboard(overrides: "{\"keys\": {\(keys)}}"))
    for name in ["7", "7", "7"] { try reader.tap(name) }
    #expect(try reader.tap("Delete") == ["9"])
    #expect(reader.text == "99")
    try reader.tap("C")
    #expect(reader.text == "")
    try reader.tap("Eight")
    #expect(try reader.tap("Delete") == ["Delete"])
    #expect(reader.doubt(aboutField: nil) == Self.doubt.replacing("7", with: "Eight"))
  }

  @Test func aPersonTypesWithTheGuess() throws {
    let keyboard = try keyboard()
    var session = Session(form: Form(fields: [Field(id: "sum", label: "Sum", inputView: .keyboard(keyboard))]))
    session.start()
    for key in keyboard.keys.prefix(2) { session.press(key) }
    #expect(session.press(keyboard.keys[2]).phrases == ["8"])
    #expect(session.form.values == ["sum": "7"])
  }

  @Test(arguments: [
    ("a:codes='57' a:keyLabel='2'", "19"), ("a:codes='97' a:keyLabel='A'", "1a"), ("a:keyLabel='q'", "1q"),
    ("a:keyOutputText='.com' a:keyLabel='com'", "1.com"), ("a:codes='-5' a:keyIcon='@drawable/x'", ""),
    ("a:codes='65' a:keyLabel='Pay'", nil), ("a:codes='-5' a:keyLabel='Reset'", nil),
    ("a:codes='97,98' a:keyLabel='a'", nil), ("a:codes='33' a:keyLabel='e'", nil),
  ])
  func anAndroidCodeCountsIfTheKeysFaceAgrees(attributes: String, expected: String?) throws {
    let keys = "<Key a:keyLabel='1'/><Key \(attributes)/>".replacing(" a:", with: " android:")
    let keyboard = try PlainProject(["res/xml/k.xml": "<Keyboard><Row>\(keys)</Row></Keyboard>"])
      .keyboard("res/xml/k.xml")
    var reader = Reader(keyboard)
    for key in keyboard.keys { try reader.tap(key.id) }
    #expect((reader.doubt(aboutField: nil) == nil ? reader.text : nil) == expected)
  }
}
