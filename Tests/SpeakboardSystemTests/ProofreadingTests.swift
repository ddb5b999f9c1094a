import SpeakboardCore
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

@Suite(.needsSpelling) struct ProofreadingTests {
  static let careless = "THe cat.  it sat , on i think teh mat.He LEft."
  static let stops = [
    "the, stray capital H", "double space, after cat", "it, needs a capital",
    "space before comma, after sat", "i, needs a capital", "teh, t, e, h", "no space after dot, after mat",
    "left, stray capital E",
  ]

  @Test func eachSlipIsNamedInBothDirections() throws {
    var reader = systemReader("^" + Self.careless)
    #expect(try Self.stops.flatMap { _ in try reader.keys("f7") } == Self.stops)
    #expect(try reader.keys("f7") == ["wrapped", Self.stops[0]])
    try reader.keys("ctrl+end")
    #expect(try Self.stops.flatMap { _ in try reader.keys("f6") } == Self.stops.reversed())
  }

  @Test func onePassMendsThemAllAndEachIsOneUndoStep() throws {
    var reader = systemReader("^" + Self.careless)
    for stop in Self.stops {
      #expect(try reader.keys("f7") == [stop])
      try reader.keys("f8 enter")
    }
    #expect(reader.text == "The cat. It sat, on I think the mat. He Left.")
    #expect(try reader.keys("f7") == ["no spelling mistakes"])
    for _ in Self.stops { try reader.keys("ctrl+z") }
    #expect(reader.text == Self.careless)
  }

  @Test(arguments: [
    ("It sat (on a mat. It left.", "left paren is not closed, before on", "add right paren, after mat, 1 of 2"),
    ("It sat on a mat) and left.", "right paren was not opened, after mat", "delete right paren, 1 of 2"),
    ("It sat ,on a mat.", "space before comma, after sat", "move the space after comma, 1 of 1"),
    ("It sat ( on a mat).", "space after left paren, before on", "delete space, 1 of 1"),
  ]) func aMendSaysWhatItWillDo(text: String, slip: String, mend: String) throws {
    var reader = systemReader("^" + text)
    #expect(try reader.keys("f7") == [slip])
    #expect(try reader.keys("f8") == ["Suggestions", mend])
  }

  @Test func aSlipThatWasJustTypedHasItsMend() throws {
    var reader = systemReader("^")
    reader.type("THe")
    try reader.keys("f8 enter")
    #expect(reader.text == "The")
  }

  @Test func withNoDictionarySlipsAreFoundAndThatIsToldOnce() throws {
    var reader = systemReader("^Unu  du  tri", locale: "eo")
    #expect(
      try reader.keys("f7") == ["double space, after Unu", "To use this, install the Debian package hunspell-eo."])
    #expect(try reader.keys("f7") == ["double space, after du"])
  }

  @Test func aSlipFarAwayIsFoundFromEitherSide() throws {
    let filler = String(repeating: "The cat sat on the mat.\n", count: 2000)
    var reader = systemReader("^" + filler + "It  sat.\n" + filler)
    #expect(try reader.keys("f7") == ["double space, after It"])
    #expect(try reader.keys("ctrl+end f6") == ["double space, after It"])
  }

  @Test(arguments: [
    ("See ![a cat](pic.png) and [a wrod](https://a.org/fl.md).", "wrod, w, r, o, d"),
    ("He had had it.\n\n[note]: notes/fl.md", "no spelling mistakes"),
    ("See [a link](http://x.org/a) , and go.", "space before comma, after link"),
  ]) func anAddressIsNoPartOfTheProse(text: String, heard: String) throws {
    var reader = systemReader("^" + text, named: "a.md")
    #expect(try reader.keys("f7") == [heard])
  }

  @Test func codeIsOnlySpellChecked() throws {
    var reader = systemReader("^call( one ,two)  # THe end", named: "a.py")
    #expect(try reader.keys("f7") == ["no spelling mistakes"])
  }
}
