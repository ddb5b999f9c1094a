import SpeakboardText

/// Cuts a page into the regions that its program has divided it into.
struct Panes {
  /// A vertical line between two regions. Its columns are empty where two boxes meet.
  private typealias Divider = ScreenArea

  private static let leastHeight = 6
  /// A line nearer to the edge than this is a gutter, a scroll bar or a tree's trunk.
  private static let leastWidth = 8
  /// How many rows of title, status and prompt may lie beyond a divider's ends.
  private static let mostBarRows = 3

  private let screen: TerminalScreen
  private let boxes: [ScreenBox]
  private var dividers: [Divider] = []

  /// In reading order. Empty for a page that is not divided.
  var regions: [ScreenArea] {
    let regions = split(screen.area)
    return regions.count > 1 ? regions : []
  }

  init(on screen: TerminalScreen, boxes: [ScreenBox]) {
    self.screen = screen
    self.boxes = boxes
    dividers = betweenBoxes + (Self.leastWidth..<max(screen.columns - Self.leastWidth, Self.leastWidth)).flatMap(lines)
  }

  private var betweenBoxes: [Divider] {
    let outermost = ScreenBox.outermost(of: boxes).map(\.frame)
    let rightHand = outermost.filter { own in
      outermost.contains { $0.columns.upperBound <= own.columns.lowerBound && $0.rows.overlaps(own.rows) }
    }
    return Dictionary(grouping: rightHand, by: \.columns.lowerBound).sorted { $0.key < $1.key }.flatMap {
      left, frames in
      let stacks = frames.reduce(into: RangeSet<Int>()) { $0.insert(contentsOf: $1.rows) }.ranges
      return stacks.filter { $0.count >= Self.leastHeight }.map { Divider(rows: $0, columns: left..<left) }
    }
  }

  /// The dividers in a column. A table's lines are none, since they lie in its frame or stop short of the page's ends.
  private func lines(inColumn column: Int) -> [Divider] {
    let runs = screen.rows.indices { isVertical($0[column]) && !isVertical($0[0]) }.ranges
    return runs.map { Divider(rows: $0, columns: column..<column + 1) }.filter { line in
      guard line.rows.count >= Self.leastHeight, !boxes.contains(where: { $0.frame.contains(line) }) else {
        return false
      }
      let startsAtEdge = line.rows.lowerBound <= 1 || isRule(screen.rows[line.rows.lowerBound - 1][column])
      let endsAtEdge = line.rows.upperBound >= screen.rows.count - Self.mostBarRows
      return startsAtEdge && (endsAtEdge || isRule(screen.rows[line.rows.upperBound][column]))
    }
  }

  /// Vim divides its windows with a reversed bar.
  private func isVertical(_ cell: ScreenCell) -> Bool {
    cell.isDrawing ? cell.isOne(of: Marks.dividers) : cell.pen.isReversed && cell.character == "|"
  }

  private func isRule(_ cell: ScreenCell) -> Bool { cell.isDrawing && cell.isOne(of: Marks.paneRules) }

  private func split(_ area: ScreenArea) -> [ScreenArea] {
    guard !area.isEmpty else { return [] }
    let within = dividers.filter {
      area.columns.dropFirst().contains($0.columns.lowerBound) && $0.rows.overlaps(area.rows)
    }
    guard let divider = within.max(by: { $0.rows.count < $1.rows.count }) else { return splitAtRules(area) }
    let rows = divider.rows.clamped(to: area.rows)
    return [
      ScreenArea(rows: area.rows.lowerBound..<rows.lowerBound, columns: area.columns),
      ScreenArea(rows: rows, columns: area.columns.lowerBound..<divider.columns.lowerBound),
      ScreenArea(rows: rows, columns: divider.columns.upperBound..<area.columns.upperBound),
      ScreenArea(rows: rows.upperBound..<area.rows.upperBound, columns: area.columns),
    ].flatMap(split)
  }

  private func splitAtRules(_ area: ScreenArea) -> [ScreenArea] {
    let stretches = area.rows.split { row in area.columns.allSatisfy { isRule(screen.rows[row][$0]) } }
    return stretches.flatMap { splitAtBoxes(ScreenArea(rows: $0, columns: area.columns)) }
  }

  /// Cuts a column of the page where one box stands on another.
  private func splitAtBoxes(_ area: ScreenArea) -> [ScreenArea] {
    guard area.columns.count < screen.columns else { return [area] }
    let stack = ScreenBox.outermost(of: boxes).map(\.frame).filter { $0.columns == area.columns && area.contains($0) }
    let cuts = [area.rows.lowerBound] + stack.dropFirst().map(\.rows.lowerBound) + [area.rows.upperBound]
    return zip(cuts, cuts.dropFirst()).map { ScreenArea(rows: $0..<$1, columns: area.columns) }
  }
}
