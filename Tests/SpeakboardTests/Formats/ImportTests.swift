import Foundation
import SpeakboardCore
import SpeakboardFormats
import SpeakboardHarness
import SpeakboardTesting
import Testing

extension Keyboard {
  /// Each row's labels, with _ for a spacer and ? for a key that has none.
  var picture: [String] {
    rows.map { $0.map { $0.map { $0.label.isEmpty ? "?" : $0.label } ?? "_" }.joined(separator: " ") }
  }
}

struct ImportTests {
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
    for key in [letter, letter, delete] { try reader.tap(key.id) }
    #expect(reader.text == letter.label)
  }

  @Test func aPartATranslationAndOverridesCanBeChosen() throws {
    #expect(try Keyboard(contentsOfFile: fixture("Scenes.storyboard"), part: "Birthday").picture == ["Month Day Year"])
    #expect(
      try Keyboard(contentsOfFile: fixture("Scenes.storyboard"), locale: UserLocale("de_DE")).picture.last
        == "3 Löschen")
    let mended = try Keyboard(contentsOfFile: example("Pad.xib"), overrides: example("set-in-code.json"))
    #expect(mended.picture.last == "_ Delete" && Reader(mended).findings == [])
  }

  @Test func aFileCutAnywhereIsRefused() throws {
    let (sandbox, bytes) = (try Sandbox(), Array(try TextFile.data(example("Pad.xib"))))
    for length in stride(from: 0, to: bytes.count - 1, by: 7) {
      let path = try sandbox.write("cut.xib", bytes: Array(bytes[..<length]))
      #expect(throws: InputError.self) { try Keyboard(contentsOfFile: path) }
    }
  }

  @Test(arguments: [
    ("<!DOCTYPE a [<!ENTITY b SYSTEM 'a.xml'>]><hierarchy><node text='&b;'/></hierarchy>", "broken XML"),
    (String(repeating: "<a>", count: 100_000), "nesting"),
    ("<hierarchy><node></hierarchy>", "broken XML"),
  ])
  func harmfulXMLIsRefused(text: String, reason: String) throws {
    let result = try Sandbox().run(
      ["sh", "-c", "cat > a.xml; exec \"$0\" audit a.xml", Sandbox.speakboard], input: text)
    #expect(result.status == 2 && result.errors.contains(reason))
  }
}
