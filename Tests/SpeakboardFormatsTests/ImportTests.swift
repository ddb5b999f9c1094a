import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardTesting
import Testing

@testable import PortableSupport

struct ImportTests {
  let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  @Test(arguments: [
    (example("Pad.xib"), ["1 2", "_ ?"]), (fixture("Scenes.storyboard"), ["Cancel Done", "1 2", "3 Erase"]),
    (fixture("Xcode4.xib"), ["A Delete"]), (fixture("ios-source.xml"), ["q w", "shift delete"]),
    (fixture("android-source.xml"), ["1 2", "Delete ?"]),
  ])
  func eachFormatIsReadInVisualOrder(path: String, picture: [String]) throws {
    let keyboard = try Keyboard(contentsOfFile: path)
    #expect(keyboard.picture == picture)
    var reader = Reader(keyboard)
    let letter = try #require(keyboard.keys.first { $0.label.count == 1 })
    let delete = try #require(keyboard.keys.first { $0.action == .deleteBackward })
    #expect(letter.action == .insert(letter.label))
    for key in [letter, letter, delete] { try reader.tap(key.id) }
    #expect(reader.text.hasPrefix("(The text is unknown, since the effect of the key \"\(letter.label)\""))
  }

  @Test func aPartATranslationAndOverridesCanBeChosen() throws {
    #expect(try Keyboard(contentsOfFile: fixture("Scenes.storyboard"), part: "Birthday").picture == ["Month Day Year"])
    let german = try Keyboard(contentsOfFile: fixture("Scenes.storyboard"), locale: UserLocale("de_DE"))
    #expect(german.picture.last == "3 Löschen")
    let mended = try Keyboard(contentsOfFile: example("Pad.xib"), overrides: example("set-in-code.json"))
    #expect(mended.picture.last == "_ Delete")
    #expect(Reader(mended).findings == [])
  }

  @Test func xmlAsToolsReallyWriteIt() throws {
    let text =
      "\n<?xml?><!DOCTYPE a SYSTEM 'a.dtd'><!-- <b> -->\r\n<a x = '&#55356;&#57163;&lt;&#xE9;'>1<![CDATA[<&]]>\n<b/></a >"
    let tree = try XMLReader.tree(of: text)
    #expect(tree["x"] == "🍋<é")
    #expect(tree.text == "1<&\n")
    #expect(tree.children.map(\.name) == ["b"])
  }

  @Test func systemControlsSpeakForThemselves() throws {
    let path = try folder.write(
      "a.xib",
      """
      <document><objects><view><subviews>
        <switch on="YES"><accessibility label="Sound"/></switch> <button buttonType="close"/>
        <textField text="secret"><textInputTraits key="textInputTraits" secureTextEntry="YES"/></textField>
        <button><state key="normal"><string key="title" base64-UTF8="YES">NApHSEk</string></state></button>
      </subviews></view></objects></document>
      """)
    var reader = Reader(try Keyboard(contentsOfFile: path))
    #expect(reader.speakScreen() == ["Sound, switch, on", "Close, button", "secure text field", "4 GHI, button"])
    #expect(reader.findings == [])
  }

  @Test func translationsAreFoundByScriptAndInCatalogs() throws {
    let path = try folder.write("Base.lproj/Pad.xib", TextFile.read(example("Pad.xib")))
    try folder.write("zh-Hans.lproj/Pad.strings", #""one.normalTitle" = "删除";"#)
    try folder.write("zh-Hant.lproj/Pad.strings", #"// note\#r\#n"one.normalTitle"="\U522A\"除";"#)
    try folder.write("it.lproj/Pad.strings", "/* a\nb */\n\"one.normalTitle\" = \"Uno\"\n")
    try folder.write(
      "mul.lproj/Pad.xcstrings",
      #"{"strings": {"one.normalTitle": {"localizations": {"de": {"stringUnit": {"value": "Eins"}}}}}}"#)
    func firstTitle(in locale: String) throws -> String {
      try Keyboard(contentsOfFile: path, locale: UserLocale(locale)).keys[0].title
    }
    #expect(try firstTitle(in: "zh_CN") == "删除")
    #expect(try firstTitle(in: "zh_TW") == "刪\"除")
    #expect(try firstTitle(in: "de_AT") == "Eins")
    let error = #expect(throws: InputError.self) { try Keyboard(contentsOfFile: path, locale: UserLocale("it")) }
    #expect(error?.line == 3)
  }

  @Test func aFileCutAnywhereIsRefused() throws {
    let bytes = Array(try TextFile.data(example("Pad.xib")))
    for length in stride(from: 0, to: bytes.count - 1, by: 7) {
      let path = try folder.write("cut.xib", bytes: Array(bytes[..<length]))
      #expect(throws: InputError.self) { try Keyboard(contentsOfFile: path) }
    }
  }
}
