import Foundation
import SpeakboardCore
import Testing
import WordTables

@testable import PortableSupport
@testable import SpeakboardTesting

struct NamingTests {
  func say(_ text: String, _ locale: String = "en_US", settings: [String: String] = [:]) -> Utterance {
    environment(locale, settings: settings).narrator.utterance(.text(text))
  }

  @Test(arguments: [
    ("\u{A0}", "no-break space"), ("\u{200B}", "zero-width space"), ("\u{202E}", "right to left override"),
    ("\u{1B}", "escape"),
    ("\u{301}", "acute"), ("а", "Cyrillic a"), ("Ο", "Greek Omicron"), ("🇧🇷", "flag: Brazil"), ("\u{E000}", "code E000"),
    ("あ", "hiragana あ"), ("ア", "katakana ア"), ("e\u{301}", "e acute"), ("É", "E acute"),
    ("⨌", "quadruple integral operator"),
  ])
  func everyCharacterHasAName(character: String, name: String) { #expect(say(character).text == name) }

  @Test func theUsersDictionaryComesFirst() {
    var own = environment()
    own.settings.dictionary = ["🍋": "citrus"]
    #expect(own.narrator.text(.text("a 🍋")) == "a citrus")
  }

  @Test(arguments: [
    ("none", "f x b 5."), ("some", "f x plus b 5."), ("most", "f left paren x right paren plus b 5."),
    ("all", "f left paren x right paren plus b 5 dot"),
  ])
  func punctuationLevels(level: String, heard: String) {
    #expect(say("f(x) + b 5.", settings: ["punctuation": level]).text == heard)
  }

  @Test(arguments: [
    ("en_US", "1,234.50", "1234 point 5 0"), ("de_DE", "1.234,5", "1234 Komma 5"), ("pt_BR", "1.5", "1 ponto 5"),
    ("en_US", "a 🍋, please", "a lemon, please"), ("en_US", "-5 007", "minus 5 0 0 7"),
    ("en_US", "3-2 a[i-1] -x j--", "3 dash 2 a i dash 1 dash x j dash dash"),
    ("en_US", "a well-made 2-way tap--yes", "a well-made 2 way tap yes"),
    ("en_US", "return !ok", "return exclamation ok"), ("en_US", "oﬃce ex\u{AD}am 𝐛𝐨𝐥𝐝", "office exam bold"),
    ("en_US", "parseXMLFile my_name", "parse XML File my underscore name"),
  ])
  func numbersAndNamesInCode(locale: String, text: String, spoken: String) {
    #expect(say(text, locale).runs.map(\.text).joined() == spoken)
  }

  @Test func capitalsAreMarkedAsTheUserLikes() {
    #expect(say("B").runs.map(\.isCapital) == [true])
    #expect(say("B").text == "B")
    #expect(say("B", settings: ["capitals": "word"]).text == "cap B")
    #expect(say("B", settings: ["capitals": "cue"]).cue == .capital)
  }

  @Test func eachWordGetsAVoiceThatCanReadIt() throws {
    #expect(say("say привет again").runs.map(\.voice) == ["en-us", "ru", "en-us"])
    var reader = Reader("^ciao", locale: "it_IT")
    try reader.keys("ctrl+a")
    #expect(reader.utterances.last?.runs.map(\.voice) == ["it-it", "en-us"])
  }

  @Test func aLabelInKanjiPrintsAsItIsWithoutMeCab() throws {
    var reader = Reader(Keyboard(name: "", rows: [["右", "全削除"]]), locale: UserLocale("ja"))
    #expect(reader.speakScreen() == ["右", "全削除"])
  }

  @Test func withoutMeCabAKanjiIsStillDescribedAndThereIsOneHint() throws {
    var reader = Reader(editing: "東\n京", name: nil, in: Environment(Vocabulary(locale: UserLocale("ja"))))
    #expect(try reader.keys("down").first?.hasSuffix("の京") == true)
    #expect(reader.phrases.count { $0.contains("MeCab") } == 1)
  }

  @Test(arguments: VoicesFolder.languages) func aLanguageLacksNoPhraseOrPlaceholder(code: String) throws {
    let language = try #require(Language.shipped(code))
    func placeholders(_ text: String) -> Set<Substring> { Set(text.matches(of: /\{[^}]*\}/).map(\.output)) }
    for key in Language.english.phrases.keys where !key.hasSuffix(".one") {
      let entry = try #require(language.phrases[key], "\(key)")
      let expected = placeholders(Language.english.text(TableKey(phraseKey: key)))
      #expect(placeholders(entry.text) == expected, "\(key)")
      if let reading = entry.reading { #expect(placeholders(reading) == expected, "\(key)") }
    }
    #expect(Language.english.characters.keys.filter { language.characters[$0] == nil } == [])
    #expect(language.file("practice.txt")?.isEmpty == false)
    #expect(!language.cldr.isEmpty)
  }

  @Test func shippedJapaneseIsAllReadable() throws {
    let japanese = try #require(Language.shipped("ja"))
    let entries = Array(japanese.phrases.values) + japanese.characters.values + japanese.cldr.values
    let spoken = entries.map { $0.reading ?? $0.text }
    let withKanji = spoken.filter { $0.contains { Script.of($0) == .han } }
    #expect(withKanji == [])
  }

  @Test func everyFileOfVoicesIsCompiledIn() throws {
    let words = (0..<speakboard_words_count()).map { String(cString: speakboard_words_file($0).path) }
    let found = try FileManager.default.subpathsOfDirectory(atPath: projectRoot + "/Voices").filter {
      $0.hasSuffix(".txt")
    }
    #expect(found.sorted() == (VoicesFolder.paths + words).sorted(), "Run make tables.")
  }
}
