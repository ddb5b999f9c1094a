import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct SearchTests {
  func replacing(_ pattern: String, with template: String, in text: String) throws -> [UInt8] {
    var reader = Reader(text)
    try reader.keys("alt+*")
    try #require(reader.answer("ctrl+t", with: pattern) == ["With"])
    reader.type(template + "\na")
    let buffer = reader.document.buffer
    return Array(buffer.bytes(in: buffer.whole))
  }

  @Test(arguments: [
    ("[à-ÿ]", "Caf_ cr_me, the _nd"), ("é", "Caf_ crème, the _nd"), (#"[^\x00-\x7F]"#, "Caf_ cr_me, the _nd"),
    ("[^ -~]", "Caf_ cr_me, the _nd"), (#"\u00E8"#, "Café cr_me, the Énd"), (#"\P{ASCII}"#, "Caf_ cr_me, the _nd"),
    ("cafe|the", "Café crème, _ Énd"),
  ])
  func aPatternThatSinglesOutAccentsKeepsThemApart(pattern: String, result: String) throws {
    #expect(try replacing(pattern, with: "_", in: "Café crème, the Énd") == Array(result.utf8))
  }

  @Test(
    arguments: ["\n", "\r\n", "\r"],
    [
      (#"\n"#, "+", "a +b++c"), (#"\n\n"#, #"\n"#, "a ¶b¶c"), (#" *$"#, "", "a¶b¶¶c"),
      (#"([^\n]+)"#, "<$1>", "<a >¶<b>¶¶<c>"), (#"(a)\s+(b)"#, #"$2\n$1"#, "b¶a¶¶c"),
    ])
  func aLineEndIsMatchedWhole(end: String, step: (pattern: String, template: String, result: String)) throws {
    let text = "a ¶b¶¶c".replacing("¶", with: end)
    let expected = step.result.replacing("¶", with: end)
    #expect(try replacing(step.pattern, with: step.template, in: text) == Array(expected.utf8))
  }

  @Test(arguments: ["é|ế", "[à-ÿế]"]) func anAccentThatIsStoredApartIsFoundWithItsLetter(pattern: String) throws {
    let replaced = try replacing(pattern, with: "<$0>", in: "e\u{301}e é e\u{302}\u{301}")
    #expect(replaced == Array("<e\u{301}>e <é> <e\u{302}\u{301}>".utf8))
  }

  @Test(arguments: [
    ("schön", "gut", "schön schon Schön scho\u{308}n", "gut schon Gut gut"),
    ("schon", "bald", "schön schon", "schön bald"),
    ("cat", "dog", "Cat cat CAT", "Dog dog DOG"), ("Cat", "cat", "Cat cat", "cat cat"),
    ("phone", "iPhone", "Phone phone", "iPhone iPhone"), ("a", "the", "A a", "The the"),
    ("big cat", "old dog", "Big\r\n  cat, big\u{A0}cat", "Old\r\n  dog, old\u{A0}dog"),
    ("john smith", "jane doe", "John Smith", "Jane Doe"),
    ("big cat", "lion", "big\ncat, Big\n\ncat", "lion, Big\n\ncat"),
    (" ", "_", "a b\nc\td", "a_b\nc\td"), ("  ", " ", "a  b\n\nc", "a b\n\nc"), ("it's", "it is", "It’s", "It is"),
  ])
  func aReplacementKeepsWhatTheSearchIgnored(query: String, new: String, text: String, result: String) throws {
    var reader = Reader(text)
    try reader.answer("ctrl+t", with: query)
    reader.type(new + "\na")
    #expect(Array(reader.text.utf8) == Array(result.utf8))
  }

  @Test func aBareLetterDoesNotReplaceOneWhoseAccentIsStoredApart() throws {
    #expect(try replacing("cafe", with: "bar", in: "cafe\u{301} Cafe") == Array("cafe\u{301} Bar".utf8))
  }

  @Test func aPatternThatNamesCarriageReturnsFindsThem() throws {
    #expect(try replacing(#"\r"#, with: "", in: "a\r\nb\r\n") == Array("a\nb\n".utf8))
  }

  @Test func groupsAreRightAfterAnyCharacter() throws {
    let replaced = try replacing(#"(?<=(🍋))(\w)(x)?"#, with: #"$2$1$3$7\$"#, in: "é🍋a 日🍋b")
    #expect(replaced == Array("é🍋a🍋$7$ 日🍋b🍋$7$".utf8))
  }

  @Test func manyMatchesAreNoRunaway() throws {
    let line = "The quick brown fox jumps over the lazy café.\n"
    let replaced = try replacing(#"(\w+)"#, with: "<$1>", in: String(repeating: line, count: 25_000))
    #expect(replaced.count == 25_000 * (line.utf8.count + 18))
  }
}
