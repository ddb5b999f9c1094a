import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

@Suite(.needsDocuments) struct MathematicsTests {
  static func run(_ text: String) -> String { "<r><t>\(text)</t></r>" }

  @Test(arguments: [
    (
      "<mfrac><mrow><mi>p</mi><mo>+</mo><mn>1</mn></mrow><mi>q</mi></mfrac>",
      "<f><num>\(run("p+1"))</num><den>\(run("q"))</den></f>", "fraction p plus 1, over q, end fraction"
    ),
    (
      "<msup><mi>b</mi><mrow><mi>n</mi><mo>-</mo><mn>1</mn><mn>2</mn></mrow></msup>",
      "<sSup><e>\(run("b"))</e><sup>\(run("n-1"))\(run("2"))</sup></sSup>", "b with exponent n minus 12, end exponent"
    ),
    (
      "<mroot><mi>X</mi><mn>3</mn></mroot>", "<rad><deg>\(run("3"))</deg><e>\(run("X"))</e></rad>",
      "cube root of capital x, end root"
    ),
    (
      "<munderover><mo>&sum;</mo><mi>k</mi><mi>n</mi></munderover><msub><mi>x</mi><mi>k</mi></msub>",
      """
      <nary><naryPr><chr val='∑'/></naryPr><sub>\(run("k"))</sub><sup>\(run("n"))</sup>
      <e><sSub><e>\(run("x"))</e><sub>\(run("k"))</sub></sSub></e></nary>
      """, "sum from k to n of, x sub k"
    ),
    (
      "<mfenced><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable></mfenced>",
      "<d><e><m><mr><e>\(run("1"))</e><e>\(run("2"))</e></mr></m></e></d>",
      "left paren matrix of 1 row, row 1, 1, column 2, 2, end matrix, right paren"
    ),
    (
      "<mi>sin</mi><mo>&ApplyFunction;</mo><mover><mi>𝑥</mi><mo>^</mo></mover>",
      "<func><fName><r><rPr><sty val='p'/></rPr><t>sin</t></r></fName><e><acc><e>\(run("x"))</e></acc></e></func>",
      "sine x with hat above"
    ),
  ]) func bothNotationsSayTheSame(mathML: String, word: String, speech: String) throws {
    #expect(try SampleDocument.page("<math>\(mathML)</math>").heard() == [speech])
    #expect(try SampleDocument.word("<p><oMath>\(word)</oMath></p>").heard() == [speech])
  }

  @Test(arguments: [
    (["half of x"], ["half of x"]), (["\\frac{x}{2}"], ["x over 2"]),
    (["no text given", "no text given"], ["x over 2", "x over 3"]),
  ]) func anAuthorsWordsComeFirst(words: [String], speech: [String]) throws {
    let page = zip(words, 2...).map { "<p><math alttext='\($0)'><mfrac><mi>x</mi><mn>\($1)</mn></mfrac></math>" }
    #expect(try SampleDocument.page(page.joined()).heard() == speech)
  }
}
