import SpeakboardText

/// Text that has stayed as it was, and has been drawn again so that it stands out more.
struct Emphasis {
  /// Grounds that are nearer than this differ only by a tint, such as a whole widget may get.
  private static let leastGroundChange = 0.07
  private static let leastGain = 0.1
  /// What it is worth to be drawn otherwise than the items above and below, whatever the colours are.
  private static let gainOverPeers = 0.3

  let item: FocusedItem
  let gain: Double

  var isOfGround: Bool { if case .ground = item.sign { true } else { false } }

  /// At most one for each row of a region.
  static func all(on screen: TerminalScreen, since old: TerminalScreen) -> [Emphasis] {
    let comparison = Comparison(screen: screen, old: old)
    return screen.rows.indices.filter(comparison.hasChanged).flatMap(comparison.emphases)
  }

  private struct Comparison {
    let screen: TerminalScreen
    /// For each row of `screen`, the same row as it was. Nil for one that has scrolled in.
    private let before: [ScreenRow?]

    init(screen: TerminalScreen, old: TerminalScreen) {
      self.screen = screen
      before = screen.rows.map { row in old.rows.first { $0.id == row.id } }
    }

    func hasChanged(row: Int) -> Bool { before[row].map { $0 != screen.rows[row] } == true }

    func emphases(inRow row: Int) -> [Emphasis] {
      guard let old = before[row] else { return [] }
      let new = screen.rows[row]
      let marks = StateMark.all(in: new.cells.indices, of: new)
      let repainted = new.cells.indices.filter { column in
        guard new[column].pen != old[column].pen, new[column].character == old[column].character else { return false }
        if new.isInsideMark(column) { return new[column].pen.ground != old[column].pen.ground }
        return new[column].isText && !marks.contains { $0.columns.contains(column) }
      }
      let byArea = Dictionary(grouping: repainted) { screen.area(around: .init(row: row, column: $0)) }
      return byArea.compactMap { area, columns in emphasis(among: columns, row: row, was: old, in: area) }
    }

    private func emphasis(among columns: [Int], row: Int, was old: ScreenRow, in area: ScreenArea) -> Emphasis? {
      let new = screen.rows[row]
      let usual = screen.usualGround(in: area)
      let regrounded = columns.filter {
        let was = old[$0].pen.ground
        let now = new[$0].pen.ground
        return was.isReversed != now.isReversed || was.shade.distance(to: now.shade) > leastGroundChange
      }
      let isOfGround = !regrounded.isEmpty
      let gains = (isOfGround ? regrounded : columns).map { column in
        (column: column, gain: gain(row: row, column: column, from: old[column].pen, over: isOfGround ? usual : nil))
      }
      let gained = gains.filter { $0.gain > leastGain }
      guard let first = gained.first?.column, let last = gained.last?.column else { return nil }
      let span =
        isOfGround ? screen.groundRun(row: row, around: first..<last + 1).clamped(to: area.columns) : first..<last + 1
      let words = isOfGround ? span : new.words(around: span)
      let unchanged = isOfGround ? span : area.columns
      guard new.text(in: unchanged).filter(\.isWordPart) == old.text(in: unchanged).filter(\.isWordPart) else {
        return nil
      }
      let sign: FocusedItem.Sign = isOfGround ? .ground(new[first].pen.ground) : .ink(new[first].pen)
      let mean = gained.map(\.gain).reduce(0, +) / Double(gained.count)
      return FocusedItem(row: row, columns: words, sign: sign, on: screen).map { Emphasis(item: $0, gain: mean) }
    }

    /// Judges by the ground if there is a usual one to compare with, and otherwise by the ink.
    ///
    /// Which colours stand out is only a guess, so the unchanged cells above and below have the last word.
    private func gain(row: Int, column: Int, from old: Pen, over usual: Pen.Ground?) -> Double {
      let new = screen.rows[row][column].pen
      let peers = (row - 2...row + 2).filter { screen.rows.indices.contains($0) && $0 != row }.compactMap { other in
        let cell = screen.rows[other][column]
        return cell.pen == before[other]?[column].pen && (usual != nil || cell.isText) ? cell.pen : nil
      }
      let likeOld = peers.count { usual == nil ? $0 == old : $0.ground == old.ground }
      let likeNew = peers.count { usual == nil ? $0 == new : $0.ground == new.ground }
      let change =
        usual.map { new.ground.strength(over: $0) - old.ground.strength(over: $0) } ?? new.inkStrength - old.inkStrength
      // Dim text is never the focus, so plain ink may gain though a heading has it too.
      let isUndimmed = usual == nil && new.foreground == .standard && !new.isBold
      if likeNew > likeOld, !isUndimmed { return 0 }
      return likeOld >= 2 && likeNew == 0 ? max(change, gainOverPeers) : change
    }
  }
}

extension Pen {
  var inkStrength: Double {
    let weight = (isBold ? 0.3 : 0) + (isUnderlined ? 0.3 : 0) - (isFaint ? 0.3 : 0)
    return (ink.saturation + ink.distance(to: ground.shade)) / 2 + weight
  }
}

extension ScreenRow {
  /// `columns`, widened to whole words.
  func words(around columns: Range<Int>) -> Range<Int> {
    let first = (0..<columns.lowerBound).last { !self[$0].isText }.map { $0 + 1 } ?? 0
    return first..<((columns.upperBound...).first { !self[$0].isText } ?? columns.upperBound)
  }
}
