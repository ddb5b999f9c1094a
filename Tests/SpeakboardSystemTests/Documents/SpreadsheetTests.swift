import SpeakboardCore
import SpeakboardHarness
import Testing

@testable import LinuxSupport
@testable import PortableSupport
@testable import SpeakboardTesting

@Suite(.needsDocuments) struct SpreadsheetTests {
  static func cell(_ place: String, _ text: String) -> String {
    "<c r='\(place)' t='inlineStr'><is><t>\(text)</t></is></c>"
  }
  static func cell(_ text: String) -> String { "<table-cell><p>\(text)</p></table-cell>" }

  /// The same workbook in each format.
  static let workbooks: [SampleDocument] = [
    .excel(
      [
        "Bills": """
        <sheetData><row r="1">\(cell("B1", "Statement"))</row>
        <row r="3">\(cell("B3", "Day"))\(cell("C3", "Kind"))\(cell("D3", "Sum"))</row>
        <row r="4"><c r="B4" s="1"><v>46449</v></c><c r="C4" t="s"><v>0</v></c><c r="D4"><v>0.30000000000000004</v></c></row>
        <row r="5">\(cell("B5", "Total"))<c r="D5"><f>D4</f><v>7</v></c></row></sheetData>
        <mergeCells><mergeCell ref="B5:C5"/></mergeCells>
        """,
        "Spare": "<sheetData/>",
      ], code: "dd/mm/yy"),
    .openDocument(
      """
      <table name="Bills"><table-row><table-cell/>\(cell("Statement"))</table-row><table-row/>
      <table-row><table-cell/>\(cell("Day"))\(cell("Kind"))\(cell("Sum"))</table-row>
      <table-row><table-cell/><table-cell date-value="2027-03-03"><p>03/03/27</p></table-cell>\(cell("Shared"))\(cell("0.3"))</table-row>
      <table-row><table-cell/><table-cell number-columns-spanned="2"><p>Total</p></table-cell><covered-table-cell/>\(cell("7"))</table-row>
      <table-row number-rows-repeated="1048000"><table-cell number-columns-repeated="16384"/></table-row></table>
      <table name="Spare"/>
      """, isSheet: true),
  ]

  @Test(arguments: workbooks) func sheetsAreTablesUnderHeadings(workbook: SampleDocument) throws {
    var reader = try workbook.reader()
    #expect(
      reader.readingOn() == [
        "Bills", "Statement", "Day, Kind, Sum", "March 3rd, 2027, Shared, 0.3", "Total, 7", "Spare",
      ])
    #expect(try reader.keys("t down") == ["Spare, heading level 1, 2 of 2"])
    #expect(try reader.keys("escape b c c tab") == ["Kind, Shared"])
    #expect(try reader.keys("c tab") == ["Sum, 7"])
  }

  @Test(arguments: [
    ("0.0%", "0.256", "25.6%"), ("#,##0.00\\ [$€-407]", "-1234.5", "-1234.50 €"),
    ("\"$\"0.00", "2.675", "$2.68"),
    ("#,##0.00\\ [$€-407];[Red]-0", "-1234.5", "-1235"), ("00000", "501", "00501"), ("0\" kg\"", "3", "3 kg"),
    ("0.0,,\"M\"", "2500000", "2.5M"),
    ("h:mm AM/PM", "0.75", "18:00"),
    ("[h]:mm", "1.5", "36:00"), ("m/d/yy h:mm", "46449.5", "2027-03-03 12:00"), ("d", "59", "1900-02-28"),
    ("mmm yyyy", "46449", "March 2027"),
    ("0\" CR\";0\" DR\"", "-20", "20 DR"), ("0;[Red]\\(0\\)", "-5", "-5"), ("\"Yes\";;\"No\"", "0", "No"),
    ("[>=1000000]0.0,,\"M\";[>=1000]0.0,\"K\";0", "1500", "1.5K"), ("mm:ss", "0.000694444", "00:01:00"),
    ("mm:ss.00", "0.000714", "00:01:01.69"),
    ("0.00E+00", "12345", "12345"), ("[Blue]General", "1.5", "1.5"), ("0\" days\"", "4", "4 days"),
  ]) func aNumberIsShownAsItsFormatSays(code: String, value: String, text: String) throws {
    let sheet = SampleDocument.excel(
      ["A": "<sheetData><row><c s='1'><v>\(value)</v></c></row></sheetData>"], code: code)
    #expect(try sheet.reader().text == "# A\n\n" + text)
  }

  @Test(arguments: [
    SampleDocument.excel([
      "A": """
      <cols><col min="2" max="2" hidden="1"/></cols><sheetData><row r="1">\(cell("A1", "Seen"))\(cell("B1", "Aside"))</row>
      <row r="2" hidden="1">\(cell("A2", "Below"))</row></sheetData>
      """
    ]),
    .openDocument(
      """
      <table name="A"><table-column/><table-column visibility="collapse"/><table-row>\(cell("Seen"))\(cell("Aside"))</table-row>
      <table-row visibility="collapse">\(cell("Below"))</table-row></table>
      """, isSheet: true),
  ]) func hiddenRowsAndColumnsAreTold(workbook: SampleDocument) throws {
    #expect(try workbook.heard() == ["A", "Seen, hidden text Aside", "hidden text Below"])
  }

  @Test func aSheetsLinksAndFooterAreKept() throws {
    let rest =
      "<hyperlink ref='A1' location='B!A1'/><headerFooter><oddFooter>&amp;CIn thousands</oddFooter></headerFooter>"
    var reader = try SampleDocument.excel([
      "A": "<sheetData><row>\(Self.cell("A1", "Go"))</row></sheetData>" + rest, "B": "",
    ]).reader()
    #expect(reader.readingOn() == ["A", "Go", "page footer, In thousands.", "B"])
    #expect(try reader.keys("k enter") == ["B, heading level 1"])
  }

  @Test(arguments: [("value='-7'", "7 kg", "-7 kg"), ("date-value='2024-03-01'", "2024", "2024")])
  func aShownValueIsKeptUnlessItMisleads(value: String, shown: String, text: String) throws {
    let table = "<table name='A'><table-row><table-cell \(value)><p>\(shown)</p></table-cell></table-row></table>"
    #expect(try SampleDocument.openDocument(table, isSheet: true).reader().text == "# A\n\n" + text)
  }

  @Test func aWorkbookWhoseStringsAreDamagedIsRefused() throws {
    let sandbox = try Sandbox()
    var workbook = Self.workbooks[0]
    workbook.parts["xl/sharedStrings.xml"] = "<sst>"
    #expect(sandbox.refusal(of: try workbook.write(in: sandbox)) == "it is damaged, or not what its name says")
  }

  @Test func aDecimalIsWrittenAsTheUserWould() throws {
    let sheet = SampleDocument.excel(["A": "<sheetData><row><c><v>3.142</v></c></row></sheetData>"])
    #expect(try sheet.reader(locale: "de_DE").text.hasSuffix("3,142"))
  }

  @Test func aSheetThatRepeatsPastTheLimitSaysWhereItIsCut() throws {
    let sandbox = try Sandbox()
    let row =
      "<table-row number-rows-repeated='1000000'>\(Self.cell(String(repeating: "a", count: 1 << 20)))</table-row>"
    let opening = try sandbox.opening(
      of: SampleDocument.openDocument("<table>\(row)</table>", isSheet: true).write(in: sandbox))
    let end = opening.document.buffer.count
    #expect(opening.document.buffer.string(in: end - 50..<end).hasSuffix("past the size limit, and left out]"))
    #expect(opening.notes.map(Narrator.english.text) == ["Stopped at the limit of 64 megabytes. The rest is left out."])
  }
}
