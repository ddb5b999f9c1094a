import SpeakboardCore
import SpeakboardHarness
import SpeakboardRandom
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardSpeech

/// Words reach the real engine whole, and it says what is printed.
struct WholeWordTests {
  let engine = EspeakSynthesizer(executable: Sandbox.speakboard)

  func phonemes(_ content: Content, _ locale: String) throws -> String {
    let environment = systemEnvironment(locale)
    return try engine.phonemes(of: environment.narrator.utterance(content), in: Voice(environment.vocabulary))
  }

  func bare(_ text: String, _ locale: String) throws -> String {
    try engine.answer(EngineRequest(text, language: UserLocale(locale).voice, job: .phonemes)).text
  }

  @Test(arguments: [
    ("en", "O'Brien", "O'Brien"), ("en", "D’Arcy", "D'Arcy"), ("en", "a 🅽🅴🆆 one", "a new one"), ("en", "ᴛɪɴʏ", "tiny"),
    ("en", "g̶o̶n̶e̶", "gone"), ("en", "in\u{2060}side", "inside"), ("hi", "में", "में"), ("th", "ที่", "ที่"),
    ("el", "ἄνθρωπος", "ἄνθρωπος"), ("el", "α\u{313}\u{301}νθρωπος", "ἄνθρωπος"),
    ("ko", "\u{1112}\u{1161}\u{11AB}국", "한국"), ("he", "שָׁלוֹם", "שלום"), ("he", "צה״ל", "צהל"),
    ("ar", "ﻣﺮﺣﺒﺎ", "مرحبا"), ("ar", "مَرْحَبًا", "مَرْحَبًا"), ("ru", "за\u{301}мок всѐ", "замок все"),
    ("uk", "мʼяч", "м'яч"), ("si", "ශ්\u{200D}රී", "ශ්රී"), ("az", "əl", "əl"), ("sr", "kuća", "kuća"),
    ("ca", "col·lecció", "col·lecció"), ("ga", "nGaeilge", "nGaeilge"), ("uz", "togʻ", "tog'"),
    ("hy", "ինչո՞ւ", "ինչու"), ("he", "צה\"ל", "צהל"), ("el", "σ’ αγαπώ", "σ' αγαπώ"), ("en", "1990’s", "19 nineties"),
    ("en", "747’s", "747's"),
  ])
  func aWordSoundsAsItsPlainFormDoes(locale: String, written: String, plain: String) throws {
    #expect(try phonemes(.text(written), locale) == bare(plain, locale))
  }

  @Test(.needs(WordSweep.dataFolders + "/speech-dispatcher")) func ordinaryWordsAreNeitherSpeltNorCut() throws {
    var random = SeededRandom(seed: 3)
    for language in WordSweep.languages {
      let sweep = WordSweep(language: language)
      let tally = try sweep.read(sweep.words.shuffled(using: &random).prefix(25))
      #expect(tally.whole > 0, "\(language)")
      #expect(tally.broken == [], "\(language)")
    }
  }

  @Test(arguments: ["en", "de", "es", "fr", "pt", "it", "cs", "ro"]) func aNumeralIsHeardAsItsLetters(locale: String)
    throws
  {
    for word in ["II", "XIV", "XXIII"] {
      let letters = try word.map { try bare(String($0), locale) }
      #expect(try phonemes(.text(word), locale) == letters.joined(separator: " "))
    }
  }

  @Test(arguments: [
    ("xx = ii + vi", "ˈɛks ˈɛks ˈiːkwəlz ˈaɪ ˈaɪ plˈʌs vˈiː ˈaɪ"), ("2st", "tˈuː ˈɛs tˈiː"),
    ("a + b", "ˈeɪ plˈʌs bˈiː"),
    ("Main St", "mˈeɪn ˈɛs tˈiː"), ("Dr. Kim", "dˈɑːktɚ kˈɪm"), ("mix", "mˈɪks"),
  ])
  func theEngineMakesUpNoWord(text: String, sound: String) throws {
    #expect(try phonemes(.text(text), "en") == sound)
  }

  @Test(arguments: [
    ("DO NOT SWITCH IT OFF", "DO NOT SWITCH it OFF"), ("HELP US", "HELP us"), ("THE US ARMY", "THE US ARMY"),
    ("our IT staff", "our IT staff"), ("St. Paul", "St Paul"), ("US TROOPS LEAVE", "US TROOPS LEAVE"),
    ("Henry VIII's", "Henry the eighth's"), ("ask Dr. Kim", "ask Dr Kim"),
  ])
  func aWordIsNotTakenForAnother(text: String, meant: String) throws {
    let sounds = try [phonemes(.text(text), "en"), bare(meant, "en")].map { $0.filter { !"ˈˌ".contains($0) } }
    #expect(sounds[0] == sounds[1])
  }

  @Test(arguments: ["12 Birch St. It is red", "on Birch St. Mary waits", "5th St. Bridge"])
  func aStreetIsNoSaint(text: String) throws {
    #expect(try phonemes(.text(text), "en").contains("ˈɛs tˈiː"))
  }

  @Test(arguments: ["NASA", "FBI", "NHS", "OPEC", "CPU", "NGO", "PDF", "UNESCO"])
  func anAcronymKeepsItsEnding(acronym: String) throws {
    for ending in ["'s", "’s", "s"] {
      let sound = try phonemes(.text(acronym + ending), "en")
      #expect(sound.last == "z" || sound.hasSuffix("fs"), "\(sound)")
    }
  }

  @Test func aWordThatLooksLikeANumeralStaysAWord() throws {
    #expect(try phonemes(.text("lo vi"), "es") == bare("lo vi", "es"))
  }

  @Test func turkishLettersHaveTurkishNames() throws {
    let narrator = systemEnvironment("tr").narrator
    #expect(narrator.text(.spelled("Iiİış")) == "I, i, İ, ı, ş")
    #expect(try phonemes(.spelled("Iiİış"), "tr") == "ˈɯ ˈi ˈi ˈɯ ʃˈɛ")
  }

  @Test func aLanguagesOwnLettersAllSoundDifferent() throws {
    for (language, entry) in Table.shared("own-letters.txt") {
      let own = try Table.characters(listedIn: entry.text).map { try phonemes(.character($0), language) }
      let plain = try "abcdefghijklmnopqrstuvwxyz".map { try phonemes(.character($0), language) }
      #expect(Set(own).subtracting(plain).count == own.count, "\(language)")
      #expect(own.filter { $0.isEmpty || $0.contains("(") } == [], "\(language)")
    }
  }

  @Test(arguments: [("zh", "他是老师，她是医生。"), ("ar", "نعم، شكرا"), ("hi", "घर है। वह गया"), ("hy", "այո։ ոչ")])
  func eachScriptsMarksMakeAPause(locale: String, text: String) {
    let spoken = systemEnvironment(locale).narrator.utterance(.text(text)).runs.map(\.text).joined()
    let clauses = engine.splitter.clauses(in: spoken)
    #expect(clauses.count == 2)
    #expect(clauses[0].pause >= Clause.commaPause)
  }

  @Test(arguments: [("es_AR", "sˈinko"), ("es_MX", "sˈinko"), ("es_ES", "θˈinko"), ("es", "θˈinko")])
  func spanishHasTheRegionsAccent(locale: String, sound: String) throws {
    #expect(try phonemes(.text("cinco"), locale) == sound)
    #expect(try phonemes(.number(5), locale) == sound)
  }

  @Test func everyLanguageOnTheMenuHasAVoice() throws {
    let voices = Set(try engine.voices().map(\.name.primaryLanguage))
    let offered = Table.shared("text-languages.txt").flatMap { Table.words(listedIn: $0.entry.text) }
    let names = offered.map { EngineLanguages.names(for: UserLocale($0).voice)[0] }
    #expect(names.filter { !voices.contains($0.primaryLanguage) } == [])
  }
}
