import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardDocuments
@testable import SpeakboardTesting

@Suite(.needsPDF) struct PDFTests {
  static let filler = "The counts were taken by hand at the same gate every morning."
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @discardableResult
  func pdf(_ source: String) throws -> String {
    try sandbox.run(["sh", "-c", "groff -t -Tpdf > a.pdf"], input: ".nf\n" + source)
    return sandbox.path("a.pdf")
  }

  @Test func runningHeadsAndNumbersBecomePages() throws {
    let bodies = ["By the end of the season the farm had sold a total of", "ninety lambs.", Self.filler]
    let pages = zip(bodies, 7...).map { "Valley Survey\n.sp 3\n\($0)\n.sp 5\n\($1)\n" }
    var reader = try sandbox.reader(of: pdf(pages.joined(separator: ".bp\n")))
    let sentence = "By the end of the season the farm had sold a total of ninety lambs."
    #expect(reader.readingOn() == [sentence, Self.filler, "page header, Valley Survey"])
    #expect(try reader.answer("#", with: "8") == ["page 8, ninety lambs."])
  }

  @Test func figuresThatOnlyLookLikePageNumbersStay() throws {
    let pages = (101...103).map { "Invoice \($0)\n.sp 3\n\(Self.filler)\n" }
    #expect(try sandbox.reader(of: pdf(pages.joined(separator: ".bp\n"))).text.contains("Invoice 102"))
  }

  @Test func leadersAreSilentAndARaisedNumberStandsApart() throws {
    let reader = try sandbox.reader(
      of: pdf(
        "Routes ............ 14\nInns . . . . . . . 15\n.sp\nWe keep 40\\u\\s-42\\s+4\\d sheep on 10\\u\\s-4-3\\s+4\\d acres\n"
      ))
    #expect(
      reader.readingOn() == [
        "Routes, 14.", "Inns, 15.", "We keep 40, superscript 2, sheep on 10, superscript minus 3, acres",
      ])
  }

  @Test func aStatementsRowsStayWhole() throws {
    let rows = "Day|What|Out|In\nMon|Direct debit for gas and for light|300|\n|and water||\nTue|Refund||15\n"
    let reader = try sandbox.reader(of: pdf(".TS\ntab(|);\nl8 l8 l8 l.\n" + rows + ".TE\n"))
    #expect(
      reader.readingOn() == [
        "Day, What, Out, In", "Mon, Direct debit for gas and for light and water, 300, blank", "Tue, Refund, blank, 15",
      ])
  }

  @Test func theFilesOwnOutlineIsUsed() throws {
    var reader = try sandbox.reader(
      of: pdf(".pdfbookmark 1 Ferry\nWater.\n.bp\n.pdfbookmark 2 Inn\nRoad.\n.sp 2\nInn\n"))
    #expect(try reader.keys("t down") == ["Inn, heading level 2, 2 of 2"])
    #expect(try reader.keys("enter") == ["Inn"])
  }

  @Test func everyPartOfALongFileIsRead() throws {
    let words = (0..<230).map { "Sheep " + String($0, radix: 26).map { "\($0)z" }.joined() + "." }
    #expect(try sandbox.reader(of: pdf(words.joined(separator: "\n.bp\n"))).text == words.joined(separator: "\n\n"))
  }

  @Test(arguments: [
    ("ןחבמ הז", true, "זה מבחן"), (".(ןחבמ) 12.5 Big Ben הז", true, "זה Big Ben 12.5 (מבחן)."),
    ("say םלוע 12 םולש now", false, "say שלום 12 עולם now"), ("ﺏﺎﺑ", true, "باب"),
  ]) func rightToLeftTextIsInReadingOrder(shown: String, isRightToLeft: Bool, text: String) {
    #expect(ReadingOrder.text(ofShown: shown, isRightToLeft: isRightToLeft) == text)
  }

  @Test(.needs("tesseract")) func aScanIsRecognisedOrNamed() throws {
    try pdf(".ps 14\n.sp 2\n" + Self.filler)
    let scan =
      "pdftoppm -r 150 -H 300 -singlefile -png a.pdf scan && tesseract scan.png scan -c tessedit_char_whitelist=@ pdf"
    try sandbox.run(["sh", "-c", scan])
    let reader = try sandbox.reader(of: sandbox.path("scan.pdf"))
    #expect(reader.phrases.contains("1 page is recognised text, which may have mistakes"))
    #expect(reader.readingOn() == ["recognised text", Self.filler])

    try sandbox.run(["sh", "-c", "mkdir bin && ln -s $(dirname $(command -v pdfinfo))/pdf* bin"])
    sandbox.environment["PATH"] = sandbox.path("bin")
    let lines = try sandbox.speakboard("read", "scan.pdf", "--no-speech").lines
    #expect(lines[1].hasPrefix("reading its scanned pages needs"))
    #expect(lines[2] == "scanned page, not read")
  }
}
