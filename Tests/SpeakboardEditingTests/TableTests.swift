import Testing

@testable import PortableSupport
@testable import SpeakboardTesting

struct TableTests {
  @Test(arguments: [
    ("a.csv", "Name,Low,High\nAnn,12,100\n\"Bo, b\",,7\n"),
    ("a.CSV", "Name;Low;High\r\nAnn;12;100\r\n\r\nBo, b;\"\";7"),
    ("a.csv", "\"Name\", \"Low\", \"High\"\rAnn, 12, 100\r\"Bo,\rb\", , 7\r"),
    ("a.tsv", "Name\tLow\tHigh\nAnn\t12\t100\nBo, b\t\t7\n"),
    ("a.txt", "Name\tLow\tHigh\nAnn\t12\t100\nBo, b\t\t7\n"),
    ("a.csv", "Name|Low|High\nAnn|12|100\nBo, b||7\n"),
    ("piped", "Name | Low | High\nAnn | 12 | 100\nBo, b | | 7\n"),
    ("a.md", "| Name | Low | High |\n|:--|--|--:|\n| Ann | 12 | 100 |\n| Bo, b |  | `7` |\n\nText\n"),
    ("a.md", "Name | Low | High\r\n--|--|--\r\nAnn | 12 | 100\r\nBo, b | | 7"),
  ]) func cellsAreSaidWithTheirHeaders(name: String, text: String) throws {
    var reader = Reader(text, named: name)
    #expect(try reader.keys("alt+8") == ["Name, Ann"])
    #expect(try reader.keys("ctrl+l") == ["Ann, 12, 100"])
    #expect(try reader.keys("alt+6") == ["Low, 12"])
    #expect(try reader.keys("alt+8") == ["blank"])
    #expect(try reader.keys("alt+8") == ["bottom"])
    #expect(try reader.keys("alt+6") == ["High, 7"])
    #expect(try reader.keys("alt+6") == ["end of row"])
    #expect(try reader.keys("alt+5 alt+5") == ["Name, Bo, b"])
    #expect(try reader.keys("alt+7") == ["Ann"])
    #expect(try reader.keys("alt+7 alt+7") == ["top"])
  }

  @Test(arguments: ["Account,12345\nPeriod,March\n", "Account,12345,,\nPeriod,March,,\n,,,\n", "Account;12345\n\n"])
  func aHeaderIsFoundUnderAPreamble(preamble: String) throws {
    var reader = Reader(preamble + "Date,Payee,Out,In\n^1 May,Baker,3,\n2 May,Pay,,9\n", named: "a.csv")
    #expect(try reader.keys("alt+6") == ["Payee, Baker"])
  }

  @Test(arguments: [("Men,,Women,\nOut,In,Out,In", "Women, In, 4"), ("Report,,Private,\nDay,Sum,Out,In", "In, 4")])
  func aColumnIsNamedWithItsGroup(top: String, speech: String) throws {
    var reader = Reader(top + "\n1,2,^3,4\n", named: "a.csv")
    #expect(try reader.keys("alt+6") == [speech])
  }

  @Test func theUserChoosesAnotherHeader() throws {
    var reader = Reader("Sales,2026\n^Region,Sum\nNorth,4\n", named: "a.csv")
    #expect(try reader.answer("ctrl+p", with: "use-as-header") == ["header is now Region, Sum"])
    #expect(try reader.keys("down alt+6") == ["Sum, 4"])
  }

  @Test(arguments: [
    "\tOne thing.\n\tAnother.\n", "Well, yes\nOh, no\nAh, so\n", "1,000\n2,000\n3,000\n", "a | b\nc | d\n",
  ])
  func aTextIsNoTableForAFewSeparators(text: String) throws {
    var reader = Reader(text)
    #expect(try reader.keys("alt+6") == ["not in a table"])
  }

  @Test(arguments: ["ctrl+l", "alt+s", "shift+end", "ctrl+r"]) func twoCellsAreNeverOneNumber(key: String)
    throws
  {
    var reader = Reader("a,b\n^12,100\n", named: "a.csv")
    try reader.keys(key)
    let spoken = try #require(reader.utterances.last).runs.map(\.text).joined()
    #expect(spoken.contains(/12, 100|12 comma 100/))
  }

  @Test(arguments: [
    "Report,,\n,,\nName,Low,High\nAnn,^12,100\n  \nBo,1,7\n",
    "# Exported today\nName;Low;High\nAnn;^12;100\nBo;1,5;7\n",
    "sep=;\r\nName;Low;High\r\nAnn;^12;100\r\nBo;1;7\r\n",
    ",Low,High\nAnn,^12,100\nBo,1,7\n",
  ]) func theHeaderIsFoundUnderATitle(text: String) throws {
    var reader = Reader(text, named: "a.csv")
    #expect(try reader.keys("alt+6") == ["High, 100"])
    #expect(try reader.keys("alt+8") == ["7"])
  }

  @Test func noWordReachesIntoTheNextCell() throws {
    var reader = Reader("a,b\n12,100^\n", named: "a.csv")
    #expect(try reader.keys("alt+w") == ["100"])
    #expect(try reader.keys("ctrl+w") == ["100, deleted"])
  }

  @Test func aRowOfTwoLinesIsSaidWholeOnce() throws {
    var reader = Reader("a,b\n1,\"up\ndown\"\n", named: "a.csv")
    #expect(try reader.keys("down") == ["1, up down"])
    #expect(try reader.keys("down") == ["down"])
    #expect(try reader.keys("alt+i") == ["b, of 1, line 3, saved, a.csv"])
  }

  @Test func aQuotedNumberIsOne() throws {
    var reader = Reader("a,b\n^1,\"12,100\"\n", named: "a.csv")
    try reader.keys("alt+6")
    #expect(reader.utterances.last?.runs.last?.text == "12100")
  }

  @Test func decimalCommasDoNotPartCells() throws {
    var reader = Reader("Preis, netto;Menge\n^1,5;2,5\n3;4\n", named: "a.csv", locale: "de_DE")
    #expect(try reader.keys("alt+6") == ["Menge, 2,5"])
  }

  @Test func aShortRowKeepsTheColumnAndAStrayQuoteIsText() throws {
    var reader = Reader("a,b,c\n1,2,^3\n5\" disk\n\"7,8,9\n", named: "a.csv")
    #expect(try reader.keys("alt+8") == ["c, blank"])
    #expect(try reader.keys("alt+8") == ["9"])
  }

  @Test func proseIsNoTable() throws {
    var reader = Reader("a | b\n", named: "a.md")
    #expect(try reader.keys("alt+6") == ["not in a table"])
  }
}
