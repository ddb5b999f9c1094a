import SpeakboardCore
import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct CompletionTests {
  @Test func candidatesAreHeardSpeltAndAcceptedAsOneUndoStep() throws {
    var reader = Reader("")
    reader.type("a glass of wat")
    #expect(try reader.press("f10") == ["water, 1 of 5"])
    #expect(try reader.press("down") == ["watch, 2 of 5"])
    #expect(try reader.press("alt+e") == ["w, a, t, c, h"])
    #expect(reader.text == "a glass of wat")
    #expect(try reader.keys("up enter") == ["water"])
    #expect(reader.marked == "a glass of water^")
    #expect(try reader.press("ctrl+z") == ["undo, wat, restored"])
    #expect(reader.marked == "a glass of wat^")
  }

  @Test(arguments: [("escape", "wat"), ("space", "wat "), (".", "wat."), ("home", "wat"), ("backspace", "wa")])
  func nothingThatWasOnlyOfferedIsWritten(key: String, text: String) throws {
    var reader = Reader("wat^")
    try reader.keys("f10 " + key)
    #expect(reader.text == text)
  }

  @Test(arguments: [
    ("en_US", "\"Thi", "\"", "\"This\""), ("en_US", "“Thi", "”", "“This”"), ("en_US", "(Thi", ")", "(This)"),
    ("en_US", "[Thi", "]", "[This]"), ("en_US", "'Thi", "'", "'This'"), ("en_US", "peop", "'s", "people's"),
    ("en_US", "\"A\nthi", "\"", "\"A\nthis\""), ("de_DE", "„Wass", "“", "„Wasser“"),
    ("de_DE", "»Wass", "«", "»Wasser«"), ("de_DE", "‚Wass", "‘", "‚Wasser‘"),
    ("es_ES", "«tambie", "»", "«también»"), ("pt_BR", "“voc", "”", "“você”"),
    ("fr_FR", "« argen", "»", "« argent »"),
  ])
  func aClosingMarkTakesThePlaceOfAWordsSpace(locale: String, start: String, typed: String, text: String) throws {
    var reader = Reader(start + "^", locale: locale)
    try reader.keys("alt+shift+s 1")
    reader.type(typed)
    #expect(reader.text == text)
  }

  @Test(arguments: [
    ("en_US", "thi", "\"", "this \""), ("en_US", "\"A,\" thi", "\"", "\"A,\" this \""),
    ("en_US", "5\" thi", "\"", "5\" this \""), ("en_US", "\"A\n\nthi", "\"", "\"A\n\nthis \""),
    ("en_US", "thi", "“", "this “"), ("en_US", "thi", "(", "this ("), ("en_US", "thi", " '", "this '"),
    ("de_DE", "»A« Wass", "»", "»A« Wasser »"), ("fr_FR", "« a », argen", "«", "« a », argent «"),
  ])
  func anOpeningMarkLeavesAWordsSpace(locale: String, start: String, typed: String, text: String) throws {
    var reader = Reader(start + "^", locale: locale)
    try reader.keys("alt+shift+s 1")
    reader.type(typed)
    #expect(reader.text == text)
  }

  @Test func aLetterNarrowsTheList() throws {
    var reader = Reader("wat^")
    #expect(try reader.keys("f10 c") == ["c", "watch, 1 of 4"])
  }

  @Test(arguments: [
    ("en_US", "Peop", "People"), ("en_US", "PEOP", "PEOPLE"), ("en_US", "on mond", "on Monday"),
    ("en_US", "I don", "I don't"), ("de_DE", "die strass", "die Straße"), ("es_ES", "yo tambie", "yo también"),
    ("fr_FR", "de l'arge", "de l'argent"), ("fr_FR", "il a ét", "il a était"), ("pt_BR", "e voc", "e você"),
  ])
  func eachLanguageHasItsWordsAndTheirSpelling(locale: String, typed: String, completed: String) throws {
    var reader = Reader(typed + "^", locale: locale)
    try reader.keys("f10 enter")
    #expect(reader.text == completed)
  }

  @Test func theTextsOwnWordsComeFirst() throws {
    var code = Reader("let fileHandle = 1\nfil^", named: "a.swift")
    try code.keys("f10 1")
    #expect(code.marked == "let fileHandle = 1\nfileHandle^")
    var prose = Reader("The “quokka” eats grevillea.\r\nIt eats ^")
    #expect(try prose.press("f10") == ["grevillea, 1 of 5"])
    try prose.keys("enter space q u f10 enter")
    #expect(prose.text.hasSuffix("eats grevillea quokka"))
  }

  @Test func withPredictionOnADigitChoosesOnlyOnceTheWordsWereOffered() throws {
    var reader = Reader("", settings: ["prediction": "on"])
    reader.type("mp3 wat")
    reader.wait(seconds: 1)
    #expect(reader.phrases.last?.hasPrefix("1, water, 2, watch, ") == true)
    #expect(reader.type("1") == ["water"])
    #expect(reader.text == "mp3 water ")
    reader.type(", ")
    reader.wait(seconds: 1)
    reader.type("2 wat")
    reader.wait(seconds: 1)
    reader.type("\n")
    #expect(reader.text == "mp3 water, 2 wat\n")
  }

  @Test func escapeWithdrawsAnOfferAndAStrayLetterIsNeverInOne() throws {
    var reader = Reader("so r so ^", settings: ["prediction": "on"])
    #expect(try reader.keys("f10") == ["the, 1 of 5"])
    try reader.keys("escape B")
    reader.wait(seconds: 1)
    #expect(try reader.press("escape") == ["cancelled"])
    reader.type("12")
    #expect(reader.text == "so r so B12")
  }

  @Test func aWordIsFoundFarAwayOnceEnoughOfItIsTyped() throws {
    var reader = Reader("quokka" + String(repeating: " the other", count: 60_000) + " quok^")
    #expect(try reader.press("f10") == ["quokka, 1 of 1"])
  }

  @Test func aFieldTakesAWordAndASecureOneRefuses() throws {
    let fields = [Field(id: "a", label: "A"), Field(id: "b", label: "B", kind: .secure)]
    var reader = Reader(Form(fields: fields))
    try reader.keys("w a t f10 1 tab w a t")
    #expect(try reader.press("f10") == ["not available here"])
    #expect(reader.values == ["a": "water", "b": "wat"])
  }
}
