import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct HabitTests {
  @Test func altWithALetterOrADigitNeverEditsAndOnlyDeleteKeysDelete() {
    let keyMap = Settings().keyMap
    for command in Command.allCases where command.has(.edits) {
      for key in keyMap.keys(for: command) where key.modifiers.contains(.alt) {
        guard case .character(let character) = key.code else { continue }
        #expect(!character.isLetter && !character.isNumber && !command.rawValue.contains("delete"), "\(command)")
      }
    }
  }

  @Test(arguments: [
    ("en", "speed", "rate 175"), ("en", "search", "Find, Control f"), ("en", "exit", "Quit, Control q"),
    ("en", "say all", "Read on"), ("en", "colours", "theme dark"), ("en", "save", "Save, Control s"),
    ("de", "exit", "Beenden"), ("fr", "chercher", "Rechercher"),
  ])
  func thePaletteKnowsPeoplesWords(locale: String, typed: String, first: String) throws {
    var reader = Reader("^", locale: locale)
    try reader.keys("ctrl+p")
    #expect(reader.type(typed).last?.hasPrefix(first) == true)
  }

  @Test(arguments: ["en", "de", "es", "fr", "ja", "pt"]) func everySynonymIsForSomething(code: String) throws {
    let keys = Table.entries(in: try #require(Language.shipped(code)?.file("synonyms.txt"))).map(\.key)
    #expect(Set(keys).subtracting(Command.allCases.map(\.phraseKey) + Setting.all.map(\.phraseKey)) == [])
  }

  @Test func escapeLeavesTheOnScreenKeyboardBeforeItClosesAPrompt() throws {
    var reader = Reader("^")
    #expect(try reader.keys("ctrl+k escape") == ["text"])
    reader.type("a")
    #expect(reader.text == "a")
    #expect(try reader.keys("ctrl+f ctrl+k escape") == ["text"])
    #expect(try reader.keys("escape") == ["cancelled"])
  }

  @Test(arguments: [
    ("fstab.aB3dE6gH", FileKind.configuration), ("sudoers.tmp", .configuration), ("nginxaB3dE6gH.conf", .configuration),
    (".#override.conf0123456789abcdef", .configuration), (".#backup.timer0123456789abcdef", .configuration),
    (".#setup.sh0123456789abcdef", .code), ("Makefile.aB3dE6gH", .code), ("CMakeListsaB3dE6gH.txt", .code),
    ("aB3dE6gH.bashrc", .code), ("hosts.markdown", .markdown), ("calendar.ics", .prose), ("motd.aB3dE6gH", .prose),
  ])
  func aCopyForAnEditorHasItsOriginalsKind(name: String, kind: FileKind) {
    #expect(Syntax.of(TextBuffer("a"), named: name).kind == kind)
  }
}
