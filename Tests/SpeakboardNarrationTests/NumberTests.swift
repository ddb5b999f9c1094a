import SpeakboardCore
import Testing

@testable import PortableSupport

/// Money, ranges, fractions, powers, ordinals and signs.
struct NumberTests {
  func say(_ text: String, _ locale: String, punctuation: String = "some") -> Utterance {
    environment(locale, settings: ["punctuation": punctuation]).narrator.utterance(.text(text))
  }

  @Test(arguments: [
    ("en", "it was –5 outside, pages 12–15", "it was minus 5 outside, pages 12 to 15"),
    ("en", "9am–5pm, 5%–10%, 3 – 4", "9 am to 5 pm, 5 percent to 10 percent, 3 to 4"),
    ("en", "2020–01–02", "2020 en dash 01 en dash 02"), ("en", "5 – 3 = 2", "5 en dash 3 equals 2"),
    ("en", "It costs $4.50", "It costs 4 dollars 50"), ("en", "$1 or $0.99", "1 dollar or 99 cents"),
    ("en", "£4.05", "4 pounds 5 pence"), ("en", "€1,200.00", "1,200 euros"), ("en", "$1.5", "1.5 dollars"),
    ("en", "$2.5 million, $20k", "2.5 million dollars, 20 thousand dollars"),
    ("en", "-$5 or $-5", "minus 5 dollars or minus 5 dollars"), ("en", "2 $5 bills", "2 5 dollars bills"),
    ("en", "$HOME costs ₿2", "dollar HOME costs bitcoin 2"),
    ("en", "3½ cups, ⅔", "3 and a half cups, 2 thirds"), ("en", "5⁄32", "5 over 32"),
    ("en", "1 3/4, 1/2 cup", "1 and 3 quarters, one half cup"), ("en", "on 1/2 or 24/7", "on 1 slash 2 or 24 slash 7"),
    ("en", "10⁴⁴, 10⁻³, 2ⁿ", "10 superscript 44, 10 superscript minus 3, 2 superscript n"),
    ("en", "5 x², H₂O, noted²", "5 x squared, H subscript 2 O, noted superscript 2"),
    ("en", "5 m²", "5 square meters"), ("de", "12–15 m²", "12 bis 15 Quadratmeter"),
    ("en", "5′ by 27\"", "5 prime by 27 quote"), ("en", "aged \"27\"", "aged 27"),
    ("en", "$5–10 or $2-3 million", "5 to 10 dollars or 2 to 3 million dollars"),
    ("en", "1e-5 in 4e-12ab", "1e minus 5 in 4e dash 12ab"), ("en", "the 1990's", "the 1990's"),
    ("en", "93 ${x}", "93 dollar x"), ("de", "5,- € bei 20°", "5 Euro bei 20 Grad"),
    ("de", "2 Mio. €", "2 Millionen Euro"),
    ("de", "4,50 € für 12–15 x²", "4 Euro 50 für 12 bis 15 x hoch 2"), ("de", "2¾", "2 und 3 Viertel"),
    ("es", "4,50 € y 2 millones €", "4 euros con 50 y 2 millones de euros"), ("es_MX", "$20", "20 pesos"),
    ("fr", "1 000,50 € pour 3½", "1 000 euros 50 pour 3 et demi"), ("pt_BR", "R$ 4,50", "4 reais e 50"),
    ("pt_BR", "-R$ 5,00", "menos 5 reais"), ("en", "-US$5", "minus US 5 dollars"),
    ("en", "$.50 or -$.99", "50 cents or minus 99 cents"), ("pt_BR", "½ xícara, 1/2 litro", "meia xícara, meio litro"),
    ("fr", "2 M€, 3 milliards $, 5 k€", "2 millions d'euros, 3 milliards de dollars, 5 mille euros"),
    ("de", "erst 5 %, dann 6 $.", "erst 5 Prozent, dann 6 Dollar."),
    ("ja", "¥500 3½", "500円, 3と2分の1"), ("it", "12–15", "12 en dash 15"),
  ])
  func theyAreSaidAsPeopleSayThem(locale: String, text: String, printed: String) {
    #expect(say(text, locale).text == printed)
  }

  @Test(arguments: [
    ("en", "21st 112th", "21st 112th"), ("en", "2st 11nd", "2 s t 11 n d"),
    ("fr", "1re 2e XIXe", "première 2ème dix-neuvième"),
    ("es", "3er 2.ª", "tercer 2ª"), ("de", "am 3. Mai, der 21. Tag", "am dritten Mai, der einundzwanzigste Tag"),
    ("de", "Es sind 3. Das reicht", "Es sind 3. Das reicht"), ("de", "1 €", "ein Euro"),
    ("de", "1 Mio. €", "eine Million Euro"),
    ("de", "vom 3.–5. Mai", "vom dritten bis fünften Mai"), ("de", "vom 3.-5. Mai", "vom dritten bis fünften Mai"),
    ("de", "6 123", "6  123"), ("fr", "6 123", "6123"),
  ])
  func whatTheEngineIsGiven(locale: String, text: String, spoken: String) {
    #expect(say(text, locale).runs.map(\.text).joined() == spoken)
  }

  @Test func aNumberInAJapaneseMessageIsWrittenOutToo() {
    let utterance = environment("ja").narrator.utterance(.number(10_000))
    #expect(utterance.runs.map(\.text) == ["いちまん"])
  }

  @Test func aCapitalNumeralIsNotCalledSmall() {
    #expect(say("Ⅷ", "en").text == "roman numeral eight")
  }

  @Test(arguments: [
    "-5", "–5", "+5", "5%", "5‰", "3-2", "3—2", ".5", "<5", "~5", "2^3", "1/3", "2*3", "2·3", "5″", "$5",
  ])
  func noLevelDropsASign(text: String) {
    let printed = say(text, "en", punctuation: "none").text
    #expect(printed.contains { $0.isLetter }, "\(printed)")
  }

  @Test func codeHasNoMoney() {
    #expect(say("echo $1", "en", punctuation: "all").text == "echo dollar 1")
  }

  @Test(arguments: VoicesFolder.languages) func everyLanguageHasTheCommonRules(code: String) throws {
    let rules = try #require(Language.shipped(code)).numberRules
    let currencies = Table.shared("currencies.txt").map(\.entry.text)
    let needed = currencies + ["range", "money", "fraction", "mixed", "superscript", "subscript", "power.2", "power.3"]
    #expect(needed.filter { rules[$0] == nil } == [])
  }
}
