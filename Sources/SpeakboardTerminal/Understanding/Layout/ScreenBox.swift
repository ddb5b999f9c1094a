import SpeakboardText

/// A frame that a program has drawn, around a dialog, a pane or a field.
struct ScreenBox: Hashable, Sendable {
  /// The box with its frame. One that runs off the screen has its last row just below the screen.
  let frame: ScreenArea
  let title: String

  var inside: ScreenArea {
    ScreenArea(rows: frame.rows.dropFirst().dropLast(), columns: frame.columns.dropFirst().dropLast())
  }

  /// In the order of their top left corners, so a box comes before those inside it.
  static func all(on screen: TerminalScreen) -> [ScreenBox] {
    screen.rows.indices.dropLast().flatMap { row in
      let cells = screen.rows[row].cells
      return cells.indices.filter { cells[$0].isDrawing }.compactMap { ScreenBox(top: row, left: $0, on: screen) }
    }
  }

  static func outermost(of boxes: [ScreenBox]) -> [ScreenBox] {
    boxes.filter { own in !boxes.contains { $0 != own && $0.frame.contains(own.frame) } }
  }

  private init?(top: Int, left: Int, on screen: TerminalScreen) {
    let isSide = { (row: Int, column: Int) in screen.rows[row][column].isOne(of: Marks.boxSides) }
    let isLid = { (row: Int, column: Int) in screen.rows[row][column].isOne(of: Marks.blockLids) }
    let edge = screen.rows[top]
    let isOfBlocks = isSide(top, left) && isLid(top, left + 1)
    guard isOfBlocks || edge[left].isOne(of: Marks.boxTops) else { return nil }
    let corner = (left + 2..<max(screen.columns, left + 2)).first { column in
      isOfBlocks
        ? isSide(top, column) : edge[column].isOne(of: Marks.boxTopEnds) || edge[column].isOne(of: Marks.boxTops)
    }
    // Where the top runs into another box, that box hides this one's corner.
    guard let right = corner, !edge[right].isOne(of: Marks.boxTops) else { return nil }
    let isPair = Marks.rightSidesByLeft[edge[left].character] == edge[right].character
    guard !isOfBlocks || (isPair && edge[right - 1].isDrawing) else { return nil }
    // A scroll bar may take the place of the right side.
    guard isSide(top + 1, left), screen.rows[top + 1][right].isDrawing else { return nil }
    let below = screen.rows.indices.dropFirst(top + 1)
    let last = below.first { !isSide($0, left) || (isOfBlocks && isLid($0, left + 1) && isLid($0, right - 1)) }
    let bottom = last ?? screen.rows.count
    frame = ScreenArea(rows: top..<bottom + 1, columns: left..<right + 1)
    // Beside a title, a frame may hold small controls that have no words.
    let parts = edge.text(in: left + 1..<right).split(whereSeparator: Borders.isDrawing)
    let titles = parts.filter { $0.contains(where: \.isWordPart) || $0.count <= 3 && $0.first == " " }
    title = Borders.removed(from: titles.joined(separator: " ").split(separator: "|").joined())
  }
}

extension TerminalScreen {
  func framePen(of box: ScreenBox) -> Pen { rows[box.frame.rows.lowerBound][box.frame.columns.lowerBound + 1].pen }
}
