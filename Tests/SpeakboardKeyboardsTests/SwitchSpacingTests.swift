import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct SwitchSpacingTests {
  private var reader = Reader("", settings: SwitchKeyboardTests.settings)

  private var keys: [Key] { reader.session.presentation.keyRows.joined().compactMap(\.self) }

  /// Chooses each character's key, on either layer. Shift is chosen only for a capital that is not on offer.
  @discardableResult
  private mutating func choose(_ characters: String) throws -> [String] {
    var said: [String] = []
    for character in characters.map(String.init) {
      if key(for: character.lowercased()) == nil, key(for: character.uppercased()) == nil { try changeLayer() }
      if character != character.lowercased(), key(for: character) == nil { try reader.tap("Shift") }
      let key = try #require(key(for: character) ?? key(for: character.uppercased()))
      said = reader.feed { $0.press(key) }
    }
    return said
  }

  private func key(for text: String) -> Key? {
    keys.first { !$0.isPrediction && $0.action == (text == "\n" ? .return : .insert(text)) }
  }

  private mutating func changeLayer() throws {
    let key = try #require(keys.first { [.layer("symbols"), .layer("letters")].contains($0.action) })
    _ = reader.feed { $0.press(key) }
  }

  private mutating func written(by keyed: String, in language: String = "en") throws -> String {
    reader = Reader("", settings: SwitchKeyboardTests.settings.merging(["text-language": language]) { $1 })
    try choose(keyed)
    return reader.text
  }

  @Test(arguments: [
    ("en", "use e.g.red", "Use e.g. red"), ("en", "e.g.,red", "E.g., red"), ("en", "at 9 a.m.or", "At 9 a.m. or"),
    ("en", "the U.S.A.is", "The U.S.A. is"), ("en", "as i.e.pdf ", "As i.e. pdf "), ("en", "see p.12", "See p. 12"),
    ("de", "so z.B.rot", "So z. B. rot"), ("de", "so d.h.rot", "So d. h. rot"), ("de", "so i.d.R.rot", "So i.d.R. rot"),
    ("es", "ve p.ej.rojo", "Ve p. ej. rojo"), ("es", "la S.A.de", "La S.A. de"),
    ("fr", "ou p.ex.rouge", "Ou p. ex. rouge"), ("fr", "ou c.-à-d.rouge", "Ou c.-à-d. rouge"),
    ("pt", "em 5 a.C.foi", "Em 5 a.C. foi"), ("pt", "ou p.ex.azul", "Ou p. ex. azul"),
  ])
  mutating func anAbbreviationGetsNoCapitalInside(language: String, keyed: String, text: String) throws {
    #expect(try written(by: keyed, in: language) == text)
  }

  @Test mutating func aSpaceThatWasErasedAfterANumberStaysAway() throws {
    #expect(try written(by: "is 3.x") == "Is 3. X")
    for _ in 1...2 { try reader.tap("Erase") }
    try choose("x")
    #expect(reader.text == "Is 3.x")
  }

  @Test(arguments: [
    ("en", "see example.org", "See example.org"), ("en", "see example.com now", "See example.com now"),
    ("en", "see example.com.then", "See example.com. Then"), ("en", "see bbc.co.uk\n", "See bbc.co.uk\n"),
    ("en", "www.abc.xyz", "www.abc.xyz"), ("en", "https://abc.xyz/a?b", "https://abc.xyz/a?b"),
    ("en", "to ann.lee@abc.xyz", "To ann.lee@abc.xyz"), ("en", "notes.txt", "notes.txt"),
    ("en", "in a.py,or song.mp3", "In a.py, or song.mp3"), ("en", "(abc.com)", "(abc.com)"),
    ("en", "a .txt file", "A .txt file"), ("en", "is .5 or 1,000.25", "Is .5 or 1,000.25"),
    ("de", "bei heise.de ", "Bei heise.de "), ("fr", "sur https://abc.fr", "Sur https://abc.fr"),
  ])
  mutating func anAddressIsWrittenAsItWasKeyed(language: String, keyed: String, text: String) throws {
    #expect(try written(by: keyed, in: language) == text)
  }

  @Test(arguments: [
    ("en", "in 2027.then", "In 2027. Then"), ("en", "in 2027,we", "In 2027, we"), ("de", "am 3.mal", "Am 3. mal"),
    ("en", "at www.a.org,then", "At www.a.org, then"), ("en", "see 2027.txt or", "See 2027.txt or"),
    ("en", "go.organic food", "Go. Organic food"), ("en", "go.come in", "Go. Come in"),
    ("en", "go. net pay", "Go. Net pay"), ("en", "go.co-op", "Go. Co-op"), ("en", "go.yes/no", "Go. Yes/no"),
    ("en", "see:/usr", "See: /usr"), ("en", "hi,al@b", "Hi, al@b"), ("en", "I don't.go", "I don't. Go"),
    ("de", "ja.es ist", "Ja. Es ist"), ("es", "no.de nada", "No. De nada"), ("pt", "sim.com ele", "Sim. Com ele"),
  ])
  mutating func aNewSentenceIsNoAddress(language: String, keyed: String, text: String) throws {
    #expect(try written(by: keyed, in: language) == text)
  }

  @Test(arguments: [
    ("en", "\"go.\"then", "\"Go.\" Then"), ("en", "so,\"go,\"he", "So, \"go,\" he"), ("en", "(go!)", "(Go!) "),
    ("en", "so,'don't!'", "So, 'don't!' "), ("fr", "(oui?)", "(Oui ?) "),
  ])
  mutating func aClosingMarkGoesBeforeTheAddedSpace(language: String, keyed: String, text: String) throws {
    #expect(try written(by: keyed, in: language) == text)
  }

  @Test(arguments: [("\"", "\"Water\" "), ("'s", "\"Water's"), (" '", "\"Water '"), (".org", "\"water.org")])
  mutating func aChosenWordGivesUpItsSpace(keyed: String, text: String) throws {
    try choose("\"wat")
    try reader.tap("Water")
    try choose(keyed)
    #expect(reader.text == text)
  }

  @Test mutating func whatIsWrittenAgainIsSaidAndIsOneStepToUndo() throws {
    #expect(try choose("see example.org").first == "example dot org")
    try reader.tap("Undo")
    #expect(reader.text == "See example. Or")
    try choose("g")
    #expect(try reader.tap("organization").first == "example. Organization")
    #expect(reader.text == "See example. Organization ")
  }
}
