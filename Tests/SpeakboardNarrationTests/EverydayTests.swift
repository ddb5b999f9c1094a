import SpeakboardCore
import Testing

@testable import PortableSupport

/// Times, dates, years, telephone numbers, measures, Roman numerals and file modes.
struct EverydayTests {
  func say(_ text: String, _ locale: String = "en", settings: [String: String] = [:]) -> Utterance {
    environment(locale, settings: settings).narrator.utterance(.text(text))
  }

  func spoken(_ text: String, _ locale: String) -> String { say(text, locale).runs.map(\.text).joined() }

  @Test(arguments: [
    ("en", "Supper at 19:00", "Supper at 19 hundred hours"), ("en", "10:05 or 7:45", "10 oh 5 or 7 45"),
    ("en", "from 9:00–17:30", "from 9 o'clock to 17 30"), ("en", "by 6.15pm EST", "by 6 15 pm EST"),
    ("en", "at 18:00 hours", "at 18 hundred hours"), ("en", "08:20:01", "8 20 and 1 second"),
    ("en", "2023-06-10", "June 10th, 2023"), ("en", "2024-02-22T13:40", "February 22nd, 2024 T 13 40"),
    ("en", "Feb. 3 and 4 Oct.", "February 3 and 4 October."), ("en", "No. 9", "number 9"),
    ("en", "(415) 555-2671", "4 1 5, 5 5 5, 2 6 7 1"), ("en", "Ring (020)-555-0142", "Ring 0 2 0, 5 5 5, 0 1 4 2"),
    ("en", "+44 20 7946 0958", "plus 4 4, 2 0, 7 9 4 6, 0 9 5 8"), ("en", "Tel: 555-0142", "Tel: 5 5 5, 0 1 4 2"),
    ("en", "20 km/h at 37°C", "20 kilometers per hour at 37 degrees Celsius"),
    ("en", "1 ft, 1.5 l, 500g", "1 foot, 1.5 liters, 500 grams"), ("en", "3 MB/s", "3 megabytes per second"),
    ("en", "5–10 m²", "5 to 10 square meters"), ("en", "-1 °F", "minus 1 degree Fahrenheit"),
    ("en", "Henry VIII's wives", "Henry the eighth's wives"),
    ("en", "King Charles I was", "King Charles the first was"),
    ("en", "Chapter IV, part ii", "Chapter 4, part 2"), ("en", "World War I and Rocky III", "World War 1 and Rocky 3"),
    ("en", "-rw-r--r--", "all read, owner write"), ("en", "-rw-------", "owner read write"),
    ("en", "drwxr-x---+", "folder owner group read run, owner write plus"),
    ("en", "rwxrwxrwt", "mode all read write run, sticky"), ("en", "-rwSr--r--", "all read, owner write, set user ID"),
    ("de", "09:04 Uhr", "9 Uhr 4"), ("de", "um 9.30 Uhr", "um 9 Uhr 30"), ("de", "Nr. 3", "Nummer 3"),
    ("de", "am 2023-06-10", "am zehnten Juni 2023"), ("de", "Heinrich VIII. war", "Heinrich der achte war"),
    ("fr", "nº 3 ou n° 4", "numéro 3 ou numéro 4"), ("fr", "à 9 h 05", "à 9 heures 5"),
    ("fr", "2023-06-01", "1er juin 2023"), ("fr", "Louis XIV", "Louis 14"), ("fr", "1,5 Go", "1,5 gigaoctet"),
    ("fr", "01 23 45 67 89", "0 1, 23, 45, 67, 89"),
    ("es", "a las 9:15", "a las 9 y 15"), ("es", "Isabel II, Alfonso XIII", "Isabel 2ª, Alfonso 13"),
    ("es", "siglo XIX", "siglo 19"), ("es", "2023-06-10", "10 de junio de 2023"),
    ("pt_BR", "às 14h30", "às 14 e 30"), ("pt_BR", "Pedro II", "Pedro 2º"), ("pt_BR", "30 ºC", "30 graus Celsius"),
    ("ja", "2023-04-01 04:09", "2023年4月1日, 4時9分"), ("ja", "20 km/h", "20キロメートル毎時"),
    ("ja", "は-5℃、5km、6", "は マイナス 摂氏 5 度、 5キロメートル、6"), ("de", "am 10.06.2023", "am zehnten Juni 2023"),
    ("fr", "1€99", "1 euro 99"), ("en", "$4.50–$5.25", "4 dollars 50 to 5 dollars 25"),
    ("en", "9 a.m. – 5 p.m.", "9 a.m. to 5 p.m."), ("en", "Acts or chapters IV–VI", "Acts or chapters 4 to 6"),
    ("en", "a 10 mi walk, 2 tsp", "a 10 mile walk, 2 teaspoons"), ("de", "0171/1234567", "0 1 7 1, 1 2 3 4 5 6 7"),
    ("en", "$4.50-$5.25", "4 dollars 50 dash 5 dollars 25"), ("en", "vitamin A 5 mg", "vitamin A 5 milligrams"),
    ("en", "Parts II-IV", "Parts 2 to 4"), ("en", "Call 911", "Call 9 1 1"),
    ("en", "Open Mon–Fri, January–Mar.", "Open Mon to Fri, January to Mar."), ("en", "Tue-Thu", "Tue dash Thu"),
    ("en", "Mon–Wed–Fri", "Mon en dash Wed en dash Fri"), ("en", "London–Paris", "London en dash Paris"),
    ("en", "a sun-dried may-fly", "a sun-dried may-fly"), ("de", "Mo.–Fr. offen", "Mo. bis Fr. offen"),
    ("fr", "lundi–jeudi", "lundi à jeudi"), ("es", "enero–marzo", "enero a marzo"), ("pt_BR", "seg–sex", "seg a sex"),
    ("es", "Llame al 912 345 678", "Llame al 9 1 2, 3 4 5, 6 7 8"),
  ])
  func itIsSaidAsAPersonWouldSayIt(locale: String, text: String, printed: String) {
    #expect(say(text, locale).text == printed)
  }

  @Test(arguments: [
    ("en", "born in 1847", "born in 18 47"), ("en", "July 4th, 1776", "July 4th, 17 76"),
    ("en", "1914–1918 (1905)", "19 14 to 19 18 19 oh 5"), ("en", "since 1900 and 2005", "since 19 hundred and 2005"),
    ("en", "the 1990s, 1960’s", "the 19 nineties, 19 sixties"), ("en", "her 30s", "her thirties"),
    ("en", "1847 sheep", "1847 sheep"), ("en", "a book of 1250 pages", "a book of 1250 pages"),
    ("en", "wait 30s", "wait 30 s"), ("en", "ToS at 90º", "T o S at 90 degrees"),
    ("en", "www.a.es/b.go", "www dot a dot e s slash b dot go"), ("de", "seit 1847", "seit 18 hundert 47"),
    ("de", "die 80er", "die achtziger"),
    ("de", "um 1:00", "um ein Uhr"), ("de", "1 Uhr", "ein Uhr"), ("de", "10 000", "10000"),
    ("pt_BR", "vitamina C.", "vitamina c."), ("de", "1 h", "eine Stunde"), ("fr", "21:00", "vingt-et-une heures"),
    ("es", "21 €", "veintiún euros"), ("es", "200 £", "doscientas libras"), ("es", "31 h", "treinta y una horas"),
    ("pt_BR", "02:00", "duas horas"), ("pt_BR", "2 km", "2 quilômetros"), ("ja", "04:10", "よじじゅっぷん"),
  ])
  func whatTheEngineIsGiven(locale: String, text: String, words: String) { #expect(spoken(text, locale) == words) }

  @Test(arguments: [
    ("en", "5/6/27", "5 slash 6 slash 27"), ("en", "2023-02-30", "2023 dash 02 dash 30"),
    ("en", "a song of 3:00", "a song of 3 colon 00"), ("en", "a ratio of 16:10", "a ratio of 16 colon 10"),
    ("de", "Joh 3:16", "Joh 3 Doppelpunkt 16"), ("en", "a.c:12:30", "a dot c colon 12 colon 30"),
    ("en", "log-2023-06-10.txt", "log dash 2023 dash 06 dash 10 dot txt"), ("en", "5m, 802.11g", "5m, 802.11g"),
    ("en", "12 W Main", "12 W Main"), ("en", "I gave Jan 5 dollars", "I gave Jan 5 dollars"),
    ("es", "al mar 3 veces", "al mar 3 veces"), ("en", "It lasts 10:00", "It lasts 10 colon 00"),
    ("de", "Es endete 20:15", "Es endete 20 Doppelpunkt 15"), ("ja", "ひりつ、スコアは16:10", "ひりつ、スコアは16 コロン 10"),
    ("en", "zone -05:00", "zone minus 05 colon 00"), ("en", "No. 10 minutes is long", "No. 10 minutes is long"),
    ("en", "2 V-neck, int 21h", "2 V-neck, int 21h"), ("en", "The Book I Read", "The Book I Read"),
    ("en", "Paul V Smith", "Paul V Smith"), ("en", "4521-11-12", "4521 dash 11 dash 12"),
    ("en", "the part I like", "the part I like"),
    ("en", "tell Henry I am", "tell Henry I am"), ("en", "Malcolm X, Appendix C", "Malcolm X, Appendix C"),
    ("en", "John X. Doe", "John X. Doe"), ("en", "01-02-2020", "01 dash 02 dash 2020"), ("en", "----------", "10 dash"),
  ])
  func whatCouldBeTwoThingsStaysAsWritten(locale: String, text: String, printed: String) {
    #expect(say(text, locale).text == printed)
  }

  @Test func aJapaneseSpeedSaysItsHourOnce() { #expect(!say("時速60km/h", "ja").text.contains("毎時")) }

  @Test func codeAndSpellingStayLiteral() {
    let code = say("Henry VIII 10:05 5 km", settings: ["punctuation": "all"])
    #expect(code.text == "Henry VIII 10 colon 05 space 5 km")
    #expect(environment().narrator.text(.spelled("10:05")) == "1, 0, colon, 0, 5")
  }

  @Test func everyFileModeHasWordsOfItsOwn() {
    let narrator = environment().narrator
    let each = ["---", "r--", "rw-", "r-x", "rwx", "-w-"]
    let modes = each.flatMap { owner in each.flatMap { group in each.map { "d" + owner + group + $0 } } }
    #expect(Set(modes.map { narrator.text(.text($0 + " 2")) }).count == modes.count)
  }

  @Test(arguments: VoicesFolder.languages) func everyLanguageHasTheRules(code: String) throws {
    let rules = try #require(Language.shipped(code)).numberRules
    let units = Table.shared("units.txt").map { "unit." + $0.entry.text }
    let own = rules.filter { $0.key.hasPrefix("symbol.") }.map { "unit." + $0.value.text }
    let modes = Language.english.numberRules.keys.filter { $0.hasPrefix("mode.") }
    let needed = units + own + modes + ["date", "time", "time.hour", "time.sharp", "time.seconds", "number-sign"]
    #expect(needed.filter { rules[$0] == nil } == [])
  }
}
