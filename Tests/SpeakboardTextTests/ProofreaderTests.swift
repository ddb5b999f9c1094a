import Foundation
import SpeakboardRandom
import Testing

@testable import SpeakboardText

struct ProofreaderTests {
  static let dictionary: Set<String> = ["the", "cat", "left", "hello", "ran", "dogs", "sat", "postscript", "mat"]

  /// A code that is not shipped gives a language with no tables.
  func proofreader(_ code: String = "en", named name: String = "a.txt", hasDictionary: Bool = false) -> Proofreader {
    let isWord: @Sendable (String) -> Bool = { Self.dictionary.contains($0.lowercased()) }
    return Proofreader(
      language: Language.shipped(code) ?? Language(code: code) { _ in nil },
      syntax: Syntax.of(TextBuffer(), named: name), isWord: hasDictionary ? isWord : nil)
  }

  func slips(in text: String, by proofreader: Proofreader) -> [Slip] {
    let buffer = TextBuffer(text)
    return proofreader.slips(in: buffer.whole, of: buffer)
  }

  func applying(_ mend: Change, to text: String) -> String {
    var buffer = TextBuffer(text)
    buffer.replace(mend.range, with: ArraySlice(mend.text.utf8))
    return buffer.string(in: buffer.whole)
  }

  @Test(arguments: [false, true]) func everySlipOfACarelessLineIsFound(hasDictionary: Bool) {
    let found = slips(
      in: "THe cat.  it sat , on i think teh mat.He LEft.", by: proofreader(hasDictionary: hasDictionary))
    #expect(
      found.map { "\($0.range.lowerBound) \($0.kind) \($0.subject)" } == [
        "0 strayCapitals THe", "8 doubleSpace   ", "10 smallLetter it", "16 spaceBeforeMark ,", "22 smallLetter i",
        "37 noSpaceAfterMark .", "41 strayCapitals LEft",
      ])
  }

  static let mended: [(code: String, text: String, kind: Slip.Kind, mended: String)] = [
    ("en", "One.  Two. Three.", .doubleSpace, "One. Two. Three."),
    ("en", "We met\r\nthe   cat.", .doubleSpace, "We met\r\nthe cat."),
    ("en", "It sat ,on a mat.", .spaceBeforeMark, "It sat, on a mat."),
    ("en", "Is it so ?", .spaceBeforeMark, "Is it so?"),
    ("en", "It sat ( on a mat).", .spaceAfterMark, "It sat (on a mat)."),
    ("en", "It sat,and left.", .noSpaceAfterMark, "It sat, and left."),
    ("en", "It is *good.*Then *go*.", .noSpaceAfterMark, "It is *good.* Then *go*."),
    ("en", "It is good.*Then* go.", .noSpaceAfterMark, "It is good. *Then* go."),
    ("en", "It is *\"good.\"*Then go.", .noSpaceAfterMark, "It is *\"good.\"* Then go."),
    ("en", "It was $3.50,which is so.", .noSpaceAfterMark, "It was $3.50, which is so."),
    ("en", "Ask ann@b.org,then go.", .noSpaceAfterMark, "Ask ann@b.org, then go."),
    ("en", "He said \"go\"and left.", .noSpaceAfterMark, "He said \"go\" and left."),
    ("en", "Ask Mr.Smith.", .noSpaceAfterMark, "Ask Mr. Smith."),
    ("en", "He said,\"Go home.\"", .noSpaceAfterMark, "He said, \"Go home.\""),
    ("en", "\"Go home,\"he said.", .noSpaceAfterMark, "\"Go home,\" he said."),
    ("en", "It sat.\nthen it left.", .smallLetter, "It sat.\nThen it left."),
    ("en", "Dear Ann,\n\nthank you.", .smallLetter, "Dear Ann,\n\nThank you."),
    ("en", "Are you well? we are.", .smallLetter, "Are you well? We are."),
    ("en", "Yes, i’m here.", .smallLetter, "Yes, I’m here."),
    ("en", "> is it so\n\nyes, it is.", .smallLetter, "> is it so\n\nYes, it is."),
    ("en", "My Cat\n\nthe cat sat.", .smallLetter, "My Cat\n\nThe cat sat."),
    ("en", "So do i.", .smallLetter, "So do I."),
    ("en", "It sat. WE left.", .strayCapitals, "It sat. We left."),
    ("en", "IT is late.", .strayCapitals, "It is late."),
    ("en", "So iT is.", .strayCapitals, "So it is."),
    ("en", "It sat. mrs. Lee left.", .smallLetter, "It sat. Mrs. Lee left."),
    ("en", "Ann(my friend) left.", .noSpaceBeforeMark, "Ann (my friend) left."),
    ("en", "Ann (my friend)left.", .noSpaceAfterMark, "Ann (my friend) left."),
    ("en", "tHE cat sat.", .strayCapitals, "The cat sat."),
    ("en", "It sat on thE mat.", .strayCapitals, "It sat on the mat."),
    ("en", "It sat (on a mat. It left.", .unclosed, "It sat (on a mat). It left."),
    ("en", "He said, \"Go home. We left.", .unclosed, "He said, \"Go home.\" We left."),
    ("en", "It sat on a mat) and left.", .unopened, "It sat on a mat and left."),
    ("en", "Go home,” he said.", .unopened, "Go home, he said."),
    ("de", "Er sagte: „Geh heim. Wir gingen.", .unclosed, "Er sagte: „Geh heim.“ Wir gingen."),
    ("de", "Es regnet. über uns.", .smallLetter, "Es regnet. Über uns."),
    ("es", "Hola. Cómo estás?", .unopened, "Hola. ¿Cómo estás?"),
    ("es", "¿Cómo estás. Bien.", .unclosed, "¿Cómo estás? Bien."),
    ("fr", "Voici: un chat.", .noSpaceBeforeMark, "Voici\u{A0}: un chat."),
    ("fr", "Tu viens?", .noSpaceBeforeMark, "Tu viens\u{A0}?"),
    ("fr", "Il dit «oui » et part.", .noSpaceAfterMark, "Il dit «\u{A0}oui » et part."),
    ("fr", "Voici l'HOmme.", .strayCapitals, "Voici l'Homme."),
    ("pt", "Ele veio , e saiu.", .spaceBeforeMark, "Ele veio, e saiu."),
    ("ja", "「こんにちは。彼は言った。", .unclosed, "「こんにちは。」彼は言った。"),
    ("ja", "猫が 、いる。", .spaceBeforeMark, "猫が、いる。"),
    ("it", "Il gatto  dorme.", .doubleSpace, "Il gatto dorme."),
  ]

  @Test(arguments: mended) func aSlipIsNamedAndMended(code: String, text: String, kind: Slip.Kind, mended: String)
    throws
  {
    let found = slips(in: text, by: proofreader(code))
    #expect(found.map(\.kind) == [kind])
    #expect(applying(try #require(found.first?.mends.first), to: text) == mended)
    #expect(slips(in: mended, by: proofreader(code)) == [])
  }

  @Test func aSpanishQuestionIsNotClosedByALaterSentence() {
    #expect(slips(in: "¿Puede ayudarme. Qué bien!", by: proofreader("es")).map(\.kind) == [.unclosed, .unopened])
  }

  static let sound: [(code: String, text: String)] = [
    ("en", "Ann Lee\n12 High St.\nLeeds  LS1 4AP\nYork   YO1 7HH\n\nDear Sir,\n\nThank you.\n\nYours,\nAnn"),
    ("en", "On Monday, Bo wrote:\n> so  it is , i think (\n\nIt is.\n\n-- \nann lee , leeds"),
    ("en", "See https://a.org/b?c=d,e (or www.a.it), ann@a.org, notes.txt, main.c, .bashrc and Node.js."),
    ("en", "It costs 1,000.50 at 10:30 a.m. on Jan. 5, i.e. today, e.g. now, etc. and so on, for 5 lbs. of it."),
    ("en", "Well... it is . . . so … and so on. Thanks :) and sorry :-( but (fine ;) really)."),
    ("en", "The dogs' bowls, 'tis said, were 5' 10\" wide in the '90s, and goin' cheap. It's 'odd'."),
    ("en", "\"It began.\n\n\"It ended,\" he said. \"Why?\" she asked. Oh! how odd."),
    ("en", "McDonald has an iPhone, a PhD, CDs, URLs, PostScript, OAuth, IPv6 and 5 MHz at pH 7."),
    ("en", "Bring:\n1) a cat.\n2) a mat.\na) one\nii. two\n-  milk.\n- eggs.\n\nEither a) this or b) that friend(s)."),
    ("en", "IT staff (re)write it. It IS so. NO WAY. Charles II. was there."),
    ("en", "“ ‘Dear Sir,\n\n“ ‘It is so.’ ”"),
    ("en", "One\n\n“So.\n\nTwo\n\n“So.\n\nThree\n\n“So.\n\nFour\n\n“So."),
    ("en", "Alas, poor man! he fell. Was it so? it was. Poor cat! it left. The end."),
    ("en", "One.  Two.  Three?  Four.  Five."),
    ("en", "Run this:\n\n    cat  a , b\n\nand then `x  ,y (` ends. It is _so_, *very* so."),
    ("de", "Sehr geehrte Frau Alt,\n\nvielen Dank, z. B. am 3. des Monats. „Ja“, »nein«, Lehrer:innen, geht's."),
    ("es", "—¿Vienes? —dijo él—. ¡Sí!, claro. ¿Qué? ¡¡Ya!!\n\n«Empieza.\n\n»Termina»."),
    ("fr", "« Viens\u{202F}! dit-il\u{A0}: il est 10:30 ; quoi ? rien. » M. Roy, au XVe siècle."),
    ("fr", "Oui! Non? Si! Quoi? Voici : rien."),
    ("ja", "「猫（ねこ）だ。」と彼は言った。\n\u{3000}次はiPhoneです。"),
    ("it", "Il sig. rossi dice « ciao » : ecco ! L'IJssel e un po' di più."),
  ]

  @Test(arguments: sound, [false, true]) func soundTextIsLeftAlone(
    _ sample: (code: String, text: String), hasDictionary: Bool
  ) {
    #expect(slips(in: sample.text, by: proofreader(sample.code, hasDictionary: hasDictionary)) == [])
  }

  @Test func onlyTheProseOfMarkdownIsRead() {
    let text = """
      ---
      title: a  b ,c
      ---
      # Notes

      A line that breaks.\u{20}\u{20}
      See [the page](a.html?b,c "x  y"), ![](a.png) and `f( a ,b`.<br>It is **bold**, &amp; so on.

      ```
      x  = ( 1 ,

      THe
      ```

          indented  code ,

      | a  | b , |
      |----|-----|

      - [ ] a task
      1.  an item

      [name]: https://a.org/(x

      The *one* slip , here.
      """
    #expect(slips(in: text, by: proofreader(named: "a.md")).map(\.range.lowerBound) == [text.utf8.count - 8])
  }

  @Test func onlyTheMessageOfACommitIsRead() {
    let text = """
      fix: mend it

      It was  wrong.

      Signed-off-by: ann  lee <a@b.org>
      # on  branch (main
      # ------------------------ >8 ------------------------
      +let a  = ( 1 ,
      """
    #expect(slips(in: text, by: proofreader(named: "COMMIT_EDITMSG")).map(\.range) == [20..<22])
  }

  @Test func theDictionaryTellsNamesFromWords() {
    let text = "It sat. dpkg ran. dogs sat, hELLO."
    #expect(slips(in: text, by: proofreader()).map(\.subject) == ["dpkg", "dogs"])
    #expect(slips(in: text, by: proofreader(hasDictionary: true)).map(\.subject) == ["dogs", "hELLO"])
  }

  @Test(arguments: [" ", "\n", "\n\n"]) func aSearchFindsTheSameSlipsFromEitherSide(separator: String) {
    let filler = String(repeating: "The café (an old one) is “shut”." + separator, count: 300)
    let buffer = TextBuffer([filler, filler, filler].joined(separator: "It sat , then left." + separator))
    let all = proofreader().slips(in: buffer.whole, of: buffer)
    func nearest(in range: Range<Int>, isBackward: Bool) -> Slip? {
      proofreader().nearestSlip(in: range, of: buffer, isBackward: isBackward, progress: JobProgress())
    }
    #expect(all.map(\.kind) == [.spaceBeforeMark, .spaceBeforeMark])
    #expect(nearest(in: buffer.whole, isBackward: false) == all.first)
    #expect(nearest(in: buffer.whole, isBackward: true) == all.last)
    #expect(nearest(in: 0..<filler.utf8.count, isBackward: true) == nil)
  }

  @Test func aStoppedSearchFindsNothing() {
    let buffer = TextBuffer("It  sat.")
    let progress = JobProgress()
    progress.stop()
    #expect(proofreader().nearestSlip(in: buffer.whole, of: buffer, isBackward: false, progress: progress) == nil)
  }

  @Test(arguments: 0..<40) func mendingAPlantedSlipGivesBackTheText(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let sentences = ["The cat sat, and I left.", "Then the café (an old one) shut.", "“Come here,” she said."]
    let planted = [
      ("cat sat", "cat  sat"), ("sat,", "sat ,"), (", and", ",and"), ("The ", "THe "), (" I ", " i "),
      ("Then", "then"), ("(an", "( an"), ("said", "said)"),
    ]
    let text = (sentences + sentences).shuffled(using: &random).map { $0 + random.pick([" ", "\n", "\r\n\r\n"]) }
      .joined()
    let (right, wrong) = random.pick(planted)
    let spoilt = text.replacingCharacters(in: random.pick(text.ranges(of: right)), with: wrong)
    let found = slips(in: spoilt, by: proofreader())
    #expect(found.count == 1)
    #expect(applying(try #require(found.first?.mends.first), to: spoilt) == text)
  }

  @Test(arguments: 0..<60) func inAnyTextAMendChangesOnlyBlanksMarksAndCase(seed: Int) {
    var random = SeededRandom(seed: seed)
    let pieces = "()[]\"'“”‘’«»„「」¿?¡!.,:;*_`<>#-—\\&\n\r\t\0\u{A0}\u{301}。猫5iÉ👍".unicodeScalars.map(String.init)
    let words = [" ", " ", "  ", "\n\n", "the", "THe", "Cat", "a)", "```", "&amp;", "<b>", "...", ". "]
    let text = (0..<200).map { _ in random.pick(random.pick([pieces, words])) }.joined()
    let reader = proofreader(random.pick(VoicesFolder.languages + ["it"]), named: random.pick(["a.txt", "a.md"]))
    func letters(_ text: String) -> [Unicode.Scalar] {
      text.lowercased().unicodeScalars.filter(\.properties.isAlphabetic)
    }
    let found = slips(in: text, by: reader)
    #expect(Set(found.map(\.range.lowerBound)).count == found.count)
    for slip in found {
      #expect(!slip.mends.isEmpty)
      for mend in slip.mends {
        let mended = applying(mend, to: text)
        #expect(letters(mended) == letters(text))
        #expect(!mended.utf8.elementsEqual(text.utf8))
      }
    }
  }
}
