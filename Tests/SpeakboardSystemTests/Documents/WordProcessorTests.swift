import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

@Suite(.needsDocuments) struct WordProcessorTests {
  static func run(_ text: String, _ properties: String = "") -> String {
    "<r><rPr>\(properties)</rPr><t>\(text)</t></r>"
  }

  /// The same letter in each format.
  static let letters: [SampleDocument] = [
    .word(
      """
      <p><pPr><pStyle val="T"/></pPr>\(run("Lease"))</p>
      <p>\(run("We keep 40"))<r><footnoteReference id="2"/></r>\(run(" sheep."))
      <r><AlternateContent><Choice><drawing><txbxContent><p>\(run("No dogs."))</p></txbxContent></drawing></Choice>
      <Fallback><pict><txbxContent><p>\(run("No dogs."))</p></txbxContent></pict></Fallback></AlternateContent></r></p>
      <p>\(run("Pay "))<del><r><delText>600</delText></r></del><ins>\(run("9"))</ins><ins>\(run("00"))</ins>
      \(run(" on "))\(run("Monday", "<strike/>"))\(run(" Friday", "<strike val='0'/>"))<r><commentReference id="0"/></r></p>
      <p><pPr><numPr><numId val="1"/></numPr></pPr>\(run("Rent"))</p>
      <p><pPr><numPr><ilvl val="1"/><numId val="1"/></numPr></pPr>\(run("Water"))</p>
      <tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr><p>\(run("Field"))</p></tc><tc><p>\(run("Acres"))</p></tc></tr>
      <tr><tc><tcPr><vMerge val="restart"/></tcPr><p>\(run("Top"))</p></tc><tc><p>\(run("east"))</p></tc><tc><p>\(run("1"))</p></tc></tr>
      <tr><tc><tcPr><vMerge/></tcPr><p/></tc><tc><p>\(run("west"))</p></tc><tc><p>\(run("2"))</p></tc></tr></tbl>
      <p><r><drawing><docPr/><blip/></drawing></r></p>
      """,
      [
        "styles": "<style styleId='T'><name val='Title'/></style>",
        "footnotes": "<footnote id='2'><p>\(run("By the vet."))</p></footnote>",
        "comments": "<comment id='0' author='Agent'><p>\(run("Too late"))</p></comment>",
        "numbering": """
        <abstractNum abstractNumId="0"><lvl ilvl="0"><start val="4"/><lvlText val="%1."/></lvl>
        <lvl ilvl="1"><numFmt val="lowerLetter"/><lvlText val="%2."/></lvl></abstractNum>
        <num numId="1"><abstractNumId val="0"/></num>
        """,
      ]),
    .openDocument(
      """
      <tracked-changes><changed-region id="d"><deletion><change-info/><p>600</p></deletion></changed-region>
      <changed-region id="i"><insertion/></changed-region></tracked-changes>
      <p style-name="Title">Lease</p>
      <p>We keep 40<note><note-citation>1</note-citation><note-body><p>By the vet.</p></note-body></note> sheep.
      <frame><text-box><p>No dogs.</p></text-box></frame></p>
      <p>Pay <change change-id="d"/><change-start change-id="i"/>9<span>00</span><change-end change-id="i"/> on
      <span style-name="S">Monday</span> Friday<annotation><creator>Agent</creator><p>Too late</p></annotation></p>
      <list style-name="L"><list-item><p>Rent</p><list><list-item><p>Water</p></list-item></list></list-item></list>
      <table><table-header-rows><table-row><table-cell number-columns-spanned="2"><p>Field</p></table-cell>
      <covered-table-cell/><table-cell><p>Acres</p></table-cell></table-row></table-header-rows>
      <table-row><table-cell number-rows-spanned="2"><p>Top</p></table-cell><table-cell><p>east</p></table-cell>
      <table-cell><p>1</p></table-cell></table-row>
      <table-row><covered-table-cell/><table-cell><p>west</p></table-cell><table-cell><p>2</p></table-cell></table-row></table>
      <p><frame><image/></frame></p>
      """,
      styles: """
        <style name="Title"/><style name="S"><text-properties text-line-through-style="solid"/></style>
        <list-style name="L"><n level="1" num-format="1" num-suffix="." start-value="4"/>
        <n level="2" num-format="a" num-suffix="."/></list-style>
        """),
  ]

  @Test(arguments: letters) func nothingIsDroppedUnsaid(letter: SampleDocument) throws {
    let expected = [
      "Lease", "We keep 40, note 1, sheep.", "text box, No dogs.",
      "Pay, deleted 600, inserted 900, on, struck out Monday, Friday, comment, Agent: Too late, end comment", "4. Rent",
      "a. Water.", "Field, Acres", "Top, east, 1", "Top, west, 2", "image with no description", "note 1, By the vet.",
    ]
    #expect(try letter.heard() == expected)
  }

  @Test(arguments: letters) func changesAreCountedAndSteppedThrough(letter: SampleDocument) throws {
    var reader = try letter.reader()
    #expect(reader.phrases.contains("2 tracked changes, 1 comment. d goes to each."))
    let steps = try (0..<4).flatMap { _ in try reader.keys("d") }
    #expect(
      steps == [
        "deleted 600", "inserted 900", "comment, Agent: Too late, end comment", "no more tracked changes or comments",
      ])
    #expect(try reader.keys("D D alt+w") == ["deleted 600"])
    #expect(try (0..<3).flatMap { _ in try reader.keys("alt+f") } == ["deleted 600", "inserted 900", "on"])
  }

  @Test(arguments: letters) func aNoteIsFollowedAndLeadsBack(letter: SampleDocument) throws {
    var reader = try letter.reader()
    #expect(try reader.keys("p enter") == ["note 1, By the vet."])
    #expect(try reader.keys("enter") == ["We keep 40, note 1, sheep."])
    #expect(try reader.keys("b c c tab tab") == ["Acres, 2"])
  }

  @Test func fieldsHeadersAndSymbolsOfWord() throws {
    let field = """
      <r><fldChar fldCharType="begin"/></r><r><instrText> REF end \\h</instrText></r><r><fldChar fldCharType="separate"/></r>
      \(Self.run("the "))\(Self.run("end"))<r><fldChar fldCharType="end"/></r>
      """
    let body =
      "<p>\(Self.run("See "))\(field)</p><p><bookmarkStart name='end'/>\(Self.run("a "))<r><sym font='Symbol' char='F0B1'/></r></p>"
    var reader = try SampleDocument.word(body, ["header": "<p>\(Self.run("Draft"))</p>"]).reader()
    #expect(reader.readingOn() == ["See the end.", "a plus-minus.", "page header, Draft"])
    #expect(try reader.keys("k") == ["the end, link"])
    #expect(try reader.keys("enter") == ["a plus-minus"])
  }

  @Test func initialsTasksAndSplitParagraphsOfWord() throws {
    let body = """
      <p><pPr><framePr dropCap="drop"/></pPr>\(Self.run("O"))</p><p><pPr><rPr><ins/></rPr></pPr>\(Self.run("nce."))</p>
      <p><pPr><numPr><numId val="1"/></numPr></pPr>\(Self.run("Milk"))</p>
      """
    let numbering = """
      <abstractNum abstractNumId="0"><lvl ilvl="0"><numFmt val="bullet"/><lvlText val="☒"/></lvl></abstractNum>
      <num numId="1"><abstractNumId val="0"/></num>
      """
    #expect(
      try SampleDocument.word(body, ["numbering": numbering]).heard() == [
        "Once.", "inserted paragraph mark", "done, Milk",
      ])
  }

  @Test(.needs("pandoc")) func aRarerFormatGoesThroughPandoc() throws {
    let sandbox = try Sandbox()
    let path = try sandbox.write(
      "a.rtf", #"{\rtf1\ansi The caf\'e9 owes \u8364?500{\super{\*\footnote Or {\v far }more.}}.\par}"#)
    #expect(
      try sandbox.reader(of: path).readingOn() == ["The café owes 500 euros, note 1", "1. Or, struck out far, more."])
  }
}
