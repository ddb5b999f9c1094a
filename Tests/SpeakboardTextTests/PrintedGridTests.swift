import SpeakboardRandom
import Testing

@testable import SpeakboardText

/// Tables in a terminal's text.
@Suite struct PrintedGridTests {
  /// The header, or nil, and the cells of the line that has `word`. The table stands between two prompts.
  func read(_ table: String, at word: String, prompt: String = "al@home:~$ ") -> (header: [String]?, row: [String])? {
    let text = "\(prompt)list all\n\(table)\n\(prompt)"
    let buffer = TextBuffer(text)
    let offset = text.firstRange(of: word).map { text[..<$0.lowerBound].utf8.count } ?? 0
    guard let grid = Syntax.terminal.grid(at: offset, in: buffer), let row = grid.row(at: offset) else { return nil }
    let values = { (row: TableRow) in row.cells.indices.map { grid.value(at: $0, of: row) } }
    return (grid.header.map(values), values(row))
  }

  @Test(
    arguments: [
      "┌────┬──────┬──────┐\n│ id │ name │ note │\n├────┼──────┼──────┤\n│ 1  │      │ x y  │\n│ 2  │ Al   │      │\n└────┴──────┴──────┘",
      "+----+------+------+\n| id | name | note |\n+----+------+------+\n| 1  |      | x y  |\n| 2  | Al   |      |\n+----+------+------+",
      " id | name | note\n----+------+------\n  1 |      | x y\n  2 | Al   |\n(2 rows)",
      "id  name  note\n--  ----  ----\n1         x y\n2   Al",
      "id  name  note\n1         x y\n2   Al",
      "id|name|note\n1||x y\n2|Al|",
    ], ["al@home:~$ ", "[al@home etc]# ", "sqlite> ", "db=# ", "(env) al@home:~$ "])
  func everyStyleOfTableGivesTheSameCells(table: String, prompt: String) {
    #expect(read(table, at: "x y", prompt: prompt)?.header == ["id", "name", "note"])
    #expect(read(table, at: "x y", prompt: prompt)?.row == ["1", "", "x y"])
    #expect(read(table, at: "Al", prompt: prompt)?.row == ["2", "Al", ""])
  }

  @Test(arguments: ["/", "/media/My Disk"]) func aNameOfTwoWordsIsOneColumn(mount: String) {
    let table =
      "Filesystem      Size  Used Use% Mounted on\ntmpfs            12G     0   0% /\n/dev/vda        252G   21G  23% \(mount)"
    #expect(read(table, at: "vda")?.header == ["Filesystem", "Size", "Used", "Use%", "Mounted on"])
    #expect(read(table, at: "vda")?.row == ["/dev/vda", "252G", "21G", "23%", mount])
  }

  @Test func aValueThatIsTooWideKeepsItsRowUnderTheRightNames() {
    let table = """
      USER   PID    VSZ   RSS TTY   STAT COMMAND
      root     1  63428 13412 ?     Ss   init splash
      al    4021 1186543210 913412 pts/0 Sl+ browser --new window
      """
    #expect(
      read(table, at: "4021")?.row == ["al", "4021", "1186543210", "913412", "pts/0", "Sl+", "browser --new window"])
  }

  @Test func aListingHasNoHeaderAndItsNamesMayHaveSpaces() {
    let table = """
      total 8
      drwxr-xr-x 2 al al 4096 Jan  2 03:23 a
      -rw-r--r-- 1 al al   12 May 25  2023 my notes.txt
      """
    #expect(read(table, at: "notes")?.header == nil)
    #expect(
      read(table, at: "notes")?.row == ["-rw-r--r--", "1", "al", "al", "12", "May", "25", "2023", "my notes.txt"])
  }

  @Test(arguments: 1...4) func theCellsOfAnyRowHoldAllItsWordsInOrder(seed: Int) {
    var random = SeededRandom(seed: seed)
    let pieces = ["ab", "NAME", "12", "日本", " ", " ", "   ", "|", "│", "----", "$ ", "\n", "\n"]
    var rowsFound = 0
    for _ in 0..<150 {
      let buffer = TextBuffer((0..<24).map { _ in random.pick(pieces) }.joined())
      for start in sequence(first: 0, next: buffer.nextLineStart) {
        guard let grid = Syntax.terminal.grid(at: start, in: buffer), let row = grid.row(at: start) else { continue }
        let cells = row.cells.indices.map { grid.value(at: $0, of: row) }
        #expect(cells.joined().filter(\.isWordPart) == buffer.string(in: row.range).filter(\.isWordPart))
        rowsFound += 1
      }
    }
    #expect(rowsFound > 0)
  }

  @Test func theSidesOfBoxesAreNoBlankCells() {
    #expect(RuledRow.valuesWithBlanks(in: "│ │ a Apple │ │") == nil)
    #expect(RuledRow.valuesWithBlanks(in: "│ 1 │   │ x │") == ["1", "", "x"])
  }

  @Test func wideCharactersTakeTwoColumns() {
    #expect(read("NAME      TOWN  AGE\n山田太郎        41\nAl        York  7", at: "41")?.row == ["山田太郎", "", "41"])
  }

  @Test(arguments: ["Reading package lists and building the tree\nThe following will be installed now", "cat a | sort"])
  func proseIsNoTable(text: String) { #expect(read(text, at: String(text.prefix(5))) == nil) }
}
