import SpeakboardCore
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

struct WritingTests {
  @Test(.needsSpelling) func spellingCuesFindsAndCorrects() throws {
    var reader = systemReader("^", settings: ["spelling-cue": "on", "echo": "words"])
    #expect(reader.type("we recieve zorp ") == ["we", "recieve", "misspelt", "zorp", "misspelt"])
    #expect(try reader.keys("f6") == ["zorp, z, o, r, p"])
    #expect(try reader.keys("f9") == ["zorp, added to your words"])
    #expect(try reader.keys("f7 f8").last?.hasPrefix("receive, r, e, c, e, i, v, e, 1 of") == true)
    #expect(try reader.keys("enter f7") == ["no spelling mistakes"])
    #expect(reader.text == "we receive zorp ")
  }

  @Test(.needsSpelling, arguments: ["en_US", "ja_JP"]) func addressesAreNotSpellChecked(locale: String) throws {
    var reader = systemReader("^see https://exmpl.org/abcd or wrod", locale: locale)
    try reader.keys("f7")
    #expect(reader.marked.hasSuffix("^wrod"))
  }

  @Test(.needsSpelling) func aMissingDictionaryNamesItsPackage() throws {
    var reader = systemReader("^sana", locale: "eo")
    #expect(
      try reader.keys("f7") == ["To use this, install the Debian package hunspell-eo.", "No other mistakes found."])
  }
}
