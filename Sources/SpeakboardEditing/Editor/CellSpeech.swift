import SpeakboardNarration
import SpeakboardText

/// Moves through a table by cell, and says the header when the column changes.
package struct CellSpeech: Sendable {
  /// Where the last move landed. The column is kept because, in a short row, the caret cannot show a later column.
  private var last: (caret: Int, column: Int, header: TableRow?)?

  package init() {}

  /// The columns, each with its cell in the caret's row.
  package static func menu(of grid: any Grid, in document: Document) -> Event {
    guard let row = grid.row(at: document.caret) ?? grid.header else { return .refuse(.noOutline) }
    let items = (0..<width(of: row, in: grid)).map { column in
      let content = content(at: column, of: row, in: grid, withHeader: true)
      let start = start(of: column, in: row, of: document.buffer)
      var item = Menu.Item(content, .document(.jump(to: start, saying: [.say(content)])))
      if let header = grid.header { item.names = [grid.value(at: column, of: header)] }
      return item
    }
    return .open(Menu(.phrase(.columnsTitle), items: items))
  }

  /// The column's header and the row's first cell, for Where am I.
  package static func place(in grid: any Grid, of document: Document) -> [Content] {
    guard let row = grid.row(at: document.caret) else { return [] }
    let column = name(of: row.column(at: document.caret), under: grid.header, in: grid)
    let names = ["column": column, "row": grid.content(at: 0, of: row)]
    return [.phrase(.cellPlace, names)]
  }

  /// Makes the caret's row the header of its table.
  package static func chooseHeader(in document: Document, syntax: inout Syntax) -> Event {
    var chosen = syntax
    chosen.headerLine = document.buffer.lineNumber(at: document.caret)
    guard let grid = chosen.grid(at: document.caret, in: document.buffer), let row = grid.row(at: document.caret) else {
      return .refuse(.notInTable)
    }
    guard grid.header == row else { return .refuse(.notHere) }
    syntax = chosen
    let names = row.cells.indices.map { grid.content(at: $0, of: row) }
    return .say(.headerChosen, ["text": .list(names)])
  }

  package mutating func move(by command: Command, in document: inout Document, syntax: Syntax) -> [Event] {
    guard let grid = syntax.grid(at: document.caret, in: document.buffer), var row = grid.row(at: document.caret) else {
      return [.refuse(.notInTable)]
    }
    var column = row.column(at: document.caret)
    if let last, last.caret == document.caret { column = last.column }
    if command == .nextCell || command == .previousCell {
      column += command == .nextCell ? 1 : -1
      guard (0..<Self.width(of: row, in: grid)).contains(column) else {
        return [.edge(column < 0 ? .rowStart : .rowEnd)]
      }
    } else {
      guard let next = command == .cellBelow ? grid.row(after: row) : grid.row(before: row) else {
        return [.edge(command == .cellBelow ? .bottom : .top)]
      }
      row = next
    }
    let header = grid.header
    let isNewColumn =
      last?.column != column || last?.header != header || command == .nextCell || command == .previousCell
    document.jump(to: Self.start(of: column, in: row, of: document.buffer))
    last = (document.caret, column, header)
    return [.say(Self.content(at: column, of: row, in: grid, withHeader: isNewColumn))]
  }

  private static func width(of row: TableRow, in grid: any Grid) -> Int {
    max(row.cells.count, grid.header?.cells.count ?? 0)
  }

  private static func start(of column: Int, in row: TableRow, of buffer: TextBuffer) -> Int {
    guard column < row.cells.count else { return row.range.upperBound }
    let cell = row.cells[column]
    return buffer.skip(from: cell.lowerBound, upTo: cell.upperBound) { $0 == " " }
  }

  private static func content(at column: Int, of row: TableRow, in grid: any Grid, withHeader: Bool) -> Content {
    var value = grid.content(at: column, of: row)
    // Without the word, a merged cell's value would seem to be there twice.
    if row.merged[column] != nil { value = .list([value, .phrase(.mergedCell)]) }
    guard withHeader, let top = grid.header, row.range.lowerBound > top.range.lowerBound else { return value }
    return .list([name(of: column, under: top, in: grid), value])
  }

  /// The column's name, after that of its group if it is in one.
  private static func name(of column: Int, under header: TableRow?, in grid: any Grid) -> Content {
    var names: [Content] = []
    if let groups = header.flatMap(grid.groups), let start = grid.group(of: column, in: groups) {
      names.append(grid.content(at: start, of: groups))
    }
    if let top = header, !grid.value(at: column, of: top).isEmpty {
      let own = grid.content(at: column, of: top)
      if names != [own] { names.append(own) }
    }
    return names.isEmpty ? .phrase(.columnNumber, ["number": .number(column + 1)]) : .list(names)
  }
}

extension Grid {
  func content(at column: Int, of row: TableRow) -> Content {
    guard let (text, range) = markedValue(at: column, of: row) else { return .cell(value(at: column, of: row)) }
    return MarkedSpeech.content(of: range, in: text, isCell: true) ?? .cell("")
  }
}
