import SpeakboardText

/// A stretch of one row whose ground stands out from the rows around it, as the focused item of a menu does.
struct Highlight: Equatable {
  /// One highlight is clearly stronger than another if it leads by this much.
  static let clearLead: Double = 0.12

  let row: Int
  let columns: Range<Int>
  let ground: Pen.Ground
  let text: String
  let strength: Double

  var start: TerminalScreen.Position { TerminalScreen.Position(row: row, column: columns.lowerBound) }

  static func all(in area: ScreenArea, on screen: TerminalScreen) -> [Highlight] {
    let usual = screen.usualGround(in: area)
    return area.rows.clamped(to: screen.rows.indices).flatMap { row in
      var found: [Highlight] = []
      var start = area.columns.lowerBound
      while start < min(area.columns.upperBound, screen.rows[row].cells.count) {
        var run = screen.groundRun(row: row, around: start..<start + 1).clamped(to: area.columns)
        if let rest = screen.rest(ofItem: run, row: row, over: usual) {
          run = (run.lowerBound..<rest.upperBound).clamped(to: area.columns)
        }
        found += [Highlight(row: row, columns: run, over: usual, on: screen)].compactMap(\.self)
        start = run.upperBound
      }
      return found
    }
  }

  /// Nil unless one is clearly the strongest.
  static func strongest(of all: [Highlight]) -> Highlight? {
    let ranked = all.sorted { $0.strength > $1.strength }
    return ranked.count > 1 && ranked[0].strength - ranked[1].strength < clearLead ? nil : ranked.first
  }

  private init?(row: Int, columns: Range<Int>, over usual: Pen.Ground, on screen: TerminalScreen) {
    let ground = screen.rows[row][columns.lowerBound].pen.ground
    guard ground != usual else { return nil }
    let inked = columns.filter { screen.rows[row][$0].isText || screen.rows[row].isInsideMark($0) }
    let isShared = { (other: Int, column: Int) in
      screen.rows.indices.contains(other) && screen.rows[other][column].pen.ground == ground
    }
    // An item may have a second row that describes it.
    let blending = inked.count { isShared(row - 1, $0) || (isShared(row + 1, $0) && isShared(row + 2, $0)) }
    guard blending * 2 < inked.count else { return nil }
    self.row = row
    self.columns = columns
    self.ground = ground
    text = screen.rows[row].text(in: columns)
    strength = ground.strength(over: usual)
  }

  /// Whether it is part of a title, a status line or a row of shortcuts. `all` are the screen's highlights.
  func isInBar(among all: [Highlight], on screen: TerminalScreen) -> Bool {
    guard row == screen.rows.count - 2 else { return row == 0 || row == screen.rows.count - 1 }
    return columns.count > screen.columns / 2 || all.count { $0.row == row && $0.ground == ground } > 1
  }

  func item(on screen: TerminalScreen) -> FocusedItem? {
    FocusedItem(row: row, columns: columns, sign: .ground(ground), on: screen)
  }
}

extension Pen.Ground {
  /// How much this ground catches the eye. Programs reverse, or choose a strong colour, for what has the focus.
  func strength(over usual: Pen.Ground) -> Double {
    guard self != usual else { return 0 }
    return shade.distance(to: usual.shade) + shade.saturation / 3 + (isReversed == usual.isReversed ? 0 : 1)
  }
}

extension TerminalScreen {
  /// The ground that most cells of an area have. A box of one row is counted with its frame.
  func usualGround(in area: ScreenArea) -> Pen.Ground {
    var counts: [(ground: Pen.Ground, count: Int)] = []
    let isThinBox = area.rows.count == 1 && layout.boxes.contains { $0.inside == area }
    let counted = isThinBox ? area.rows.lowerBound - 1..<area.rows.upperBound + 1 : area.rows
    for row in counted.clamped(to: rows.indices) {
      for column in area.columns {
        let ground = rows[row][column].pen.ground
        if let index = counts.firstIndex(where: { $0.ground == ground }) {
          counts[index].count += 1
        } else if counts.count < Self.mostGroundsCounted {
          counts.append((ground, 1))
        }
      }
    }
    return counts.max { $0.count < $1.count }?.ground ?? Pen().ground
  }

  /// `columns`, and the cells on either side that go on with the same grounds.
  func groundRun(row: Int, around columns: Range<Int>) -> Range<Int> {
    let cells = rows[row]
    var first = columns.lowerBound
    var last = columns.upperBound - 1
    while first > 0, cells[first - 1].pen.ground == cells[first].pen.ground { first -= 1 }
    while last + 1 < self.columns, cells[last + 1].pen.ground == cells[last].pen.ground { last += 1 }
    return first..<last + 1
  }

  /// A menu may light an item's key and its name, and not the blanks between them.
  fileprivate func rest(ofItem run: Range<Int>, row: Int, over usual: Pen.Ground) -> Range<Int>? {
    let cells = rows[row]
    let ground = cells[run.lowerBound].pen.ground
    let next = (run.upperBound..<max(columns, run.upperBound)).first {
      !cells[$0].isSpace || cells[$0].pen.ground != usual
    }
    guard ground != usual, let next, cells[next].pen.ground == ground, cells[next].isText else { return nil }
    return groundRun(row: row, around: next..<next + 1)
  }

  /// A picture may have a ground for each cell.
  private static let mostGroundsCounted = 32
}
