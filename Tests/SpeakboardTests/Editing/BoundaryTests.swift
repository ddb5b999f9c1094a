import SpeakboardCore
import Testing

@testable import SpeakboardTesting

/// Where words and sentences end.
struct BoundaryTests {
  /// The text, with a bar wherever the key stops.
  func stops(of key: String, in text: String, locale: String) throws -> String {
    var reader = Reader(text, locale: locale)
    var bytes = Array(text.utf8)
    var offsets: [Int] = []
    for _ in 0..<20 {
      try reader.keys(key)
      offsets.append(reader.document.caret)
    }
    for offset in Set(offsets).sorted(by: >) where offset < text.utf8.count {
      bytes.insert(UInt8(ascii: "|"), at: offset)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  @Test(arguments: [
    ("en", "It rained.[2] |She said \"Go!\" and left. |Prof. Kim stayed."),
    ("en", "We moved to the U.K. |It was cold. |The U.K. Treasury knew."),
    ("en", "Ask J. A. Okoro, e.g. Monday. |See fig. 3 too. |20 came."),
    ("en", "Pens, ink, etc. |They are here. |I said no. |Fine."),
    ("en", "Well... maybe. |Wait... |Then go. |He . . . left [...] Tuesday."),
    ("en", "Steps:\n|1. Mix it\n|2. Bake it. |Eat.\n|• tea |• milk"), ("en", "a) red |b) green |c) blue"),
    ("en", "Call Mr.\nOkoro.¹ |Why? |nobody knows."), ("en", "We scored 2. |Then we lost."),
    ("de", "Er kam am 3. Okt. nach Bonn. |Das ist z. B. gut."),
    ("de", "Am 3. Mai kam Prof. Kim. |Sie zählte bis 3. |Gut."),
    ("de", "„Geh!“ rief sie. |„Nein.“ |Er blieb bzw. Anna blieb."),
    ("es", "La Sra. Gil vino. |¿Vienes? |¡Sí! —dijo. |Vea la pág. 4."),
    ("es", "—¿Qué? —dijo ella. |—Nada."), ("pt", "— O quê? — disse ela. |— Nada."),
    ("fr", "M. Roy dit : « Va ! » |Il part. |Voir p. 4, cf. Roy."), ("pt", "A Sra. Lima veio. |Mora na Av. Brasil."),
    ("ja", "「行け！」と言った。|「はい。」|彼は行った。"), ("zh", "他说：“走！”|我们走了。"), ("hi", "घर है। |वह गया।"),
  ])
  func sentences(locale: String, marked: String) throws {
    #expect(try stops(of: "alt+d", in: marked.replacing("|", with: ""), locale: locale) == marked)
  }

  @Test(
    .needs("libicuuc.so.72"),
    arguments: [
      ("zh", "我们|明天|去|北京"), ("zh", "我|用|Linux|工作，|很好"), ("ja", "私|は|学生|です"), ("ja", "パン|を|食べ|ました"),
      ("th", "ฉัน|รัก|ภาษา|ไทย"),
      ("en", "infor\u{AD}mation |age"), ("hi", "घर |में |है"),
    ])
  func words(locale: String, marked: String) throws {
    let text = marked.replacing("|", with: "")
    #expect(try stops(of: "alt+f", in: text, locale: locale) == marked)
    #expect(try stops(of: "alt+b", in: text + "^", locale: locale).replacing("^", with: "") == "|" + marked)
    var reader = Reader(text, locale: locale == "ja" ? "en" : locale)
    #expect(try reader.keys("alt+n") == ["\(marked.split(separator: "|").count) words"])
  }

  @Test(.needs("libicuuc.so.72")) func aWordIsSaidEchoedAndSpeltAsOne() throws {
    var reader = Reader("我们^明天去北京", locale: "zh")
    #expect(try reader.keys("alt+w") == ["明天"])
    #expect(try reader.keys("alt+w") == ["明, code 660E, 天, code 5929"])
    #expect(try reader.keys("alt+f") == ["去"])
    var typist = Reader("", locale: "zh", settings: ["echo": "words"])
    #expect(typist.type("我们明天去北京 ") == ["我们", "明天", "去", "北京"])
  }

  @Test(.needs("libicuuc.so.72"), arguments: [("th", "ฉันชอบกินข้าว"), ("ja", "行きました"), ("hi", "नमस्ते")])
  func wordEchoLosesNothingThatIsTypedMarkByMark(locale: String, text: String) {
    var reader = Reader("", locale: locale, settings: ["echo": "words"])
    let heard = (text + " ").unicodeScalars.flatMap { reader.type(String($0)) }
    #expect(heard.joined() == text)
  }

  @Test func withoutICUJapaneseMovesByPhrases() throws {
    var plain = environment("ja")
    plain.services.wordFinder = nil
    var reader = Reader(editing: "私は学生です", name: nil, in: plain)
    try reader.keys("alt+f")
    #expect(reader.marked == "私は^学生です")
  }

  @Test(arguments: [("hi", "^घर में है", "में"), ("fr", "^va à pied", "à"), ("en", "^or é so", "e acute")])
  func aWordOfOneCharacterIsNotSpelt(locale: String, text: String, word: String) throws {
    var reader = Reader(text, locale: locale)
    #expect(try reader.keys("alt+f") == [word])
  }

  @Test(.needsSpelling) func aSoftHyphenPartsNoWord() throws {
    var reader = Reader("the infor\u{AD}ma^tion age")
    #expect(try reader.keys("alt+w") == ["information"])
    #expect(try reader.keys("f7") == ["no spelling mistakes"])
  }

  @Test(arguments: [
    ("Yes, go. ", ["Yes", "comma", "go", "dot"]), ("(it's) 3.5 ", ["left paren", "it's", "right paren", "3.5"]),
    ("at 5. dogs' ", ["at", "5", "dot", "dogs", "apostrophe"]),
  ])
  func wordEchoNamesTheMarks(typed: String, heard: [String]) {
    var reader = Reader("", settings: ["echo": "words"])
    #expect(reader.type(typed) == heard)
  }
}
